"""The only way from RawInput to Evidence."""

from msgspec.structs import replace

from tfcheck.knowledge.library import Library
from tfcheck.model.evidence import Evidence, RawInput
from tfcheck.model.kube import Identity, KubeObject
from tfcheck.model.report import Problem
from tfcheck.redact import activity, objects
from tfcheck.redact.cloud import sealed_answer, sealed_terraform_answer
from tfcheck.redact.public import Public
from tfcheck.redact.scopes import Scope, Scopes
from tfcheck.redact.sealer import NESTING, Sealer, TooDeepError
from tfcheck.redact.workdirs import sealed_workdir

_TOO_DEEP = f"nested more than {NESTING} levels deep"


def redact(raw: RawInput, library: Library, sealer: Sealer) -> Evidence:
    """First seal every value where it stands, then remove them all from the messages."""
    evidence = Evidence(
        events=raw.events, watched=raw.watched, context=raw.context, captured_at=raw.captured_at, skipped=[*raw.skipped]
    )
    scopes = sealer.scopes = Scopes()
    scoped = _scoped_objects(raw.objects, library, scopes)
    workdirs = [(workdir, scopes.of_workdir(workdir, library)) for workdir in raw.workdirs]
    problems, sealed = list(raw.problems), []
    for item, scope in scoped:
        try:
            sealed.append((objects.sealed_object(item, scope, sealer), scope))
        except TooDeepError:
            problems.append(Problem(item.source, _TOO_DEEP))
    for workdir, scope in workdirs:
        try:
            evidence.workdirs.append(sealed_workdir(workdir, scope, sealer))
        except TooDeepError:
            problems.append(Problem(workdir.source, _TOO_DEEP))
    trails = [activity.sealed_trail(trail, library, sealer) for trail in raw.trails]
    evidence.objects, evidence.trails = [item for item, _ in sealed], [trail for trail, _ in trails]

    sealer.vault.public = Public(evidence)
    evidence.cloud = {key: sealed_answer(answer, _named_by(key, scopes), sealer) for key, answer in raw.cloud.items()}
    for workdir, scope in workdirs if raw.terraform else ():
        if answer := raw.terraform.get(workdir.key):
            evidence.terraform[workdir.key] = sealed_terraform_answer(answer, scope, sealer)
    evidence.objects = [objects.with_sealed_conditions(item, scope, sealer) for item, scope in sealed]
    evidence.trails = [activity.with_sealed_errors(trail, scope, sealer) for trail, scope in trails]
    evidence.events = [activity.sealed_event(event, library, sealer) for event in raw.events]
    evidence.outages = [replace(each, detail=sealer.message(each.detail)) for each in raw.outages]
    evidence.kube_context = raw.kube_context
    evidence.problems = [replace(each, message=sealer.message(each.message)) for each in problems]
    evidence.no_workdir = {uid: replace(why, reason=sealer.message(why.reason)) for uid, why in raw.no_workdir.items()}
    evidence.workdirs = [
        replace(each, unreadable=[*map(sealer.message, each.unreadable)]) if each.unreadable else each
        for each in evidence.workdirs
    ]
    return evidence


def _scoped_objects(items: list[KubeObject], library: Library, scopes: Scopes) -> list[tuple[KubeObject, Scope]]:
    """Only a managed resource vouches for anything. A claim or a Secret often has the same name."""
    managed = sorted((item for item in items if item.is_managed), key=lambda item: not item.identity.uid)
    by_object = {id(item): scopes.of_object(item, library) for item in managed}
    return [(item, by_object.get(id(item)) or Scope(item.identity)) for item in items]


def _named_by(key: str, scopes: Scopes) -> Scope:
    """The key of a saved answer is a UID, or has the resource's name among its parts."""
    guesses = [
        Identity(None, None, None, "", key),
        *(Identity(None, None, None, part, None) for part in key.split("/")),
    ]
    return next(filter(None, map(scopes.find, guesses)), Scope(guesses[0]))
