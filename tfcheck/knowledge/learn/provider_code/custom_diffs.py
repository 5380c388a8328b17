"""The arguments whose replacement a resource's CustomizeDiff or ModifyPlan decides."""

import re
from collections.abc import Iterable

from tfcheck.knowledge.learn.go.packages import part, parts, text_of
from tfcheck.knowledge.learn.go.reach import Mentions, Reach, assigned_to, descendants
from tfcheck.model.values import JsonMap


def mark_conditional(paths: JsonMap, hook: Mentions, reach: Reach) -> None:
    """Turn `U` into `C` for what the hook may force, or into no verdict if it cannot be told what that is."""
    keys = [
        {each for each in (call.arguments or ())[:1] if isinstance(each, str)}
        for call in hook.externals
        if call.name.startswith("ForceNewIf") and call.arguments
    ]
    for call, scope in hook.calls:
        if "ForceNew" in text_of(part(call, "function")):
            nodes = parts(part(call, "arguments"))[:1]
            names = (text_of(each) for node in nodes for each in descendants(node, "identifier"))
            nodes += [value for name in list(names) for value in assigned_to(name, call)]
            own = {key for node in nodes for key in reach.within(node, scope).strings}
            keys.append(own if named_paths(own, paths) else hook.strings)
    keys += [reach.of(each).strings for each in hook.functions if "RequiresReplace" in reach.directly(each).names]
    named = [named_paths(each, paths) for each in keys]
    for path, entry in paths.items():
        if entry.get("v") != "U":
            continue
        if any(f"{path}.".startswith(f"{name}.") for each in named for name in each):
            entry["v"] = "C"
        elif not (hook.is_complete and all(named)):
            del entry["v"]


def named_paths(keys: Iterable[str], paths: JsonMap) -> set[str]:
    """The paths that these keys of a state name, such as `disk.0.size` or `disk.%d.size`."""
    plain = {re.sub(r"\.(\d+|%\w|[#%*])(?=\.|$)", "", key).strip(".") for key in keys}
    endings = tuple(f".{key.removeprefix('%s.')}" for key in plain if key not in paths)
    return {path for path in paths if path in plain or path.endswith(endings)}
