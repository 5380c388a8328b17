"""Secrets that people put in public fields, and that clouds put in errors."""

import base64
import gzip
import json

import pytest

from tests.redact.support import MARKER, everything_written
from tests.support import managed, run
from tfcheck.redact.messages import LARGEST_UNPACKED

KIND = "Thing.x.acme.io"
IN_ANY_TEXT = [
    "app:§@tcp(db:3306)/app",
    "app:§@unix(/run/mysql.sock)/app",
    "app:§@db.example:5432/app",
    "app:§@/app",
    "postgres://app:§@db/app",
    "redis://:§@cache:6379",
    "mongodb+srv://app:a/§@db.example/app",
    "amqp://app:a@§@broker/",
    "https://§@github.com/o/r.git",
    "jdbc:oracle:thin:scott/§@db:1521/x",
    "jdbc:postgresql://db/app?user=a&password=§&ssl=true",
    "host=db user=app password=§ sslmode=require",
    "host=db password='a §' port=1",
    "Server=db;User Id=sa;Password=§;",
    "Driver={x};Pwd={a;§};",
    "DefaultEndpointsProtocol=https;AccountName=a;AccountKey=§==;",
    "password = §",
    "password: §",
    'password => "§"',
    "run --password § --verbose",
    "run --db-password '§ x'",
    "run -token §",
    "run --client-secret=§",
    "args [--api-key §]",
    'args ["--password","§"]',
    "args:\n- --password\n- §\n",
    "mysql -u root -p§ app",
    "curl -u admin:§ https://x.example",
    "docker login -u me -p § registry.example",
    "redis-cli -h cache -a §",
    "export DB_PASSWORD=§",
    "-Dspring.datasource.password=§",
    "CREATE USER app IDENTIFIED BY '§'",
    "ALTER ROLE app WITH PASSWORD '§'",
    "<user><password>§</password></user>",
    "{Name:q Password:§ Port:1}",
    "{Name:q Password:a § b Port:1}",
    "&{ClientSecret:§}",
    "map[api_key:§ name:q]",
    'types.Input{Name:"q", MasterUserPassword:"§"}',
    '{\n  Name: "q",\n  AuthToken: "§"\n}',
    "env [{Name:DB_PASSWORD Value:§}]",
    'body {"env":[{"name":"API_TOKEN","value":"§"}]}',
    'body "{\\"password\\":\\"§\\"}"',
    "env:\n- name: DB_PASSWORD\n  value: §\n",
    "auth:\n  privateKey: |\n    §\n  user: a\n",
    "kind: Secret\nmetadata:\n  name: a\nstringData:\n  anything: §\n",
    'error found in #10 byte of ...|§|..., bigger context ...|"blob":"a§|...',
    "Authorization: token §",
    "X-Api-Key: §",
    "https://maps.example/api?key=§",
    "hvs.CAESIJ§aaaaaaaa",
]
IN_AN_ERROR = [
    "expected length of data_json to be in the range (20 - 30), got §",
    'expected data_json to be one of ["a" "b"], got §',
    '"data_json" must be valid JSON, got: "§"',
    '"data_json" ("§") does not match',
    'invalid value "§" for "data_json"',
    "Value '§' at 'dataJson' failed to satisfy constraint",
    "Value (§) for parameter DataJson is invalid",
    "Invalid value for field 'resource.dataJson': '§'",
    'spec.dataJson: Invalid value: "§": too short',
    '.data_json: was cty.StringVal("a§"), but now cty.StringVal("b§")',
    '~ data_json = "a§" -> "b§"',
    'cannot change the value of the argument "data_json" from "a§" to "b§"',
    "the password '§' does not meet the policy",
    "'§' is not a valid password",
]
SECRETS = [MARKER, "hunter-22"]


@pytest.mark.parametrize("text", IN_ANY_TEXT)
def test_a_secret_inside_a_field_or_an_error_is_hidden(text, folder):
    in_spec, in_error = (text.replace("§", MARKER + place) for place in "AB")
    folder.objects(managed(KIND, {"note": in_spec}, {"id": "demo"}, error=f"create failed: {in_error}"))
    assert MARKER not in everything_written(folder.path)


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("text", IN_AN_ERROR)
def test_the_quoted_value_of_a_secret_argument_is_hidden(text, secret, folder):
    spec = {"dataJsonSecretRef": {"name": "s", "key": "k"}}
    folder.objects(managed(KIND, spec, {"id": "demo"}, error="create failed: " + text.replace("§", secret)))
    assert secret not in everything_written(folder.path)


@pytest.mark.parametrize(
    "text",
    [
        "The value '§' is not valid for parameter MasterUserPassword",
        "The value § provided for parameter AuthToken is invalid",
        "The password § is too short",
        "password (§) must contain a digit",
        '"§" does not match the pattern for auth_token',
        "token § has expired",
        "Incorrect API key provided: §.",
        "Invalid client secret provided: §",
        'could not parse private_key "§"',
        "X-Vault-Token:[§]",
        'unable to decode "§": illegal base64 data at input byte 4',
    ],
)
def test_a_random_token_is_hidden_where_its_clause_speaks_of_a_secret(text, folder):
    spec = {"dataJsonSecretRef": {"name": "s", "key": "k"}}
    folder.objects(managed(KIND, spec, {"id": "demo"}, error="create failed: " + text.replace("§", MARKER)))
    assert MARKER not in everything_written(folder.path)


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("Value (§) for parameter PreSharedKey is invalid", "Kj8.river_Stone.2291"),
        ('invalid secret_id "§"', "05758538-859d-4f43-9403-8e45ffb8a134"),
        ("Incorrect syntax near '§'. Statement: CREATE LOGIN app WITH PASSWORD=N'§'", "Blu3berryMuffin"),
        ('parse "postgres://app:§/Cake42@db/app": invalid port ":§" after host', "Hazel%nut"),
        ("cannot connect: config {[kafka-0:9092] {SCRAM-SHA-512 admin §} <nil>}", "Gl4cier-Mint"),
        ("cannot connect: &{localhost 5432 admin § app}", "hunter22"),
        ("ALTER ROLE app WITH PASSWORD 'it''s-§' VALID UNTIL 'infinity': denied", "attic-46"),
        ('map[string][]uint8{"password":[]uint8{§}}: field is immutable', "0x6f, 0x74, 0x74, 0x65, 0x72, 0x34, 0x32"),
        ('Invalid value: []string{"redis-cli", "-a", "§", "ping"}', "Driftwood#Bay12"),
        ("cannot create login: § is too common", "Winter26!"),
        ("unable to bind as cn=admin with password §: Invalid Credentials", "Badger.Lantern.3"),
        ("unknown command `HELLO`, with args beginning with: `3`, `AUTH`, `default`, `§`", "velvetCactus31"),
    ],
)
def test_a_secret_that_only_an_error_holds_is_hidden(text, secret, folder):
    folder.objects(managed(KIND, {}, {"id": "demo"}, error="create failed: " + text.replace("§", secret)))
    assert secret not in everything_written(folder.path)


@pytest.mark.parametrize(("label", "is_shown"), [("SMTP_PASSWORD", False), ("SMTP_HOST", True)])
def test_a_value_is_as_secret_as_the_name_beside_it(label, is_shown, folder):
    folder.objects(managed(KIND, {"variableName": label, "value": "lantern"}, {"id": "demo", "value": "old"}))
    assert ("lantern" in everything_written(folder.path)) is is_shown


def test_an_arn_that_only_an_error_has_stays_readable(folder):
    change = 'cannot change the value of the argument "key" from "arn:aws:kms:eu-west-1:123456789012:key/a" to "otter"'
    written = everything_written(folder.objects(managed(KIND, error=f"update failed: {change}")).path)
    assert ("123456789012:key/a" in written, "otter" in written) == (True, False)


@pytest.mark.parametrize(("value", "is_shown"), [("Walrus-Teapot-7", False), ("basic-v2", True), ("OAUTH_2_0", True)])
def test_a_value_under_the_name_of_a_key_is_shown_only_if_it_is_a_name(value, is_shown, folder):
    folder.objects(managed(KIND, {"auth": value}, {"id": "demo", "auth": "none"}))
    assert (value in everything_written(folder.path)) is is_shown


@pytest.mark.parametrize(
    "value",
    [
        ["--password", MARKER],
        base64.b64encode(f"#!/bin/sh\nexport TOKEN={MARKER}\n".encode()).decode(),
        base64.b64encode(gzip.compress(MARKER.encode())).decode(),
        [{"Key": "db_password", "Value": MARKER}],
    ],
    ids=["arguments", "base64", "gzip", "pair"],
)
def test_a_secret_in_a_list_or_an_encoding_is_hidden(value, folder):
    written = everything_written(folder.objects(managed(KIND, {"note": value}, {"id": "demo"})).path)
    assert (value if isinstance(value, str) else MARKER) not in written


@pytest.mark.parametrize(
    "text",
    [
        "cannot get credentials: cannot extract secret: secrets is forbidden",
        'cannot get secret: Secret "db-inputs" not found',
        'pq: password authentication failed for user "app"',
        "invalid password: too short",
        "failed to get token: Post https://login.example/oauth2/v2: timeout",
        "arn:aws:secretsmanager:eu-west-1:123456789012:secret:catalog-data-dhpq2-gkBNRE is gone",
        "member serviceAccount:ci@p.iam.gserviceaccount.com/x and user:a@example.com: denied",
        "pull nginx:1.27@sha256:0123456789abcdef from https://host:8443/v2/a@b",
        "abfss://data@account.dfs.core.windows.net and ssh://git@github.com/o/r",
        "{Name:q Password:0xc000123456 Token:<nil>}",
        "the --password flag is not allowed",
        '"password": conflicts with manage_master_user_password',
        '"password": one of `password,password_wo` must be specified',
        'The argument "password" is required, but no definition was found.',
        "expected length of password to be in the range (8 - 41), got 5",
        'expected auth to be one of ["ApiKey" "InstancePrincipal"], got InstancePrincipals',
        "Basic authentication is not supported",
        "`admin_password` is required when `create_mode` is `Default`",
        "a token already exists with id 0f3a2c1077aa4b1e",
        "the token was refused, RequestID: 7Hq2ZK81mXp4Tt90",
        "invalid client secret (AADSTS7000215) for OAuth2PermissionScope",
        "cannot get credentials: reading zone Z04A1B2C3D4E5F6: denied",
        "[PUT /v1/folder/{FolderUID}/rule-groups/{Group2024}][400] no room in {us-east-1a t3.micro 0xc000123456 <nil>}",
        'reading Secret "db-password": StatusCode=403 Code="Forbidden" Message="The caller has no get permission"',
        'executing "app/templates/secret.yaml" at <.Values.auth.password>: nil pointer',
        'Secret "argocd-secret" exists: the label "app.kubernetes.io/managed-by" must be set to "Helm"',
        'core.EnvVar{Name:"DB_PASSWORD", Value:"", ValueFrom:(*core.EnvVarSource)(0xc0041b7e60)}: field is immutable',
        "Jane2.Doe@Example.org may not call ec2:Describe* on Standard_D2s_v3",
        'cannot get secret "Db-inputs2": not found',
        'InvalidIdentityToken: the issuer is "accounts.Example2.com"',
    ],
)
def test_ordinary_error_text_is_left_alone(text, folder, tmp_path):
    folder.objects(managed(KIND, {}, {"id": "demo"}, error=text))
    run("check", folder.path, "--save", tmp_path / "bundle.json")
    assert json.dumps(text) in (tmp_path / "bundle.json").read_text()


def packed(error, most=None):
    blob = base64.b64encode(gzip.compress(error.encode())).decode()
    message = (
        f'Terraform encountered an error. Summary: Bad. To see the full error run: echo "{blob}" | base64 -d | gunzip'
    )
    return message[:most]


def test_a_packed_error_is_shown_without_its_secrets(folder):
    error = f'Error: Invalid value\n\n  on main.tf line 3:\n   3:   password = "{MARKER}"\n\nThe zone is unknown.\n'
    written = everything_written(folder.objects(managed(KIND, error=packed(error))).path)
    assert ("The zone is unknown" in written, MARKER in written, "H4sI" in written) == (True, False, False)


def test_a_packed_error_that_was_cut_short_shows_its_whole_lines(folder):
    error = "Error: no such zone\n" + "".join(f'password = "{MARKER}{n * 7919}"\n' for n in range(200))
    written = everything_written(folder.objects(managed(KIND, error=packed(error, most=400))).path)
    assert ("no such zone" in written, MARKER[:6] in written, "H4sI" in written) == (True, False, False)


def test_a_packed_error_is_unpacked_only_so_far(folder, tmp_path):
    folder.objects(managed(KIND, error=packed("Error: again\n" * 5_000_000)))
    run("check", folder.path, "--save", tmp_path / "bundle.json")
    assert 0 < (tmp_path / "bundle.json").read_text().count("Error: again") <= LARGEST_UNPACKED / len("Error: again")
