"""The known upjet providers, and the Terraform provider version that each release pins."""

import csv
from functools import cache
from typing import NamedTuple

from tfcheck.knowledge import DATA
from tfcheck.model.values import version_key


class Provider(NamedTuple):
    name: str
    repository: str
    group: str
    """What its API groups end with."""
    source: str
    """Of the Terraform provider."""


class Release(NamedTuple):
    provider: str
    tag: str
    terraform_version: str


_FIRST_NAMESPACED = (2,)


def _rows(name: str) -> list[list[str]]:
    return list(csv.reader((DATA / name).read_text(encoding="ascii").splitlines()[1:], delimiter="\t"))


@cache
def providers() -> list[Provider]:
    return [Provider(*row) for row in _rows("providers.tsv")]


@cache
def releases(provider: str) -> list[Release]:
    """Oldest first."""
    return [Release(*row) for row in _rows("releases.tsv") if row[0] == provider]


@cache
def provider_of_group(group: str) -> Provider | None:
    dotted = "." + group.replace(".m.", ".")
    return next((each for each in providers() if dotted.endswith("." + each.group)), None)


def pinned_version(provider: str, tag: str) -> str:
    """A patch release keeps its minor release's pin. Between two listed releases, only a shared major is known."""
    wanted = version_key(tag)[:2]
    listed = {version_key(each.tag)[:2]: each.terraform_version for each in releases(provider)}
    if wanted in listed or len(wanted) < 2:
        return listed.get(wanted, "")
    majors = {version.partition(".")[0] for key, version in listed.items() if key[0] == wanted[0] > 0}
    return majors.pop() if len(majors) == 1 else ""


def first_namespaced_version(provider: str) -> str:
    """The oldest Terraform provider that can be behind a `.m.` group."""
    pins = (each for each in releases(provider) if version_key(each.tag) >= _FIRST_NAMESPACED)
    return next((each.terraform_version for each in pins), "")
