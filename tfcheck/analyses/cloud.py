"""Weigh the cloud's answer against the other views."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tfcheck.analyses.plans import planned
from tfcheck.knowledge.roles import DEFAULT_TAGS
from tfcheck.knowledge.vocabulary import has_no_cloud, is_good_status, status_verdict
from tfcheck.model.cloud import NAME_MARK
from tfcheck.model.paths import AttrPath, Key, names, parse_path, value_at, with_value
from tfcheck.model.phrases import listed
from tfcheck.model.plan import CHANGES, Difference, Effect, without
from tfcheck.model.report import NotChecked
from tfcheck.model.values import JsonMap, is_unset, mapping
from tfcheck.plan.align import only_in, provider_settings, with_cleared
from tfcheck.plan.differ import Differ
from tfcheck.plan.predict import effective_arguments
from tfcheck.snapshot.case import Case

_NOT_ASKED = NotChecked("cloud", "--live was not given")
_MOST_NAMED = 6


class AgainstCloud(Struct, frozen=True):
    drift: Sequence[Difference] = ()
    """Where the cloud (actual) differs from what is both wanted and recorded."""
    borne_out: Sequence[Difference] = ()
    """The plan's changes that the cloud shows too."""
    already_there: Sequence[Difference] = ()
    """The plan's changes for which the cloud has the wanted value."""


def has_cloud_object(case: Case) -> bool:
    is_managed = case.workdir is not None or case.resource is None or case.resource.is_managed
    return is_managed and not has_no_cloud(case.facts.terraform_type or "")


def was_never_applied(case: Case) -> bool:
    return case.resource is not None and not (case.resource.is_live or case.workdirs or case.events or case.logs)


def is_tagged(case: Case) -> bool:
    """Whether what it creates carries its name, so that a search would find it."""
    return NAME_MARK in mapping(case[wanted_values].get(DEFAULT_TAGS.own))


def differences_from(case: Case, attributes: JsonMap) -> list[Difference]:
    """Where an object in the cloud (actual) is not as the resource wants it."""
    compared = Differ(case.facts, case[_enforced], partial=True, read_in_full=True).against(attributes)
    differing = (each for each in compared if each.effect in CHANGES or _is_new_tag(each, last_recorded(case)))
    return [replace(each, effect=Effect.UPDATE) if each.effect is Effect.IGNORED else each for each in differing]


def against_cloud(case: Case) -> AgainstCloud:
    cloud = case.cloud
    if cloud is None or not case.exists or was_never_applied(case):
        return AgainstCloud()
    plan, found = case[planned], cloud.attributes
    if cloud.refreshed is not None:
        found = with_cleared({name: found.get(name) for name in cloud.refreshed}, last_recorded(case))
    differing, pending = differences_from(case, found), plan.changes if plan else []
    moved = _apart_from(_moved(case, found), differing) if cloud.refreshed else []
    borne_out = [change for change in pending if any(_overlap(each.path, change.path) for each in differing)]
    rest = without(pending, borne_out)
    return AgainstCloud(
        _apart_from([*differing, *moved], pending),
        borne_out,
        [e for e in rest if not is_unset(e.wanted) and not e.defaulted and value_at(found, e.path) is not None],
    )


def _moved(case: Case, found: JsonMap) -> list[Difference]:
    """The changes to what the spec leaves out. A plugin's read shows them, since it is a whole state."""
    recorded = {name: last_recorded(case).get(name) for name in found}
    is_whole = case.state is not None and not case.state.synthesised and bool(case.state.attributes)
    # With the read as the wanted side, whatever it has is compared. A status may leave anything out.
    compared = Differ(case.facts, found, partial=not is_whole, read_in_full=True).against(recorded)
    changes = (e for e in compared if e.effect in CHANGES and not (e.zero_value_only or e.defaulted))
    moved = (replace(each, wanted=each.actual, actual=each.wanted) for each in changes)
    return [each for each in moved if _would_be_undone(case, each)]


def _would_be_undone(case: Case, change: Difference) -> bool:
    path = change.path
    if value_at(case[_enforced], path) is not None:  # then it has been compared with that value
        return False
    if any(case.facts.at(path[: depth + 1]).computed for depth in range(len(path))) or change.attribute.sensitive:
        return False
    if path[0] == DEFAULT_TAGS.own:
        return _is_new_tag(change, last_recorded(case))
    ignored = map(parse_path, case.config.ignore_changes) if case.config else only_in(case.initial, case.spec)
    return not any(_overlap(path, each) for each in ignored if each)


def _apart_from(differences: Sequence[Difference], others: Sequence[Difference]) -> list[Difference]:
    return [each for each in differences if not any(_overlap(each.path, other.path) for other in others)]


def is_borne_out(case: Case, differences: Sequence[Difference]) -> bool:
    return not without(differences, case[against_cloud].borne_out)


def cloud_gaps(case: Case) -> Iterator[NotChecked]:
    cloud = case.cloud
    if cloud is None:
        yield from [_NOT_ASKED] if has_cloud_object(case) else ()
        return
    yield from (NotChecked("cloud", gap) for gap in cloud.gaps)
    if case.exists is None:
        reason = cloud.reason or "the evidence has no id to look up"
        yield NotChecked("cloud", reason, blocks_healthy=cloud.outcome == "failed")
    elif case.exists:
        read = {name for name in cloud.attributes if cloud.refreshed is None or not case.facts.at((name,)).never_read}
        unread = [
            name for name in case[_enforced] if name not in read and name not in provider_settings(case.facts.root)
        ]
        if cloud.status and not (status_verdict(cloud.status) or is_good_status(cloud.status)):
            yield NotChecked("cloud", f"its status is {cloud.status}, which may or may not be healthy")
        if unread:
            yield NotChecked("cloud", f"not read: {listed((case.field((name,)) for name in unread), _MOST_NAMED)}")


def wanted_values(case: Case) -> JsonMap:
    """The configuration, with the state's value for what it ignores; or the spec."""
    return effective_arguments(case.facts, case.config, case.workdirs[0].attributes)[0] if case.config else case.spec


def _enforced(case: Case) -> JsonMap:
    wanted = case[wanted_values]
    for ignored in case.config.ignore_changes if case.config else ():
        wanted = with_value(wanted, parse_path(ignored), None)
    return wanted


def last_recorded(case: Case) -> JsonMap:
    workdir = case.workdir
    before = workdir.backup.attributes if workdir and workdir.backup and workdir.backup.serial > 1 else None
    return (workdir and workdir.attributes) or case.observed or before or {}


def _is_new_tag(difference: Difference, recorded: JsonMap) -> bool:
    """Whether the tag was added in the cloud. The provider's default tags are not in `tags`, but are on record."""
    path, own = difference.path, DEFAULT_TAGS.own
    if path[0] != own or not isinstance(path[-1], Key) or difference.wanted is not None or own not in recorded:
        return False
    return not any(path[-1] in mapping(recorded.get(name)) for name in (own, DEFAULT_TAGS.merged))


def _overlap(one: AttrPath, other: AttrPath) -> bool:
    if isinstance(one[-1], Key) and isinstance(other[-1], Key):
        return one == other
    return all(left == right for left, right in zip(names(one), names(other), strict=False))
