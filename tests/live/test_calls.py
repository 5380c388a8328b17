import pytest

from tfcheck.sources.cloud.calls import Caller, ReadError, TransientError, UnreachableError


def failing(*errors):
    remaining = list(errors)

    def request():
        if remaining:
            raise remaining.pop(0)
        return "answer"

    return request


def test_throttling_is_retried_after_the_time_asked_for():
    pauses = []
    assert Caller(sleep=pauses.append).call("e", failing(TransientError("429", 3), TransientError("503"))) == "answer"
    assert 3 <= pauses[0] <= 3.25
    assert pauses[1] <= 0.5


def test_a_wait_beyond_the_deadline_is_not_begun():
    pauses = []
    with pytest.raises(TransientError):
        Caller(sleep=pauses.append).call("e", failing(TransientError("429", 3600)))
    assert pauses == []


def test_a_denial_is_not_retried():
    with pytest.raises(ReadError, match="denied"):
        Caller().call("e", failing(ReadError("denied")))


def test_a_dead_endpoint_is_tried_once():
    caller = Caller()
    for request in (failing(UnreachableError("no answer")), failing()):
        with pytest.raises(UnreachableError, match="no answer"):
            caller.call("dead", request)
    assert caller.call("other", failing()) == "answer"
