import pytest

from tfcheck.sources.cloud.calls import Caller, ReadError, ThrottledError, TransientError, UnreachableError
from tfcheck.sources.cloud.pacing import Pace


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


def test_a_dead_endpoint_is_given_up_on():
    caller, silence = Caller(), UnreachableError("no answer")
    for request in (failing(silence, silence), failing()):
        with pytest.raises(UnreachableError, match="no answer"):
            caller.call("dead", request)
    assert caller.call("other", failing()) == "answer"


def test_one_slow_reply_or_one_slow_object_does_not_mark_an_endpoint_dead():
    caller, silence = Caller(), UnreachableError("no answer")
    assert caller.call("ec2", failing(silence)) == "answer"
    with pytest.raises(UnreachableError):
        caller.call("ec2", failing(silence, silence))
    assert caller.call("ec2", failing()) == "answer"


def test_a_quota_that_never_refills_is_left_alone_and_others_are_not():
    caller, throttling = Caller(sleep=lambda seconds: None, pause=lambda seconds: None), [ThrottledError("429")] * 5
    for _ in range(2):
        with pytest.raises(ReadError):
            caller.call("e", failing(*throttling), ("iam", "111"))
    with pytest.raises(ReadError, match="no more are sent"):
        caller.call("e", failing(), ("iam", "111"))
    assert caller.call("e", failing(), ("iam", "222")) == "answer"


@pytest.mark.parametrize(
    ("rate", "burst", "known"), [(10, 50, 5), (10, 50, None), (5, 5, None), (2, 2, None), (20, 100, None), (3, 9, 5)]
)
def test_the_pace_settles_below_a_quota(rate, burst, known):
    now, tokens, refilled, answered, throttled = [0.0], burst, 0.0, 0, 0
    pace = Pace(known, lambda seconds: now.append(now.pop() + seconds), lambda: now[0])
    while answered < 400:
        turn = pace.wait_for_turn()
        tokens, refilled = min(burst, tokens + (turn - refilled) * rate), turn
        if tokens >= 1:
            tokens, answered = tokens - 1, answered + 1
            pace.answered()
        else:
            throttled += 1
            pace.throttled(turn)
    assert throttled / (answered + throttled) < 0.05
    assert answered / now[0] > rate / 2
