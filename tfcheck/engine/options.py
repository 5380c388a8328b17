"""What the caller asks for."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tfcheck.model.cloud import CloudOptions


class Options(NamedTuple):
    resources: Sequence[str] = ()
    ignore: Sequence[str] = ()
    catalogues: Sequence[Path] = ()
    live: CloudOptions | None = None
    terraform: bool = False
    workdir_credentials: bool = False
    provider_versions: Sequence[str] = ()
    show_values: bool = False
    baseline: Path | None = None
