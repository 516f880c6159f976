"""The docs' links lead somewhere, and the tour quotes the code as it is."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

EXCERPT = re.compile(r"\]\(\.\./(src/[^)]+)\)[^`\[]*```\w+\n(.*?)```", re.DOTALL)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")


def test_the_tour_quotes_the_source():
    tour = (ROOT / "docs/tour.md").read_text()
    excerpts = EXCERPT.findall(tour)
    assert len(excerpts) == len(re.findall(r"```\w", tour)) > 0
    for path, excerpt in excerpts:
        source = without_indents((ROOT / path).read_text())
        for passage in without_indents(excerpt).split("\n...\n"):
            assert passage in source, path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_has_its_file_and_heading(page):
    for path, anchor in LINK.findall(page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def without_indents(code):
    return "\n".join(line.strip() for line in code.splitlines())
