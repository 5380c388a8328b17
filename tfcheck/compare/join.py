"""Decide which pieces of evidence are about the same resource."""

from dataclasses import dataclass, field

from tfcheck.knowledge.library import Library
from tfcheck.model.evidence import Evidence
from tfcheck.model.kube import Identity, KubeObject
from tfcheck.model.workdir import Workdir


@dataclass(slots=True)
class Subject:
    identity: Identity
    resource: KubeObject | None = None
    workdirs: list[Workdir] = field(default_factory=list)


def join(evidence: Evidence, library: Library) -> list[Subject]:
    """By UID where both sides have one, otherwise by type and name."""
    subjects = [Subject(item.identity, item) for item in evidence.objects if item.is_managed]
    by_uid = {subject.identity.uid: subject for subject in subjects if subject.identity.uid}
    by_name: dict[str, list[Subject]] = {}
    for subject in subjects:
        by_name.setdefault(subject.identity.name, []).append(subject)
    for workdir in evidence.workdirs:
        lineage = workdir.state.lineage if workdir.state else ""
        owner = by_uid.get(workdir.uid or lineage) or _by_type(workdir, by_name.get(workdir.name, []), library)
        if owner is None:
            owner = Subject(Identity(None, None, None, workdir.name, workdir.uid))
            subjects.append(owner)
            if workdir.uid:
                by_uid[workdir.uid] = owner
        owner.workdirs.append(workdir)
    return subjects


def _by_type(workdir: Workdir, namesakes: list[Subject], library: Library) -> Subject | None:
    # Two different UIDs are two resources, such as a deleted one and its successor.
    possible = [each for each in namesakes if not (workdir.uid and each.identity.uid) and not each.workdirs]
    for wanted in (workdir.terraform_type, None):
        matching = [each for each in possible if library.terraform_type(each.identity)[0] == wanted]
        if len(matching) == 1:
            return matching[0]
    return None
