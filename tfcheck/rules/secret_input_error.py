from collections.abc import Iterator

from tfcheck.analyses.failures import current
from tfcheck.model.paths import AttrPath, fold, leaves, names, spell, value_at
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.model.values import JsonMap, text
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.snapshot.case import Case

_SUFFIX = "SecretRef"


@rule("secret-input-error", Severity.ERROR, explains=("invalid-argument",))
def secret_input_error(case: Case) -> Iterator[Diagnosis]:
    """A Secret that a `...SecretRef` names is absent, or holds the wrong thing.

    What it means:
    The argument reaches the provider empty. The object is then rejected, or is made without its password or key.

    Why it happens:
    upjet takes a Secret or a key that does not exist for an empty value, and reports no error.

    What to do:
    Create the Secret with that key, or correct the reference. The next reconcile then sends the value.

    When it is wrong:
    The key may hold an empty value on purpose.
    """
    if case.config is None or case.resource is None or case.deleting or _SUFFIX not in str(case.resource.for_provider):
        return
    empty = {_folded(path): path for path, value in leaves(case.config.arguments) if value in ("", [""])}
    for field, secret in _secret_references(case.resource.for_provider):
        if path := empty.get(_folded(field).removesuffix(fold(_SUFFIX))):
            place = f"{text(secret.get('namespace')) or case.identity.namespace}/{text(secret.get('name'))}"
            yield Diagnosis(
                f"{spell(field)} yields nothing, so the Secret {place} or its key {text(secret.get('key'))} is absent",
                clues=[Clue(case.config.source, f"{spell(path)} is empty")],
                paths=[path],
                remedies=[Remedy("review", f"Create that Secret with that key, or correct {spell(field)}.")],
                accounts_for=[each for each in case[current] if path in each.paths],
            )


def _folded(path: AttrPath) -> str:
    return ".".join(map(fold, names(path)))


def _secret_references(spec: JsonMap) -> Iterator[tuple[AttrPath, JsonMap]]:
    for path, _ in leaves(spec):
        if path[-1] == "name" and names(path)[-2:][0].endswith(_SUFFIX):
            yield path[:-1], value_at(spec, path[:-1])
