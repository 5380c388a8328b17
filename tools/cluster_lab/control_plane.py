"""Start and stop etcd and kube-apiserver."""

import json
import secrets
import socket
import ssl
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx

from tools.programs import program

_AUDIT_POLICY = {
    "apiVersion": "audit.k8s.io/v1",
    "kind": "Policy",
    "omitStages": ["RequestReceived"],
    "rules": [{"level": "Metadata", "userGroups": ["system:serviceaccounts"]}],
}


class ControlPlane(NamedTuple):
    url: str
    certificate: Path
    """Self-signed: the authority, every server's certificate, and the API server's towards the kubelet."""
    key: Path
    admin_token: str
    admin: httpx.Client
    audit_log: Path


@contextmanager
def control_plane(folder: Path) -> Iterator[ControlPlane]:
    certificate, key, token = folder / "lab.crt", folder / "lab.key", secrets.token_hex(16)
    request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=lab -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    (folder / "tokens.csv").write_text(f"{token},admin,1,system:masters\n")
    (folder / "audit-policy.json").write_text(json.dumps(_AUDIT_POLICY))
    client_port, peer_port, port = free_ports(3)
    store, peer, url = f"http://127.0.0.1:{client_port}", f"http://127.0.0.1:{peer_port}", f"https://127.0.0.1:{port}"
    etcd = {
        "data-dir": "etcd",
        "listen-client-urls": store,
        "advertise-client-urls": store,
        "listen-peer-urls": peer,
        "initial-advertise-peer-urls": peer,
        "initial-cluster": f"default={peer}",
    }
    apiserver = {
        "etcd-servers": store,
        "bind-address": "127.0.0.1",
        "advertise-address": "127.0.0.1",
        "secure-port": port,
        "endpoint-reconciler-type": "none",
        "tls-cert-file": certificate,
        "tls-private-key-file": key,
        "token-auth-file": "tokens.csv",
        "authorization-mode": "RBAC",
        "audit-policy-file": "audit-policy.json",
        "audit-log-path": "audit.log",
        "service-account-key-file": key,
        "service-account-signing-key-file": key,
        "service-account-issuer": url,
        "service-cluster-ip-range": "10.0.0.0/24",
        "disable-admission-plugins": "ServiceAccount",
        "kubelet-preferred-address-types": "InternalIP",
        "kubelet-client-certificate": certificate,
        "kubelet-client-key": key,
        "kubelet-certificate-authority": certificate,
        # Otherwise exec reaches the kubelet as SPDY, which the stand-in does not speak.
        "feature-gates": "TranslateStreamCloseWebsocketRequests=false",
    }
    trust, login = ssl.create_default_context(cafile=certificate), {"Authorization": f"Bearer {token}"}
    with ExitStack() as stack:
        processes = {
            name: stack.enter_context(_running(folder, name, flags))
            for name, flags in (("etcd", etcd), ("kube-apiserver", apiserver))
        }
        admin = stack.enter_context(
            httpx.Client(base_url=url, verify=trust, headers=login, timeout=60, trust_env=False)
        )

        def is_ready() -> bool:
            for name, process in processes.items():
                if process.poll() is not None:
                    raise RuntimeError(f"{name} stopped: {(folder / f'{name}.log').read_text()[-1000:]}")
            try:
                return admin.get("/readyz").is_success and admin.get("/api/v1/namespaces/default").is_success
            except httpx.TransportError:
                return False

        wait_until(is_ready, "the API server is ready")
        yield ControlPlane(url, certificate, key, token, admin, folder / "audit.log")


def free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def wait_until(holds: Callable[[], object], what: str, seconds: float = 300, every: float = 0.05) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds:.0f} s until {what}")
        time.sleep(every)


@contextmanager
def _running(folder: Path, name: str, flags: Mapping[str, object]) -> Iterator[subprocess.Popen[bytes]]:
    command = [str(program(name)), *(f"--{flag}={value}" for flag, value in flags.items())]
    with (
        (folder / f"{name}.log").open("wb") as log,
        subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log) as process,
    ):
        try:
            yield process
        finally:
            process.kill()
