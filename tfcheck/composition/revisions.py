"""Which revision of its Composition a composite runs."""

from collections.abc import Callable
from functools import cache

from tfcheck.composition.pipeline import Pipeline
from tfcheck.model.kube import Identity, KubeObject
from tfcheck.model.paths import value_at
from tfcheck.model.values import mapping, text
from tfcheck.snapshot.links import Relation
from tfcheck.snapshot.snapshot import Snapshot

_CONTENT = ("pipeline", "resources", "patchSets")


def pipeline_in_use(snapshot: Snapshot, composite: KubeObject) -> Pipeline | None:
    """That of its revision. The Composition stands in for it unless the composite may be held on an older one."""
    revision = _pipeline(snapshot, composite, Relation.USES_REVISION)
    return revision or (None if pin(composite) else latest_pipeline(snapshot, composite))


def latest_pipeline(snapshot: Snapshot, composite: KubeObject) -> Pipeline | None:
    return _pipeline(snapshot, composite, Relation.USES_COMPOSITION)


def pin(composite: KubeObject) -> str:
    """The setting that keeps it from following its Composition, if any does."""
    if composite.machinery.get("compositionUpdatePolicy") == "Manual":
        return "compositionUpdatePolicy: Manual"
    labels = mapping(value_at(composite.machinery, ("compositionRevisionSelector", "matchLabels")))
    selector = ",".join(f"{name}={text(value)}" for name, value in labels.items())
    return f"compositionRevisionSelector ({selector})" if selector else ""


def is_on_older_revision(snapshot: Snapshot, composite: KubeObject) -> bool | None:
    """Whether a pin holds it on a revision that differs from the Composition. None if either is not in the evidence."""
    if not pin(composite):
        return False
    used, latest = pipeline_in_use(snapshot, composite), latest_pipeline(snapshot, composite)
    if used is None or latest is None:
        return None
    return any(used.source.spec.get(part) != latest.source.spec.get(part) for part in _CONTENT)


def revision_name(composite: KubeObject) -> str:
    return text(value_at(composite.machinery, ("compositionRevisionRef", "name")))


def composition_of(composite: KubeObject) -> Identity:
    """Its Composition, whose name is empty if none is selected."""
    name = text(value_at(composite.machinery, ("compositionRef", "name")))
    return Identity("apiextensions.crossplane.io/v1", "Composition", None, name, None)


def _pipeline(snapshot: Snapshot, composite: KubeObject, relation: Relation) -> Pipeline | None:
    links = snapshot.links.out_of(composite, relation)
    return snapshot[_pipeline_reader](links[0].target) if links else None


def _pipeline_reader(_: Snapshot) -> Callable[[KubeObject], Pipeline]:
    """A function that reads each Composition or revision once."""
    return cache(Pipeline)
