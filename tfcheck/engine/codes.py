"""Finding codes, as a user names them."""

from tfcheck.model.errors import TfcheckError
from tfcheck.model.report import Explanation
from tfcheck.rules import all_rules


def explanations(code: str | None = None) -> list[Explanation]:
    if code is not None:
        require_known(code)
    return [rule.explanation for rule in all_rules().values() if code in (None, rule.code)]


def require_known(code: str) -> None:
    if code not in all_rules():
        import difflib

        near = difflib.get_close_matches(code, all_rules(), n=1, cutoff=0.4)
        hint = f" Did you mean {near[0]}?" if near else ""
        raise TfcheckError(f"{code} is not a finding code.{hint} `tfcheck explain` lists them.")
