"""What a chat, a forge or a table printer does to a paste changes nothing."""

import json
import re
import textwrap

import pytest
import yaml

from tests.parse.support import read
from tests.support import loud, managed, report, run

QUEUE = "Queue.sqs.aws.upbound.io"
ROW = (
    "  Warning  CannotCreateExternalResource  9s (x7 over 5m)  managed/sqs.aws.upbound.io/v1beta1, kind=queue  "
    "api error AlreadyExists: the name is taken"
)
DESCRIBED = "Name:  a\nKind:  Queue\nSpec:\n  For Provider:\n    Region:  x\nEvents:\n"
LINKS = {"none": r"\g<0>", "markdown": r"[\g<0>](http://\g<0>)", "slack": r"<http://\g<0>|\g<0>>"}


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
        "NAME,READY,SYNCED\nqueue/a,,FALSE\nqueue/b,TRUE,true",
        "NAME,READY,SYNCED\nqueue/a,,False\nqueue/b,True,True",
        '"Name";"Ready";"Synced"\n"queue/a";"";"False"\n"queue/b";"True";"True"',
        "Name\tReady\tSynced\nqueue/a\t\tFalse\nqueue/b\tTrue\tTrue",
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


def test_a_row_without_its_header_is_named_and_not_guessed_at():
    result = run("check", "-", "-v", stdin="queue.sqs.aws.upbound.io/a  False  True  a  4d")
    assert result.exit_code == 3
    assert "with no header" in result.stdout


@pytest.mark.parametrize(
    "row",
    [
        "queue.sqs.aws.upbound.io/a  False  False  a  4d",
        "queue.sqs.aws.upbound.io/a         False     4d",
        "queue.sqs.aws.m.upbound.io/a  False  True  a  4d",
    ],
)
def test_a_row_without_its_header_is_read_where_the_order_of_columns_is_no_matter_of_doubt(row):
    [resource] = report("-", stdin=row)["resources"]
    assert (resource["kind"], resource["name"], loud(resource)) == ("Queue", "a", ["reconcile-error"])


def test_terraforms_json_lines_stay_in_the_event_that_quotes_them():
    lines = [
        '{"@level":"info","@message":"Terraform 1.5.7"}',
        '{"@level":"error","@message":"Error: 401 Unauthorized"}',
    ]
    row = "  Warning  CannotObserveExternalResource  12s  managed/x.acme.io/v1, kind=thing  cannot run refresh: "
    [resource] = report("-", stdin=row + "\n".join(lines))["resources"]
    assert loud(resource) == ["credentials-error"]


def test_an_argo_entry_that_lost_its_indentation_keeps_its_name():
    entry = "- group: sqs.aws.upbound.io\n    health:\n      message: 'create failed: 409 it already exists'\n"
    [resource] = report("-", stdin=entry + "    kind: Queue\n    name: a\n")["resources"]
    assert (resource["kind"], resource["name"], loud(resource)) == ("Queue", "a", ["already-exists"])


FIELDS = {
    "controller": "managed/sqs.aws.upbound.io/v1beta1, kind=queue",
    "request": {"name": "a"},
    "error": "api error ExpiredToken: it came far too late for that",
}
LINE = f"2025-06-01T10:00:00Z DEBUG provider-aws Cannot observe external resource {json.dumps(FIELDS)}"
MANIFEST = yaml.safe_dump(managed(QUEUE, {"region": "a"}, name="a", error=FIELDS["error"]))


@pytest.mark.parametrize(
    "text",
    [
        textwrap.fill(LINE, 95, break_on_hyphens=False),
        "\n".join(LINE[at : at + 90] for at in range(0, len(LINE), 90)),
        json.dumps(FIELDS, indent=2),
        'p.msg,p.controller,p.request.name,p.error\nCannot observe,"{controller}",a,{error}\n'.format(**FIELDS),
        f"KIND/NAME    HEALTH    MESSAGE\nXQueue/b     Degraded\n└─Queue/a    Degraded  {FIELDS['error']}",
        textwrap.indent(MANIFEST, "    logger.go:42: 09:52:18 | case/0-apply | "),
    ],
)
def test_an_error_keeps_its_resource(text):
    [resource] = report("-", stdin=text)["resources"]
    assert (resource["label"], loud(resource)) == ("Queue/a", ["credentials-error"])


@pytest.mark.parametrize(
    "margin",
    ["{:6}\t", "{}:", "2025-06-01T10:00:{0:02}.{0}Z ", "e2e\tRun tests\t10:00:{:02} ", "[10:00:{:02}] "],
    ids=["cat", "grep", "a CI log", "gh run view", "Jenkins"],
)
@pytest.mark.parametrize("text", [MANIFEST, json.dumps(yaml.safe_load(MANIFEST), indent=4)], ids=["yaml", "json"])
def test_a_time_or_number_before_each_line_changes_nothing(margin, text):
    pasted = "".join(margin.format(number) + line for number, line in enumerate(text.splitlines(keepends=True), 1))
    assert report("-", stdin=pasted) == report("-", stdin=text)


def test_a_manifest_that_is_commented_out_stays_so():
    assert read(textwrap.indent(MANIFEST, "# 1 ")).objects == []


def test_a_cut_log_line_does_not_take_in_the_words_below_it():
    [log] = read(LINE[:-12] + "\nand that is all").logs
    assert log.errors[0].message == FIELDS["error"][:-10]


@pytest.mark.parametrize("quotes", ["“{}”", "&quot;{}&quot;"])
def test_quotes_that_a_page_has_respelled(quotes):
    words = "cannot change the value of the argument {} from {} to {}".format(*map(quotes.format, ("zone", "a", "b")))
    assert report("-", stdin=words)["resources"][0]["findings"][0]["attributes"] == ["zone"]


def test_a_degraded_row_of_argo_cds_is_a_fault_without_a_cause():
    table = "GROUP               KIND   NAME  HEALTH    MESSAGE\nsqs.aws.upbound.io  Queue  a     Degraded  configured"
    [resource] = report("-", stdin=table)["resources"]
    assert (resource["label"], loud(resource)) == ("Queue/a", ["reconcile-error"])
