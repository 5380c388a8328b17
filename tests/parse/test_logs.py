import json

import pytest

from tests.support import UID, at, finding, loud, managed, report, run
from tfcheck.model import limits
from tfcheck.model.activity import LoggedChange, LogSummary
from tfcheck.parse.log_diffs import parse_go_cmp, parse_instance_diff
from tfcheck.parse.log_lines import parse_line
from tfcheck.parse.logs import LogReader

WHO = {"uid": UID, "name": "demo", "gvk": "ec2.aws.upbound.io/v1beta1, Kind=SecurityGroup"}


def instance_diff(*changes):
    entries = ", ".join(
        f"{json.dumps(key)}:*terraform.ResourceAttrDiff{{Old:{json.dumps(old)}, New:{json.dumps(new)}, "
        f"NewComputed:false, NewRemoved:{json.dumps(not new)}, NewExtra:interface {{}}(nil), "
        f"RequiresNew:{json.dumps('replace' in flags)}, Sensitive:{json.dumps('sensitive' in flags)}, Type:0x0}}"
        for key, old, new, *flags in changes
    )
    return f"*terraform.InstanceDiff{{Attributes:map[string]*terraform.ResourceAttrDiff{{{entries}}}, Destroy:false}}"


def console(minute, message, **fields):
    return f"{at(minute)}\tDEBUG\tprovider-aws\t{message}\t{json.dumps(WHO | fields)}"


def as_json(minute, message, **fields):
    return json.dumps({"level": "debug", "ts": 1748772000 + minute * 60, "msg": message, **WHO, **fields})


def loop(*changes, line=console):
    diff = instance_diff(*changes)
    turns = [
        (line(n, "Diff detected", instanceDiff=diff), line(n, "Async update ended.", error=None)) for n in range(3)
    ]
    return "\n".join(each for turn in turns for each in turn) + "\n"


FORMS = {
    "console": console,
    "json": as_json,
    "tabs lost": lambda *a, **k: console(*a, **k).replace("\t", " "),
    "kubectl prefix": lambda *a, **k: f"[pod/provider-aws-1/package-runtime] {console(*a, **k)}",
    "stern prefix": lambda *a, **k: f"crossplane provider-aws-1 package-runtime {as_json(*a, **k)}",
    "epoch": lambda minute, *a, **k: console(minute, *a, **k).replace(at(minute), f"1.7487720{minute}e+09"),
    "runtime": lambda *a, **k: json.dumps({"log": console(*a, **k) + "\n", "stream": "stderr"}),
    "colour": lambda *a, **k: console(*a, **k).replace("DEBUG", "\x1b[35mDEBUG\x1b[0m"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_line_gives_the_loop(form):
    (resource,) = report("-", stdin=loop(("tags.a.b", "1", "2"), line=FORMS[form]))["resources"]
    assert (resource["kind"], resource["uid"]) == ("SecurityGroup", UID)
    assert finding(resource, "update-loop")["attributes"] == ['tags["a.b"]']


def test_a_log_cut_mid_line_at_both_ends():
    log = loop(("description", "a", "b"))
    result = report("-", stdin=log[150:] + log[:330])
    assert (result["problems"], loud(result["resources"][0])) == ([], ["update-loop"])


def test_a_long_log_is_streamed_to_the_same_result(monkeypatch):
    log = loop(("description", "a", "b")) * 200
    whole = report("-", stdin=log)
    monkeypatch.setattr(limits, "STREAMED_LOG_BYTES", 100_000)
    monkeypatch.setattr(limits, "DOCUMENT_BYTES", 100_000)
    assert report("-", stdin=log) == whole


def test_set_members_are_paired_across_their_hashes():
    changes = [("ingress.111.from_port", "80", ""), ("ingress.222.from_port", "", "80")]
    changes += [("ingress.111.description", "web", ""), ("ingress.222.description", "", "Web, {x}")]
    (resource,) = report("-", stdin=loop(*changes, ("ingress.333.from_port", "22", "22")))["resources"]
    assert [list(field.values())[:3] for field in finding(resource, "update-loop")["fields"]] == [
        ["ingress.description", '"Web, {x}"', '"web"']
    ]


def test_one_update_that_settles_is_no_loop():
    log = console(0, "Diff detected", instanceDiff=instance_diff(("tags.a", "1", "2")))
    log += "\n" + console(0, "Successfully requested update of external resource")
    assert (
        report("-", stdin=log + "\n" + console(1, "External resource is up to date"))["resources"][0]["findings"] == []
    )


def test_a_logged_replacement():
    log = console(0, "Diff detected", instanceDiff=instance_diff(("description", "a", "b", "replace")))
    assert loud(report("-", stdin=log)["resources"][0]) == ["immutable-field-changed", "prevent-destroy-conflict"]


def test_an_error_is_old_once_the_log_shows_recovery():
    error = console(0, "Cannot observe external resource", error="401 Unauthorized")
    assert loud(report("-", stdin=error)["resources"][0]) == ["credentials-error"]
    assert loud(report("-", stdin=f"{error}\n{console(1, 'External resource is up to date')}")["resources"][0]) == []


def test_secrets_in_diffs_refusals_and_terraform_output_are_sealed():
    config = {
        "provider": {"aws": {"secret_key": "Canary7Provider"}},
        "resource": {"aws_db_instance": {"db": {"password": "Canary7Config"}}},
    }
    diagnostic = {
        "severity": "error",
        "summary": "bad",
        "detail": "Canary7Config",
        "snippet": {"code": json.dumps(config)},
    }
    refusal = 'cannot change the value of the argument "env.X" from "Canary7a" to "Canary7b"'
    log = loop(
        ("a", "Canary7Old", "Canary7New", "sensitive"), ("password", "Canary7Gone", ""), ("env.X", "Canary7c", "1")
    )
    log += console(5, "plan ended", uid="other", out=json.dumps({"diagnostic": diagnostic})) + "\n"
    log += console(5, "Async update ended.", uid="third", name="third", error=refusal)
    for output_format in ("text", "json", "markdown"):
        printed = run("check", "-", "-v", "--format", output_format, stdin=log).output
        assert "password" in printed
        assert "Canary7" not in printed


def test_instance_diff_values_may_hold_anything():
    odd = 'a", New:"}, \\ \n'
    assert parse_instance_diff(instance_diff(("k", odd, "b"))) == [LoggedChange("k", odd, "b")]


def test_go_cmp():
    diff = "  &v1.XParameters{\n\xa0\xa0\tA: nil,\n-\xa0\tB: nil,\n+\xa0\tB: &200,\n"
    diff += '  \tC: &v1.C{\n- \t\tD: &"x",\n+ \t\tD: &"y",\n  \t},\n  }'
    assert parse_go_cmp(diff) == [LoggedChange("B", None, "200"), LoggedChange("C.D", "x", "y")]


def test_a_nameless_go_cmp_diff_goes_to_the_resource_that_has_the_field(folder):
    block = "2025/06/01 10:00:00 Found observed difference in dbinstance\n"
    block += "  &v1alpha1.DBInstanceParameters{\n- \tIops: nil,\n+ \tIops: &3000,\n  }\n"
    folder.write("log", block * 3)
    kind = "DBInstance.rds.aws.crossplane.io"
    folder.objects(managed(kind, {"iops": 3000}, {"a": 1}), managed(kind, {}, {"a": 1}, name="other"))
    assert finding(folder.check(), "update-loop")["attributes"] == ["iops"]
    assert folder.check(name="other")["findings"] == []


UP_TO_DATE, CREATE = "External resource is up to date", "Successfully requested creation of external resource"
WAITING = "Waiting for external resource existence to be confirmed"


def summaries(log):
    return [each for each in log.results() if isinstance(each, LogSummary)]


def log_of(*steps):
    log = LogReader("provider.log")
    for number, step in enumerate(steps):
        message, fields = step if isinstance(step, tuple) else (step, {})
        log.feed(console(number, message, **fields), number)
    [summary] = summaries(log)
    return summary


def named(message, external_name):
    return message, {"external-name": external_name}


@pytest.mark.parametrize(
    ("outcome", "for_create"),
    [
        (CREATE, True),
        (WAITING, True),
        ("Resource does not exist so skip update", True),
        ("Successfully requested update of external resource", False),
    ],
)
def test_a_diff_is_for_a_create_when_its_reconcile_finds_no_object(outcome, for_create):
    diff = "Diff detected", {"instanceDiff": instance_diff(("zone", "", "a", "replace"))}
    [logged] = log_of(diff, outcome, diff).diffs
    assert (logged.for_create, logged.seen.count) == (for_create, 2)


def test_up_to_date_during_an_operation_is_no_quiet_poll():
    running = "ongoing async operation"
    assert log_of(CREATE, running, UP_TO_DATE, running, UP_TO_DATE).quiet_polls == 0
    assert log_of(CREATE, running, UP_TO_DATE, UP_TO_DATE, UP_TO_DATE).quiet_polls == 2
    refresh = "refresh ended", {"out": ""}
    assert log_of(refresh, CREATE, UP_TO_DATE, UP_TO_DATE, refresh, UP_TO_DATE).quiet_polls == 1


def test_an_id_vanishes_only_if_it_was_found_and_is_still_asked_for():
    made = "Async create ended.", {"tfID": "disks/one"}
    assert log_of(made, named(UP_TO_DATE, "one"), named(WAITING, "one")).vanished_ids == ["disks/one"]
    assert log_of(made, named(WAITING, ""), named(CREATE, "")).vanished_ids == []
    assert log_of(made, named(UP_TO_DATE, "one"), named(CREATE, "")).vanished_ids == []


def test_a_failed_async_update_counts_once():
    ended = "Async update ended.", {"error": "async update failed: no"}
    assert log_of(ended, "Cannot update external resource", ended).failed_updates.count == 2
    assert log_of("Cannot update external resource").failed_updates.count == 1


@pytest.mark.parametrize("mask", ["xxx", "<uid>", "00000000-0000-0000-0000-000000000000"])
def test_a_masked_uid_merges_no_two_resources(mask):
    log = LogReader("provider.log")
    for name in ("one", "two"):
        log.feed(console(0, "Cannot observe external resource", uid=mask, name=name, error=name), 1)
    assert [(each.target.name, each.target.uid) for each in summaries(log)] == [("one", None), ("two", None)]


def test_a_repeated_line_keeps_its_own_time():
    log = log_of(*((UP_TO_DATE, {"requeue-after": at(minute)}) for minute in range(4)))
    assert (log.up_to_date.count, log.up_to_date.span) == (4, 180)


@pytest.mark.parametrize("form", ["console", "json", "kubectl prefix", "stern prefix", "epoch"])
def test_a_line_that_differs_only_in_its_times_is_parsed_once(form, monkeypatch):
    parsed = []
    monkeypatch.setattr("tfcheck.parse.logs.parse_line", lambda line: parsed.append(line) or parse_line(line))
    log = LogReader("provider.log")
    lines = [FORMS[form](minute, UP_TO_DATE, **{"requeue-after": at(minute + 1)}) for minute in range(4)]
    for number, line in enumerate(lines):
        log.feed(line, number)
    [summary] = summaries(log)
    assert parsed == lines[:1]
    assert (summary.up_to_date.count, summary.up_to_date.last) == (4, parse_line(lines[-1]).time)


def test_nameless_polls_are_counted_until_a_name_is_saved():
    assert log_of(named(UP_TO_DATE, ""), UP_TO_DATE, named(UP_TO_DATE, "")).nameless.count == 2
    assert log_of(named(UP_TO_DATE, ""), named(UP_TO_DATE, "one")).nameless.count == 0


def test_nameless_polls_before_or_during_a_create_are_not_counted():
    poll = named(UP_TO_DATE, "")
    assert log_of(poll, poll, CREATE, poll).nameless.count == 1
    assert log_of(("refresh ended", {"out": ""}), CREATE, poll, poll).nameless.count == 0
