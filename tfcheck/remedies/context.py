"""Aim printed commands at the cluster that the evidence came from."""

import shlex

from msgspec.structs import replace

from tfcheck.model.regex import regex
from tfcheck.model.remedy import Remedy

_PROGRAM = regex(r"""'[^']*'|"[^"]*"|(?:^|(?<= ))(?P<program>kubectl|tfcheck cluster) """)
"""Quoted text is matched too, so that it is passed over."""


def in_context(remedy: Remedy, context: str | None) -> Remedy:
    """Without it, a pasted command would go to whichever cluster is current."""
    if not context:
        return remedy

    def aimed(line: str) -> str:
        flag = shlex.quote(f"--context={context}")
        return _PROGRAM.sub(lambda found: f"{found[0]}{flag} " if found["program"] else found[0], line)

    command = remedy.command and replace(remedy.command, line=aimed(remedy.command.line))
    return replace(remedy, command=command, check=remedy.check and aimed(remedy.check))
