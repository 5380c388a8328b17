"""What real Terraform says about a workdir. It holds names only, never values."""

from dataclasses import dataclass, field

from tfcheck.model.report import Action


@dataclass(slots=True)
class TerraformPlan:
    action: Action
    changed: list[str] = field(default_factory=list)
    replace_paths: list[str] = field(default_factory=list)


@dataclass(slots=True)
class TerraformAnswer:
    program: str
    plan: TerraformPlan | None = None
    untainted: TerraformPlan | None = None
    rejection: str = ""
    """Terraform's error about the resource itself, which is an answer too."""
    trouble: str = ""
    """Why Terraform could not be asked."""
