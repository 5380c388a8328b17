"""Run a provider pod's own Terraform in a scratch folder there, through one `kubectl exec` for each workdir."""

import os
import shlex
import subprocess
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import IO, cast

from tfcheck.model.cluster import ClusterOptions
from tfcheck.model.errors import UnreadableError
from tfcheck.model.workdir import Pod, Workdir
from tfcheck.sources.cluster.kubectl import Kubectl, KubectlError, exec_target, last_words
from tfcheck.sources.files import OWN_FOLDER
from tfcheck.sources.terraform.headroom import memory_headroom
from tfcheck.sources.terraform.place import INHERITED, PROXIES, SECONDS, Folder, isolating_variables

_NOWHERE = "http://127.0.0.1:0"
"""Nothing can listen on port 0."""
_SECONDS_TO_CLEAN_UP = 10
_REDIRECTING = ("TF_CLI_ARGS", "TF_CLI_ARGS_plan", "TF_DATA_DIR", "TF_WORKSPACE", "TF_LOG_PATH")
"""The pod's variables that could take a plan out of the scratch folder."""

# The supervisor has a shell run the commands on standard input. It kills that shell with its children and removes the
# folder when the shell exits, the input ends or $1 seconds have passed, so the cleanup needs nothing from tfcheck.
_SUPERVISOR = f"""
trap : HUP INT TERM PIPE
umask 077
folder=$(mktemp -d "${{TMPDIR:-/tmp}}/{OWN_FOLDER}XXXXXX") || exit
if cd "$folder" && mkfifo commands; then
  cat <&3 >commands & input=$!
  setsid sh <commands 3<&- & shell=$!
  left=$1
  while kill -0 $input && kill -0 $shell && [ $((left -= 1)) -ge 0 ]; do sleep 1; done 2>/dev/null
  kill -9 -$shell $shell $input 2>/dev/null
  wait 2>/dev/null
fi
cd / && rm -rf "$folder"
"""
# A runtime may kill what it started when the connection drops, so the supervisor gets a session of its own.
_LAUNCHER = 'exec 3<&0; setsid sh -c "$1" sh "$2" & wait $!'


class ProviderPods:
    name, stand_in, batch_size, in_pod = "terraform", _NOWHERE, 1, True

    def __init__(self, cluster: ClusterOptions) -> None:
        self._kubectl = Kubectl(cluster)

    @contextmanager
    def scratch_folder(self, workdir: Workdir) -> Iterator[Folder]:
        pod = workdir.pod
        if pod is None:
            raise UnreadableError("its workdir is in no pod")
        script = "sh", "-c", _LAUNCHER, "sh", _SUPERVISOR, str(SECONDS)
        # Values go by standard input alone, since the API server logs the arguments.
        command = [*self._kubectl.command, "exec", "--stdin", *exec_target(pod), "--", *script]
        with (
            tempfile.TemporaryFile() as errors,
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors) as child,
        ):
            deadline = threading.Timer(SECONDS + _SECONDS_TO_CLEAN_UP, child.kill)
            deadline.daemon = True
            deadline.start()
            try:
                yield _PodFolder(child, self._kubectl, pod, f"{workdir.path_in_pod}/.terraform/providers")
            except (EOFError, BrokenPipeError):
                reason = last_words(errors) or f"the connection was lost, or {SECONDS} s have passed"
                raise UnreadableError(f"the shell in pod {pod.name} ended early: {reason}") from None
            finally:
                deadline.cancel()
                try:
                    with suppress(subprocess.TimeoutExpired, BrokenPipeError):
                        child.communicate(b"exit\n", timeout=_SECONDS_TO_CLEAN_UP)
                finally:
                    child.kill()


class _PodFolder:
    def __init__(self, child: subprocess.Popen[bytes], kubectl: Kubectl, pod: Pod, plugin_dir: str) -> None:
        self._input, self._output = cast(IO[bytes], child.stdin), cast(IO[bytes], child.stdout)
        self._kubectl, self._pod = kubectl, pod
        self._marker = f"tfcheck-{os.urandom(12).hex()}"
        self.plugin_dir: str | None = plugin_dir
        # If memory runs out all the same, the kernel is to pick the plan before the provider.
        if not self._shell("echo 1000 >/proc/self/oom_score_adj; command -v terraform")[0]:
            raise UnreadableError(f"pod {pod.name} has no terraform on its PATH")

    def memory_headroom(self) -> int | None:
        left = memory_headroom(lambda path: self._shell(f"cat {shlex.quote(path)} 2>/dev/null")[1])
        if left is None and self._has_memory_limit():
            raise UnreadableError(f"pod {self._pod.name} has a memory limit, and its cgroup does not show what is left")
        return left

    def write(self, files: Mapping[str, str]) -> None:
        for name, content in files.items():
            succeeded, output = self._shell(f"printf %s {shlex.quote(content)} >{name}")
            if not succeeded:
                raise UnreadableError(f"cannot write in a scratch folder of pod {self._pod.name}: {output.strip()}")

    def run(self, *arguments: str, online: bool = False) -> tuple[bool, str]:
        if online:  # the pod's environment may hold a part of the credentials
            environment = ["CHECKPOINT_DISABLE=1", *(f"{name}=" for name in _REDIRECTING)]
        else:
            variables = isolating_variables(_NOWHERE) | dict.fromkeys(PROXIES, _NOWHERE)
            environment = ["-i", *(f'${{{name}+"{name}=${name}"}}' for name in INHERITED)]
            environment += (f"{name}={value}" for name, value in variables.items())
        terraform = f'env {" ".join(environment)} TMPDIR="$PWD" terraform {shlex.join(arguments)}'
        return self._shell(f"{terraform} 2>errors || {{ cat errors; false; }}")

    def _shell(self, command: str) -> tuple[bool, str]:
        """Whether the command succeeded, and its output. The braces keep one that arrives cut short from running."""
        self._input.write(f"{{ {command}; }} </dev/null 2>&1; printf '\\n{self._marker} %s\\n' $?\n".encode())
        self._input.flush()
        lines: list[str] = []
        for line in (each.decode(errors="replace") for each in self._output):
            if line.startswith(self._marker):
                return line.split()[1:] == ["0"], "".join(lines).removesuffix("\n")
            lines.append(line)
        raise EOFError

    def _has_memory_limit(self) -> bool:
        pod = self._pod
        limit = f'--output=jsonpath={{.spec.containers[?(@.name=="{pod.container}")].resources.limits.memory}}'
        try:
            return bool(self._kubectl.output("get", f"--namespace={pod.namespace}", f"pod/{pod.name}", limit).strip())
        except KubectlError as error:
            raise UnreadableError(f"the memory limit of pod {pod.name} was not read: {error}") from None
