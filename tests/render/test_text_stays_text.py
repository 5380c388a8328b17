import json
import re
import shlex

import msgspec
import pytest

from tests.support import finding, managed, run

NASTY = "a\x1b[2J\x07\u202e `x` <img src=y> [l](http://e.example) |\n# z $(touch f) 'q"


def evidence(folder):
    folder.workdir("aws_iam_policy", {"description": "new"}, {"description": NASTY})
    return folder.objects(
        managed("Policy.iam.aws.upbound.io", {"description": "new"}, error=f"observe failed: {NASTY}")
    )


def test_no_control_code_reaches_the_terminal(folder):
    path = evidence(folder).path
    for command in ("check", "diff"):
        for output_format in ("text", "markdown", "json"):
            assert not re.search("[\x00-\x09\x0b-\x1f\u202e]", run(command, path, "--format", output_format).stdout)


def test_markup_stays_text_in_markdown(folder):
    printed = run("check", evidence(folder).path, "--format", "markdown").stdout
    outside_code = re.sub(r"(?<!\\)(`+).+?(?<!`)\1(?!`)", "", printed, flags=re.DOTALL)
    assert "img" in outside_code
    assert not re.search(r"(?<!\\)[<\[]|^# ", outside_code, re.MULTILINE)


def test_a_value_stays_one_word_in_a_command(folder):
    command = finding(evidence(folder).check(), "immutable-field-changed")["remedies"][0]["command"]
    *words, patch = shlex.split(command)
    assert words == ["kubectl", "patch", "policy.v1beta1.iam.aws.upbound.io/demo", "--type=json", "-p"]
    assert "$(touch f) 'q" in patch


@pytest.mark.parametrize("said", ["\xe9\x7f\U0001f600 \\u1 \ud800", "only \x7f", "plain"])
def test_json_is_ascii_that_any_parser_takes(folder, said):
    path = folder.objects(managed("Role.iam.aws.upbound.io", error=f"observe failed: {said}")).path
    printed = run("check", path, "--format=json").stdout
    document = msgspec.json.decode(printed)  # which, as many do, refuses half a surrogate pair
    assert printed == json.dumps(document, indent=2) + "\n"
    assert said.replace("\ud800", "?") in document["resources"][0]["findings"][0]["summary"]
