"""Aim printed commands at the cluster that the evidence came from."""

import os
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tfcheck.model.cluster import ClusterAccess
from tfcheck.model.evidence import Evidence
from tfcheck.model.remedy import Command, Remedy, Words


def in_context(remedy: Remedy, evidence: Evidence) -> Remedy:
    """The remedy with the context and kubeconfig in each command, which would otherwise go to the current cluster."""
    command, check = remedy.command, remedy.check
    if evidence.access or evidence.kube_context:
        aimed = partial(_aimed, evidence.access or ClusterAccess(evidence.kube_context), evidence.invocation.program)
        command, check = command and with_words(command, aimed), check and aimed(check)
    # A character that a terminal would not show as it is could not be pasted.
    return replace(
        remedy,
        command=command if command and all("".join(step.words).isprintable() for step in command.steps) else None,
        check=check if check and "".join(check).isprintable() else None,
    )


def with_words(command: Command, rewrite: Callable[[Words], Words]) -> Command:
    """The command with the words of every step rewritten."""
    steps, last = tuple(replace(step, words=rewrite(step.words)) for step in command.steps), command.on_failure
    return Command(command.kind, steps, last and replace(last, words=rewrite(last.words)))


def _aimed(access: ClusterAccess, program: str, words: Words) -> Words:
    start: Words
    if words[0] == "kubectl":
        start = words[:1]
    elif words[:2] == (program, "cluster"):
        start = words[:2]
    else:
        return words
    flags = [f"--context={access.context}"] if access.context else []
    if len(access.kubeconfigs) > 1:  # the flag takes only one file
        return ("env", f"KUBECONFIG={os.pathsep.join(access.kubeconfigs)}", *start, *flags, *words[len(start) :])
    return (*start, *(f"--kubeconfig={path}" for path in access.kubeconfigs), *flags, *words[len(start) :])
