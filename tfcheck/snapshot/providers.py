"""Which Terraform provider stands behind a resource, and what is known of its type."""

import re
from typing import TYPE_CHECKING

from tfcheck.model.facts import TypeFacts
from tfcheck.model.report import ProviderId

if TYPE_CHECKING:
    from tfcheck.snapshot.case import Case

_GUARDED_ADDRESS = re.compile(r"Resource ([a-z0-9]+_\w+)\.\S+\s+has\s+lifecycle\.prevent_destroy")


def provider_of(case: "Case") -> ProviderId:
    workdir, config, state = case.workdir, case.config, case.state
    source = (config and config.provider_source) or (state and state.provider_source) or None
    version = workdir.provider_version if workdir else ""
    told_by = "lock" if workdir and workdir.locked_version else "config" if version else None
    return ProviderId(source, version or None, told_by, case.facts.catalogue_version)


def facts_of(case: "Case") -> TypeFacts:
    library = case.snapshot.library
    if case.workdir:
        return library.facts(case.workdir.terraform_type, case.workdir.provider_version)
    facts = library.facts_of_kind(case.identity)
    if facts.terraform_type:
        return facts
    conditions = case.resource.conditions.values() if case.resource else ()
    said = [*(condition.message for condition in conditions), *(event.message for event in case.events)]
    named = [*(trail.terraform_type for trail in case.trails), *_GUARDED_ADDRESS.findall(" ".join(said))]
    return next((library.facts(terraform_type) for terraform_type in named if terraform_type), facts)
