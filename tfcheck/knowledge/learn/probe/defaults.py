"""Defaults: what a create plan holds for optional arguments that the configuration leaves out."""

import json
import re
import time
from collections.abc import Sequence
from typing import Any

from tfcheck.knowledge.learn.probe import values
from tfcheck.knowledge.learn.probe.subject import Fill, Subject
from tfcheck.plugin.schema import Path

SAMPLE_ECHO = re.compile(r"\btf[ab]\b")
DAY = 86400


def probe_defaults(subject: Subject, blocks: Sequence[Path], echoes: Sequence[str]) -> None:
    """Record on the subject the defaults of these blocks, of which none is inside another, if the provider answers."""
    arguments = {path: each for block in blocks for path, each in subject.root.arguments(block).items()}
    optional = [path for path, attribute in arguments.items() if "o" in attribute.flags]
    if not optional:
        return
    present = {block: True for block in blocks if block}
    for fill in (Fill.REQUIRED, Fill.NOTHING) if len(blocks) == 1 else (Fill.REQUIRED,):
        if plan := subject.create(present, fill):
            break
    else:
        for block in blocks if len(blocks) > 1 else ():
            probe_defaults(subject, [block], echoes)
        return
    planned = {path: values.dig(subject.root, plan.state, path) for path in optional}
    found = {path: value for path, value in planned.items() if is_constant(value, echoes)}
    # Only a computed value can be random or derived from the required arguments; a second plan exposes both.
    if computed := [path for path in found if "c" in arguments[path].flags]:
        others = {path: subject.sample(path, second=True) for path in arguments if path not in optional}
        again = subject.create(present | others, fill) or subject.create(present, fill)
        for path in computed:
            if again and values.dig(subject.root, again.state, path) != found[path]:
                del found[path]
    subject.defaults.update(found)


def defaults_from_removals(subject: Subject, echoes: Sequence[str]) -> None:
    """A create plan may fail, or suppress a default. A zero value here may only be how the SDK spells null."""
    for path, value in subject.after_removal.items():
        if value and is_constant(value, echoes):
            subject.defaults.setdefault(path, value)


def is_constant(value: Any, echoes: Sequence[str]) -> bool:
    """Whether a planned value is there and owes nothing to the probe's own inputs or to the clock."""
    if value in (None, "", [], {}) or not values.is_known(value):
        return False
    if isinstance(value, int | float):
        return abs(value - time.time()) > DAY
    text = json.dumps(value, default=repr)
    today = time.strftime("%Y-%m-%d", time.gmtime())
    return not SAMPLE_ECHO.search(text) and not any(echo in text for echo in (*echoes, today))
