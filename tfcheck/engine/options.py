"""What the caller asks for."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from tfcheck.model.cloud import CloudOptions


class Options(Struct, frozen=True):
    resources: Sequence[str] = ()
    ignore: Sequence[str] = ()
    catalogues: Sequence[Path] = ()
    live: CloudOptions | None = None
    terraform: bool = False
    workdir_credentials: bool = False
    provider_versions: Sequence[str] = ()
    show_values: bool = False
    baseline: Path | None = None
