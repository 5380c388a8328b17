"""Small pieces of evidence, for the tests of rules and verdicts."""

from tests.support import at, managed

THING = "Thing.core.acme.example.org"


def thing(wanted=None, observed=None, **extra):
    return managed(THING, wanted or {"size": 1}, observed or {"id": "demo", "size": 1}, **extra)


def event(reason, count, name="demo", kind="Thing", last=59, message="done", warning=False, first=2):
    return {
        "kind": "Event",
        "involvedObject": {"kind": kind, "name": name},
        "reason": reason,
        "message": message,
        "type": "Warning" if warning else "Normal",
        "count": count,
        "firstTimestamp": at(first),
        "lastTimestamp": at(last),
    }
