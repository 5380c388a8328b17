"""A moto server on loopback, with the answers corrected that would give real Terraform false differences."""

import logging
import os
import subprocess
import sys
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


@contextmanager
def moto_server() -> Iterator[str]:
    """The URL of a fresh server in a process of its own."""
    environment = {**os.environ, "AWS_EC2_METADATA_DISABLED": "true", "MOTO_EC2_LOAD_DEFAULT_AMIS": "true"}
    command = [sys.executable, "-m", "tools.moto_server"]
    root, pipe = Path(__file__).resolve().parent.parent, subprocess.PIPE
    with subprocess.Popen(command, cwd=root, env=environment, stdin=pipe, stdout=pipe, text=True) as process:
        try:
            port = process.stdout.readline().strip() if process.stdout else ""
            if not port.isdigit():
                raise RuntimeError("moto did not start")
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def _correct_moto() -> None:
    from moto.ecs import models as ecs_models
    from moto.eks import models as eks_models
    from moto.rds import models as rds_models

    ecs: Any = ecs_models
    eks: Any = eks_models
    rds: Any = rds_models
    construct = rds.DBInstance.__init__
    update = rds.DBParameterGroup.update_parameters
    scaling = rds.DBCluster.scaling_configuration_info.fget

    def with_own_id(self: Any, *args: Any, **kwargs: Any) -> None:
        """moto gives all instances one resource ID, which is what the provider finds them by."""
        construct(self, *args, **kwargs)
        self.dbi_resource_id = "db-" + uuid.uuid4().hex[:26].upper()

    def with_source(self: Any, parameters: Any) -> None:
        """The provider keeps only the parameters that the API says were set by the user."""
        update(self, [{**parameter, "Source": "user"} for parameter in parameters])

    rds.DBInstance.__init__ = with_own_id
    rds.DBParameterGroup.update_parameters = with_source
    rds.DBCluster.scaling_configuration_info = property(lambda it: scaling(it) if it.scaling_configuration else None)
    ecs.Service.availability_zone_rebalancing = "DISABLED"
    eks.DEFAULT_REMOTE_ACCESS = None  # moto makes up an SSH key, which would force a replacement


def _serve() -> None:
    from moto.core.config import default_user_config
    from moto.moto_server.werkzeug_app import DomainDispatcherApplication, create_backend_app
    from werkzeug.serving import make_server

    # Left on, moto reaches for the machine's Docker socket whenever an event triggers a function or a job.
    default_user_config["lambda"] = {"use_docker": False}
    default_user_config["batch"] = {"use_docker": False}
    sys.modules["docker"] = None  # type: ignore[assignment]
    _correct_moto()
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, DomainDispatcherApplication(create_backend_app), threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(server.server_port, flush=True)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # nobody reads the pipe from here on
    sys.stdin.read()  # ends with the parent, however that dies


if __name__ == "__main__":
    _serve()
