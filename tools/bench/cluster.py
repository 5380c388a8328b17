"""A scan of a whole cluster, diagnosis included, against `kubectl get managed -o json`."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

from tfcheck.model.values import JsonMap
from tools.bench.measure import TFCHECK, Result, cost
from tools.cluster_lab import Cluster, manifests, running_cluster
from tools.programs import ROOT, program

KINDS, RESOURCES, PROVIDERS, SICK_EVERY = 300, 2000, 3, 20

_CASE = ROOT / "workdirs/pvc-tainted/input"


def run(scratch: Path) -> Iterator[Result]:
    with running_cluster(scratch) as cluster:
        _fill(cluster)
        scan: list[str | Path] = [TFCHECK, "cluster", "--format=json"]
        report = json.loads(cluster.run(*scan).stdout)  # also warms the server's caches, for both sides
        tainted = sum(each["code"] == "tainted-state" for item in report["resources"] for each in item["findings"])
        if (len(report["resources"]), tainted, report["problems"]) != (RESOURCES, RESOURCES // SICK_EVERY, []):
            raise SystemExit(f"the scan saw {len(report['resources'])}, {tainted} tainted: {report['problems']}")
        environment = cluster.environment()
        theirs = cost([program("kubectl"), "get", "managed", "-o", "json"], runs=3, exit_codes=[0], env=environment)
        ours = cost(scan, runs=3, exit_codes=[1], env=environment)
    yield Result(
        f"{RESOURCES:,} resources among {KINDS} CRDs, against kubectl get managed",
        f"{ours.seconds:.1f} s against {theirs.seconds:.1f} s",
        "sooner",
        ours.seconds < theirs.seconds,
    )


def _fill(cluster: Cluster) -> None:
    """Every resource has a workdir, which kubectl does not read, and one in SICK_EVERY is tainted."""
    versions = [f"service{index // 10}.flexibleengine.upbound.io/v1beta1" for index in range(KINDS)]
    cluster.install(
        *(manifests.crd(f"Kind{index}", versions[index], f"provider-{index % PROVIDERS}") for index in range(KINDS))
    )
    pods = [cluster.add_pod(f"provider-{index}-pod", f"provider-{index}") for index in range(PROVIDERS)]
    template, workdir = json.dumps(yaml.safe_load((_CASE / "mr.yaml").read_text())), next(_CASE.glob("*/"))
    original = json.loads(template)["status"]["atProvider"]["id"]

    def add(number: int) -> None:
        index, is_sick = number % KINDS, number % SICK_EVERY == 0

        def own(content: str) -> str:
            return content.replace("uploads-data", f"data-{number}").replace(original, f"{original[:-12]}{number:012}")

        document: JsonMap = json.loads(own(template)) | {"apiVersion": versions[index], "kind": f"Kind{index}"}
        if not is_sick:
            ready = document["status"]["conditions"][0]
            document["status"]["conditions"] = [ready, ready | {"type": "Synced", "reason": "ReconcileSuccess"}]
        created = cluster.create(document)
        for file in pods[index % PROVIDERS].add_workdir(created["metadata"]["uid"], workdir).iterdir():
            content = own(file.read_text())
            file.write_text(content if is_sick else content.replace('"status": "tainted",', ""))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(add, range(RESOURCES)))
