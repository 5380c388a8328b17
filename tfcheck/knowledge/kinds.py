"""The table of kinds: the Terraform type behind each, and how its external name relates to the id."""

from bisect import bisect_left, bisect_right
from functools import cache
from typing import NamedTuple

from tfcheck.knowledge import DATA
from tfcheck.model.facts import TypeFacts
from tfcheck.model.values import JsonMap

PROVIDER_ID, NAME, TEMPLATE = "provider-id", "name", "template"
JOINED_PARAMETERS, COMPUTED_ATTRIBUTE = "joined-parameters", "computed-attribute"


class KindRow(NamedTuple):
    group: str
    kind: str
    terraform_type: str
    external_name_form: str = ""
    """One of the five above, or empty when the provider's own code decides."""
    name_argument: str = ""
    id_template: str = ""

    @staticmethod
    def from_json(row: JsonMap) -> "KindRow":
        return KindRow(*(str(row[column]) for column in KindRow._fields))

    def add_to(self, facts: TypeFacts) -> None:
        facts.external_name_form, facts.id_template = self.external_name_form, self.id_template
        if self.external_name_form == COMPUTED_ATTRIBUTE:
            facts.name_attribute = self.name_argument
        else:
            facts.name_argument = self.name_argument


def cluster_scoped_group(group: str) -> str:
    """The group without the `m` label that marks the namespaced copy of a kind."""
    return group.replace(".m.", ".")


@cache
def _lines() -> list[str]:
    """Sorted by group."""
    return (DATA / "kinds.tsv").read_text(encoding="ascii").splitlines()[1:]


@cache
def _rows_by_kind(group: str) -> dict[str, KindRow]:
    """The rows of one group. Events and logs spell kinds in lower case."""
    first, end = (search(_lines(), group, key=_group_of) for search in (bisect_left, bisect_right))
    return {row.kind.lower(): row for row in map(_row, reversed(_lines()[first:end]))}


@cache
def _rows_by_type() -> dict[str, str]:
    return {line.split("\t", 3)[2]: line for line in reversed(_lines())}  # the first row of a type wins


def _group_of(line: str) -> str:
    return line.partition("\t")[0]


def _row(line: str) -> KindRow:
    return KindRow(*line.split("\t"))


def row_of_kind(group: str, kind: str) -> KindRow | None:
    return _rows_by_kind(cluster_scoped_group(group).lower()).get(kind.lower())


def row_of_type(terraform_type: str) -> KindRow | None:
    line = _rows_by_type().get(terraform_type)
    return _row(line) if line else None


def every_row() -> list[KindRow]:
    return list(map(_row, _lines()))
