"""Tell values that an import never filled from values that someone changed."""

from tfcheck.compare.refusals import amend
from tfcheck.model.case import Case
from tfcheck.model.paths import Key
from tfcheck.model.plan import Difference
from tfcheck.model.values import is_sealed, is_unset


def was_imported(case: Case) -> bool:
    """upjet starts every state with the resource's UID as its lineage; only `terraform import` starts its own."""
    state = case.workdir.state if case.workdir else None
    if state is None or len(state.lineage) != 36:
        return False
    if case.identity.uid:
        return state.lineage != case.identity.uid
    return not (state.lineage[14] == "4" and state.lineage[19] in "89ab")  # a UID is a version 4 UUID


def lost_on_import(case: Case) -> list[Difference]:
    if case.plan is None or not case.plan.differences:
        return []
    imported = was_imported(case)
    # With no managed resource to ask, adoption cannot be ruled out.
    adopted = imported or case.resource is None or not case.resource.created_here
    # With no state, only a blocking difference shows: the status leaves out too much to tell more.
    candidates = case.plan.changes if case.workdir else case.plan.forcing
    for difference in candidates:
        if (
            difference.attested
            and case.resource
            and not difference.attribute.sensitive
            and not is_sealed(difference.wanted)
        ):
            defaulted = not case.spec_path(difference.path[:1])[1] and case.facts.name_argument != difference.path[0]
            amend(case.plan, [difference], defaulted=defaulted)
    candidates = case.plan.changes if case.workdir else case.plan.forcing
    lost = [each for each in candidates if _is_lost(each, imported, adopted, case.resource is not None)]
    return lost if any(not difference.weak for difference in lost) else []


def _is_lost(difference: Difference, imported: bool, adopted: bool, sure: bool) -> bool:
    attribute, actual = difference.attribute, difference.actual
    if is_unset(difference.wanted) or isinstance(difference.path[-1], Key):
        return False
    if difference.defaulted and actual is None:
        return True
    if difference.attested and is_unset(actual):
        return (adopted and (sure or attribute.never_read)) or (attribute.never_read and attribute.sensitive)
    if attribute.never_read:
        # An importer fills some switches in with a constant.
        filled_in = isinstance(actual, bool) or (actual == attribute.default and imported)
        return adopted and (is_unset(actual) or (filled_in and imported))
    # A read sets what it knows to an empty value at least, so null means that it never looked.
    return actual is None and (imported or (adopted and sure)) and attribute.kind != "map"
