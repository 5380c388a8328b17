"""In which account, project or subscription the provider works on a resource's behalf."""

from collections import defaultdict
from collections.abc import Hashable

from tfcheck.knowledge import accounts
from tfcheck.model.cloud import Account
from tfcheck.model.kube import KubeObject
from tfcheck.model.values import text
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.links import Relation
from tfcheck.snapshot.snapshot import Snapshot

_ACCOUNT = "account"


def provider_config(case: Case) -> KubeObject | None:
    links = case.snapshot.links.out_of(case.resource, Relation.USES_CONFIG) if case.resource else ()
    return links[0].target if links else None


def account_of(case: Case) -> Account:
    """By its ProviderConfig, or else by the other resources that use the same one."""
    config = provider_config(case)
    roles = tuple(accounts.assumed_roles(config)) if config else ()
    if config and (last := roles[-1] if roles else accounts.signed_in_role(config)):
        return Account(accounts.stated_place(last, {}).account, f"{config.identity.label} works", roles)
    return Account(_by_siblings(case).get(_ACCOUNT, ""), "the other resources of its ProviderConfig are")


def default_settings(case: Case) -> dict[str, str]:
    """The project or subscription of a resource that does not name its own."""
    config = provider_config(case)
    by_siblings = {name: value for name, value in _by_siblings(case).items() if name != _ACCOUNT}
    return by_siblings | (accounts.settings_in_config(config) if config else {})


def _by_siblings(case: Case) -> dict[str, str]:
    return case.snapshot[_places].get(_config_key(case.resource), {}) if case.resource else {}


def _config_key(resource: KubeObject) -> Hashable:
    return accounts.config_groups(resource)[-1], accounts.config_reference(resource)


def _places(snapshot: Snapshot) -> dict[Hashable, dict[str, str]]:
    """For each ProviderConfig, what all the objects that were made through it agree on."""
    seen: dict[Hashable, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for case in snapshot.cases:
        for name, value in snapshot.or_nothing(_shown_place, case):
            seen[case.resource and _config_key(case.resource)][name].add(value)
    return {
        key: {name: min(values) for name, values in parts.items() if len(values) == 1} for key, parts in seen.items()
    }


def _shown_place(case: Case) -> list[tuple[str, str]]:
    """An object that is only observed may be shared from elsewhere, and a spec may name a project of its own."""
    if case.resource is None or not (case.resource.created_here or case.allows("Create")):
        return []
    shown = accounts.settings_in_id(text(case.recorded.get("id")))
    shown[_ACCOUNT] = accounts.stated_place("", case.recorded).account
    return [(name, value) for name, value in shown.items() if value and name not in case.spec]
