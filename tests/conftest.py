import os
import tempfile

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# No test may find the developer's own credentials, or let a default chain reach a metadata address.
for name in list(os.environ):
    if name.startswith(("AWS_", "AZURE_", "ARM_", "GOOGLE_", "CLOUDSDK_", "OS_", "BTP_", "KUBECONFIG")):
        del os.environ[name]
os.environ.update(
    AWS_EC2_METADATA_DISABLED="true",
    CHECKPOINT_DISABLE="1",
    AWS_CONFIG_FILE=os.devnull,
    AWS_SHARED_CREDENTIALS_FILE=os.devnull,
    KUBECONFIG=os.devnull,
)

# Nor may a test see what the developer has learned, or add to it.
_cache = tempfile.TemporaryDirectory(prefix="tfcheck-cache-")
os.environ["XDG_CACHE_HOME"] = _cache.name

pytest.register_assert_rewrite("tests.support")


@pytest.fixture
def folder(tmp_path):
    from tests.support import Folder

    return Folder(tmp_path / "evidence")
