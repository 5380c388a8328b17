"""Decide from its content what each file is, and collect what it holds."""

import os
import re
import sys
from collections.abc import Iterable

from tfcheck.model.errors import TfcheckError, UnreadableError
from tfcheck.model.evidence import RawInput
from tfcheck.model.kube import KubeObject
from tfcheck.model.report import Problem
from tfcheck.model.values import Json, mappings, text
from tfcheck.sources import decoding, terraform_files, workdirs, yaml_text
from tfcheck.sources.files import File, Walker
from tfcheck.sources.json_text import json_values

_EVIDENCE_SUFFIXES = (".yaml", ".yml", ".json", ".tfstate", ".tfstate.backup")
_JSON_START = re.compile(r'\s*(\{\s*("|\}|$)|\[\s*[\[{\]])')
_MANIFEST_LINE = re.compile(r"""^[ -]*\{?["']?(apiVersion|kind)["']?:""", re.MULTILINE)
_LOCK_BLOCK = re.compile(r'^provider "[^"/\n]+/[^"\n]+" \{', re.MULTILINE)
_HCL_BLOCK = re.compile(r'^(resource "[^"\n]+" "[^"\n]+"|terraform|provider "[^"\n]+") *\{', re.MULTILINE)


def pod_workdirs() -> list[str]:
    """The workdirs in the temp folder, where upjet keeps them."""
    temp = os.environ.get("TMPDIR") or "/tmp"
    try:
        found = [entry.path for entry in os.scandir(temp) if os.path.isfile(f"{entry.path}/{workdirs.CONFIG}")]
    except OSError as error:
        raise TfcheckError(f"{temp}: {error.strerror}") from error
    if not found:
        raise TfcheckError(
            f"no Terraform workdirs in {temp}. Name the evidence to check: tfcheck check PATH... (- is standard input)"
        )
    return found


def read_paths(paths: Iterable[str]) -> RawInput:
    reader = Reader()
    walker = Walker(reader.read_file, reader.fail)
    for path in paths:
        walker.walk(path)
    return reader.finish()


class Reader:
    def __init__(self) -> None:
        self.raw = RawInput()
        self._workdirs = workdirs.WorkdirCollector(self.raw.problems, self.raw.skipped)

    def finish(self) -> RawInput:
        self.raw.workdirs = self._workdirs.finish()
        return self.raw

    def fail(self, problem: Problem) -> None:
        self.raw.problems.append(problem)
        self._workdirs.add_unreadable(problem)

    def read_file(self, file: File) -> None:
        encoding = decoding.encoding_of(file.head)
        if encoding is None:
            self._pass_over(file, "a binary file", broken=True)
            return
        content = decoding.decode(file.content(), encoding)
        if not content or content.isspace():
            self._pass_over(file, "an empty file", broken=True)
        elif not self.read_text(file.name, content):
            is_workdir_file = file.name.rpartition("/")[2] in workdirs.FILE_NAMES
            self._pass_over(file, "not a workdir file or a manifest", broken=is_workdir_file)

    def _pass_over(self, file: File, reason: str, broken: bool) -> None:
        if file.named_by_user or (broken and file.name.endswith(_EVIDENCE_SUFFIXES)):
            raise UnreadableError(reason)
        self.raw.skipped.append(Problem(file.name, reason))

    def read_text(self, source: str, content: str, first_line: int = 1) -> bool:
        """Whether the text was recognised."""
        if _JSON_START.match(content):
            return sum(self.read_document(source, value) for value in json_values(content, first_line)) > 0
        if source.endswith(workdirs.LOCK) or _LOCK_BLOCK.search(content):
            self._workdirs.add_lock(source, sys.intern(content))
        elif _MANIFEST_LINE.search(content) and not source.endswith(".tf"):
            return self._read_yaml(source, content, first_line)
        elif source.endswith(".tf") or _HCL_BLOCK.search(content):
            self._workdirs.add_hcl(source, content)
        else:
            return False
        return True

    def _read_yaml(self, source: str, content: str, first_line: int) -> bool:
        recognised = False
        for document, line in yaml_text.split_documents(content, first_line):
            try:
                recognised |= self.read_document(source, yaml_text.load_document(document, line))
            except UnreadableError as error:
                self.fail(Problem(source, str(error)))
                recognised = True
        return recognised

    def read_document(self, source: str, document: Json) -> bool:
        if isinstance(document, list):
            return sum(self.read_document(source, item) for item in mappings(document)) > 0
        if not isinstance(document, dict):
            return False
        kind = text(document.get("kind"))
        if "items" in document and (kind.endswith("List") or not kind):
            return self.read_document(source, mappings(document["items"])) or bool(kind)
        if kind and isinstance(document.get("metadata"), dict):
            self.raw.objects.append(KubeObject(source, document))
        elif terraform_files.is_state(document):
            self._workdirs.add_state(source, document)
        elif terraform_files.is_config(document):
            self._workdirs.add_config(source, document)
        else:
            return False
        return True
