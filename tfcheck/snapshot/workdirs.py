"""What upjet writes to a workdir after the spec has changed."""

from msgspec.structs import replace

from tfcheck.model.paths import parse_path, spell, value_at, with_values
from tfcheck.model.workdir import Workdir
from tfcheck.plan.align import only_in
from tfcheck.plan.staleness import stale_arguments
from tfcheck.snapshot.case import Case


def after_edit(case: Case) -> Case:
    """A case whose resource was edited, once upjet has seen that. It sees every other resource as it was."""
    return replace(case, workdirs=_rewritten(case), terraform=None)  # Terraform saw the old files


def _rewritten(case: Case) -> list[Workdir]:
    """The workdir once upjet has written main.tf.json from this spec."""
    workdir, config, resource = case.workdir, case.config, case.resource
    if workdir is None or config is None or resource is None:
        return list(case.workdirs)
    stale = stale_arguments(case.facts, resource, case.spec, config)
    # With no live object, nothing tells a field that was removed from one that Crossplane filled in.
    edits = ((each.path, each.wanted) for each in stale if each.wanted is not None or resource.previous_spec)
    arguments = with_values(config.arguments, edits)
    kept = () if resource.previous_spec else config.ignore_changes
    ignored = [each for each in kept if value_at(case.spec, parse_path(each)) is None]
    ignored += [spell(path) for path in only_in(case.initial, case.spec)]
    return [replace(workdir, config=replace(config, arguments=arguments, ignore_changes=ignored), backup=None)]


def with_rebuilt_state(workdir: Workdir) -> Workdir:
    """The workdir once upjet has filled in a lost state from the spec."""
    if not (workdir.state and workdir.config):
        return workdir
    kept = {name: value for name, value in workdir.attributes.items() if value is not None}
    attributes = {**workdir.attributes, **workdir.config.arguments, **kept}
    return replace(workdir, state=replace(workdir.state, attributes=attributes, tainted=False))
