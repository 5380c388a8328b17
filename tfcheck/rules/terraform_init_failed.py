from collections.abc import Iterator

from tfcheck.model.report import Clue, Remedy, Severity
from tfcheck.remedies import commands
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import from_errors
from tfcheck.snapshot.case import Case


@rule("terraform-init-failed", Severity.ERROR)
def terraform_init_failed(case: Case) -> Iterator[Diagnosis]:
    """The workdir cannot be initialised.

    What it means:
    Terraform stops before it calls the cloud. Any state in the workdir is only upjet's placeholder.

    Why it happens:
    The image lacks the plugin and the pod cannot reach the registry, the resource's name is not a valid Terraform
    name, or a file left in the workdir declares the resource a second time.

    What to do:
    Use an image that holds the plugin, rename the resource, or remove the file.

    When it is wrong:
    A registry that was briefly unreachable is tried again by itself.
    """
    reported, workdir = list(from_errors(case, "terraform-init-failed")), case.workdir
    yield from (diagnosis._replace(paths=()) for diagnosis in reported)
    if reported or workdir is None or workdir.config is None:
        return
    if "." in workdir.name.partition("[")[0] or workdir.name[:1].isdigit():
        yield Diagnosis(
            f"{workdir.name} is not a valid name in Terraform, which allows no dot and no leading digit",
            confirmed=True,
            clues=[Clue(workdir.config.source, "upjet uses metadata.name as the resource's name")],
            remedies=[
                Remedy("review", "Apply it under another metadata.name, with the real name as its external name.")
            ],
        )
    for stray in workdir.stray_files:
        if not stray.overrides and workdir.address in stray.addresses:
            name, folder = stray.source.rpartition("/")[2], commands.workdir_path(case)
            removal = commands.in_pod(case, "rm", f"{folder}/{name}") if folder else None
            yield Diagnosis(
                f"{name} declares the resource a second time",
                confirmed=True,
                clues=[Clue(stray.source, f"it declares {workdir.address}, as main.tf.json does")],
                remedies=[Remedy("review", f"Remove the file.{commands.where_to_run(case)}", removal)],
            )
