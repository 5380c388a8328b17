"""The one place to ask what is known about a kind or a Terraform type."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tfcheck.knowledge import DATA
from tfcheck.knowledge.catalogue import Catalogue
from tfcheck.knowledge.curated import apply_curated, sections
from tfcheck.model.facts import TypeFacts
from tfcheck.model.kube import Identity
from tfcheck.model.paths import fold

_KINDS = "kinds"
_TERRAFORM_PREFIX = {"gcp": "google", "azure": "azurerm"}
_HAND_WRITTEN = ("aws.crossplane.io", "gcp.crossplane.io", "azure.crossplane.io")


class Library:
    def __init__(self, catalogues: Sequence[Path] = ()) -> None:
        self._given = [Catalogue(path) for path in catalogues]
        self._facts: dict[tuple[str, str], TypeFacts] = {}
        self._kind_facts: dict[str, TypeFacts] = {}
        self._types: dict[tuple[str, str], tuple[str | None, bool]] = {}

    def facts(self, terraform_type: str, provider_version: str = "") -> TypeFacts:
        key = (terraform_type, provider_version)
        if key not in self._facts:
            provider = terraform_type.partition("_")[0]
            catalogue = next((each for each in self._catalogues(provider) if terraform_type in each.types), None)
            facts = catalogue.load(terraform_type) if catalogue else TypeFacts(terraform_type)
            apply_curated(facts, provider, terraform_type, provider_version or facts.catalogue_version or "")
            self._facts[key] = facts
        return self._facts[key]

    def facts_of_kind(self, identity: Identity) -> TypeFacts:
        subject = kind_subject(identity)
        if subject not in self._kind_facts:
            terraform_type = self.terraform_type(identity)[0]
            facts = self._kind_facts[subject] = self.facts(terraform_type) if terraform_type else TypeFacts()
            listed = next((each for each in sections(_KINDS) if each.lower() == subject.lower()), None)
            if listed:
                apply_curated(facts, _KINDS, listed, "")
        return self._kind_facts[subject]

    def spelled_kind(self, identity: Identity) -> str | None:
        """Logs and event tables give kinds in lower case. None when the real spelling is not known."""
        if not identity.kind or not identity.kind.islower():
            return identity.kind
        row = _listed_row(cluster_scoped_group(identity.group), identity.kind)
        curated = (each for each in sections(_KINDS) if each.lower() == kind_subject(identity))
        return row[1] if row else next((each.rpartition("/")[2] for each in curated), None)

    def terraform_type(self, identity: Identity) -> tuple[str | None, bool]:
        """The type behind a kind, and whether that is only a guess from its name."""
        key = (cluster_scoped_group(identity.group), identity.kind or "")
        if key not in self._types:
            row = _listed_row(*key)
            self._types[key] = (row[2], False) if row else (guess := self._guess(*key), guess is not None)
        return self._types[key]

    def _catalogues(self, provider: str) -> list[Catalogue]:
        bundled = _bundled(provider)
        return [*self._given, bundled] if bundled else self._given

    def _guess(self, group: str, kind: str) -> str | None:
        labels = group.split(".")
        if len(labels) < 3 or group.endswith(_HAND_WRITTEN):
            return None
        service, provider = labels[0], _TERRAFORM_PREFIX.get(labels[1], labels[1])
        for prefix, wanted in ((provider, service + kind), (service, kind)):
            for catalogue in self._catalogues(prefix):
                for terraform_type in catalogue.types:
                    if fold(terraform_type) == fold(prefix + wanted):
                        return terraform_type
        return None


def kind_subject(identity: Identity) -> str:
    """How facts name a kind that has no Terraform type."""
    return f"{cluster_scoped_group(identity.group)}/{identity.kind}"


def cluster_scoped_group(group: str) -> str:
    """Namespaced kinds mirror the cluster-scoped ones, with an `m` label in the group."""
    return group.replace(".m.", ".")


@cache
def _bundled(provider: str) -> Catalogue | None:
    path = DATA / "catalogues" / f"{provider}.zip"
    return Catalogue(path) if provider.isidentifier() and os.path.isfile(path) else None


@cache
def _kind_table() -> tuple[str, str]:
    table = (DATA / "kinds.tsv").read_text(encoding="ascii")
    return table, table.lower()  # events and logs spell kinds in lower case


@cache
def _listed_row(group: str, kind: str) -> list[str] | None:
    table, lowered = _kind_table()
    start = lowered.find(f"\n{group}\t{kind}\t".lower()) + 1
    return table[start : table.index("\n", start)].split("\t") if start else None
