"""What the text report leaves out, and what it says only once."""

from tests.failing import CREATE, REFRESH, THING, new, text_of
from tests.support import managed, run


def test_the_text_keeps_the_end_of_a_long_error_and_says_it_once(folder):
    text = text_of(folder, new(CREATE.format("Step(4) went on; " * 60 + "the pool has no free address")))
    assert text.count("the pool has no free address") == 1


def test_a_plan_that_tells_nothing_is_left_out(folder):
    denied = "observe failed: GET https://api.example/v1/things: 401 Unauthorized"
    assert "Plan" not in text_of(folder, managed(THING, {"size": 1}, {"id": "demo", "size": 1}, error=denied))
    assert folder.objects(managed(THING, {"size": 1}, error=denied)).check()["plan"] is None


def test_resources_that_say_the_same_are_told_once(folder):
    error = 'connect failed: cannot get referenced ProviderConfig: ProviderConfig "default" not found'
    text = text_of(folder, *(new(error, name=name) for name in ("north", "south", "east", "west")))
    assert text.count("Fix") == 1
    assert all(f"Thing/{name}" in text for name in ("north", "south", "east", "west"))


def test_no_path_is_made_from_a_masked_uid(folder):
    resource = managed(THING, {"size": 1}, {"id": "demo"}, error=REFRESH.format("Instance cannot be destroyed"))
    resource["metadata"]["uid"] = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx"
    assert "xxxx" not in text_of(folder, resource)


def test_a_refusal_alone_has_no_plan_line():
    assert "Plan" not in run("explain", "cannot run plan: Instance cannot be destroyed").stdout
