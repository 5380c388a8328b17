import shutil

import pytest

from tests.support import managed, report


@pytest.mark.parametrize("packing", [None, "tar", "zip"])
def test_a_folder_and_its_archive_skip_the_same_files(folder, tmp_path, packing):
    places = {
        "kept": "for.tfcheck-run/mr.tfcheck-1.json",
        "unpacked": ".tfcheck-2000-abc/mr.json",
        "plugin": "demo/.terraform/mr.json",
    }
    for name, place in places.items():
        folder.write(place, managed("Thing.acme.example.org", {}, name=name))
    path = shutil.make_archive(tmp_path / "packed", packing, folder.path) if packing else folder.path
    assert [resource["name"] for resource in report(path)["resources"]] == ["kept"]
