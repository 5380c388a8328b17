"""Put a remedy that edits the spec through the preview, before it is offered."""

from tfcheck.compare.cases import build_case
from tfcheck.compare.join import Subject
from tfcheck.compare.preview import with_edit
from tfcheck.knowledge.library import Library
from tfcheck.model.case import Case
from tfcheck.model.paths import value_at
from tfcheck.model.report import Remedy


def after_remedy(case: Case, subject: Subject, library: Library, remedy: Remedy) -> Case | None:
    """The case as it would be; None if the patch does not even apply."""
    import jsonpatch

    try:
        body = jsonpatch.apply_patch(case.resource.body if case.resource else {}, remedy.patch)
    except (jsonpatch.JsonPatchException, jsonpatch.JsonPointerException):
        return None
    after = build_case(with_edit(subject, body, library, remedy.rebuilds_state), library)
    # What other resources have to do with it stays, unless the edit touched the field in question.
    after.rivals = [each for each in case.rivals if each.path[0] in after.spec]
    after.references = [
        each for each in case.references if value_at(after.spec, each.path) == value_at(case.spec, each.path)
    ]
    if case.cloud and case.cloud_drift:
        after.cloud = case.cloud
        after.cloud_drift = [
            each for each in case.cloud_drift if value_at(after.spec, each.path) == value_at(case.spec, each.path)
        ]
    return after
