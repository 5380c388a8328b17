"""What the structure of an error and the catalogue add to a finding, whether or not a pattern knows its text."""

from collections.abc import Iterator

from tfcheck.analyses.failures import Failure
from tfcheck.analyses.naming import what_it_must_hold
from tfcheck.analyses.references import references
from tfcheck.errors.steps import Step
from tfcheck.model.facts import ChangeEffect
from tfcheck.model.paths import AttrPath, names, spell
from tfcheck.model.phrases import listed
from tfcheck.model.plan import Difference
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue
from tfcheck.model.values import version_key
from tfcheck.remedies.restart import restarting
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.providers import provider_of

_WORKED = {
    Step.CONNECT: "the provider's setup fails, before any call for this resource",
    Step.IMPORT: "its policies lack Create and Update, so upjet looks it up with terraform import",
    Step.STATUS: "before this step, a read found the external resource or a write returned it",
    Step.CREATE: "before this create, a read found nothing under the external name",
    Step.UPDATE: "a read found the external resource before this update, with the same credentials",
    Step.DELETE: "a read found the external resource before this delete, with the same credentials",
    Step.KUBERNETES: "the failing call goes to the Kubernetes API, not to the cloud",
    Step.CALLBACK: "the failing call goes to the Kubernetes API, after the cloud operation ended",
}
_NEXT = {
    Step.CONNECT: "Check the ProviderConfig and the provider pod.",
    Step.IMPORT: "The import sends only the id, which upjet builds from the external name. Check that annotation.",
    Step.READ: "No spec change is sent while the read fails. Fix the error in the message.",
    Step.STATUS: "Do not recreate the resource: a new one fails too. Try another release of the provider.",
    Step.PLAN: "No change is sent while the plan fails. Fix the error, or undo the last spec change.",
    Step.CREATE: "Fix the error. Check the cloud for resources left by each failed create.",
    Step.UPDATE: "The update is retried until it succeeds. Fix the error, or undo the last spec change.",
    Step.APPLY: "Fix the error. A partly failed create leaves a taint, which blocks every change.",
    Step.DELETE: (
        "Fix this in the cloud: no updates are sent during deletion. To keep the external resource, orphan it."
    ),
    Step.KUBERNETES: "The next reconcile retries. If it fails too, check the provider's RBAC and admission webhooks.",
    Step.CALLBACK: (
        "upjet could not save the operation's result. This is harmless if the managed resource is now deleted. If it "
        "still exists, report the provider's defect: no spec change helps."
    ),
}


def step_clues(failure: Failure) -> list[Clue]:
    """What the step that fails shows to have worked."""
    said = _WORKED.get(failure.step)
    return [Clue("order of steps", said)] if said else []


def next_step(failure: Failure) -> str:
    """Advice by the step alone, for a text that no pattern knows."""
    return _NEXT.get(failure.step, "Fix this error. The events may say more.")


def name_clues(case: Case, failure: Failure) -> list[Clue]:
    """The id that was imported, where it is not the external name, and the form that the name must have."""
    imported, name = failure.captured.get("imported"), case.external_name
    clues = [Clue("table of kinds", form)] if (form := what_it_must_hold(case)) else []
    if imported and name and imported != name:
        clues.append(Clue(failure.source, f"the external name is {name}, but upjet imports the id {imported}"))
    return clues


def origin_clues(case: Case, paths: list[AttrPath], only_written: bool = False) -> Iterator[Clue]:
    """Where the values of these arguments come from, if not from a field of that name, and which are allowed."""
    for path in paths:
        attribute, field = case.facts.at(path), case.field(path)
        reference = next((each for each in case[references] if names(each.path) == names(path)), None)
        if reference and reference.values:
            again = "on every reconcile" if reference.always else "once, and keeps that value"
            yield Clue(case.source, f"{spell(reference.field)} fills {field} {again}")
        elif reference:
            yield Clue(case.source, f"{spell(reference.field)} should fill {field}, and no value is seen yet")
        elif only_written:
            continue
        elif case.spec_path(path)[1]:
            pass
        elif path == (case.facts.name_argument,):
            yield Clue("table of kinds", f"{field} comes from the external name, and is not a spec field")
        elif attribute.target:
            yield Clue("catalogue", f"{attribute.target.field} can fill {field} from a {attribute.target.kind}")
        elif attribute.sensitive and attribute.configurable:
            yield Clue("catalogue", f"{field} is sensitive, so the spec sets it with {field}SecretRef")
        if attribute.enum:
            yield Clue("catalogue", f"the known values of {field} are {listed(attribute.enum, 8)}")


def upgrade_to_update(case: Case, refused: list[Difference]) -> list[Remedy]:
    """The upgrade to a release that changes the refused fields in place, unless that one is known to be running."""
    if not all(each.attested for each in refused):
        return []
    latest = case.snapshot.schemas.facts(case.facts.terraform_type)
    release, running = version_key(latest.catalogue_version or ""), version_key(provider_of(case).version or "")
    if not release or running >= release:
        return []
    for path in (names(each.path) for each in refused):
        attribute, blocks = latest.at(path), (latest.at(path[:end]) for end in range(1, len(path)))
        effects = {attribute.change_effect, *(attribute.probes or ()), *(each.change_effect for each in blocks)}
        may_replace = attribute.replace_when or not effects.isdisjoint((ChangeEffect.REPLACE, ChangeEffect.CONDITIONAL))
        if may_replace or attribute.change_effect is not ChangeEffect.UPDATE:
            return []
    summary = (
        f"Version {latest.catalogue_version} of the Terraform provider changes "
        f"{listed(case.field(each.path) for each in refused)} in place. If yours is older, upgrade the provider "
        "package; if not, these specific values force the replacement."
    )
    return [Remedy("review", restarting(case, summary))]
