"""Keeps a plugin away from credentials and from any real network: plan hooks do call the cloud."""

import socket
import subprocess
import sys
from functools import cache
from pathlib import Path

from tfcheck.knowledge import DATA, table

# The environment is the plugin's, so it cannot tell Python where tfcheck is.
_LAUNCH = (
    f"import sys; sys.path.append({str(DATA.parents[2])!r}); "
    "from tfcheck.knowledge.learn.probe.launcher import main; sys.exit(main(*sys.argv[1:]))"
)


class Sandbox:
    """How to start a program so that it reaches only a stub server."""

    def __init__(self, denies_network: bool) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self._network = "deny" if denies_network else "allow"

    def command(self, *program: str) -> list[str]:
        return [*_python(_LAUNCH), self._network, str(self._port), *program]

    def filled(self, text: str) -> str:
        """The text with the stub's URL for `{stub}`, and its host and port for `{stub_host}`."""
        return text.replace("{stub}", "http://{stub_host}").replace("{stub_host}", f"127.0.0.1:{self._port}")

    @property
    def environment(self) -> dict[str, str]:
        """The whole of it. Nothing is inherited, so no real credential can reach the plugin."""
        return {name: self.filled(value) for name, value in table("probing")["environment"].items()}


@cache
def can_deny_network() -> bool:
    """Whether a plugin can be cut off from the network. Some systems forbid user namespaces, and only a trial tells."""
    trial = Sandbox(denies_network=True).command(*_python(""))
    with subprocess.Popen(trial, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        return process.wait() == 0


def _python(code: str) -> list[str]:
    """The command that runs code in this Python. The one-file build's starts only through the loader beside it."""
    libraries = Path(sys.executable).with_name("lib")
    loader = [str(libraries / "ld.so"), "--library-path", str(libraries)] if (libraries / "ld.so").exists() else []
    return [*loader, sys.executable, "-I", "-S", "-c", code]
