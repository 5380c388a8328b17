import pytest

from tests.support import ROOT
from tools.docs import PAGES
from tools.picture import PICTURE, picture


@pytest.mark.parametrize("name", PAGES)
def test_generated_pages_are_current(name):
    assert (ROOT / name).read_text(encoding="utf-8") == PAGES[name](), "run `make docs`"


def test_the_picture_is_current():
    assert PICTURE.read_text(encoding="utf-8") == picture(), "run `make picture`"
