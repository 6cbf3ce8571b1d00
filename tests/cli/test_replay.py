"""`halfsecond replay`"""

import pytest

import game
from game.ui import launch
from tests.support.kept import keep
from tests.support.play import play_out


@pytest.fixture
def opened(monkeypatch):
    """The screen that the window would have run."""
    screens = []
    monkeypatch.setattr(launch, "run", lambda app: screens.append(app.window.screen))
    return screens


@pytest.mark.parametrize(("ended", "viewpoints"), [(True, (None, 0, 1)), (False, (0,))])
def test_it_plays_a_save_from_the_start(halfsecond, duel, opened, ended, viewpoints):
    battle = game.start(duel(), seed=1)
    (play_out(battle, ("charger", "charger")) if ended else battle).save("fight.json")
    assert halfsecond("replay fight.json").status == 0
    playhead = opened[0].playhead
    assert (playhead.place, playhead.reel.viewpoints) == (0, viewpoints)


@pytest.mark.parametrize(
    ("name", "words"),
    [("crossroads", "not a Halfsecond save"), ("gone.json", "no such file"), (".", "folder")],
)
def test_anything_but_a_save_is_refused(halfsecond, opened, name, words):
    outcome = halfsecond("replay", name)
    assert (outcome.status, opened) == (2, [])
    assert words in outcome.err


def test_a_battle_in_the_players_folder_opens_from_the_command_line(halfsecond, duel, opened):
    battle = game.start(duel(), seed=1)
    for command in ("replay", "play", "check"):
        assert halfsecond(command, keep(battle)).status == 0
    seat, own = opened[1].session.seat, battle.seat(battle.viewer)
    assert (seat.view.figures, seat.log) == (own.view.figures, own.log)
