"""What can go wrong with a plugin. A message may quote the plugin, and so a secret that it was given."""

from importlib.util import find_spec
from typing import NamedTuple

from tfcheck.model.errors import TfcheckError

_LIBRARIES = ("grpc", "msgpack", "google", "google.protobuf")  # a package before its submodule


class Diagnostic(NamedTuple):
    """An error that the plugin reports, and the attribute that it is about, without indexes."""

    path: tuple[str, ...]
    text: str


class PluginError(TfcheckError):
    """The plugin cannot be used."""


class CallFailed(PluginError):
    """The plugin crashed or hung on a call, and has been stopped."""


def require_libraries() -> None:
    if not all(map(find_spec, _LIBRARIES)):
        raise PluginError("running a plugin needs an extra; in tfcheck's checkout, run: pip install '.[plugin]'")
