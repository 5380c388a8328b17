"""Copy workdirs out of a provider pod."""

import os
from collections.abc import Collection
from typing import NamedTuple

import msgspec
from tenacity import retry, retry_if_exception_type, stop_after_attempt

from tfcheck.model import limits
from tfcheck.model.regex import regex
from tfcheck.model.workdir import Pod
from tfcheck.parse import workdirs
from tfcheck.sources.cluster.kubectl import Kubectl, KubectlError, exec_target

_ATTEMPTS = 3
_NO_SHELL = ("executable file not found", "no such file or directory", "exit code 126", "exit code 127")
_CONNECTION_LOST = ("EOF", "connection reset", "abnormal closure", "websocket: close")

_NAMES_AT_ONCE = 8000
"""In characters."""
_HEADING = regex(rb"\n==> \./([^/\n]+/[^/\n]+) <==\n")

# $1 is a random marker; the rest are the folders to read, all if there are none. It only ever reads.
# A process for each file would take most of a scan. Given several, head puts a heading before each.
# Their names are lines of one string, since a shell copies all its arguments to add one.
_SCRIPT = f"""
marker=$1; shift
cd "${{TMPDIR:-/tmp}}" || exit 1
printf '%s' "$PWD"
IFS='
'
show() {{ printf '\\n%s ' "$marker"; set -f; head -c {limits.POD_FILE_BYTES} /dev/null $files; set +f; files=; }}
[ $# -gt 0 ] || set -- *
files=
for folder; do
  [ -f "$folder/{workdirs.CONFIG}" ] || continue
  for file in {" ".join(f'"$folder/{name}"' for name in workdirs.FILE_NAMES)} "$folder"/*.tf; do
    if [ -f "$file" ] && [ ! -L "$file" ]; then
      case $file in *"$IFS"*) ;; *) files="$files./$file$IFS" ;; esac
    fi
  done
  [ ${{#files}} -lt {_NAMES_AT_ONCE} ] || show
done
show
printf '\\n%s .\\n' "$marker"
"""


class NoShellError(Exception):
    pass


class Copy(NamedTuple):
    root: str
    files: dict[str, bytes]
    """By `folder/name`."""


class _CutShortError(KubectlError):
    """The connection ended before the copy did."""


def copy_workdirs(kubectl: Kubectl, pod: Pod, folders: Collection[str]) -> Copy:
    """The files of these workdirs, or of all. Those that were caught mid-write are copied again."""
    root, files = _copy(kubectl, pod, folders)
    for _ in range(_ATTEMPTS - 1):
        torn = {name.partition("/")[0] for name, content in files.items() if _is_torn(name, content)}
        if not torn:
            break
        files = {name: content for name, content in files.items() if name.partition("/")[0] not in torn}
        files |= _copy(kubectl, pod, torn).files
    return Copy(root, files)


def _is_torn(name: str, content: bytes) -> bool:
    try:
        if name.endswith((workdirs.CONFIG, workdirs.STATE, workdirs.BACKUP)):
            msgspec.json.decode(content, type=msgspec.Raw)  # builds nothing
    except (ValueError, RecursionError):
        return True
    return False


@retry(retry=retry_if_exception_type(_CutShortError), stop=stop_after_attempt(_ATTEMPTS), reraise=True)
def _copy(kubectl: Kubectl, pod: Pod, folders: Collection[str]) -> Copy:
    """The files from one exec. It can exit 0 on a stream that was cut, so only the end marker shows that all came."""
    marker = f"tfcheck-{os.urandom(12).hex()}"
    command = ("exec", *exec_target(pod), "--", "sh", "-c", _SCRIPT, "sh", marker, *sorted(folders))
    try:
        root, *parts = kubectl.output(*command).split(f"\n{marker} ".encode())
    except KubectlError as error:
        if any(sign in str(error) for sign in _NO_SHELL):
            raise NoShellError from None
        if not any(sign in str(error) for sign in _CONNECTION_LOST):
            raise
        parts = []
    if parts[-1:] != [b".\n"]:
        raise _CutShortError(f"the stream was interrupted {_ATTEMPTS} times")
    pieces = [piece for part in parts[:-1] for piece in _HEADING.split(part)[1:]]
    names = (name.decode(errors="replace") for name in pieces[::2])
    return Copy(root.decode(errors="replace"), dict(zip(names, pieces[1::2], strict=True)))
