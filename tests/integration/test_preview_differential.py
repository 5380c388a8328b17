from tools.upjet.previews.__main__ import PROVIDERS, play
from tools.upjet.previews.grades import report


def test_previews_agree_with_real_upjet(upjet_cluster):
    played = {name: play(upjet_cluster, name, seed=1, count=6 if name == "toycli" else 14) for name in PROVIDERS}
    assert report(played)
    outcomes = {each.outcome for trials in played.values() for each in trials}
    assert {"no-op", "update", "refused", "rejected"} <= outcomes
    assert all(any(each.trial.is_adoption for each in trials) for trials in played.values())
