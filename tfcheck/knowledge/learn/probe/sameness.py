"""Which respellings of a string does the provider treat as no change?

All strings of a resource are respelled in one plan, and the planned value of each is compared with its prior one.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from msgspec.structs import replace

from tfcheck.knowledge.learn.probe import values
from tfcheck.knowledge.learn.probe.spellings import CASE, SPELLINGS, Spelling, stored_form
from tfcheck.knowledge.learn.probe.subject import Fill, Subject
from tfcheck.plugin.schema import Path

Texts = dict[Path, str]


def probe_sameness(subject: Subject, paths: Iterable[Path]) -> dict[Path, list[str]]:
    textual = [path for path in paths if subject.root.attribute(path).textual]
    if not textual:
        return {}
    fill = next((fill for fill in Fill if subject.update({}, {}, fill)), None)
    probe = _SamenessProbe(subject, textual, fill)
    for spelling in SPELLINGS:
        probe.try_spelling(spelling)
    # Any comparison of JSON also equates 1 with 1.0, which says nothing about numbers.
    return {path: sorted(names - {"number"} if "json" in names else names) for path, names in probe.found.items()}


class _SamenessProbe:
    def __init__(self, subject: Subject, paths: list[Path], fill: Fill | None) -> None:
        self.found: dict[Path, set[str]] = defaultdict(set)
        self._subject, self._paths, self._fill = subject, paths, fill or Fill.REQUIRED
        # Attributes whose junk values a plan hook rejects would spoil every shared plan.
        self._fussy: set[Path] = set() if fill else set(paths)

    def try_spelling(self, spelling: Spelling) -> None:
        def still_open() -> list[Path]:
            return [path for path in self._paths if spelling.name not in self.found.get(path, ())]

        fussy = set(self._fussy)
        self._try_group(spelling, [path for path in still_open() if path not in fussy])
        likely = [path for path in still_open() if re.search(spelling.likely_names, path[-1])]
        for path in likely:
            if path in fussy:
                self._try_group(spelling, [path])
        for group in self._one_per_set(path for path in likely if path not in self._fussy):
            self._try_group(spelling, group)

    def _one_per_set(self, paths: Iterable[Path]) -> Iterator[list[Path]]:
        """The paths in batches, with one for each set."""
        # A set element is matched by a hash of its members, so a changed sibling hides a suppressed change.
        members: dict[Path, list[Path]] = defaultdict(list)
        for path in paths:
            enclosing = (path[:depth] for depth in range(1, len(path)))
            if outermost := next((block for block in enclosing if self._subject.root.at(block).nesting == "set"), ()):
                members[outermost].append(path)
        for group in zip_longest(*members.values()):
            yield [path for path in group if path]

    def _try_group(self, spelling: Spelling, group: list[Path]) -> None:
        if not group or self._subject.exhausted:
            return
        trials = {path: self._adapted(spelling, path) for path in group}
        stored = {path: trial.stored for path, trial in trials.items()}
        planned = self._plan(stored, {path: trial.respelled for path, trial in trials.items()})
        if planned is None:
            self._split(spelling, group)
            return
        suppressed = [path for path in group if planned.get(path) == stored[path]]
        # The second plan of CASE is also the one that shows a value being stored in upper case.
        if suppressed or spelling is CASE:
            control = self._plan(stored, {path: trial.different for path, trial in trials.items()})
            if control is None:
                self._split(spelling, group)
                return
            for path in suppressed:
                if control.get(path) == stored[path]:
                    continue
                if len(group) == 1:
                    self.found[path].add(spelling.name)
                else:  # confirm alone: another attribute's value may be what suppressed the change
                    self._try_group(spelling, [path])

    def _split(self, spelling: Spelling, group: list[Path]) -> None:
        if len(group) == 1:
            self._fussy.add(group[0])
            return
        self._try_group(spelling, group[: len(group) // 2])
        self._try_group(spelling, group[len(group) // 2 :])

    def _adapted(self, spelling: Spelling, path: Path) -> Spelling:
        """The spelling to try on this attribute."""
        # Case can be tried on a value that plan hooks accept, such as a member of the enumeration.
        first, second = self._subject.text_pairs(path)[0]
        if spelling is CASE and first.swapcase() != first and first.lower() != second.lower():
            return replace(spelling, stored=first, respelled=first.swapcase(), different=second)
        return spelling

    def _plan(self, stored: Texts, configured: Texts) -> Texts | None:
        """The planned text of each attribute. Notes any rewriting of the configured text on the way."""
        root = self._subject.root
        before, after = (
            {path: values.sample(root.attribute(path).type, text) for path, text in texts.items()}
            for texts in (stored, configured)
        )
        plan = self._subject.update(before, after, self._fill)
        if plan is None:
            return None
        planned = {}
        for path in configured:
            match values.dig(root, plan.state, path):
                case str(text) | [str(text)] | {"k": str(text)}:
                    planned[path] = text
                    if text != stored[path] and (form := stored_form(configured[path], text)):
                        self.found[path].add(form)
        return planned
