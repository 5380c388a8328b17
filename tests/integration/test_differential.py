from tools.differential.__main__ import report
from tools.differential.run import chosen, run
from tools.differential.targets import TARGETS

# Quick to apply, and between them: SDK and Framework, sets, maps, nested blocks and JSON policies.
SLICE = "_(iam_role_policy|launch_template|db_parameter_group|vpc_security_group_ingress_rule|self_signed_cert|id)$"


def test_predictions_agree_with_terraform():
    result = run("aws", chosen("aws", SLICE, seed=1), seed=1, count=150)
    assert report(result, TARGETS["aws"].required)
    assert len(result.edits) >= 150
    assert {verdict.real.action for verdict in result.edits} == {"no-op", "update", "replace"}
    assert result.imports
    assert all(verdict.agrees for verdict in result.imports)
