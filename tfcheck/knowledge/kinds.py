"""The table of kinds: the Terraform type behind each, and how its external name relates to the id."""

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
    """Namespaced kinds mirror the cluster-scoped ones, with an `m` label in the group."""
    return group.replace(".m.", ".")


@cache
def _table() -> tuple[str, str]:
    """Searched as text: parsing every row would cost more than the rest of a check."""
    table = (DATA / "kinds.tsv").read_text(encoding="ascii")
    return table, table.lower()  # events and logs spell kinds in lower case


@cache
def row_of_kind(group: str, kind: str) -> KindRow | None:
    start = f"\n{cluster_scoped_group(group)}\t"
    return _row_holding(f"{start}{kind}\t", *_rows_starting(start.lower()))


@cache
def _rows_starting(start: str) -> tuple[int, int]:
    """Where they lie in the table, so that a scan searches all of it once for a group, and not for each kind."""
    lowered = _table()[1]
    first = lowered.find(start)
    return (first, lowered.index("\n", lowered.rfind(start) + 1)) if first >= 0 else (0, 0)


@cache
def row_of_type(terraform_type: str) -> KindRow | None:
    row = _row_holding(f"\t{terraform_type}\t")
    return row if row and row.terraform_type == terraform_type else None


def every_row() -> list[KindRow]:
    return [KindRow(*line.split("\t")) for line in _table()[0].splitlines()[1:]]


def _row_holding(cells: str, begin: int = 0, end: int | None = None) -> KindRow | None:
    table, lowered = _table()
    found = lowered.find(cells.lower(), begin, end)
    if found < 0:
        return None
    start = table.rfind("\n", 0, found + 1) + 1
    return KindRow(*table[start : table.index("\n", start)].split("\t"))
