"""A game master must never take our invention for the book's rule."""

import re

import pytest

from game.rulesets import RULESET_IDS, ruleset

CARDS = {card.id: card for each in RULESET_IDS for card in ruleset(each).cards().values()}
OTHER_RULES = "the system's other public rules"


@pytest.mark.parametrize(
    "card", ["moments.running", "moments.dodge", "impulses.cycle", "action-points.held_shot"]
)
def test_a_reading_is_not_labelled_as_source(card):
    assert CARDS[card].label == "interpreted"


def test_no_source_card_holds_a_reading_or_a_borrowed_figure():
    ours = re.compile(rf"\b(we|our|ours|house rule)\b|{OTHER_RULES}", re.IGNORECASE)
    assert [c.id for c in CARDS.values() if c.label == "source" and ours.search(c.text)] == []


def test_an_interpreted_figure_says_where_it_comes_from():
    credit = re.compile(rf"\b(we|our|ours|house)\b|{OTHER_RULES}", re.IGNORECASE)
    figured = (card for card in CARDS.values() if card.label == "interpreted" and card.figures)
    assert [card.id for card in figured if not credit.search(card.text)] == []


@pytest.mark.parametrize("name", ["range", "cover", "armour", "speed", "aiming", "damage"])
def test_beats_credits_what_its_source_text_does_not_give(name):
    assert OTHER_RULES in CARDS[f"beats.{name}"].text
