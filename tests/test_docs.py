import re
import shlex

import pytest

from tests.support import ROOT, WORKDIRS, run
from tfcheck.knowledge.roles import ROLES
from tools.docs import PAGES
from tools.picture import PICTURE, picture

MANUAL = sorted((ROOT / "docs").glob("*.md"))
ALL_PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", WORKDIRS / "README.md", *MANUAL]
EXAMPLES = [
    example
    for page in ALL_PAGES
    for example in re.findall(r"```console\n\$ tfcheck (.*?)\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose(page)):
        yield (page.parent / target).resolve() if target else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", PAGES)
def test_generated_pages_are_current(name):
    assert (ROOT / name).read_text(encoding="utf-8") == PAGES[name](), "run `make docs`"


def test_the_picture_is_current():
    assert PICTURE.read_text(encoding="utf-8") == picture(), "run `make picture`"


@pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), target


def test_the_readme_links_every_page():
    assert set(ALL_PAGES[1:]) - {target for target, _ in links(ROOT / "README.md")} == set()


def test_every_set_of_samples_is_described():
    described = prose(WORKDIRS / "README.md")
    assert [each.name for each in (WORKDIRS / "samples").iterdir() if f"`{each.name}/`" not in described] == []


def test_the_provider_settings_that_survive_redaction_are_the_listed_ones():
    sentence = re.search(r"only these settings survive:([^.]*)", prose(ROOT / "docs/secrets.md"))[1]
    assert re.findall(r"`(\w+)`", sentence) == list(ROLES.public_settings)


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_shown_output_is_real(command, shown, monkeypatch):
    """Three dots stand for the rest of a line or, alone, for any lines."""
    monkeypatch.chdir(ROOT)
    lines = [
        r"(.*\n)*" if line == "..." else re.escape(line.removesuffix("...")) + ".*" * line.endswith("...") + r"\n"
        for line in shown.splitlines()
    ]
    output = run(*shlex.split(command)).stdout
    assert re.fullmatch("".join(lines), output), output
