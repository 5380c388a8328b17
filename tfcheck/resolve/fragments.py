"""Give each fragment to the only resource that it can belong to. One that fits none, or several, stays unnamed."""

from collections import defaultdict

from msgspec.structs import replace

from tfcheck.errors.prefixes import address_in, is_of_a_composite, type_in
from tfcheck.model import limits
from tfcheck.model.activity import LoggedError, LogSummary, Occurrences
from tfcheck.model.evidence import ResourceRecords
from tfcheck.model.fragment import Fragment
from tfcheck.model.kube import UNNAMED, Identity, KubeObject
from tfcheck.model.paths import fold
from tfcheck.model.regex import regex
from tfcheck.model.values import text
from tfcheck.resolve.index import ResourceIndex
from tfcheck.resolve.merging import MOST_CANDIDATES, joined, merged, status_of

_REFERRING_FIELD = regex(r"mg\.Spec\.ForProvider\.(\w+)")
_REMEMBERED = 4000
_ENDING = 80
"""Each layer adds words in front, so copies of one error share their last characters."""


def add_fragments(fragments: list[Fragment], index: ResourceIndex, others: list[KubeObject]) -> None:
    """Those that say most about their owner go first. One that names an object that is not checked adds nothing."""
    owners, unchecked = _Owners(index), {(item.identity.kind, item.identity.name) for item in others}
    for fragment in sorted(joined(fragments), key=lambda each: (not each.target.name, not each.body, not each.events)):
        if fragment.body or fragment.errors or (fragment.target.kind, fragment.target.name) not in unchecked:
            owners.add(fragment)
    # A broken manifest gives only a name, which counts if something else went to it.
    index.resources[:] = [e for e in index.resources if e.resource or e.workdirs or e.events or e.logs]


class _Owners:
    def __init__(self, index: ResourceIndex) -> None:
        self._index = index
        self._by_kind: dict[str, list[ResourceRecords]] = defaultdict(list)
        self._by_ending: dict[str, set[ResourceRecords]] = defaultdict(set)
        self._said: dict[ResourceRecords, str] = defaultdict(str)
        """The latest messages of each, without their spaces."""
        self._pasted_errors: dict[ResourceRecords, LogSummary] = {}
        self._unnamed = 1
        for owner in index.resources:
            self._enrol(owner)

    def add(self, fragment: Fragment) -> None:
        owner = self._owner_of(fragment)
        is_foreign = fragment.events and not any(event.is_crossplanes for event in fragment.events)
        if owner is None and is_foreign and not (fragment.body or fragment.errors):
            return
        if owner is None or _is_claim_above(owner, fragment):
            owner = self._enrol(self._index.add(self._new_identity(fragment)))
        if owner.resource is None or not owner.identity.kind:
            _complete(owner, fragment.target)
        if fragment.body:
            self._add_body(owner, fragment)
        owner.events += [replace(event, target=owner.identity) for event in fragment.events]
        for line, message in fragment.errors:
            # A copy that was cut short ends otherwise.
            if owner not in self._by_ending[_ending(message)] and _squeezed(message) not in self._said[owner]:
                self._add_error(owner, fragment.source, line, message)
        self._remember(owner, fragment.messages)

    def _enrol(self, owner: ResourceRecords) -> ResourceRecords:
        item = owner.resource
        if item is None or item.is_managed or item.is_composite:
            for kind in ("", (owner.identity.kind or "?").lower()):
                self._by_kind[kind].append(owner)
        self._remember(owner, [each.message for each in item.conditions.values()] if item else [])
        self._remember(owner, [error.message for log in owner.logs for error in log.errors])
        self._remember(owner, [event.message for event in owner.events if event.warning])
        return owner

    def _remember(self, owner: ResourceRecords, messages: list[str]) -> None:
        for message in filter(None, messages):
            self._by_ending[_ending(message)].add(owner)
            self._said[owner] = (self._said[owner] + _squeezed(message))[-_REMEMBERED:]

    def _new_identity(self, fragment: Fragment) -> Identity:
        target, address = self._index.unmasked(fragment.target), _address(fragment)
        if target.name or address:
            return replace(target, name=target.name or (address[1] if address else ""))
        if not any(each.identity.may_be_of_kind(target) for each in self._index.named(UNNAMED)):
            return replace(target, name=UNNAMED)
        self._unnamed += 1
        return replace(target, name=f"{UNNAMED} {self._unnamed}")

    def _owner_of(self, fragment: Fragment) -> ResourceRecords | None:
        target = fragment.target
        if target.name:
            return self._index.with_uid(target.uid) or next(iter(self._index.namesakes(target)), None)
        for message in fragment.messages:
            sharing = self._by_ending[_ending(message)]
            if len(sharing) == 1 and (owner := next(iter(sharing))).identity.may_be_of_kind(target):
                return owner
        if address := _address(fragment):
            pool = self._index.named(address[1]) or self._index.named(UNNAMED)
        else:
            pool = self._by_kind[(target.kind or "").lower()] or self._by_kind["?"]
        fitting = [each for each in pool if self._can_own(each, fragment)] if len(pool) <= MOST_CANDIDATES else []
        return fitting[0] if len(fitting) == 1 else None

    def _can_own(self, owner: ResourceRecords, fragment: Fragment) -> bool:
        if not owner.identity.may_be_of_kind(fragment.target):
            return False
        if not owner.identity.name.startswith(UNNAMED) and _suggests_another(fragment, owner):
            return False
        if owner.resource:
            return _may_be_part_of(fragment, owner.resource)
        alone = self._pasted_errors.get(owner) if owner.identity.name.startswith(UNNAMED) else None
        return alone is None or alone.source == fragment.source

    def _add_body(self, owner: ResourceRecords, fragment: Fragment) -> None:
        item, identity = owner.resource, owner.identity
        if item is None:
            metadata = {"name": identity.name, "namespace": identity.namespace, "uid": identity.uid}
            head = {"apiVersion": identity.api_version, "kind": identity.kind, "metadata": metadata}
            owner.resource = KubeObject(fragment.source, merged(head, fragment.body), fragment.described, partial=True)
            return
        after = replace(item, body=merged(item.body, fragment.body))
        if after.conditions != item.conditions or not item.is_live:
            source = item.source if item.source == fragment.source else f"{item.source} with {fragment.source}"
            described = item.described or (fragment.described and after.at_provider != item.at_provider)
            owner.resource = replace(after, source=source, described=described, partial=True)
        self._remember(owner, [condition.message for condition in after.conditions.values()])
        for message in filter(None, (text(condition.get("message")) for condition in fragment.conditions)):
            if owner not in self._by_ending[_ending(message)] and not after.is_true("Synced"):
                self._add_error(owner, fragment.source, fragment.line, message)

    def _add_error(self, owner: ResourceRecords, source: str, line: int, message: str) -> None:
        log = self._pasted_errors.get(owner)
        if log is None or log.source != source:
            log = self._pasted_errors[owner] = LogSummary(source, owner.identity)
            owner.logs.append(log)
        log.errors.append(LoggedError(message, "", Occurrences(count=1, line=line)))
        del log.errors[1 : -limits.PASTED_ERRORS]
        if address := address_in(message):
            log.terraform_type = address[0]


def _complete(owner: ResourceRecords, target: Identity) -> None:
    """Add what the target knows to its identity. A table may give the name, and an event the kind."""
    identity = owner.identity = owner.identity.completed_by(replace(target, uid=None))
    if owner.resource and identity.kind:
        body = {**owner.resource.body, "apiVersion": identity.api_version, "kind": identity.kind}
        owner.resource = replace(owner.resource, body=body)


def _is_claim_above(owner: ResourceRecords, fragment: Fragment) -> bool:
    """Whether both are rows of one trace, where a claim and the resource beneath it may share kind and name."""
    item, is_row = owner.resource, "spec" in fragment.body and not fragment.target.namespace
    return item is not None and is_row and "resourceRef" in item.spec and item.source == fragment.source


def _suggests_another(fragment: Fragment, owner: ResourceRecords) -> bool:
    """Whether its messages, or the unread lines around it, point to a resource other than this one."""
    if owner.workdirs and {*map(type_in, fragment.messages)} - {None, owner.workdirs[0].terraform_type}:
        return True
    return not _address(fragment) and not fragment.names_nearby <= {owner.identity.name}


def _may_be_part_of(fragment: Fragment, item: KubeObject) -> bool:
    """Whether nothing in the fragment contradicts the object."""
    of_a_composite = any(map(is_of_a_composite, fragment.messages))
    of_a_composite |= any(event.is_about_a_composite for event in fragment.events)
    if fragment.messages and item.is_composite != of_a_composite and not item.partial:
        return False
    if "spec" in fragment.body and item.spec:
        return False
    referring = next(filter(None, map(_REFERRING_FIELD.search, fragment.messages)), None)
    if referring and item.for_provider and not any(_may_fill(key, referring[1]) for key in item.for_provider):
        return False
    for theirs in fragment.conditions:
        own = item.conditions.get(text(theirs.get("type")))
        if own and (own.status != status_of(theirs) or (own.message and theirs.get("message"))):
            return False
    is_healthy = item.is_true("Ready") and all(each.status == "True" for each in item.conditions.values())
    return not (fragment.errors and is_healthy and item.is_true("Synced"))


def _may_fill(key: str, go_name: str) -> bool:
    """Whether the field may be the reference: `subnetIdRefs` fills `SubnetIds`, and so may `subnetRefs`."""
    return fold(key).startswith(fold(go_name).removesuffix("s").removesuffix("id").removesuffix("arn"))


def _address(fragment: Fragment) -> tuple[str, str] | None:
    return next(filter(None, map(address_in, fragment.messages)), None)


def _ending(message: str) -> str:
    return _squeezed(message[-4 * _ENDING :])[-_ENDING:]


def _squeezed(message: str) -> str:
    return "".join(message.split())
