"""A catalogue from the checkout of a Terraform provider."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from tfcheck.knowledge.catalogue import CODE, UNKNOWN_VERSION, Learned
from tfcheck.knowledge.learn.crds import MOST_PATHS
from tfcheck.knowledge.learn.go.packages import Modules, module_path
from tfcheck.knowledge.learn.go.reach import Reach
from tfcheck.knowledge.learn.go.values import UNRESOLVED, Composite, Value
from tfcheck.knowledge.learn.provider_code.custom_diffs import mark_conditional
from tfcheck.knowledge.learn.provider_code.framework import framework_entries
from tfcheck.knowledge.learn.provider_code.ids import id_of
from tfcheck.knowledge.learn.provider_code.registrations import Registrations, operation
from tfcheck.knowledge.learn.provider_code.sdk import sdk_entries
from tfcheck.knowledge.learn.provider_code.unread import Admissions, mark_unread
from tfcheck.knowledge.releases import providers
from tfcheck.model.errors import TfcheckError
from tfcheck.model.values import JsonMap


def read_checkout(checkout: Path, others: Sequence[Path] = (), version: str = "", only: str = "") -> Learned:
    """What the source says of the types that match `only`. `others` are checkouts of modules that it imports."""
    try:
        source = _source_of(checkout)
        reader = _Reader(Modules([checkout, *others]), source.rpartition("/")[2].partition("-")[0])
        members = dict(reader.members(only))
    except OSError as error:
        raise TfcheckError(f"{error.filename}: {error.strerror}") from error
    if not members:
        raise TfcheckError(
            f"{checkout}: no resource was found in its Go source. If another module has them, give that as --module"
        )
    return Learned(source, version or _released_version(checkout), CODE, members)


class _Reader:
    def __init__(self, modules: Modules, provider: str) -> None:
        self._registered = Registrations(modules, provider)
        self._evaluator = self._registered.evaluator
        self._reach = Reach(self._evaluator)
        self._admissions = Admissions(modules, self._reach)
        self._provider = provider

    def members(self, only: str) -> Iterator[tuple[str, JsonMap]]:
        for resources, read in ((self._registered.sdk, self._sdk), (self._registered.framework, self._framework)):
            own = {name: each for name, each in resources.items() if name.startswith(f"{self._provider}_")}
            for name, resource in (own or dict(resources)).items():
                with suppress(RecursionError):
                    if re.search(only, name) and (member := read(name, resource))["paths"]:
                        yield name, member

    def _sdk(self, name: str, resource: Composite) -> JsonMap:
        paths = dict(islice(sdk_entries(self._reach, resource), MOST_PATHS))
        if not operation(resource, "Update"):  # the plan says update, and the apply fails
            for entry in paths.values():
                if entry.get("v") == "U":
                    del entry["v"]
        reading = (operation(resource, "Read"), resource.get("Importer"))
        return self._member(name, paths, operation(resource, "Create"), reading, resource.get("CustomizeDiff"), True)

    def _framework(self, name: str, resource: Composite) -> JsonMap:
        response = Composite({}, "Response")
        self._evaluator.call_method(resource, "Schema", UNRESOLVED, UNRESOLVED, response)
        schema = response.get("Schema")
        entries = framework_entries(self._reach, schema) if isinstance(schema, Composite) else ()
        create, read, importer, hook = (
            self._evaluator.selected(resource, each) for each in ("Create", "Read", "ImportState", "ModifyPlan")
        )
        return self._member(name, dict(islice(entries, MOST_PATHS)), create, (read, importer), hook, False)

    def _member(
        self, name: str, paths: JsonMap, create: Value, reading: tuple[Value, Value], hook: Value, is_sdk: bool
    ) -> JsonMap:
        mark_conditional(paths, self._reach.of(hook), self._reach)
        created = self._reach.of(create)
        files = {each.scope.file.path for each in created.functions[:2]}
        is_read = mark_unread(paths, self._reach.of(*reading), self._admissions.of(name, files), is_sdk)
        return {"partial": True, "paths": paths, "sdk": is_sdk, "read": is_read, **id_of(created, paths, self._reach)}


def _source_of(checkout: Path) -> str:
    """The provider's address in the registry, as far as its module's path tells."""
    found = re.search(r"([^/]+)/terraform-provider-([\w-]+)", module_path(checkout))
    owner, name = found.groups() if found else ("", checkout.resolve().name.removeprefix("terraform-provider-"))
    known = (each.source for each in providers() if each.source.endswith(f"/{name}"))
    return next(known, f"{owner}/{name}".lstrip("/"))


def _released_version(checkout: Path) -> str:
    """The newest version in the changelog that is not marked as unreleased."""
    changelog = checkout / "CHANGELOG.md"
    text = changelog.read_text(encoding="utf-8", errors="replace") if changelog.is_file() else ""
    found = re.search(r"^#+ \[?v?(\d+\.\d+\.\d+)(?!.*unreleased)", text, re.MULTILINE | re.IGNORECASE)
    return found[1] if found else UNKNOWN_VERSION
