import re
import runpy
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from markdown_it import MarkdownIt

from docs.scripts.list_cards import PAGES, page_with_cards
from game.rulesets import RULESET_IDS

ROOT = Path(__file__).parent.parent
SCRIPTS = sorted((*ROOT.glob("benchmarks/*.py"), *ROOT.glob("docs/scripts/*.py")))
MANUAL = sorted((*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/*/*.md")))


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_each_page_lists_its_cards_as_they_are(ruleset_id):
    page = (PAGES / f"{ruleset_id}.md").read_text(encoding="utf-8")
    assert page == page_with_cards(ruleset_id), "Run `python docs/scripts/list_cards.py`."


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.name)
def test_each_script_that_the_manual_names_still_imports(script):
    assert runpy.run_path(str(script))["__doc__"], "A script says what it is for."


def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links_in(page):
    spans = (span for token in tokens_of(page) for span in token.children or ())
    return [link for span in spans if (link := span.attrGet("href") or span.attrGet("src"))]


def anchors_in(page):
    """As GitHub makes them from the headings."""
    pairs = pairwise(tokens_of(page))
    headings = (text.content for opening, text in pairs if opening.type == "heading_open")
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", MANUAL, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_each_relative_link_and_anchor_resolves(page):
    for link in map(urlsplit, links_in(page)):
        if link.scheme:
            continue
        target = page.parent / link.path if link.path else page
        assert target.exists(), link.geturl()
        assert not link.fragment or link.fragment in anchors_in(target), link.geturl()
