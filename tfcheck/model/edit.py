"""What a previewed change does to a resource, beyond what its new spec shows. It holds names, and never a value."""

from typing import NamedTuple


class Misfit(NamedTuple):
    """A field that does not fit its kind."""

    field: str
    fault: str
    """The rest of a sentence that begins with the field."""
    is_rejected: bool = True
    """False where it may fit after all, since the kind is known only from another release."""


class Edit(NamedTuple):
    misfits: tuple[Misfit, ...] = ()
    renames: bool = False
    """The external name changes."""
    dropped_by: str = ""
    """The composite whose render no longer holds the resource."""
    package: str = ""
    """The provider package that would take over."""
    version: str = ""
    """The Terraform provider in that package. It may be a major version alone, or empty."""
    outgrown: tuple[Misfit, ...] = ()
    """What no longer fits under that package."""
