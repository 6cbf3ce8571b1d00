"""Pointing far off on a vast map leaves the window live, and the way comes a little later."""

import pytest

from benchmarks.speed.grounds import crowded_battle
from game.ui.battle import seeker
from tests.ui.input_driver import Hands

FAR = (3, 4)


@pytest.fixture
def seeking(monkeypatch):
    monkeypatch.setattr(seeker, "_SLICE", 0)
    hands = Hands.at(crowded_battle(side=102, figures=1))
    hands.window.change(warn_of_back=False)
    hands.point(hands.over(FAR))
    assert hands.screen.controls.draft.seeker.waiting
    return hands


def test_the_way_is_shown_with_the_mouse_still(seeking):
    before = seeking.pixels()
    seeking.settle()
    assert not seeking.screen.controls.draft.seeker.waiting
    assert seeking.screen.controls.preview().forecast.route[-1].leg.cell == FAR
    assert seeking.pixels() != before


def test_a_click_need_not_wait_for_it(seeking):
    seeking.click(seeking.over(FAR))
    assert seeking.session.battle.recording.frames[0].answer.command.cell == FAR
