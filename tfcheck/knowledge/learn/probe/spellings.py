"""The kinds of sameness that a catalogue can record, each with the values that reveal it."""

import hashlib
import json
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from tfcheck.knowledge.documents import dump


class Spelling(Struct, frozen=True):
    name: str
    stored: str
    respelled: str  # means the same as `stored`
    different: str  # looks like `respelled` and means something else
    likely_names: str  # attributes worth a plan of their own when they cannot share one


def _policy(actions: list[str], resource: str | list[str]) -> dict[str, Any]:
    return {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Resource": resource, "Action": actions}]}


def _object(word: str) -> dict[str, Any]:
    # Providers compare only the keys they know, so the difference shows under several common ones.
    return {"name": word, "image": word, **_policy([f"s3:{word}"], "*")}


def _array(word: str) -> list[dict[str, str]]:
    return [{"name": word, "image": word, "type": "STRING"}]


def _bindings(word: str) -> dict[str, Any]:
    return {"bindings": [{"role": f"roles/{word}", "members": ["allUsers"]}]}


def _json(document: Callable[[str], Any], likely_names: str) -> Spelling:
    respelled, different = (json.dumps(document(word), indent=1) for word in ("tfa", "tfb"))
    return Spelling("json", dump(document("tfa")), respelled, different, likely_names)


JSON_NAMES = r"json|polic|document|definition|schema|pattern|template|body|content|setting|propert|param|config|data"
HOST_NAMES = r"name|domain|host|dns|zone|target|value|record"
LINK_NAMES = r"link|network|group|service|instance|disk|image|polic|template|check|router|address|zone|region|key|url"
NETWORKS = "projects/tfa/global/networks"
COMPUTE_API = "https://www.googleapis.com/compute/v1"
GET_PUT = ["s3:GetObject", "s3:PutObject"]

CASE = Spelling("case", "tfa", "TFA", "tfb", "")
SPELLINGS = (
    CASE,
    Spelling("trim", "tfa", "tfa\n", "tfb\n", r"key|cert|pem|body|data|script|content|text|query|description"),
    _json(_object, JSON_NAMES),
    _json(_array, JSON_NAMES),
    _json(_bindings, r"policy_data"),
    Spelling(
        "policy",
        dump(_policy(GET_PUT, "*")),
        dump(_policy(GET_PUT[::-1], ["*"])),
        dump(_policy(["s3:ListBucket"], ["*"])),
        r"polic|document",
    ),
    Spelling("trailing-dot", "tfa.example.com", "tfa.example.com.", "tfb.example.com.", HOST_NAMES),
    Spelling("trailing-dot", "tfa.example.com.", "tfa.example.com", "tfb.example.com", HOST_NAMES),
    Spelling("trailing-slash", "tfa", "tfa/", "tfb/", r"path|backend|mount|ur[il]|prefix"),
    Spelling("self-link", f"{COMPUTE_API}/{NETWORKS}/tfa", f"{NETWORKS}/tfa", f"{NETWORKS}/tfb", LINK_NAMES),
    Spelling("self-link", f"{COMPUTE_API}/{NETWORKS}/tfa", "tfa", "tfb", LINK_NAMES),
    Spelling("location", "westeurope", "West Europe", "North Europe", r"location|region"),
    Spelling("duration", "60s", "1m", "2m", r"duration|period|interval|timeout|ttl|delay|_age|window|retention"),
    Spelling("cidr", "2001:db8::/32", "2001:0db8:0::/32", "2001:0db9:0::/32", r"cidr|ipv6|prefix|range"),
    Spelling(
        "timestamp",
        "2001-01-01T00:00:00Z",
        "2001-01-01T01:00:00+01:00",
        "2002-02-02T03:00:00+01:00",
        r"time|date|expir|start|_at$|until|rfc3339",
    ),
    Spelling("quantity", "1Gi", "1024Mi", "2048Mi", r"requests|limits|capacity|size|memory|storage"),
    Spelling("version-prefix", "14.3", "14", "15", r"version"),
    Spelling("number", "1", "1.0", "2.0", r"price|threshold|value|weight|size|percent"),
)


def stored_form(configured: str, planned: str) -> str | None:
    """The name of the rewriting that turned the configured text into the planned one."""
    if planned == configured:
        return None
    for digest in ("sha1", "sha256"):
        if planned == hashlib.new(digest, configured.encode()).hexdigest():
            return digest
    if planned == configured.strip():
        return "trim"
    if planned in (configured.lower(), configured.upper()):
        return "case"
    try:
        document = json.loads(configured)
        return "json" if isinstance(document, dict | list) and document == json.loads(planned) else None
    except ValueError:
        return None
