import re

import pytest

from tfcheck.knowledge import DATA, curated
from tfcheck.knowledge.catalogue import Catalogue
from tfcheck.knowledge.equivalence import EQUIVALENCES, LOOPS
from tfcheck.knowledge.library import Library
from tfcheck.model.facts import UNKNOWN
from tfcheck.model.kube import Identity
from tfcheck.model.paths import parse_path

PROVIDERS = sorted(path.stem for path in (DATA / "catalogues").glob("*.zip"))


def attributes_under(block):
    for member in (block.members or {}).values():
        yield member
        yield from attributes_under(member)


@pytest.mark.parametrize("provider", PROVIDERS)
def test_every_catalogue_entry_loads(provider):
    catalogue = Catalogue(DATA / "catalogues" / f"{provider}.zip")
    assert re.fullmatch(r"\d+\.\d+\.\d+", catalogue.version)
    for terraform_type in catalogue.types:
        for attribute in attributes_under(catalogue.load(terraform_type).root):
            assert set(attribute.same) <= set(EQUIVALENCES)
            assert attribute.verdict in "FUC?"


@pytest.mark.parametrize("provider", PROVIDERS)
def test_curated_facts_name_real_attributes(provider):
    catalogue = Catalogue(DATA / "catalogues" / f"{provider}.zip")
    for terraform_type in curated.sections(provider).keys() - {curated.EVERY_TYPE}:
        facts = catalogue.load(terraform_type)
        for entry in curated.entries(provider, terraform_type):
            assert entry.get("loop") in (None, *LOOPS)
            for dotted in entry.get("attributes", ()):
                is_of_another_version = "versions" in entry
                assert is_of_another_version or facts.at(parse_path(dotted)) is not UNKNOWN, (terraform_type, dotted)


def test_an_unknown_key_fails_the_load(monkeypatch):
    monkeypatch.setattr(curated, "sections", lambda _: {"acme_x": '[[acme_x]]\nsource = "s"\ntypo = 1'})
    with pytest.raises(ValueError, match="typo"):
        curated.entries("acme", "acme_x")


@pytest.mark.parametrize(
    ("group", "kind", "expected"),
    [
        ("rds.aws.upbound.io", "Instance", ("aws_db_instance", False)),
        ("rds.aws.m.upbound.io", "instance", ("aws_db_instance", False)),
        ("network.azure.upbound.io", "VirtualNetwork", ("azurerm_virtual_network", False)),
        ("random.example.org", "Password", ("random_password", True)),
        ("sqs.aws.crossplane.io", "Queue", (None, False)),
    ],
)
def test_kind_to_terraform_type(group, kind, expected):
    assert Library().terraform_type(Identity(f"{group}/v1", kind, None, "x", None)) == expected
