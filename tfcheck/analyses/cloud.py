"""Ask the cloud about a resource, and weigh the answer against the other views."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tfcheck.analyses.creations import is_named_by_user
from tfcheck.analyses.plans import planned
from tfcheck.knowledge.roles import DEFAULT_TAGS, ROLES
from tfcheck.knowledge.vocabulary import has_no_cloud
from tfcheck.model.cloud import CloudQuery
from tfcheck.model.paths import AttrPath, Key, names, parse_path, snake, value_at, with_value
from tfcheck.model.phrases import listed
from tfcheck.model.plan import CHANGES, Difference, Effect, without
from tfcheck.model.report import NotChecked
from tfcheck.model.values import JsonMap, is_unset, mapping
from tfcheck.plan.differ import Differ
from tfcheck.plan.predict import effective_arguments
from tfcheck.snapshot.case import Case

_NOT_ASKED = NotChecked("cloud", "--live was not given")
_MOST_NAMED = 6


class AgainstCloud(NamedTuple):
    drift: Sequence[Difference] = ()
    """Where the cloud (actual) differs from what is both wanted and recorded."""
    borne_out: Sequence[Difference] = ()
    """The plan's changes that the cloud shows too."""
    already_there: Sequence[Difference] = ()
    """The plan's changes for which the cloud has the wanted value."""


def has_cloud_object(case: Case) -> bool:
    is_managed = case.workdir is not None or case.resource is None or case.resource.is_managed
    return is_managed and not has_no_cloud(case.facts.terraform_type or "")


def query_for(case: Case) -> CloudQuery:
    resource = case.resource
    placement = {name: case.spec[name] for name in ROLES.placement if name in case.spec}
    placement |= {snake(n): resource.spec[n] for n in ROLES.spec_placement if resource and n in resource.spec}
    return CloudQuery(
        case.identity,
        case.facts.terraform_type,
        resource.external_name if resource else "",
        case[_wanted],
        _recorded(case),
        {**(case.config.provider_settings if case.config else {}), **placement},
        # Only an id that the cloud assigns can be lost, and leave an object behind.
        search_by_tags=not is_named_by_user(case) or (resource is not None and resource.create_is_incomplete),
    )


def against_cloud(case: Case) -> AgainstCloud:
    if case.cloud is None or not case.exists:
        return AgainstCloud()
    plan, found = case[planned], case.cloud.attributes
    compared = Differ(case.facts, case[_enforced], partial=True, read_in_full=True).against(found)
    differing = [each for each in compared if each.effect in CHANGES or _is_new_tag(each, _recorded(case))]
    pending = plan.changes if plan else []
    drift = [each for each in differing if not any(_overlap(each.path, change.path) for change in pending)]
    borne_out = [change for change in pending if any(_overlap(each.path, change.path) for each in differing)]
    rest = without(pending, borne_out)
    return AgainstCloud(
        [each._replace(effect=Effect.UPDATE) if each.effect is Effect.IGNORED else each for each in drift],
        borne_out,
        [e for e in rest if not is_unset(e.wanted) and not e.defaulted and value_at(found, e.path) is not None],
    )


def is_borne_out(case: Case, differences: Sequence[Difference]) -> bool:
    return not without(differences, case[against_cloud].borne_out)


def cloud_gaps(case: Case) -> Iterator[NotChecked]:
    cloud = case.cloud
    if cloud is None:
        yield from [_NOT_ASKED] if has_cloud_object(case) else ()
        return
    yield from (NotChecked("cloud", gap) for gap in cloud.gaps)
    if case.exists is None:
        reason = cloud.reason or "the evidence has no identifier to ask for"
        yield NotChecked("cloud", reason, spoils_proof=cloud.outcome == "failed")
    elif case.exists:
        unread = [name for name in case[_enforced] if name not in cloud.attributes and name not in ROLES.provider_block]
        if unread:
            yield NotChecked("cloud", f"not read: {listed((case.field((name,)) for name in unread), _MOST_NAMED)}")


def _wanted(case: Case) -> JsonMap:
    """The configuration, with the state's value for what it ignores; or the spec."""
    return effective_arguments(case.facts, case.config, case.workdirs[0].attributes)[0] if case.config else case.spec


def _enforced(case: Case) -> JsonMap:
    wanted = case[_wanted]
    for ignored in case.config.ignore_changes if case.config else ():
        wanted = with_value(wanted, parse_path(ignored), None)
    return wanted


def _recorded(case: Case) -> JsonMap:
    workdir = case.workdir
    before = workdir.backup.attributes if workdir and workdir.backup and workdir.backup.serial > 1 else None
    return (workdir and workdir.attributes) or case.observed or before or {}


def _is_new_tag(difference: Difference, recorded: JsonMap) -> bool:
    """The provider's default tags are in the cloud and not in `tags`, but they are on record."""
    path, own = difference.path, DEFAULT_TAGS.own
    if path[0] != own or not isinstance(path[-1], Key) or difference.wanted is not None or own not in recorded:
        return False
    return not any(path[-1] in mapping(recorded.get(name)) for name in (own, DEFAULT_TAGS.merged))


def _overlap(one: AttrPath, other: AttrPath) -> bool:
    if isinstance(one[-1], Key) and isinstance(other[-1], Key):
        return one == other
    return all(left == right for left, right in zip(names(one), names(other), strict=False))
