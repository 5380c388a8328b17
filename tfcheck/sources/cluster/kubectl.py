"""Run kubectl, and leave no child process behind."""

import os
import selectors
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import IO

from tfcheck.model.cluster import ClusterAccess, ClusterOptions
from tfcheck.model.errors import TfcheckError
from tfcheck.model.workdir import Pod
from tfcheck.sources.cluster.deadline import Deadline
from tfcheck.sources.cluster.watchdog import Watchdog
from tfcheck.sources.streams import CHUNK_BYTES

_LOGIN_SECONDS = 300
_GO_SETTINGS = {"GOGC": "400"}
"""By default kubectl spends a quarter of its start on collecting garbage, of which it has little."""
_NEVER_PROXIED = r"^/api/.*/pods/.*/(exec|attach),^/api/v1/(namespaces/[^/]+/)?secrets"
_POD_NAMESPACE = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")


class KubectlError(Exception):
    """The message is kubectl's own."""


class Kubectl:
    def __init__(self, options: ClusterOptions) -> None:
        program = shutil.which("kubectl")
        if program is None:
            raise TfcheckError("kubectl is not on PATH. Without it, save the evidence and run `tfcheck check`.")
        chosen = {"kubeconfig": options.kubeconfig, "context": options.context}
        self.command = [program, *(f"--{flag}={value}" for flag, value in chosen.items() if value)]
        self.deadline = Deadline(options.timeout_seconds)
        self._children: set[subprocess.Popen[bytes]] = set()
        self._closed, self._watchdog = False, Watchdog()

    def close(self) -> None:
        """Stop every child, whichever thread started it."""
        self._closed = True
        for child in list(self._children):
            child.kill()
            child.wait()

    def output(self, *arguments: str, seconds: float | None = None, attended: bool = False) -> bytes:
        """kubectl's output. Raises KubectlError if it fails, or is silent for `seconds` or what the deadline allows."""
        with tempfile.TemporaryFile() as errors, self._started(arguments, None if attended else errors) as child:
            chunks = list(self._chunks(child, seconds or self.deadline.allowance))
            if child.wait() != 0:
                raise KubectlError(last_words(errors) or "it failed")
            return b"".join(chunks)

    def access(self, options: ClusterOptions) -> ClusterAccess:
        """The context and the files in use. Two kubeconfigs often have contexts of the same name."""
        context = options.context or self.output("config", "view", "-o", "jsonpath={.current-context}").decode().strip()
        files = [options.kubeconfig] if options.kubeconfig else os.environ.get("KUBECONFIG", "").split(os.pathsep)
        paths = tuple(os.path.abspath(each) for each in files if each and context)
        return ClusterAccess(context or None, paths, options.pod)

    @cached_property
    def default_namespace(self) -> str:
        """The context's namespace or, in a pod, the pod's own."""
        with suppress(KubectlError):  # a service account has no context
            if stated := self.output("config", "view", "--minify", "-o", "jsonpath={..namespace}").decode().strip():
                return stated
        if _is_in_a_pod() and _POD_NAMESPACE.exists():
            return os.environ.get("POD_NAMESPACE") or _POD_NAMESPACE.read_text().strip()
        return "default"

    @contextmanager
    def proxy(self) -> Iterator[str]:
        """The path of a socket to the API. One connection for all reads is 50 times cheaper than a kubectl for each."""
        with ExitStack() as stack:
            # The socket carries the user's rights, so its folder is private and it passes reads only.
            parent = "/tmp" if len(tempfile.gettempdir()) > 70 else None
            socket = f"{stack.enter_context(tempfile.TemporaryDirectory(prefix='tfcheck-', dir=parent))}/api"
            stack.enter_context(self._watchdog.running(socket))
            limits = ("--reject-methods=^(POST|PUT|PATCH|DELETE)$", f"--reject-paths={_NEVER_PROXIED}")
            arguments = ("proxy", f"--unix-socket={socket}", "--append-server-path", *limits)
            errors = stack.enter_context(tempfile.TemporaryFile())
            child = stack.enter_context(self._started(arguments, errors))
            try:
                self._log_in()  # while the proxy starts, which needs no login until it is used
                if not next(self._chunks(child, self.deadline.seconds), b"").startswith(b"Starting to serve"):
                    raise TfcheckError(f"kubectl proxy did not start: {last_words(errors) or 'it failed'}")
            except KubectlError as error:
                raise TfcheckError(f"kubectl cannot reach the cluster: {error}") from None
            yield socket

    def _log_in(self) -> None:
        """Make one request with the terminal attached, since a login plugin may print a link or ask for a code."""
        attended = os.isatty(2)
        if _is_in_a_pod() or not (attended or os.isatty(0)):
            # Given --request-timeout, kubectl ignores the pod's service account (kubernetes issue 93474).
            self.output("get", "--raw", "/api", seconds=self.deadline.seconds, attended=attended)
        else:
            limit = f"--request-timeout={self.deadline.seconds:g}s"
            self.output("get", "--raw", "/api", limit, seconds=_LOGIN_SECONDS, attended=attended)

    @contextmanager
    def _started(self, arguments: tuple[str, ...], errors: IO[bytes] | None) -> Iterator[subprocess.Popen[bytes]]:
        """The child, until the block ends. With no file for its errors it gets the terminal."""
        with subprocess.Popen(
            [*self.command, *arguments],
            stdin=subprocess.DEVNULL if errors else None,
            stdout=subprocess.PIPE,
            stderr=errors,
            bufsize=0,
            env={**_GO_SETTINGS, **os.environ},
        ) as child:
            try:
                self._children.add(child)
                self._watchdog.watch(child.pid)
                if self._closed:
                    raise KubectlError("interrupted")
                yield child
            finally:
                child.kill()
                self._children.discard(child)
                self._watchdog.forget(child.pid)

    def _chunks(self, child: subprocess.Popen[bytes], seconds: float) -> Iterator[bytes]:
        """Its output, as long as it is never silent for `seconds`."""
        with selectors.DefaultSelector() as selector:
            pipe = selector.register(child.stdout or -1, selectors.EVENT_READ).fd
            while True:
                started = time.monotonic()
                if not selector.select(seconds):
                    raise KubectlError(self.deadline.give_up(started))
                if not (chunk := os.read(pipe, CHUNK_BYTES)):
                    return
                yield chunk


def _is_in_a_pod() -> bool:
    return bool(os.environ.get("KUBERNETES_SERVICE_HOST"))


def exec_target(pod: Pod) -> tuple[str, ...]:
    return f"--namespace={pod.namespace}", f"pod/{pod.name}", f"--container={pod.container}"


def last_words(errors: IO[bytes]) -> str:
    """The end of what kubectl wrote to this file, on one line."""
    errors.seek(0)
    return " ".join(errors.read().decode(errors="replace").split())[-600:]
