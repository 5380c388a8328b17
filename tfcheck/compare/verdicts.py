"""Put real Terraform's plan in place of the prediction."""


from tfcheck.model.case import Case
from tfcheck.model.paths import AttrPath, names, parse_path, value_at
from tfcheck.model.plan import CHANGES, Difference, Effect, Plan
from tfcheck.model.terraform import TerraformAnswer, TerraformPlan


def heed_terraform(case: Case, verdict: TerraformAnswer) -> None:
    predicted = case.plan
    if verdict.plan is None or predicted is None:
        return
    plan = _reconciled(case, predicted, verdict.untainted or verdict.plan)
    if verdict.untainted:
        plan = Plan("replace", plan.differences, plan.guarded, "terraform", untainted=plan)
    if _gist(plan) != _gist(predicted):
        case.overruled = predicted
    case.plan = plan


def _gist(plan: Plan) -> tuple[str, set[str | int]]:
    return (plan.untainted or plan).action, {difference.path[0] for difference in plan.forcing}


def _reconciled(case: Case, predicted: Plan, said: TerraformPlan) -> Plan:
    """Terraform decides what changes and how. The prediction lends its finer paths and the values to show."""
    changed = [parse_path(each) for each in said.changed]
    if any(path[0] == "tags" for path in changed):
        changed = [path for path in changed if path[0] != "tags_all"]
    effect = Effect.REPLACE if said.action == "replace" else Effect.UPDATE
    differences = []
    for difference in predicted.differences:
        if any(_is_within(difference.path, path) for path in changed) and difference.effect is not Effect.IGNORED:
            differences.append(difference._replace(effect=effect, weak=False, guessed=False))
        elif difference.effect not in CHANGES:
            differences.append(difference)
        elif said.action == "replace":  # its plan for a replacement does not tell what else differs
            differences.append(difference._replace(effect=Effect.UPDATE))
    arguments = case.workdir.config.arguments if case.workdir and case.workdir.config else {}
    attributes = case.workdir.attributes if case.workdir else {}
    for path in changed:
        if not any(each.effect is effect and _is_within(each.path, path) for each in differences):
            wanted, actual = value_at(arguments, path), value_at(attributes, path)
            differences.append(Difference(path, wanted, actual, effect, case.facts.at(path)))
    return Plan(said.action, differences, predicted.guarded, "terraform")


def _is_within(path: AttrPath, other: AttrPath) -> bool:
    return all(one == two for one, two in zip(names(path), names(other), strict=False))
