"""What a Composition or its revision says: which field each patch reads and writes. No patch is ever applied."""

from collections.abc import Iterator

from msgspec import Struct

from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import AttrPath, Key, value_at
from tfcheck.model.regex import regex
from tfcheck.model.values import JsonMap, is_redacted, mapping, mappings, text

_STEP = regex(r"\[([0-9]{1,9})\]|\[['\"]?([^\]]*?)['\"]?\]|([^.\[\]]+)")
_WILDCARD = "*"
_PATCH_AND_TRANSFORM = "pt.fn.crossplane.io/"
_CONTEXT_ONLY = ("environmentconfigs.fn.crossplane.io/", "extra-resources.fn.crossplane.io/")
"""The inputs of functions that change no composed resource."""
_FROM_COMPOSITE = ("FromCompositeFieldPath", "CombineFromComposite")
_OUTWARD = ("ToCompositeFieldPath", "CombineToComposite", "ToEnvironmentFieldPath", "CombineToEnvironment")


class Patch(Struct, frozen=True):
    sources: tuple[AttrPath, ...]
    """The fields of the composite that it reads."""
    target: AttrPath
    """The field of the composed resource that it writes, up to any wildcard. Empty if it writes elsewhere."""
    is_copy: bool
    """It has no transform, merge policy or wildcard."""
    is_required: bool

    def is_skipped(self, composite: KubeObject) -> bool:
        return any(value_at(composite.body, source) is None for source in self.sources)

    def writes(self, path: AttrPath) -> bool:
        return bool(self.target) and self.target[: len(path)] == path[: len(self.target)]


class Template(Struct, frozen=True):
    """One entry of `resources`."""

    name: str
    base: JsonMap
    patches: tuple[Patch, ...]
    """In order, with each PatchSet in its place."""
    readiness_checks: list[JsonMap]

    def last_patch(self, composite: KubeObject, path: AttrPath) -> Patch | None:
        """The patch that has the last word on this field."""
        return next((e for e in reversed(self.patches) if e.writes(path) and not e.is_skipped(composite)), None)


class Pipeline:
    def __init__(self, source: KubeObject) -> None:
        self.source = source
        self.templates: dict[str, Template] = {}
        """Those that no later function may have changed."""
        self.is_understood = True
        """Every step is known, so nothing but `read` reads the composite."""
        self.ends_with_auto_ready = False
        self.read: set[AttrPath] = set()
        self._add(source.spec if source.spec.get("mode") != "Pipeline" else {})
        for step in mappings(source.spec.get("pipeline")) if source.spec.get("mode") != "Resources" else ():
            given, function = mapping(step.get("input")), text(value_at(step, ("functionRef", "name")))
            version = text(given.get("apiVersion"))
            if version.startswith(_PATCH_AND_TRANSFORM) or (not version and "patch-and-transform" in function):
                self._add(given)
            elif "auto-ready" in function:
                self.ends_with_auto_ready = True
            elif version.startswith(_CONTEXT_ONLY):
                self.read.update(_paths_in(given))
            else:
                self.templates, self.is_understood, self.ends_with_auto_ready = {}, False, False
        if is_redacted(list(self.read)):  # all that stands under `environment` is
            self.is_understood = False
        self._by_kind: dict[str, list[str]] = {}
        for name, template in self.templates.items():
            self._by_kind.setdefault(text(template.base.get("kind")), []).append(name)
        self._above_read = {path[:end] for path in self.read for end in range(len(path))}

    @property
    def label(self) -> str:
        """Of the Composition, which is what people edit."""
        name = text(self.source.labels.get("crossplane.io/composition-name"))
        return f"Composition/{name or self.source.identity.name}"

    def reads(self, path: AttrPath) -> bool:
        return path in self._above_read or any(path[: end + 1] in self.read for end in range(len(path)))

    def template_of(self, item: KubeObject) -> Template | None:
        return self.templates.get(self.template_name(item))

    def template_name(self, item: KubeObject) -> str:
        """Without the annotation, that of the only template of its kind."""
        fitting = self._by_kind.get(item.identity.kind or "", ())
        return item.name_in_composition or (fitting[0] if len(fitting) == 1 else "")

    def _add(self, holder: JsonMap) -> None:
        sets = {text(each.get("name")): mappings(each.get("patches")) for each in mappings(holder.get("patchSets"))}
        self.read.update(_paths_in(mapping(holder.get("environment"))))
        for index, entry in enumerate(mappings(holder.get("resources"))):
            name, base = text(entry.get("name")) or str(index), mapping(entry.get("base"))
            patches = tuple(
                _patch(inner)
                for each in mappings(entry.get("patches"))
                for inner in (sets.get(text(each.get("patchSetName")), ()) if "patchSetName" in each else [each])
            )
            self.read.update(source for patch in patches for source in patch.sources)
            if not base and (earlier := self.templates.get(name)):
                base, patches = earlier.base, earlier.patches + patches
            if base:
                self.templates[name] = Template(name, base, patches, mappings(entry.get("readinessChecks")))


def field_path(spelling: str) -> AttrPath:
    """The steps of a path as Crossplane and the API server write it, such as `metadata.labels[example.org/team]`."""
    return tuple(int(index) if index else name or Key(key) for index, key, name in _STEP.findall(spelling))


def _patch(written: JsonMap) -> Patch:
    kind, policy = text(written.get("type")) or "FromCompositeFieldPath", mapping(written.get("policy"))
    readers = mappings(mapping(written.get("combine")).get("variables")) or [written]
    sources = tuple(field_path(text(each.get("fromFieldPath"))) for each in readers if kind in _FROM_COMPOSITE)
    target = () if kind in _OUTWARD else field_path(text(written.get("toFieldPath") or written.get("fromFieldPath")))
    merges = policy.get("mergeOptions") or policy.get("toFieldPath") not in (None, "Replace")
    is_copy = kind == "FromCompositeFieldPath" and not (written.get("transforms") or merges or _WILDCARD in target)
    target = target[: target.index(_WILDCARD)] if _WILDCARD in target else target
    return Patch(sources, target, is_copy, policy.get("fromFieldPath") == "Required")


def _paths_in(block: JsonMap) -> Iterator[AttrPath]:
    """Every field path that an environment patch or a selector reads."""
    for name, value in block.items():
        if name.lower().endswith("fromfieldpath") and isinstance(value, str):
            yield field_path(value)
        for inner in mappings(value):
            yield from _paths_in(inner)
