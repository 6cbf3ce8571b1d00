import runpy
from pathlib import Path

import pytest

from docs.scripts.list_cards import PAGES, page_with_cards
from game.rulesets import RULESET_IDS

ROOT = Path(__file__).parent.parent
SCRIPTS = sorted((*ROOT.glob("benchmarks/*.py"), *ROOT.glob("docs/scripts/*.py")))


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_each_page_lists_its_cards_as_they_are(ruleset_id):
    page = (PAGES / f"{ruleset_id}.md").read_text(encoding="utf-8")
    assert page == page_with_cards(ruleset_id), "Run `python docs/scripts/list_cards.py`."


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.name)
def test_each_script_that_the_manual_names_still_imports(script):
    assert runpy.run_path(str(script))["__doc__"], "A script says what it is for."
