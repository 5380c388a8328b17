"""Which resource a piece of text is about."""

from collections.abc import Iterator

from msgspec.structs import replace

from tfcheck.model import limits
from tfcheck.model.kube import Identity, real_uid
from tfcheck.model.regex import regex
from tfcheck.model.values import Json, JsonMap, mapping, text

_CROSSPLANE_GROUP = regex(r"\.(?:upbound|crossplane)\.io$")
_RESOURCE_NAME = regex(r'"resource_name": ?"([^"]+)"')
_CURRENT_CONTROLLER = regex(r"managed/(?P<api>[^,\s]+/[^,\s]+), kind=(?P<kind>\w+)")
_OLDER_CONTROLLER = regex(r"managed/(?P<kind>\w+)\.(?P<group>[\w.-]+)")
_NAME = regex(
    r"""(?:(?<![\w/-])[Nn]ame["']?: +["']?|\b[A-Z][A-Za-z]+/(?=[a-z][\w.-]*+(?!/)))"""
    r"([a-z0-9](?:[a-z0-9.-]*[a-z0-9])?)"
)


def names_in(prose: str) -> frozenset[str]:
    """The names that the text may give to resources: as a manifest does, or as `Kind/name`."""
    return frozenset(_NAME.findall(prose))


def referred_to(reference: JsonMap) -> Identity:
    identity = Identity.of_reference(reference)
    return replace(identity, uid=real_uid(identity.uid))


def controller_kind(controller: str) -> tuple[str | None, str | None]:
    """The API version and lower-case kind in a controller's name. Older names lack the version."""
    if current := _CURRENT_CONTROLLER.match(controller):
        return current["api"], current["kind"]
    older = _OLDER_CONTROLLER.match(controller)
    return (f"{older['group']}/", older["kind"]) if older else (None, None)


def named_in_log(fields: JsonMap) -> Identity:
    """The resource that the fields of a provider's log line name."""
    api_version, kind = controller_kind(text(fields.get("controller")))
    if "gvk" in fields:
        api_version, _, kind = text(fields["gvk"]).partition(", Kind=")
    request = fields.get("request")
    if isinstance(request, str):
        namespace, _, name = request.rpartition("/")
        request = {"namespace": namespace, "name": name}
    request = mapping(request)
    uid = real_uid(text(fields.get("uid") or fields.get("trackerUID") or fields.get("workspace")).rpartition("/")[2])
    name = text(fields.get("name") or fields.get("resourceName") or request.get("name"))
    if not (name or uid) and (in_output := _RESOURCE_NAME.search(text(fields.get("out")))):
        name = in_output[1]
    namespace = text(fields.get("namespace") or fields.get("resourceNamespace") or request.get("namespace"))
    kind = text(fields.get("controllerKind")) or kind
    return Identity(api_version or None, kind or None, namespace or None, name, uid)


def named_by(record: JsonMap) -> Identity | None:
    """The resource that another tool's record is about."""
    if controller_kind(text(record.get("controller")))[1]:  # a log line's fields, without the line
        return named_in_log({"controller": record["controller"], "request": record.get("request")})
    kind, name, group = text(record.get("kind")), text(record.get("name")), text(record.get("group"))
    if not (kind[:1].isupper() and name):
        return None
    api_version = text(record.get("apiVersion")) or (group and f"{group}/{text(record.get('version'))}")
    return Identity(api_version or None, kind, text(record.get("namespace")) or None, name, None)


def named_records(value: Json, about: Identity | None = None, depth: int = 0) -> Iterator[tuple[Identity, JsonMap]]:
    """Each record that is about a named resource, or stands inside one that is."""
    if isinstance(value, dict) and (about := named_by(value) or about):
        yield about, value
    if isinstance(value, dict | list) and depth < limits.NESTING:
        for member in value.values() if isinstance(value, dict) else value:
            yield from named_records(member, about, depth + 1)


def is_degraded(about: Identity | None, health: Json) -> bool:
    """Whether Argo CD gives this health to a failing resource of Crossplane's."""
    return health == "Degraded" and about is not None and _CROSSPLANE_GROUP.search(about.group) is not None
