"""Whether a preview said what then happened."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tfcheck.model.values import JsonMap
from tools.upjet.previews.batch import RESENT, Played

AGREES, UNKNOWN, WRONG, FALSE_OK = "agree", "unknown", "wrong", "false OK"
_LEAST_AGREEMENT, _MOST_UNKNOWN = 0.95, 0.2
_CAUTIONS = {"deletion-risk", "already-exists"}
"""These warn of a change that does go through, so the plan beside them is what is graded."""
_NAMED_BY = {
    "rejected": {"invalid-argument"},
    "refused": {"prevent-destroy-conflict", "immutable-field-changed", "import-missing-attribute"},
    "error": {"invalid-argument", "policy-blocks-change", "external-resource-missing", "unresolved-reference"},
    "loop": {"update-loop"},
    "shared": {"duplicate-owner"},
    "absent": {"external-resource-missing"},
    "duplicate": {"external-resource-missing", "external-name-mismatch"},
    "unapplied": {"policy-blocks-change", "update-not-applied", "stale-reference"},
}


def grade(entry: JsonMap, played: Played) -> str:
    """An OK is false unless the object is then kept, updated or created just as its plan says."""
    codes, action = _codes(entry), (entry["plan"] or {}).get("action")
    is_as_planned = action in (("no-op", "update") if played.outcome == RESENT else (played.outcome,))
    if entry["verdict"] == "healthy":
        return AGREES if is_as_planned and not played.is_exposed else FALSE_OK
    if not codes or (codes <= _CAUTIONS and not entry["complete"]):
        return UNKNOWN
    if codes <= _CAUTIONS:
        return AGREES if is_as_planned and played.is_exposed == ("deletion-risk" in codes) else WRONG
    return AGREES if codes & _NAMED_BY.get(played.outcome, set()) else WRONG


def report(by_provider: Mapping[str, Sequence[Played]], verbose: bool = False) -> bool:
    """Print the misses and the counts. An unknown never counts as agreeing."""
    everything = [each for played in by_provider.values() for each in played]
    for each in everything:
        for knowledge, entry in (("learned", each.learned), ("unlearned", each.unlearned)):
            graded = grade(entry, each)
            if graded in (WRONG, FALSE_OK) or (verbose and graded == UNKNOWN and knowledge == "learned"):
                print(f"{graded}, {knowledge}: {_story(entry, each)}")
    print("\nwhat happened:", _listed(Counter(each.outcome for each in everything)))
    groups = {**by_provider, "edits and creates": [each for each in everything if not each.trial.is_adoption]}
    groups |= {"adoptions": [each for each in everything if each.trial.is_adoption], "all": everything}
    for name, played in groups.items():
        print(f"{name}: {_listed(Counter(grade(each.learned, each) for each in played))}")
    learned = Counter(grade(each.learned, each) for each in everything)
    unlearned = Counter(grade(each.unlearned, each) for each in everything)
    print(f"all, from the CRDs alone: {_listed(unlearned)}")
    answered = len(everything) - learned[UNKNOWN]
    print(f"agreement {learned[AGREES]}/{answered} answers, and {learned[UNKNOWN]} unknown")
    is_sound = not (learned[FALSE_OK] or unlearned[FALSE_OK]) and learned[AGREES] >= _LEAST_AGREEMENT * answered
    return is_sound and learned[UNKNOWN] <= _MOST_UNKNOWN * len(everything)


def _codes(entry: JsonMap) -> set[str]:
    return {each["code"] for each in entry["findings"] if each["severity"] != "info"}


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.most_common())


def _story(entry: JsonMap, played: Played) -> str:
    trial = played.trial
    lines = [
        f"{trial.after['kind']}.{trial.after['apiVersion']} {trial.name}: {trial.description}",
        f"from {(trial.before or {}).get('spec', trial.unmanaged)}",
        f"to {trial.after['spec']}{', server-side' * trial.is_server_side}",
        f"happened: {played.outcome}{', exposed' * played.is_exposed}",
        f"said: {entry['verdict']} {sorted(_codes(entry))} {entry['verdict_reason']}",
    ]
    return "\n    ".join(lines)
