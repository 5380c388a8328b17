"""Plans that hang on a provider's own logic, or on what it is seen to do."""

import json

import pytest

from tests.support import condition, managed
from tfcheck.knowledge.documents import needs_new_table
from tfcheck.knowledge.equivalence import same_by

ID, NOTE = {"name": "id", "type": "INTEGER", "mode": "REQUIRED"}, {"name": "note", "type": "STRING"}


def record(*fields):
    return {"name": "address", "type": "RECORD", "fields": list(fields)}


@pytest.mark.parametrize(
    ("wanted", "actual", "expected"),
    [
        ([ID, NOTE], [ID], False),
        ([ID, NOTE], [NOTE], True),
        ([ID], [ID, NOTE], False),
        ([ID, NOTE | {"name": "remark"}], [ID, NOTE], True),
        ([ID | {"mode": "NULLABLE"}], [ID], False),
        ([NOTE | {"mode": "REQUIRED"}], [NOTE], True),
        ([ID | {"type": "STRING"}], [ID], True),
        ([ID | {"type": "int64", "description": "new"}], [ID], False),
        ([record(ID, NOTE)], [record(ID)], False),
        ([record(ID)], [record(ID, NOTE)], True),
        ([ID, "junk"], None, True),
    ],
)
def test_which_columns_need_a_new_table(wanted, actual, expected):
    assert needs_new_table(wanted, actual) is expected


def test_columns_are_compared_by_meaning():
    stored = json.dumps([NOTE | {"mode": "NULLABLE", "description": ""}, ID])
    assert same_by(json.dumps([ID | {"type": "INT64"}, NOTE]), stored, ("columns",))
    assert not same_by(json.dumps([ID, NOTE | {"description": "new"}]), stored, ("columns",))


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("AS $$\nSELECT 1\n$$\n", True),
        ("$body$ SELECT 1 $body$", True),
        ("$$ SELECT 2 $$", False),
        ("$$ SELECT 1", False),
    ],
)
def test_a_function_body_is_what_stands_between_its_quotes(written, expected):
    assert same_by(written, "SELECT 1", ("dollar-quoted",)) is expected


@pytest.mark.parametrize(
    ("size", "synced", "certain"),
    [(2, {}, True), (3, {}, False), (2, {"observedGeneration": 1}, False), (2, {"status": "Unknown"}, False)],
    ids=["planned", "the workdir is of another spec", "an older generation", "not Synced"],
)
def test_a_change_that_the_provider_has_let_through_is_an_update(folder, size, synced, certain):
    conditions = [condition("Synced", True, "ReconcileSuccess") | synced]
    folder.objects(managed("Thing.store.acme.example.org", {"size": size}, {"size": 1}, conditions=conditions))
    plan = folder.workdir("acme_thing", {"size": 2}, {"size": 1}).check()["plan"]
    assert (plan["action"], plan["certain"]) == ("update", certain)
