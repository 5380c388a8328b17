"""The AWS readers against a real moto server."""

import pytest
from msgspec.structs import replace

from tests.live.aws_asking import aim_at, new_reader, query
from tests.live.aws_terraform import NOT_IN_MOTO
from tests.live.aws_world import ACCOUNT, MAKERS, REGION, World
from tests.support import loud, managed
from tfcheck.sources.cloud.aws.recipes import recipes
from tfcheck.sources.cloud.calls import ReadError
from tools.moto_server import moto_server

ONLY_IDENTIFY = {"role", "bucket", "cluster", "cluster_name", "repository", "zone_id", "name", "type"}
OTHER_ACCOUNT = "210987654321"


@pytest.fixture(scope="module")
def world():
    with moto_server() as url, pytest.MonkeyPatch.context() as patch:
        aim_at(patch, url)
        yield World(url)


@pytest.fixture(scope="module")
def reader(world):
    reader = new_reader(timeout=60)
    yield reader
    reader.close()


def ownership(name):
    return {"crossplane-name": name, "crossplane-kind": "thing.test.aws.upbound.io"}


def pairs(tags, key="Key", value="Value"):
    return [{key: name, value: each} for name, each in tags.items()]


def test_every_reader_is_tried():
    assert recipes().keys() == MAKERS.keys() | NOT_IN_MOTO


@pytest.mark.parametrize("kind", MAKERS)
def test_present_then_drifted_then_absent(kind, world, reader):
    made = world.make(kind)
    asked = query(kind, made.external_name, made.wanted)
    assert reader.compares_fields(asked)

    before = reader.read(asked)
    assert (before.outcome, before.external_name, before.gaps) == ("present", made.external_name, [])
    expected = {name: value for name, value in made.wanted.items() if name in before.attributes}
    assert made.wanted.keys() - expected.keys() <= ONLY_IDENTIFY
    assert before.attributes | expected == before.attributes
    assert "not-a-real" not in repr(before)

    made.change()
    after = reader.read(asked)
    for name, value in made.drift.items():
        assert before.attributes.get(name) != value == after.attributes[name]

    made.delete()
    assert reader.read(asked).outcome == "absent"


def test_objects_with_the_tags_are_listed_without_an_identifier(world, reader):
    made = [world.make("aws_nat_gateway") for _ in range(3)]
    ids = [each.external_name for each in made]
    world.ec2.create_tags(Resources=ids, Tags=pairs(ownership("demo")))
    made[2].delete()
    answer = reader.read(query("aws_nat_gateway", marks=ownership("demo")))
    assert (answer.outcome, answer.tagged) == ("unidentified", sorted(ids[:2]))


def test_the_tagging_api_finds_keys_but_not_those_pending_deletion(world, reader):
    tags = ownership("from-the-spec")
    ids = [world.kms.create_key(Tags=pairs(tags, "TagKey", "TagValue"))["KeyMetadata"]["KeyId"] for _ in range(2)]
    world.kms.schedule_key_deletion(KeyId=ids[1])
    assert reader.read(query("aws_kms_key", ids[0], marks=tags)).tagged == ids[:1]


@pytest.mark.parametrize(
    "kind", [kind for kind, recipe in recipes().items() if recipe.search and "ec2" in recipe.call.name]
)
def test_an_object_without_the_tags_is_not_listed(kind, world, reader):
    answer = reader.read(query(kind, marks=ownership("nobody")))
    assert (answer.tagged, answer.gaps) == ([], [])


def test_a_database_is_listed_in_the_form_of_its_external_name(world, reader):
    made, tags = world.make("aws_db_instance"), ownership("database")
    found = reader.read(query("aws_db_instance", made.external_name)).attributes
    world.rds.add_tags_to_resource(ResourceName=found["arn"], Tags=pairs(tags))
    for name in (made.external_name, found["identifier"]):
        assert reader.read(query("aws_db_instance", name, marks=tags)).tagged == [name]


def test_a_create_whose_result_was_lost_is_found_by_name(world, reader):
    made = world.make("aws_secretsmanager_secret")
    assert reader.read(query("aws_secretsmanager_secret", wanted=made.wanted)).external_name == made.external_name


def test_the_host_of_a_queue_url_is_not_used(world, reader):
    url = world.make("aws_sqs_queue").external_name
    elsewhere = f"http://127.0.0.1:9/{ACCOUNT}/{url.rpartition('/')[2]}"
    assert reader.read(query("aws_sqs_queue", elsewhere)).external_name == url


@pytest.mark.parametrize(
    ("kind", "name", "recorded"),
    [
        ("aws_iam_role", "gone", {"arn": f"arn:aws:iam::{OTHER_ACCOUNT}:role/gone"}),
        ("aws_vpc", "vpc-0123", {"owner_id": OTHER_ACCOUNT}),
        ("aws_sqs_queue", f"https://sqs.{REGION}.amazonaws.com/{OTHER_ACCOUNT}/gone", {}),
    ],
)
def test_another_account_is_never_absent(kind, name, recorded, reader):
    with pytest.raises(ReadError, match=f"in account {OTHER_ACCOUNT}, but the credentials are for {ACCOUNT}"):
        reader.read(query(kind, name, recorded=recorded))


def test_roles_are_assumed_and_every_credential_is_remembered(world):
    role, secrets = f"arn:aws:iam::{OTHER_ACCOUNT}:role/reader", []
    asked = query("aws_iam_role", "gone", recorded={"arn": f"arn:aws:iam::{OTHER_ACCOUNT}:role/gone"})
    assert new_reader(secrets.append, role_arns=[role], timeout=60).read(asked).outcome == "absent"
    assert len(secrets) == 5

    asked = replace(
        asked, credentials={"access_key": "pod-key", "secret_key": "pod-secret", "assume_role": [{"role_arn": role}]}
    )
    asked.credentials["endpoints"] = [{"iam": "http://127.0.0.1:9", "sts": "http://127.0.0.1:9"}]
    assert new_reader(secrets.append, timeout=60).read(asked).outcome == "absent"
    assert secrets[5:7] == ["pod-key", "pod-secret"]


def test_the_command_sees_drift_and_deletion(world, folder):
    made = world.make("aws_cloudwatch_log_group")
    world.logs.put_retention_policy(logGroupName=made.external_name, retentionInDays=30)
    fields = {"region": REGION, "retentionInDays": 30}
    observed = {**fields, "id": made.external_name, "arn": f"arn:aws:logs:{REGION}:{ACCOUNT}:log-group:x"}
    folder.objects(managed("Group.cloudwatchlogs.aws.upbound.io", fields, observed, external_name=made.external_name))
    assert loud(folder.check("--live")) == []
    made.change()
    drifted = folder.check("--live")
    assert "retentionInDays" in str(drifted["findings"])
    made.delete()
    assert loud(folder.check("--live")) not in ([], loud(drifted))
