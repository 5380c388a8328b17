"""The parts of redaction that work on one kind of record, each alone."""

import json
from collections import namedtuple

import pytest

from tests.support import managed
from tfcheck.knowledge.placeholders import is_placeholder, noted_convention
from tfcheck.model.activity import Event, LoggedChange, LoggedDiff, LoggedError, LogSummary
from tfcheck.model.cloud import Candidate, CloudObject
from tfcheck.model.evidence import ResourceRecords
from tfcheck.model.facts import Attribute, TypeFacts
from tfcheck.model.fragment import NOBODY
from tfcheck.model.kube import PROVIDER_META, Identity, KubeObject
from tfcheck.model.paths import Key
from tfcheck.model.report import Cause
from tfcheck.model.values import is_redacted
from tfcheck.model.workdir import Config, State, Workdir
from tfcheck.redact.final import scrubbed
from tfcheck.redact.finder import with_replacements
from tfcheck.redact.free_text import FreeText, Needed
from tfcheck.redact.logs import redact_log
from tfcheck.redact.objects import redact_object
from tfcheck.redact.records import redact_strings
from tfcheck.redact.redactor import NESTING, Redactor, TooDeepError
from tfcheck.redact.registry import SecretRegistry
from tfcheck.redact.scopes import Scope
from tfcheck.redact.withholding import Side, Withholder

KIND = "Thing.x.acme.io"
DEMO = Identity(None, None, None, "demo", None)
WORD = "lantern"
"""Nothing in its look says that it is a secret."""
PROSE = "ask the porter for the lantern"


@pytest.fixture
def redactor():
    return Redactor(SecretRegistry())


def test_a_placeholder_cannot_be_tested_against_a_guess():
    assert SecretRegistry().placeholder(WORD) != SecretRegistry().placeholder(WORD)


def test_placeholders_tell_only_whether_values_are_equal(redactor):
    one, respelled, other = map(redactor.secrets.placeholder, ('{"a":1,"b":2}', '{"b": 2, "a": 1}', '{"a":2}'))
    assert (noted_convention(one, respelled), noted_convention(one, other)) == ("json", None)
    assert redactor.text("pT4vXq81LmZc0RwYb7NdK2sH") != redactor.text("h3Kp9vTzQe1LmXw8Rb5YcN0a")


def test_of_two_secrets_that_start_alike_the_longer_is_replaced():
    assert with_replacements("otter-42!", [(0, 5), (0, 8)], str.upper) == "OTTER-42!"


@pytest.mark.parametrize(
    "spelling",
    ["a\\\"b<é>'c", "a\\\"b\\u003cé\\u003e'c", "a\\\"b<\\u00e9>'c", "a\\\\\\\"b<é>'c", "a\\\"b<é>'\"'\"'c"],
    ids=["json", "go", "ascii", "twice", "shell"],
)
def test_a_secret_is_found_however_it_is_escaped(spelling):
    secrets = SecretRegistry()
    secrets.add("a\"b<é>'c")
    assert is_placeholder(secrets.scrub(spelling))


def test_the_exit_scrubs_a_maps_key_and_leaves_a_finding_code():
    secrets = SecretRegistry()
    secrets.add("throttled")
    cause, [key] = scrubbed((Cause("throttled", "throttled", "", ()), [Key("throttled")]), secrets)
    assert (cause.code, is_placeholder(cause.subject), is_placeholder(key), type(key)) == ("throttled", True, True, Key)


@pytest.mark.parametrize(
    ("value", "is_hidden"),
    [
        ({"args": ["--password", WORD]}, True),
        ({"args": ["--user", WORD]}, False),
        ({"name": "/prod/db/password", "insecureValue": WORD}, True),
        ({"key": "API_TOKEN", "string_value": WORD}, True),
        ({"name": "/prod/db/host", "insecureValue": WORD}, False),
        ({"manifest": {"kind": "Secret", "data": {"any": WORD}}}, True),
        ({"manifest": {"kind": "ConfigMap", "data": {"any": WORD}}}, False),
    ],
)
def test_what_stands_beside_a_value_can_make_it_secret(value, is_hidden, redactor):
    assert (WORD not in json.dumps(redactor.value(value))) is is_hidden


def test_a_reference_marks_its_argument_in_every_block_of_a_map(redactor):
    blocks = Attribute(kind="map", members={"motto": Attribute("motto", "string")})
    assert is_redacted(redactor.value({"first": {"motto": WORD}}, blocks, {"motto": {}}))


def test_a_nested_reference_marks_its_argument_in_messages():
    assert Scope(DEMO, marked={"login": {"motto": {}}, "pin": {}}).secret_names == {"motto", "pin"}


def test_prose_of_several_lines_is_no_document_but_loses_its_secrets(redactor):
    lines = ["retry: later", "use pT4vXq81LmZc0RwYb7NdK2sH {", "password=Otter+lamp"]
    redacted = redactor.value({"description": "\n".join(lines)})["description"].split("\n")
    assert (redacted[0], [is_redacted(line) for line in redacted[1:]]) == (lines[0], [True, True])


def test_a_map_in_a_record_loses_its_keys_and_values():
    assert redact_strings({"a": ["b"]}, str.upper) == {"A": ["B"]}


def test_the_exit_scrubs_a_named_tuple():
    secrets = SecretRegistry()
    secrets.add("Otter+lamp")
    login = scrubbed(namedtuple("Login", "user word")("admin", "Otter+lamp"), secrets)
    assert (login.user, is_placeholder(login.word)) == ("admin", True)


@pytest.mark.parametrize(("value", "is_hidden"), [("Otter+lamp", True), ("eu-west-1", False)])
def test_a_variable_is_hidden_in_messages_unless_it_is_a_name(value, is_hidden, redactor):
    redactor.value({"environment": {"ANY": value}})
    assert is_redacted(redactor.message(f"cannot use {value} here")) is is_hidden


@pytest.mark.parametrize("wrap", [lambda inner: [inner], lambda inner: {"a": inner}], ids=["lists", "maps"])
def test_a_value_that_is_nested_too_deeply_is_refused(wrap, redactor):
    value = WORD
    for _ in range(NESTING + 2):
        value = wrap(value)
    with pytest.raises(TooDeepError):
        redactor.value(value)


def test_any_number_of_documents_is_judged_leaf_by_leaf(redactor):
    documents = [json.dumps({"port": number}) for number in range(20)]
    assert redactor.value(documents) == documents


def test_a_secret_of_several_lines_is_hidden_in_its_document(redactor):
    redacted = redactor.text("port: 5\npassword: |\n  first line\n  second line\n")
    assert ("line" in redacted, redacted.startswith("port: 5\npassword: |\n")) == (False, True)


@pytest.mark.parametrize(("name", "is_hidden"), [("DB_PASSWORD", True), ("DB_HOST", False)])
def test_a_logged_value_is_as_secret_as_its_name(name, is_hidden, redactor):
    changes = [LoggedChange("pair.0.name", "", name), LoggedChange("pair.0.value", "", WORD)]
    changes.append(LoggedChange("pair.1.value", "", "north"))
    pair = Attribute("pair", "list", members={each: Attribute(each, "string") for each in ("name", "value")})
    scope = Scope(DEMO, TypeFacts(root=Attribute(members={"pair": pair}), basis="plugin"))
    log = redact_log(LogSummary("provider.log", DEMO, [LoggedDiff(changes)]), scope, redactor)
    assert [is_redacted(each.new) for each in log.diffs[0].changes] == [False, is_hidden, False]


def test_a_configuration_that_a_log_quotes_is_learned_and_dropped(redactor):
    quoted = {"resource": {"acme_thing": {"demo": {"password": "Otter+lamp"}}}}
    log = redact_log(LogSummary("provider.log", DEMO, quoted_config=quoted), Scope(DEMO), redactor)
    assert (log.quoted_config, is_placeholder(redactor.secrets.scrub("Otter+lamp"))) == (None, True)


@pytest.mark.parametrize(
    "body",
    [
        managed(KIND, metadata={"managedFields": [{"fieldsV1": {"f:spec": {"f:forProvider": {"f:a": {WORD: {}}}}}}]}),
        managed(KIND, annotations={PROVIDER_META: json.dumps({"schema_version": "1", WORD: "7"})}),
        managed(KIND, annotations={PROVIDER_META: json.dumps({WORD: "7"})}),
        {"kind": "CustomResourceDefinition", "spec": {"versions": [{"name": "v1", "schema": {"default": WORD}}]}},
    ],
    ids=["managed fields", "private state and a version", "private state", "a schema"],
)
def test_what_no_rule_reads_is_dropped_from_an_object(body, redactor):
    assert WORD not in json.dumps(redact_object(KubeObject("mr.yaml", body), Scope(NOBODY), redactor).body)


@pytest.mark.parametrize(
    ("now", "before", "is_shown"),
    [({"size": 70}, None, True), ({}, {"forProvider": {"size": 70}}, True), ({"size": 71}, None, False)],
)
def test_a_value_is_shown_if_the_spec_has_it_or_had_it(now, before, is_shown, redactor):
    scope = Scope(DEMO, resources=[KubeObject("mr.yaml", managed(KIND, now), previous_spec=before)])
    assert (Withholder(scope, redactor, Side.ACTUAL).view({"other": 70}) == {"other": 70}) is is_shown


def test_a_withheld_value_is_not_shown_because_it_ends_in_a_number(redactor):
    assert is_placeholder(Withholder(Scope(DEMO), redactor, Side.ACTUAL).view({"login": "admin:1234"})["login"])


def records_with(text):
    """The records of a resource with this text in every place that can hold free text."""
    values = {"note": text}
    item = KubeObject("mr.yaml", managed(KIND, values, values), previous_spec={"forProvider": values})
    state, diff = State("state", attributes=values), LoggedDiff([LoggedChange("note", text, text)])
    return ResourceRecords(
        DEMO,
        resource=item,
        authored=item,
        workdirs=[Workdir("tmp", "acme_thing", "demo", None, Config("config", values), state, state)],
        events=[Event("events", DEMO, True, "CannotObserveExternalResource", text)],
        logs=[LogSummary("provider.log", DEMO, [diff], [LoggedError(text, "observe")])],
        cloud=CloudObject("api", "present", attributes=values, candidates=[Candidate("other", attributes=values)]),
    )


def test_free_text_is_hidden_in_every_record_and_nothing_else_is_lost():
    secrets = SecretRegistry()
    hidden = FreeText(Needed(), secrets).hidden_in(records_with(PROSE))
    assert repr(hidden) == repr(records_with(secrets.withhold(PROSE)))


@pytest.mark.parametrize(
    "needed", [Needed(fields={"note"}, messages=True), Needed(quoted=f"it says: {PROSE}")], ids=["named", "quoted"]
)
def test_free_text_that_a_finding_is_about_is_kept(needed):
    assert repr(FreeText(needed, SecretRegistry()).hidden_in(records_with(PROSE))) == repr(records_with(PROSE))
