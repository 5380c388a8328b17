"""Put the Terraform files of each folder together as workdirs."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from tfcheck.model.errors import UnreadableError
from tfcheck.model.report import Problem
from tfcheck.model.values import JsonMap
from tfcheck.model.workdir import State, StrayFile, Workdir
from tfcheck.sources import hcl
from tfcheck.sources.terraform_files import Address, overridden, read_config, read_states, resource_bodies

CONFIG, STATE, BACKUP, LOCK = "main.tf.json", "terraform.tfstate", "terraform.tfstate.backup", ".terraform.lock.hcl"
FILE_NAMES = (CONFIG, STATE, BACKUP, LOCK)
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")

_OVERRIDE = re.compile(r"(^|[/_])override\.tf(\.json)?$")


@dataclass(slots=True)
class _Folder:
    configs: list[tuple[str, JsonMap]] = field(default_factory=list)
    states: dict[Address | None, list[State]] = field(default_factory=dict)
    hcl_files: list[tuple[str, str]] = field(default_factory=list)
    lock: tuple[str, str] | None = None
    unreadable: list[Problem] = field(default_factory=list)


class WorkdirCollector:
    def __init__(self, problems: list[Problem], skipped: list[Problem]) -> None:
        self._folders: dict[str, _Folder] = defaultdict(_Folder)
        self._problems, self._skipped = problems, skipped

    def add_config(self, source: str, document: JsonMap) -> None:
        self._folder(source).configs.append((source, document))

    def add_state(self, source: str, document: JsonMap) -> None:
        for address, state in read_states(source, document).items():
            self._folder(source).states.setdefault(address, []).append(state)

    def add_hcl(self, source: str, content: str) -> None:
        self._folder(source).hcl_files.append((source, content))

    def add_lock(self, source: str, content: str) -> None:
        self._folder(source).lock = source, content

    def add_unreadable(self, problem: Problem) -> None:
        if problem.source.rpartition("/")[2] in (CONFIG, STATE):
            self._folder(problem.source).unreadable.append(problem)

    def finish(self) -> list[Workdir]:
        workdirs = []
        for path in sorted(self._folders):
            workdirs += self._assemble(path, self._folders.pop(path))
        return _rejoin(workdirs)

    def _folder(self, source: str) -> _Folder:
        return self._folders[source.rpartition("/")[0]]

    def _assemble(self, path: str, folder: _Folder) -> list[Workdir]:
        if not folder.configs and not folder.states:
            self._skipped += [Problem(source, "no state or main.tf.json beside it") for source, _ in folder.hcl_files]
            return []
        documents = self._documents(folder)
        primary = next((each for each in documents if each[0].endswith(CONFIG)), None)
        workdirs: dict[Address, Workdir] = {}
        for source, document in [primary] if primary else documents:
            for address, body in resource_bodies(document):
                if address in workdirs or _OVERRIDE.search(source):
                    continue
                workdir = workdirs[address] = Workdir(path or ".", *address)
                for other_source, other in documents:
                    if other is not document and (primary or _OVERRIDE.search(other_source)):
                        body = _with_stray_file(workdir, body, other_source, other)
                workdir.config = read_config(source, document, address[0], body)
        for listed in folder.states:
            if listed and listed not in workdirs and not primary:
                workdirs[listed] = Workdir(path or ".", *listed)
        if not workdirs and not folder.unreadable:
            sources = [source for source, _ in documents] + [state.source for state in folder.states.get(None, [])]
            self._skipped += [Problem(source, "it names no resource") for source in sources]
        for address, workdir in workdirs.items():
            self._complete(workdir, address, folder)
        return list(workdirs.values())

    def _documents(self, folder: _Folder) -> list[tuple[str, JsonMap]]:
        documents = list(folder.configs)
        for source, content in folder.hcl_files:
            try:
                documents.append((source, hcl.parse_hcl(content)))
            except UnreadableError as error:
                self._problems.append(Problem(source, str(error)))
                folder.unreadable.append(self._problems[-1])
        return documents

    def _complete(self, workdir: Workdir, address: Address, folder: _Folder) -> None:
        states = [*folder.states.get(address, ()), *folder.states.get(None, ())]
        states.sort(key=lambda state: (not state.source.endswith(".backup"), state.serial), reverse=True)
        if states and not states[0].source.endswith(".backup"):
            workdir.state = states.pop(0)
        workdir.backup = states[0] if states else None
        workdir.unreadable = [
            f"{problem.source.rpartition('/')[2]}: {problem.message}" for problem in folder.unreadable
        ]
        folder_name = workdir.source.rpartition("/")[2]
        workdir.uid = folder_name if UUID.fullmatch(folder_name) else None
        if folder.lock:
            source, content = folder.lock
            config = workdir.config
            provider = config.provider_source.rpartition("/")[2] if config else ""
            try:
                workdir.locked_version = hcl.locked_version(
                    content, provider or address[0].partition("_")[0], config.provider_version if config else ""
                )
            except UnreadableError as error:
                self._problems.append(Problem(source, str(error)))


def _with_stray_file(workdir: Workdir, body: JsonMap, source: str, document: JsonMap) -> JsonMap:
    if not source.endswith((".tf", ".tf.json")):
        return body  # Terraform does not load it
    bodies = dict(resource_bodies(document))
    overrides = _OVERRIDE.search(source) is not None
    workdir.stray_files.append(StrayFile(source, overrides, [".".join(address) for address in bodies]))
    own = bodies.get((workdir.terraform_type, workdir.name))
    return overridden(body, own) if overrides and own else body


def _rejoin(workdirs: list[Workdir]) -> list[Workdir]:
    """A configuration and a state that were saved to different folders still belong together."""
    stateless = {each.address: each for each in workdirs if not each.state and not each.unreadable and not each.uid}
    kept = []
    for workdir in workdirs:
        partner = stateless.pop(workdir.address, None) if workdir.state and not workdir.config else None
        if partner:
            partner.state, partner.backup, partner.uid = workdir.state, workdir.backup, workdir.uid
        else:
            kept.append(workdir)
    return kept
