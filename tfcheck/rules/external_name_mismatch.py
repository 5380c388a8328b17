import re
from collections.abc import Iterator

from msgspec.structs import replace

from tfcheck.analyses import naming
from tfcheck.analyses.failures import Failure, current, failing_with
from tfcheck.analyses.plans import changes
from tfcheck.errors.phases import READS
from tfcheck.model.facts import UNKNOWN
from tfcheck.model.kube import EXTERNAL_NAME, KubeObject
from tfcheck.model.paths import fold, leaves
from tfcheck.model.plan import Difference
from tfcheck.model.regex import regex
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.model.values import PLACEHOLDER_PREFIX, show, text
from tfcheck.preview.doubts import means_to_adopt
from tfcheck.remedies import commands, edits
from tfcheck.rules._errors import name_clues
from tfcheck.rules._rule import Diagnosis, Signal, rule
from tfcheck.rules._wording import advice, defect_clues, fields, meaning, with_restart
from tfcheck.snapshot.case import Case

_NO_CLEARING = "Do not clear the annotation: the external resource would look missing and be created again."
_NO_VALUE = regex(r"<no value>|%3Cno%20value%3E")
"""What a Go template writes for a field that is missing."""
_REJECTED = regex(r"(?i)\b(?:invalid|malformed)\b")
_TIME_TO_SAVE = 60
"""Seconds within which the reconcile after a create has saved the name."""


@rule(
    "external-name-mismatch",
    Severity.ERROR,
    explains=(
        "external-resource-missing",
        "already-exists",
        "invalid-argument",
        "immutable-field-changed",
        "prevent-destroy-conflict",
    ),
    outranks=("provider-defect", "credentials-error"),
)
def external_name_mismatch(case: Case) -> Iterator[Diagnosis]:
    """The external name is missing, misplaced, malformed, or disagrees with the state or the cloud.

    What it means:
    The `crossplane.io/external-name` annotation is the only lasting link between the managed resource and its external
    resource. When it is wrong, the provider manages another external resource, or none, and a restart can create a
    duplicate.

    Why it happens:
    It is under labels or misspelt, or a GitOps tool removes it. Or it is a name where the provider needs an id, or the
    reverse. Or it was edited while the state had another id: the state then wins until the pod restarts. An id with
    `<no value>` in it was built from an argument that is not set.

    What to do:
    Set the annotation to the identifier that the provider expects for this kind.

    When it is wrong:
    Some kinds derive their external name from the id in ways that leave no common text. The expected form comes from a
    recent release, and an older one may differ.
    """
    failures = failing_with(case, "external-name-mismatch")
    resource = case.resource
    found = resource and not resource.deleting and (_misplaced(case, resource) or _disagreeing(case, resource))
    found = _unfilled(case) or found or _overlooked(case) or _only_in_memory(case)
    if found:
        from_name = [each for each in case[changes] if _comes_from_the_name(case, each)]
        lookups = [*failing_with(case, "external-resource-missing"), *failing_with(case, "already-exists")]
        yield replace(
            found,
            failures=[*failures, *(each for each in found.failures if each not in failures)],
            accounts_for=[Signal.ABSENCE, *from_name, *lookups],
        )
    elif failures:
        yield _from_message(case, failures)


def _from_message(case: Case, failures: list[Failure]) -> Diagnosis:
    """The diagnosis from the error alone. With a known defect the annotation is right, and the provider wrong."""
    first, defect = failures[0], defect_clues(failures[0].pattern)
    remedy = advice(first, command=None if defect else commands.edit(case.identity))
    return Diagnosis(
        meaning(first),
        confirmed=first.is_certain,
        clues=defect or name_clues(case, first),
        failures=failures,
        remedies=[remedy, *with_restart(case, first)],
        avoid=[_NO_CLEARING],
        accounts_for=[Signal.ABSENCE],
    )


def _only_in_memory(case: Case) -> Diagnosis | None:
    """The diagnosis of an id that was never saved. One line proves nothing: the first poll may lack the name."""
    log = next((each for each in case.logs if each.nameless.count > 1), None)
    if log is None or case.deleting or case.external_name:
        return None
    if log.nameless.first and (log.nameless.last or 0) - log.nameless.first < _TIME_TO_SAVE:
        return None
    summary = f"Find the external resource's id, and set the annotation. {naming.what_it_must_hold(case)}"
    return Diagnosis(
        "the provider reports up to date, but the external name is empty: the id is only in the pod's memory",
        clues=[Clue(log.source, f"{log.nameless.count} polls found it up to date with no external name")],
        remedies=[Remedy("review", summary.strip(), commands.edit(case.identity))],
        avoid=["Do not restart the provider pod first: it would lose the external resource and create it again."],
    )


def _comes_from_the_name(case: Case, difference: Difference) -> bool:
    """Whether the external name causes this difference.

    White space around the name does not account for another name.
    """
    name = case.external_name
    is_derived = difference.path in ((case.facts.name_argument,), ("name",)) and difference.path[0] not in case.spec
    return is_derived and name.strip() in (name, difference.actual)


def _overlooked(case: Case) -> Diagnosis | None:
    """The diagnosis of an external resource that is in the cloud, and that the provider does not find."""
    if not case.cloud or not case.exists or case.deleting:
        return None
    failures = failing_with(case, "external-resource-missing")
    state = case.state
    if not failures and not (state and state.attributes is None):
        return None
    name = case.cloud.external_name
    remedies = [Remedy("safe", "Check that the ProviderConfig uses the account and region of your credentials.")]
    if name and case.resource and name != case.resource.external_name:
        remedies.insert(0, Remedy("review", "Set the external name.", commands.set_external_name(case, name)))
    clue = Clue(case.cloud.source, f"the cloud has {name or 'the external resource'}")
    return Diagnosis(
        "the external resource exists, but the provider does not find it", False, [clue], remedies, failures=failures
    )


def _misplaced(case: Case, resource: KubeObject) -> Diagnosis | None:
    name = resource.external_name
    if name != name.strip():
        remedy = Remedy(
            "safe", "Remove the white space from the annotation.", commands.set_external_name(case, name.strip())
        )
        clue = Clue(resource.source, f"{EXTERNAL_NAME} is {show(name)}")
        return Diagnosis("the external name has white space around it", True, [clue], [remedy])
    if name and name != resource.identity.name:
        return None
    for section, members in (("labels", resource.labels), ("annotations", resource.annotations)):
        for key, value in members.items():
            meant = key != EXTERNAL_NAME or section == "labels"
            if meant and fold(key).endswith("externalname") and _is_crossplanes(key) and text(value) != name:
                fault = "a label, not an annotation" if section == "labels" else f"misspelt as {key}"
                return Diagnosis(
                    f"the external name is {fault}, so the provider does not see it",
                    confirmed=True,
                    clues=[Clue(resource.source, f"metadata.{section} has {key}: {text(value)}")],
                    remedies=[_renaming(case, text(value))],
                )
    return None


def _renaming(case: Case, meant: str) -> Remedy:
    if (in_use := text(case.recorded.get("id"))) and meant not in in_use:
        summary = f"The provider already manages {in_use}, and the state wins: an edited annotation is written back."
        return Remedy("review", f"{summary} Import {meant} with a new managed resource, then retire this one.")
    return Remedy("review", "Set the annotation, also in your manifest.", commands.set_external_name(case, meant))


def _is_crossplanes(key: str) -> bool:
    return "/" not in key or "crossplane" in key.lower()


def _unfilled(case: Case) -> Diagnosis | None:
    """The diagnosis of an id that was built from an argument that is not set."""
    failures = [each for each in case[current] if _NO_VALUE.search(each.message)]
    if not failures or not (case[naming.wrapping] or naming.is_built_from_spec(case) or _is_lookup(failures[0])):
        return None
    unset = [(name,) for name in naming.unset_id_arguments(case)]
    settable = [
        path for path in unset if case.facts.at(path) is not UNKNOWN and case.facts.at(path).in_spec is not False
    ]
    if unset and not settable:
        remedy = Remedy("review", "The kind has no such field: try another release of the provider, and report it.")
    else:
        wanted = fields(case, settable) if settable else "the missing argument or ProviderConfig setting"
        remedy = edits.edit(case, "review", f"Set {wanted}. Waiting does not help.", None)
    missing = fields(case, unset) if unset else "one of its parts"
    return Diagnosis(
        f"the id that the provider builds contains <no value>, because {missing} is not set",
        clues=_form_clues(case),
        paths=unset,
        failures=failures,
        remedies=[remedy],
        avoid=[_NO_CLEARING],
    )


def _disagreeing(case: Case, resource: KubeObject) -> Diagnosis | None:
    name, known_id = resource.external_name, text(case.recorded.get("id"))
    if not resource.is_managed or naming.is_built_from_spec(case):
        return None
    if not known_id:
        return None if case.observed or resource.partial else _whole_id(case, resource) or _no_id(case, resource)
    in_use = naming.name_in_use(case) or _guessed_name(case, name, known_id)
    if not name and (not resource.is_true("Ready") or not resource.created_here or resource.described):
        return None
    if name and (
        name.lower() == in_use.lower() or PLACEHOLDER_PREFIX in known_id + name or _may_mean(case, resource, known_id)
    ):
        return None
    where = Clue(case.actual_source, f"the {case.actual_view} has the id {known_id}")
    command = commands.set_external_name(case, in_use) if in_use else commands.edit(case.identity)
    restore = Remedy(
        "review",
        f"Set the annotation to the external resource in use. {naming.what_it_must_hold(case)}".strip(),
        command,
    )
    if not name:
        summary = "the external name was never saved, so a provider restart would create a duplicate"
        return Diagnosis(summary, False, [where, Clue(resource.source, f"{EXTERNAL_NAME} is absent")], [restore])
    return Diagnosis(
        f"the external name is {name}, but the provider is managing {in_use or known_id}",
        clues=[Clue(resource.source, f"{EXTERNAL_NAME} is {name}"), where],
        remedies=[
            restore,
            Remedy("review", "To manage the other external resource, import it with a new managed resource."),
        ],
        avoid=[
            "Do not restart the provider pod first: it would switch to the external resource in the annotation and "
            "lose this one."
        ],
        failures=case[_failed_lookups],
    )


def _guessed_name(case: Case, name: str, known_id: str) -> str:
    """The external name that the id suggests. Empty where the form is known and the id does not fit it."""
    if case.facts.external_name_form:
        return ""
    # A kind with no name argument takes its name from the annotation, and builds the id around it.
    is_wrapped = name and "/" not in name and "name" not in case.spec
    return known_id.rpartition("/")[2] if is_wrapped else known_id


def _may_mean(case: Case, resource: KubeObject, known_id: str) -> bool:
    """Whether the name can mean this id. Forms change between releases, so only a failed lookup makes it strict."""
    name, facts = resource.external_name, case.facts
    if naming.name_in_use(case) and facts.external_name_form and case[_failed_lookups]:
        return False
    if naming.name_in_use(case) and case[naming.wrapping]:
        return re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", known_id, re.IGNORECASE) is not None
    if name in known_id or known_id.lower() in name.lower():
        return True
    if name == resource.identity.name and not case.recorded.get(facts.name_argument):
        return True
    everything = " ".join(text(value) for _, value in leaves(case.recorded)).lower()
    return all(part in everything for part in re.split(r"[/:|,_ ]+", name.lower()))  # several attributes joined


def _whole_id(case: Case, resource: KubeObject) -> Diagnosis | None:
    name = resource.external_name
    if resource.is_true("Ready") or not naming.is_whole_id(case, name):
        return None
    short = naming.short_name(case, name)
    if not (short and case[naming.wrapping]) and not _finds_nothing(case, resource):
        return None  # some APIs take an id in place of a name
    command = commands.set_external_name(case, short) if short else commands.edit(case.identity)
    return Diagnosis(
        f"the external name is a whole id, but must be only {short or 'the short name'}",
        clues=[Clue(resource.source, f"{EXTERNAL_NAME} is {name}"), *_form_clues(case)],
        remedies=[
            Remedy(
                "review", "Set the annotation to the short name. Check that the spec has the id's other parts.", command
            )
        ],
        failures=case[_failed_lookups],
    )


def _no_id(case: Case, resource: KubeObject) -> Diagnosis | None:
    name, pattern = resource.external_name, case.facts.id_pattern
    if not _finds_nothing(case, resource):
        return None
    is_telling = case[current] or (not resource.is_live and naming.has_paths_as_ids(case))
    if not name:
        summary, detail = "there is no external name to look up", f"{EXTERNAL_NAME} is absent"
    elif pattern and not re.fullmatch(pattern, name):
        summary, detail = f"the external name {name} is not an id", f"the cloud's ids match the pattern {pattern}"
    elif naming.must_be_a_path(case) and "/" not in name:
        summary, detail = f"the external name {name} is not an id", "the cloud's ids are paths or URLs"
    elif not pattern and naming.has_assigned_id(case) and name in _names_in_spec(case) and is_telling:
        summary, detail = f"the external name {name} is a name, not an id", "the spec has the same name"
    else:
        return None
    summary_of_fix = naming.what_it_must_hold(case) or "Set the annotation to the external resource's id."
    if name and case.allows("Create") and not resource.created_here:
        summary_of_fix += " If the external resource does not exist yet, remove the annotation."
    remedy = Remedy("review", summary_of_fix, commands.edit(case.identity))
    return Diagnosis(summary, clues=[Clue(resource.source, detail)], remedies=[remedy], failures=case[_failed_lookups])


def _names_in_spec(case: Case) -> list[str]:
    return [text(case.spec.get(argument)) for argument in ("name", "display_name")]


def _finds_nothing(case: Case, resource: KubeObject) -> bool:
    if means_to_adopt(case):
        return not case.exists and bool(resource.external_name or not case.facts.name_argument)
    if not resource.is_live:
        return bool(resource.external_name) and not case.allows("Create")
    return bool(case[_failed_lookups] or not (case.allows("Create") or case[current]))


def _failed_lookups(case: Case) -> list[Failure]:
    """The errors that found nothing, and those with no other certain cause that quote the name."""
    name = case.external_name
    return [
        each
        for each in case[current]
        if each.code in ("external-resource-missing", "external-name-mismatch")
        or (name and (each.code is None or each.is_inferred) and _is_lookup(each) and _rejects(each, name))
    ]


def _rejects(failure: Failure, name: str) -> bool:
    """Whether the error rejects this name. Any error of a read may have it in brackets, which proves nothing."""
    return f'"{name}"' in failure.cause or (
        f"({name})" in failure.cause and _REJECTED.search(failure.cause) is not None
    )


def _is_lookup(failure: Failure) -> bool:
    return failure.phase in READS


def _form_clues(case: Case) -> list[Clue]:
    return [Clue("table of kinds", said) for said in [naming.what_it_must_hold(case)] if said]
