import zipfile

import pytest

from tfcheck.knowledge.shipped_zip import ShippedZip
from tfcheck.knowledge.store import every_shipped


@pytest.mark.parametrize("path", [each.path for each in every_shipped()], ids=lambda path: path.name)
def test_it_reads_what_zipfile_reads(path):
    ours = ShippedZip(path)
    with zipfile.ZipFile(path) as theirs:
        assert ours.namelist() == theirs.namelist()
        assert all(ours.read(name) == theirs.read(name) for name in theirs.namelist())
