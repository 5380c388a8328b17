from collections.abc import Iterator

from tfcheck.analyses.failures import current
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.remedies import commands
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import from_errors
from tfcheck.snapshot.case import Case

_TORN = "cannot check if a Terraform dependency update is required"


@rule("terraform-init-failed", Severity.ERROR)
def terraform_init_failed(case: Case) -> Iterator[Diagnosis]:
    """The workdir cannot be initialised.

    What it means:
    Terraform stops before it calls the cloud. Any state in the workdir is only upjet's placeholder.

    Why it happens:
    The image lacks the plugin and the pod cannot reach the registry, the resource's name is not a valid Terraform name,
    a file left in the workdir declares the resource a second time, or main.tf.json was truncated.

    What to do:
    Use an image that holds the plugin, rename the resource, or remove the file.

    When it is wrong:
    A registry that was briefly unreachable is tried again by itself.
    """
    if torn := [each for each in case[current] if _TORN in each.message]:
        summary = f"Remove that one file: upjet writes it again.{commands.where_to_run(case)}"
        yield Diagnosis(
            "main.tf.json is damaged, and upjet cannot rewrite it because it parses the file first",
            confirmed=True,
            failures=torn,
            remedies=[Remedy("safe", summary, commands.remove_files(case, ["main.tf.json"]))],
        )
        return
    reported, workdir = list(from_errors(case, "terraform-init-failed")), case.workdir
    yield from reported
    if reported or workdir is None or workdir.config is None:
        return
    if "." in workdir.name.partition("[")[0] or workdir.name[:1].isdigit():
        yield Diagnosis(
            f"{workdir.name} is not a valid name in Terraform, which allows no dot and no leading digit",
            confirmed=True,
            clues=[Clue(workdir.config.source, "upjet uses metadata.name as the resource's name")],
            remedies=[Remedy("review", "Use another metadata.name, and set the real name as the external name.")],
        )
    for stray in workdir.stray_files:
        if not stray.overrides and workdir.address in stray.addresses:
            name = stray.source.rpartition("/")[2]
            removal = commands.remove_files(case, [name])
            yield Diagnosis(
                f"{name} declares the resource a second time",
                confirmed=True,
                clues=[Clue(stray.source, f"it declares {workdir.address}, as main.tf.json does")],
                remedies=[Remedy("review", f"Remove the file.{commands.where_to_run(case)}", removal)],
            )
