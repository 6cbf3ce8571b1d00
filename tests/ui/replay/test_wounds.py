"""The report lists a figure's wounds, and totals them where the list would not fit."""

import pygame
import pytest
from pygame import FRect

from game.protocol.events import Harmed
from game.review.report import report_on
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page
from game.ui.replay.scorecard import wordings, write_scorecard
from tests.rulesets.challenges.table import combat, plain


def beaten_up():
    """Both total 5. Fists and a knife do 2 levels, and a win by 3 does one more."""
    battle = combat(A=plain(9.1, melee_weapon="knife", melee=1), b=plain(5.1))
    battle.set_pace(single_step=True)
    # After 2 lethal the defender totals 4, so the last blow wins by 3.
    for option, dice in (("brawl", (4, 3)), ("melee", (4, 3)), ("brawl", (5, 3))):
        battle.order(option, "b", dice=dice)
        if battle.decision:
            battle.order("wait")
    return battle


@pytest.mark.parametrize(
    ("width", "told"),
    [
        (900, "Bashing 2 + 3 · lethal 2"),
        (460, "Bashing 5 · lethal 2"),
        (380, "Bashing 5 · 1 more"),
    ],
)
def test_levels_of_one_kind_are_added_up_only_when_there_is_no_room(width, told, monkeypatch):
    canvas, written = Canvas(pygame.Surface((900, 400))), []
    monkeypatch.setattr(canvas, "text", lambda text, *_, **__: written.append(text) or 0)
    page = Page(canvas, width)
    write_scorecard(page, report_on(beaten_up()), 400)
    page.draw(FRect(0, 0, width, 400))
    assert [each for each in written if each.startswith("Bashing")] == [told]
    assert written.count("7") == 2  # The damage dealt, by the figure and by its side.


def test_the_gravest_wounds_are_the_last_to_be_left_out():
    hits = (("shin", 2), ("liver", 1200), ("thigh", 40), ("shin", 24))
    assert [*wordings([Harmed(1, amount, 0, location=at) for at, amount in hits])] == [
        "Shin 2 + 24 · liver 1,200 · thigh 40",
        "Shin 26 · liver 1,200 · thigh 40",
        "Liver 1,200 · thigh 40 · 2 more",
        "Liver 1,200 · 3 more",
    ]


def test_wounds_with_no_place_are_counted():
    assert [*wordings([Harmed(1, 8, 0), Harmed(1, 7, 0)])] == ["2 wounds: 8 + 7", "2 wounds: 15"]
