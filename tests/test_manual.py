import pytest

from docs.scripts.list_cards import PAGES, page_with_cards
from game.rulesets import RULESET_IDS


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_each_page_lists_its_cards_as_they_are(ruleset_id):
    page = (PAGES / f"{ruleset_id}.md").read_text(encoding="utf-8")
    assert page == page_with_cards(ruleset_id), "Run `python docs/scripts/list_cards.py`."
