"""What can be said of the stories without playing them."""

import pytest

from tfcheck import engine
from tfcheck.model.remedy import CommandKind
from tools.upjet.coverage import CLIENTS, NOT_PLAYED, runs
from tools.upjet.player import FLAGS_VERB, VERBS
from tools.upjet.scene import document, values
from tools.upjet.story import parse, stories


@pytest.mark.parametrize("kind", CommandKind)
def test_a_kind_of_command_is_run_in_each_client_or_has_a_reason_not_to_be(kind):
    played = {each.mode for each in runs() if each.kind is kind}
    exempt = set(NOT_PLAYED[kind].modes) if kind in NOT_PLAYED else set()
    assert set(CLIENTS) - played == exempt


def test_every_remedy_that_is_run_has_its_outcome_checked():
    for story in stories():
        for mode in story.modes:
            verbs = [step.verb for step in story.steps_in(mode) if step.verb in ("run", "fixed", "gone")]
            assert verbs[-1:] != ["run"], story.name


def test_stories_have_names_of_their_own_and_use_known_verbs_and_codes():
    names = [story.name for story in stories()]
    assert len(names) == len(set(names))
    words = {each.code for each in engine.explanations()} | {"healthy", "in-progress"}
    for step in (step for story in stories() for step in story.steps):
        assert step.verb in {*VERBS, FLAGS_VERB}, step.place
        if step.verb == "expect":
            assert {each.partition(":")[0].removesuffix("?") for each in step.arguments} <= words, step.place


def test_a_step_may_be_for_some_modes_alone():
    (story,) = parse('# note\nedited (cli sdk): Why.\n  set "tier=a b"\n  (sdk) settle\n', "some.txt")
    assert [(step.verb, step.arguments) for step in story.steps_in("cli")] == [("set", ["tier=a b"])]
    assert [step.place for step in story.steps_in("sdk")] == ["some.txt:3", "some.txt:4"]


@pytest.mark.parametrize("text", ["a (cli): Why.\nsettle", "a (cli): Why.\n  (sdk) settle", "\na (gcp): Why."])
def test_a_mistake_in_a_story_is_named_by_its_line(text):
    with pytest.raises(ValueError, match=r"some\.txt:2"):
        parse(text, "some.txt")


def test_fields_go_where_their_names_say():
    fields = values(("backup.keepDays=7", "policies=[Observe]", "label:example.org/team=ops", "tier="))
    assert document(fields) == {
        "spec": {"forProvider": {"backup": {"keepDays": 7}, "tier": None}, "managementPolicies": ["Observe"]},
        "metadata": {"labels": {"example.org/team": "ops"}},
    }
