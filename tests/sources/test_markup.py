"""What a chat, a forge or a table printer does to a paste changes nothing."""

import re
import textwrap

import pytest
import yaml

from tests.support import loud, managed, report
from tfcheck.sources.reader import Reader

QUEUE = "Queue.sqs.aws.upbound.io"
ROW = (
    "  Warning  CannotCreateExternalResource  9s (x7 over 5m)  managed/sqs.aws.upbound.io/v1beta1, kind=queue  "
    "api error AlreadyExists: the name is taken"
)
DESCRIBED = "Name:  a\nKind:  Queue\nSpec:\n  For Provider:\n    Region:  x\nEvents:\n"
LINKS = {"none": r"\g<0>", "markdown": r"[\g<0>](http://\g<0>)", "slack": r"<http://\g<0>|\g<0>>"}


def read(text):
    reader = Reader()
    reader.read_text("paste", text)
    return reader.finish()


def linked(text, style):
    return re.sub(r"[\w.]+\.io/[\w-]+", LINKS[style], text)


@pytest.mark.parametrize("style", LINKS)
@pytest.mark.parametrize("before", ["", DESCRIBED])
def test_an_event_row_wrapped_at_any_space(style, before):
    for width in range(10, 130, 7):
        text = textwrap.fill(linked(ROW, style), width, break_long_words=False, break_on_hyphens=False)
        [event] = read(before + text).events
        assert (event.count, event.target.kind.lower()) == (7, "queue"), text
        assert event.message.split() == ROW.split()[-7:], text


def test_an_event_row_broken_in_the_controllers_name():
    [event] = read(ROW.replace("upbound", "upb\nound")).events
    assert (event.target.group, event.message) == ("sqs.aws.upbound.io", "api error AlreadyExists: the name is taken")


@pytest.mark.parametrize("style", LINKS)
def test_a_manifest_with_links(style):
    body = managed(QUEUE, {"region": "a"})
    assert read(linked(yaml.safe_dump(body), style)).objects[0].body == body


def test_a_link_in_a_value_is_kept():
    body = managed(QUEUE, {"note": "see [a.io/v1](http://a.io/v1)"})
    assert read(yaml.safe_dump(body)).objects[0].body == body


@pytest.mark.parametrize(
    "table",
    [
        "| NAME | READY | SYNCED |\n|---|:-:|--|\n| `queue/a` |  | False |\n| queue/b | True | True |",
        "Name | Ready | Synced\n-- | -- | --\nqueue/a |  | **False**\nqueue/b | True | True",
        "+--+--+--+\n|NAME|READY|SYNCED|\n+--+--+--+\n|queue/a||False|\n+--+--+--+\n|queue/b|True|True|\n+--+--+--+",
        "┌──┬──┐\n│ NAME │ SYNCED │\n├──┼──┤\n│ queue/a │ False │\n│ queue/b │ True │\n└──┴──┘",
    ],
)
def test_a_table_with_a_grid(table):
    found = {each["name"]: loud(each) for each in report("-", stdin=table)["resources"]}
    assert found == {"a": ["reconcile-error"], "b": []}


def test_events_in_a_markdown_table():
    row = " | ".join(re.split(" {2,}", ROW.strip()))
    [event] = read(f"| Type | Reason | Age | From | Message |\n|--|--|--|--|--|\n| {row} a\\|b |").events
    assert (event.count, event.message) == (7, "api error AlreadyExists: the name is taken a|b")
