import os

from benchmarks.speed.handling import at_table
from benchmarks.speed.measurement import Measurement
from benchmarks.speed.suite import measure
from game import api
from game.storage.battles import kept_battles


def test_measuring_plays_real_frames_through_whole_ticks(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    battle = api.start("duel_of_masters", seed=1)
    with at_table(battle, (1280, 720)) as hands:
        assert len(hands.fighting(frames=30)) == 30
        hands.fighting(frames=1, ticks=1)
    (kept,) = kept_battles()
    assert api.load(kept.path).state.tick > battle.state.tick


def home_in_use():
    yield Measurement(os.environ["HALFSECOND_HOME"], None, "")


def test_measuring_leaves_the_players_saves_alone(own_home):
    assert measure(home_in_use)[0].name != str(own_home)
