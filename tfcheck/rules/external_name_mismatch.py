import re
from collections.abc import Iterator

from tfcheck.analyses.failures import current, failing_with
from tfcheck.analyses.plans import changes
from tfcheck.model.kube import EXTERNAL_NAME, KubeObject
from tfcheck.model.paths import fold, leaves
from tfcheck.model.plan import Difference
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.model.values import SEALED_PREFIX, show, text
from tfcheck.remedies import commands
from tfcheck.rules._rule import Diagnosis, Sign, rule
from tfcheck.rules._wording import advice, meaning
from tfcheck.snapshot.case import Case

_NO_CLEARING = "Do not clear the annotation: the object would look absent and be created again."


@rule(
    "external-name-mismatch",
    Severity.ERROR,
    explains=("external-resource-missing", "already-exists", "immutable-field-changed", "prevent-destroy-conflict"),
)
def external_name_mismatch(case: Case) -> Iterator[Diagnosis]:
    """The external name is absent, misplaced, malformed, or disagrees with the state or the cloud.

    What it means:
    The `crossplane.io/external-name` annotation is the only lasting link between the resource and its object. When it
    is wrong, the provider manages another object, or none, and a restart can create a duplicate.

    Why it happens:
    It was written under labels or misspelt, it holds a name where the provider wants an id, a GitOps tool strips it,
    or it was edited while a state already held another id, in which case the state wins until the pod restarts.

    What to do:
    Set the annotation to the identifier that the provider expects for this kind.

    When it is wrong:
    Some kinds derive their external name from the id in ways that leave no common text.
    """
    failures = failing_with(case, "external-name-mismatch")
    resource = case.resource
    found = resource and not resource.deleting and (_misplaced(case, resource) or _disagreeing(case, resource))
    found = found or _overlooked(case)
    if found:
        from_name = [each for each in case[changes] if _comes_from_the_name(case, each)]
        lookups = [*failing_with(case, "external-resource-missing"), *failing_with(case, "already-exists")]
        yield found._replace(failures=[*failures, *found.failures], accounts_for=[Sign.ABSENCE, *from_name, *lookups])
    elif failures:
        remedy = advice(failures[0], command=commands.edit(case.identity))
        yield Diagnosis(
            meaning(failures[0]),
            True,
            failures=failures,
            remedies=[remedy],
            avoid=[_NO_CLEARING],
            accounts_for=[Sign.ABSENCE],
        )


def _comes_from_the_name(case: Case, difference: Difference) -> bool:
    """White space around the name does not account for another name."""
    name = case.resource.external_name if case.resource else ""
    is_derived = difference.path in ((case.facts.name_argument,), ("name",)) and difference.path[0] not in case.spec
    return is_derived and name.strip() in (name, difference.actual)


def _overlooked(case: Case) -> Diagnosis | None:
    """The object is in the cloud, and the provider does not find it."""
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
    clue = Clue(case.cloud.source, f"the cloud has {name or 'the object'}")
    return Diagnosis("the object exists, but the provider does not find it", False, [clue], remedies, failures=failures)


def _misplaced(case: Case, resource: KubeObject) -> Diagnosis | None:
    name = resource.external_name
    if name != name.strip():
        remedy = Remedy("safe", "Set it without the white space.", commands.set_external_name(case, name.strip()))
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
        summary = f"It already manages {in_use}, and the state wins: an edited annotation is written back."
        return Remedy("review", f"{summary} Import {meant} with a new managed resource, and then retire this one.")
    return Remedy("review", "Set the annotation, in your manifest too.", commands.set_external_name(case, meant))


def _is_crossplanes(key: str) -> bool:
    return "/" not in key or "crossplane" in key.lower()


def _disagreeing(case: Case, resource: KubeObject) -> Diagnosis | None:
    known = case.recorded
    name, known_id = resource.external_name, text(known.get("id"))
    if not known_id:
        was_never_read = resource.is_live and resource.is_managed and not case.observed and not resource.partial
        return _malformed(case, resource) if was_never_read else None
    if name in known_id if name else not resource.is_true("Ready"):
        return None
    where = Clue(case.actual_source, f"the {case.actual_view} has the id {known_id}")
    argument = text(known.get(case.facts.name_argument))
    if not argument and name and "/" not in name and "/" in known_id and "name" not in case.spec:
        # A kind with no name argument takes its name from the annotation, and builds the id around it.
        in_use = known_id.rpartition("/")[2]
    else:
        in_use = argument or known_id
    restore = Remedy(
        "review",
        "Set the annotation to the object in use.",
        commands.set_external_name(case, in_use),
    )
    if not name:
        if not resource.created_here or resource.described:
            return None
        summary = "the external name was never saved, so a provider restart would create a second object"
        return Diagnosis(summary, False, [where, Clue(resource.source, f"{EXTERNAL_NAME} is absent")], [restore])
    if _belongs_to(name, known_id, known) or (name == resource.identity.name and not argument):
        return None
    return Diagnosis(
        f"the external name is {name}, but the provider is managing {in_use}",
        clues=[Clue(resource.source, f"{EXTERNAL_NAME} is {name}"), where],
        remedies=[restore, Remedy("review", "To manage the other object, import it with a new managed resource.")],
        avoid=[
            "Do not restart the provider pod first: it would switch to the annotation's object and forget this one."
        ],
    )


def _belongs_to(name: str, known_id: str, known: object) -> bool:
    """External names are ids, parts of ids, or several attributes joined."""
    everything = " ".join(text(value) for _, value in leaves(known)).lower()
    if SEALED_PREFIX in known_id or known_id.lower() in name.lower():
        return True
    return all(part in everything for part in re.split(r"[/:|,_ ]+", name.lower()))


def _malformed(case: Case, resource: KubeObject) -> Diagnosis | None:
    name, pattern = resource.external_name, case.facts.id_pattern
    if not failing_with(case, "external-resource-missing") and (case.allows("Create") or case[current]):
        return None
    if not name:
        summary, detail = "it has no external name to look up", f"{EXTERNAL_NAME} is absent"
    elif pattern and not re.fullmatch(pattern, name):
        summary, detail = f"the external name {name} is not an id", f"the cloud assigns ids of the form {pattern}"
    elif not pattern and not case.facts.name_argument and name == case.spec.get("name") and case[current]:
        # Where the name is the identifier, upjet leaves the argument out of the spec.
        summary, detail = f"the external name {name} is the object's name, not its id", "the kind has a name argument"
    else:
        return None
    remedy = Remedy("review", "Set the annotation to the object's id.", commands.edit(case.identity))
    return Diagnosis(summary, clues=[Clue(resource.source, detail)], remedies=[remedy])
