from tools.differential.upgrade import BROKEN, UNHARMED, UPDATED, report, upgrade

# Quick to apply, and between them: fields that are gone, an update that nobody asked for, and many that stay.
SLICE = "_(eip|nat_gateway|flow_log|launch_template|ecs_task_definition|api_gateway_deployment|cognito_user_in_group)"


def test_an_upgrade_from_aws_5_to_6_is_as_terraform_plans_it():
    results = upgrade(SLICE)
    assert report(results)
    assert len(results) >= 25
    assert {each.outcome for each in results} == {UNHARMED, UPDATED, BROKEN}
