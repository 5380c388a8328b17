"""Where an error begins and ends in a text."""

import pytest

from tests.failing import TAKEN
from tests.support import report
from tfcheck.errors.prefixes import error_spans, errors_in


@pytest.mark.parametrize(
    "text", ['echo "update failed: $reason"', "the apt update failed: try again", "No error here."]
)
def test_other_programs_words_are_no_error(text):
    assert list(errors_in(text)) == []


def test_an_error_ends_where_the_prose_goes_on():
    text = f"Hello.\n\n{TAKEN}\n\nIs my token expired?\nobserve failed: boom"
    assert [(line, error) for line, _, error in error_spans(text)] == [(2, TAKEN), (5, "observe failed: boom")]


def test_terraforms_quote_of_the_configuration_is_no_part_of_the_error():
    text = "Error: creating Kiln: too hot\n  with kiln.a,\n  on main.tf line 1:\n   1: pin = 8841\nLet it cool."
    assert list(error_spans(text)) == [(0, 5, "Error: creating Kiln: too hot Let it cool.")]


@pytest.mark.parametrize("text", ["`{}`\nand then some words", "`  Message: {}\n`\nmore", "`Message: {}`\n\nmore"])
def test_an_error_ends_with_its_inline_code(text):
    [found] = report("-", stdin=text.format("observe failed: the `kiln` is cold"))["resources"][0]["findings"]
    assert found["summary"] == "the `kiln` is cold"
