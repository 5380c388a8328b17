"""The options that every diagnosing command shares."""

import functools
import inspect
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer
from msgspec import Struct
from typer import Option

from tfcheck import engine
from tfcheck.model.cloud import CloudOptions
from tfcheck.model.report import Severity


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    PROMETHEUS = "prometheus"


FormatOption = Annotated[Format, Option("--format", "-o", help="The output format.")]
Verbose = Annotated[
    bool,
    Option("--verbose", "-v", help="Print all evidence, fixes and warnings, the timeline, and what was not checked."),
]
Edits = Option("--with", metavar="FILE", help="Manifests to preview. Repeatable; - is standard input.")
Base = Annotated[
    list[str] | None,
    Option(metavar="FILE", help="The manifests before the change, to preview deletions. Repeatable."),
]
Save = Annotated[Path | None, Option(metavar="FILE", help="Also write a redacted bundle, to attach to a bug report.")]
Force = Annotated[bool, Option("--force", help="Let --save overwrite a file.")]


class Shared(Struct, frozen=True):
    output_format: FormatOption = Format.TEXT
    verbose: Verbose = False
    resource: Annotated[list[str] | None, Option(metavar="KIND/NAME", help="Only this resource. Repeatable.")] = None
    ignore: Annotated[list[str] | None, Option(metavar="CODE", help="Suppress this finding. Repeatable.")] = None
    baseline: Annotated[
        Path | None,
        Option(metavar="REPORT.json", help="Suppress the findings in this report, and list the fixed ones."),
    ] = None
    fail_on: Annotated[Severity, Option(help="Exit 1 on a finding of at least this severity.")] = Severity.WARNING
    catalogue: Annotated[list[Path] | None, Option(metavar="FILE", help="A catalogue file from tfcheck learn.")] = None
    provider_version: Annotated[
        list[str] | None,
        Option(metavar="[NAME=]VERSION", help="The Terraform provider's version, if the input does not have it."),
    ] = None
    show_values: Annotated[
        bool, Option("--show-values", help="Print values that may be sensitive. Known secrets stay hidden.")
    ] = False
    terraform: Annotated[bool, Option("--terraform", help="Get the plan from terraform or tofu on PATH.")] = False
    live: Annotated[bool, Option("--live", help="Also read the cloud, with your own credentials.")] = False
    profile: Annotated[str | None, Option(metavar="NAME", help="With --live: the AWS profile.")] = None
    role_arn: Annotated[
        list[str] | None, Option(metavar="ARN", help="With --live: an AWS role to assume. Repeat it for a chain.")
    ] = None
    provider_binary: Annotated[
        list[Path] | None, Option(metavar="PATH", help="With --live: read through this Terraform plugin. Repeatable.")
    ] = None
    read_secrets: Annotated[
        bool, Option("--read-secrets", help="Let the plugin read resource types that return secrets.")
    ] = False
    cloudtrail: Annotated[bool, Option("--cloudtrail", help="With --live: find who sends updates, and how often.")] = (
        False
    )
    concurrency: Annotated[int, Option(min=1, max=128, metavar="N", help="With --live: parallel reads.")] = 32
    workdir_credentials: Annotated[
        bool, Option("--workdir-credentials", help="Let --live and Terraform use the credentials in main.tf.json.")
    ] = False

    def for_engine(self) -> engine.Options:
        if not self.live and (self.profile or self.role_arn or self.cloudtrail or self.provider_binary):
            raise typer.BadParameter("--profile, --role-arn, --cloudtrail and --provider-binary need --live")
        if self.read_secrets and not self.provider_binary:
            raise typer.BadParameter("--read-secrets needs --provider-binary")
        if self.workdir_credentials and not (self.live or self.terraform):
            raise typer.BadParameter("--workdir-credentials needs --live, --terraform or --terraform-in-pod")
        cloud = CloudOptions(
            profile=self.profile,
            role_arns=self.role_arn or (),
            workdir_credentials=self.workdir_credentials,
            cloudtrail=self.cloudtrail,
            concurrency=self.concurrency,
            plugins=self.provider_binary or (),
            read_secrets=self.read_secrets,
        )
        return engine.Options(
            resources=self.resource or (),
            ignore=self.ignore or (),
            baseline=self.baseline,
            catalogues=self.catalogue or (),
            provider_versions=self.provider_version or (),
            show_values=self.show_values,
            live=cloud if self.live else None,
            terraform=self.terraform,
            workdir_credentials=self.workdir_credentials,
        )


_SHARED = inspect.signature(Shared).parameters


def with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command with the fields of Shared as further options. It gets them together, as its first argument."""
    own = list(inspect.signature(command).parameters.values())[1:]

    @functools.wraps(command)
    def invoke(**arguments: Any) -> None:
        command(Shared(**{name: arguments.pop(name) for name in _SHARED}), **arguments)

    parameters = [*own, *_SHARED.values()]
    vars(invoke)["__signature__"] = inspect.Signature(parameters)
    invoke.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return invoke
