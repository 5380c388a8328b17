"""Ask the cloud about a resource, and weigh the answer against the other views."""


from tfcheck.knowledge.vocabulary import has_no_cloud, status_verdict
from tfcheck.model.activity import Repeats
from tfcheck.model.case import Case
from tfcheck.model.cloud import CloudObject, CloudQuery
from tfcheck.model.paths import AttrPath, Key, names, parse_path, value_at, with_value
from tfcheck.model.phrases import listed
from tfcheck.model.plan import CHANGES, Difference, Effect
from tfcheck.model.relations import CloudStatus
from tfcheck.model.report import NotChecked
from tfcheck.model.values import JsonMap, is_unset, mapping
from tfcheck.plan.differ import Differ
from tfcheck.plan.predict import effective_arguments

_NOT_ASKED = NotChecked("cloud", "--live was not given")
_LOOP_WINDOW = 3600
_MOST_NAMED = 6


def has_cloud_object(case: Case) -> bool:
    is_managed = case.workdir is not None or case.resource is None or case.resource.is_managed
    return is_managed and not has_no_cloud(case.facts.terraform_type or "")


def query_for(case: Case) -> CloudQuery:
    workdir, resource = case.workdir, case.resource
    placement: JsonMap = {name: case.spec[name] for name in ("region", "project") if name in case.spec}
    if resource and "subaccountGuid" in resource.spec:
        placement["subaccount_guid"] = resource.spec["subaccountGuid"]
    return CloudQuery(
        case.identity,
        case.facts.terraform_type,
        resource.external_name if resource else "",
        _wanted(case),
        _recorded(case),
        {**(workdir.config.provider_settings if workdir and workdir.config else {}), **placement},
        # Only an id that the cloud assigns can be lost, and leave an object behind.
        search_by_tags=not case.is_named_by_user or (resource is not None and resource.create_is_incomplete),
    )


def _wanted(case: Case) -> JsonMap:
    """What is enforced: the configuration less what it ignores, or the spec."""
    config = case.workdir.config if case.workdir else None
    if config is None:
        return case.spec
    return effective_arguments(case.facts, config, case.workdir.attributes if case.workdir else {})[0]


def _recorded(case: Case) -> JsonMap:
    workdir = case.workdir
    before = workdir.backup.attributes if workdir and workdir.backup and workdir.backup.serial > 1 else None
    return (workdir and workdir.attributes) or case.observed or before or {}


def heed_cloud(case: Case, cloud: CloudObject | None) -> None:
    if cloud is None:
        case.not_checked += [_NOT_ASKED] if has_cloud_object(case) else []
        return
    case.cloud = cloud
    case.not_checked += [NotChecked("cloud", gap) for gap in cloud.gaps]
    _count_calls(case, cloud)
    if cloud.outcome == "absent":
        case.cloud_status = None
    elif cloud.outcome == "present":
        _compare(case, cloud)
    else:
        case.not_checked.append(NotChecked("cloud", cloud.reason or "the evidence has no identifier to ask for"))
        case.complete = case.complete and cloud.outcome != "failed"


def _count_calls(case: Case, cloud: CloudObject) -> None:
    latest = max((call.time for call in cloud.calls or ()), default=0)
    recent = [call for call in cloud.calls or () if call.time >= latest - _LOOP_WINDOW]
    if not recent or latest < (case.captured or 0) - _LOOP_WINDOW:
        return
    operation = max(
        {call.operation for call in recent}, key=lambda name: sum(each.operation == name for each in recent)
    )
    times = [call.time for call in recent if call.operation == operation]
    callers = ", ".join(sorted({call.caller for call in recent if call.operation == operation}))
    case.audited = f"{operation} was called by {callers}"
    if len(times) > case.updates.times:
        case.updates = Repeats(len(times), max(times) - min(times), "audit log")


def _compare(case: Case, cloud: CloudObject) -> None:
    if cloud.status:
        verdict = status_verdict(cloud.status)
        status = CloudStatus("its status", cloud.status, verdict or "", cloud.status_message, cloud.source)
        case.cloud_status = status if verdict else None
    wanted, recorded = _wanted(case), _recorded(case)
    for ignored in case.workdir.config.ignore_changes if case.workdir and case.workdir.config else ():
        wanted = with_value(wanted, parse_path(ignored), None)
    compared = Differ(case.facts, wanted, partial=True, read_in_full=True).against(cloud.attributes)
    differing = [each for each in compared if each.effect in CHANGES or _is_new_tag(each, recorded)]
    pending = case.plan.changes if case.plan else []
    case.cloud_drift = [
        each._replace(effect=Effect.UPDATE) if each.effect is Effect.IGNORED else each
        for each in differing
        if not any(_overlap(each.path, change.path) for change in pending)
    ]
    for change in pending:
        if any(_overlap(each.path, change.path) for each in differing):
            case.seen_in_cloud.append(change)
        elif (
            not is_unset(change.wanted) and not change.defaulted and value_at(cloud.attributes, change.path) is not None
        ):
            case.already_in_cloud.append(change)
    # The cloud settles whether an empty value in the state is only a gap in the state.
    case.lost_on_import = [each for each in case.lost_on_import if each not in case.seen_in_cloud]
    case.lost_on_import += [
        each
        for each in case.already_in_cloud
        if is_unset(each.actual) and case.workdir and each not in case.lost_on_import
    ]
    unread = [case.field((name,)) for name in wanted if name not in cloud.attributes and name != "region"]
    if unread:
        case.not_checked.append(NotChecked("cloud", f"not read: {listed(unread, _MOST_NAMED)}"))


def _is_new_tag(difference: Difference, recorded: JsonMap) -> bool:
    """The provider's default tags are in the cloud and not in `tags`, but they are on record."""
    path = difference.path
    if path[0] != "tags" or not isinstance(path[-1], Key) or difference.wanted is not None or "tags" not in recorded:
        return False
    return not any(path[-1] in mapping(recorded.get(name)) for name in ("tags", "tags_all"))


def _overlap(one: AttrPath, other: AttrPath) -> bool:
    if isinstance(one[-1], Key) and isinstance(other[-1], Key):
        return one == other
    return all(left == right for left, right in zip(names(one), names(other), strict=False))
