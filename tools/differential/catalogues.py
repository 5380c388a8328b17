"""The knowledge under test: what is shipped, and for any other provider what `tfcheck learn` finds."""

import hashlib
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from tfcheck.engine.learning import Learner
from tfcheck.knowledge import store
from tfcheck.knowledge.catalogue import PLUGIN, Catalogue
from tfcheck.knowledge.learn import probe
from tfcheck.model.facts import TypeFacts
from tfcheck.model.learning import LearnOptions
from tools.differential.terraform import provider_of
from tools.programs import PROVIDERS, TOOLS, provider_binary


def learn(types: Iterable[str]) -> None:
    """Into a cache that is not the user's, and that lasts until the prober changes."""
    prober = b"".join(path.read_bytes() for path in sorted(Path(probe.__file__).parent.glob("*.py")))
    os.environ["XDG_CACHE_HOME"] = str(TOOLS / "differential" / f"learned-{hashlib.sha256(prober).hexdigest()[:12]}")
    unshipped = [name for name in types if not store.shipped(provider_of(name), PROVIDERS[provider_of(name)])]
    for provider in set(map(provider_of, unshipped)):
        learner = Learner(LearnOptions(only=f"^({'|'.join(unshipped)})$"), lambda news: print(news, flush=True))
        list(learner.learn(provider_binary(provider)))


@cache
def schema_of(terraform_type: str) -> TypeFacts:
    provider = provider_of(terraform_type)
    learned = store.learned_folder() / store.file_name(provider, PROVIDERS[provider], PLUGIN)
    return Catalogue(store.shipped(provider, PROVIDERS[provider]) or learned).load(terraform_type)
