"""The cluster command."""

import os
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace
from typer import Argument, Option

from tfcheck.cli.options import Base, Edits, Force, Format, Save, Shared, with_shared_options
from tfcheck.cli.running import running
from tfcheck.engine import Outcome
from tfcheck.model.cluster import ClusterOptions
from tfcheck.model.values import duration
from tfcheck.render.plain import printable


@with_shared_options
def cluster(
    shared: Shared,
    targets: Annotated[
        list[str] | None,
        Argument(
            metavar="[KIND[.GROUP][/NAME]]...", help="As for kubectl get; also provider/NAME and providerconfig/NAME."
        ),
    ] = None,
    kubeconfig: Annotated[str | None, Option(metavar="FILE", help="As for kubectl.")] = None,
    context: Annotated[list[str] | None, Option(metavar="NAME", help="As for kubectl. Repeatable.")] = None,
    namespace: Annotated[
        str | None,
        Option("--namespace", "-n", metavar="NAME", help="The namespace of the named resources, or to scan."),
    ] = None,
    all_namespaces: Annotated[bool, Option("--all-namespaces", "-A", help="As for kubectl.")] = False,
    selector: Annotated[str | None, Option("--selector", "-l", metavar="LABELS", help="As for kubectl.")] = None,
    pod: Annotated[str | None, Option(metavar="[NAMESPACE/]NAME", help="The provider pod, if not found.")] = None,
    watch: Annotated[
        str | None, Option(metavar="DURATION", help="Read twice with this pause, to confirm an update loop.")
    ] = None,
    until_fixed: Annotated[
        str | None, Option(metavar="DURATION", help="Wait up to this long for the resources to be healthy.")
    ] = None,
    terraform_in_pod: Annotated[
        bool, Option("--terraform-in-pod", help="Run terraform plan in the provider pod, on a temporary copy.")
    ] = False,
    diff: Annotated[bool, Option("--diff", help="Show the fields of one resource, as tfcheck diff does.")] = False,
    request_timeout: Annotated[
        str, Option(metavar="DURATION", help="The total time to wait for requests that hang.")
    ] = "60s",
    edits: Annotated[list[str] | None, Edits] = None,
    base: Base = None,
    save: Save = None,
    force: Force = False,
) -> None:
    """Read resources from a cluster with kubectl, and diagnose them.

    With no name, it checks every managed resource. A claim or composite includes its composed resources.

    \b
    Examples:
      tfcheck cluster
      tfcheck cluster -n shop
      tfcheck cluster pvc.cce.flexibleengine.upbound.io/uploads-data --save bundle.json
      tfcheck cluster providerconfig/prod --until-fixed 10m
      kustomize build . | tfcheck cluster --with -
    """
    watching, waiting = _seconds("--watch", watch), _seconds("--until-fixed", until_fixed)
    if not (timeout := _seconds("--request-timeout", request_timeout)):
        raise typer.BadParameter("--request-timeout must be more than 0")
    if until_fixed and (edits or watch):
        raise typer.BadParameter("--until-fixed cannot be used with --with or --watch")
    if save and len(context or ()) > 1:
        raise typer.BadParameter("--save works with only one --context")
    namespace = None if all_namespaces else namespace
    options = ClusterOptions(targets or (), kubeconfig, None, namespace, pod, watching, selector, all_namespaces)
    if terraform_in_pod:
        if shared.terraform:
            raise typer.BadParameter("use --terraform or --terraform-in-pod, not both")
        shared, options = replace(shared, terraform=True), replace(options, terraform_in_pod=True)
    options = replace(options, reads_crossplane_version=bool(save) or shared.output_format is Format.MARKDOWN)
    options = replace(options, timeout_seconds=timeout)
    is_first_run = shared.baseline and _is_unwritten(shared.baseline)
    with running(replace(shared, baseline=None) if is_first_run else shared, save, force) as run:
        if is_first_run:
            run.output.message(f"--baseline {shared.baseline}: there is no report yet, so every finding is new")

        def look(is_again: bool = False) -> Outcome:
            clusters = [replace(options, context=name or None, may_be_gone=is_again) for name in context or [""]]
            return run.engine.cluster(clusters, edits or (), base or ())

        if until_fixed:
            from tfcheck.engine.waiting import Clock, wait_until_fixed

            outcome = wait_until_fixed(look, waiting, Clock(), lambda line: run.output.message(printable(line)))
        else:
            outcome = look()
        run.finish(outcome, run.engine.side_by_side(outcome) if diff else None)


def _is_unwritten(report: Path) -> bool:
    """Whether no run has written it yet. One that could not run leaves it empty."""
    return not os.path.exists(report) or (report.is_file() and not report.stat().st_size)


def _seconds(flag: str, spelling: str | None) -> float:
    seconds = duration(spelling) if spelling else 0
    if seconds is None:
        raise typer.BadParameter(f"{flag} takes a duration such as 90s or 5m")
    return seconds
