"""Each layer of redaction alone, since another can cover for it, and what none of them may hide."""

import json
import random
import string

import pytest

from tests.redact.support import MARKER, everything_written
from tests.support import REFUSAL, loud, managed, run
from tfcheck.knowledge.placeholders import is_placeholder
from tfcheck.model.facts import Attribute
from tfcheck.redact import patterns
from tfcheck.redact.finder import Finder
from tfcheck.redact.redactor import Redactor
from tfcheck.redact.registry import SecretRegistry
from tfcheck.redact.tokens import random_tokens

KIND = "Thing.x.acme.io"
HEX = "9d41c7e0b2a85f36d17c04e9ab3f6821"


@pytest.fixture
def redactor():
    return Redactor(SecretRegistry())


@pytest.mark.parametrize(
    "template",
    [
        "db:\n  password: § # rotate\n  port: 5\n",
        "env:\n- value: §\n  name: DB_PASSWORD\n",
        'variable "x" {\n  type = string\n  sensitive = true\n  default = "§"\n}\n',
        "[client]\npassword = §\nport = 5\n",
        "PORT=5\nexport DB_PASSWORD_PROD='§'\n",
        '<a><add value="§" key="password"/></a>',
        '{"port": 5, "values": "a: 1\\npassword: §"}',
    ],
)
def test_a_parser_alone_hides_the_leaf_and_keeps_the_rest(template, redactor, monkeypatch):
    monkeypatch.setattr(patterns, "redact_in_text", lambda text, _: text)
    hidden = redactor.secrets.placeholder("two words")
    assert redactor.text(template.replace("§", "two words")) == template.replace("§", hidden)


@pytest.mark.parametrize(
    "value",
    [
        "#!/bin/sh\njoin otter",
        "a: [1\nb: otter",
        '{"a": "otter',
        'a: 1\npassword: "ott\\x65r"',
        "a: 1\nb: " + "c" * 70_000,
    ],
)
def test_what_does_not_parse_or_cannot_be_put_back_is_hidden_whole(value, redactor):
    assert is_placeholder(redactor.text(value))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a=1&password=b,c&d=2", "a=1&password=X&d=2"),
        ("Id=a;Password=b c;Tls=1", "Id=a;Password=X;Tls=1"),
        ("pg://a:b c@db/x", "pg://a:X@db/x"),
        ('{"token":"cut sho', '{"token":"X'),
        ('token: "' + "\\" * 99 + "\nport: 5", 'token: "X\nport: 5'),
        ("the password is otter-1, sorry", "the password is X, sorry"),
    ],
)
def test_the_patterns_alone_hide_a_whole_value(text, expected):
    assert patterns.redact_in_text(text, lambda _: "X") == expected


@pytest.mark.parametrize("alphabet", [string.ascii_letters + string.digits + "+/", "0123456789abcdef"])
def test_the_look_alone_finds_a_whole_token(alphabet):
    choose = random.Random(1)
    for _ in range(200):
        token = "".join(choose.choices(alphabet, k=32))
        assert list(random_tokens(f"got '{token}'.")) == [(5, 37)]


def test_known_values_are_found_whenever_they_were_added():
    finder, values = Finder(lambda _: False), [f"Otter{number}!\ud800" for number in range(40)]
    for count, value in enumerate(values, 1):
        finder.add(value)
        assert finder.replace(" ".join(values), lambda _: "X").split() == ["X"] * count + values[count:]


def test_a_short_secret_is_hidden_only_where_it_stands_alone():
    finder = Finder(lambda _: False)
    finder.add("Ab1!x")
    finder.add("root")
    assert finder.replace("a/Ab1!x Ab1!xy root 'root'", lambda _: "X") == "a/X Ab1!xy root 'X'"


@pytest.mark.parametrize(
    "text",
    [
        "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/e9ed69a6ea08507e",
        "StatusCode: 409, RequestID: 7QW2M5ZK8D1XR4TB, HostID: pT4vXq81LmZc0RwYb7NdK2sH+Qe1LmXw8=",
        f"registry.example/app@sha256:{HEX}{HEX}",
        "subnet-071aaf93f38a6b1df is not in vpc-0ce140f4b452ac78e",
        "reading Amplify App (d2x7kq9mzv4wbt): denied",
        f"https://kv.vault.azure.net/keys/disk/{HEX}",
        "https://graph.microsoft.com/v1.0/applications/7c1e5b92-40ad-4f6e-8b37-d2a90c6e1f54",
        "https://x7kq9mzv4wbt2.execute-api.eu-west-1.amazonaws.com/prod",
        "VpcEndpointId needs AzureADMyOrg, Standard_D2s_v3 or ELBSecurityPolicy-TLS13-1-2-2021-06",
        "MasterUserPassword isn't valid: manage_master_user_password = true conflicts with it",
        "https://sqs.eu-west-1.amazonaws.com/123456789012/orders-7c1e5b92-40ad-4f6e-8b37-d2a90c6e1f54",
        "must match ^[a-zA-Z0-9+=,.@_-]{1,64}$",
    ],
)
def test_a_public_id_stays_readable(text, redactor):
    assert redactor.text(text) == redactor.message(text) == text


@pytest.mark.parametrize(
    "value", ['path "kv/*" {\n  capabilities = ["read"]\n}\n', "replicas: 2\npasswordPolicy: strict\n", "A=1\nB=two\n"]
)
def test_a_harmless_document_stays_as_it_is(value, redactor):
    assert redactor.text(value) == value


def test_a_token_that_the_evidence_has_as_an_id_stays_readable(folder):
    folder.objects(managed(KIND, {"target": f"x/{HEX}"}, {"id": "demo", "peerId": HEX}, error=f"no such {HEX}"))
    assert "(hidden)" not in everything_written(folder.path)


def test_a_name_is_never_taken_for_a_secret(folder):
    name = "x7.Kq9"
    folder.objects(managed(KIND, {"token": name}, {"id": "demo"}, name=name, error=f"no such {name}"))
    assert f"Thing/{name}: no such {name}" in run("check", folder.path, "-v").stdout


def test_the_changed_leaf_of_a_document_stays_readable(folder):
    wanted, actual = (json.dumps({"action": action, "salt": MARKER}) for action in ("s3:Get", "s3:Put"))
    folder.objects(managed(KIND, {"policy": wanted}, {"id": "demo", "policy": actual}))
    printed = run("diff", folder.path).stdout
    assert ("s3:Get" in printed, "s3:Put" in printed, MARKER in printed) == (True, True, False)


def test_a_hidden_token_still_differs_from_a_readable_value(folder):
    def diagnosis(value):
        resource = folder.objects(managed(KIND, {"origin": value}, {"id": "demo", "origin": "old"}, error=REFUSAL))
        return loud(found := resource.check()), found["plan"], [each["attributes"] for each in found["findings"]]

    assert diagnosis(MARKER) == diagnosis("new")


@pytest.mark.parametrize(
    ("same", "one", "other"), [("case", HEX, HEX.upper()), ("trim", "#!/bin/a\nb", "#!/bin/a\nb\n")]
)
def test_two_spellings_of_a_hidden_value_get_one_placeholder(same, one, other, redactor):
    hidden = {redactor.value(each, Attribute(same=(same,))) for each in (one, other)}
    assert [is_placeholder(each) for each in hidden] == [True]


def test_a_hidden_script_equals_its_escaped_configuration(folder):
    folder.workdir("acme_thing", {"run": "#!/bin/sh\necho $${A}"}, {"run": "#!/bin/sh\necho ${A}"})
    assert folder.check()["plan"]["action"] == "no-op"


def test_show_values_shows_a_script_without_its_known_secrets(folder):
    folder.objects(managed(KIND, {"run": "#!/bin/sh\njoin --password otter-1"}, {"id": "demo", "run": "x"}))
    printed = run("diff", folder.path, "--show-values").stdout
    assert ("join --password" in printed, "otter-1" in printed, "<sealed" in printed) == (True, False, False)
