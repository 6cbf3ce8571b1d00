import os

from benchmarks.speed.handling import at_table
from benchmarks.speed.measurement import Measurement
from benchmarks.speed.suite import measure
from game import api


def test_measuring_plays_real_frames(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    battle = api.start("crossroads", seed=1)
    hands, before = at_table(battle, (1280, 720)), battle.digest()
    assert len(hands.fighting(frames=30)) == 30
    assert battle.digest() != before


def test_a_fight_is_measured_through_whole_ticks(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    battle = api.start("duel_of_masters", seed=1)
    hands, first = at_table(battle, (1280, 720)), battle.state.tick
    assert len(hands.fighting(frames=1, ticks=1)) > 1
    assert battle.state.tick > first


def home_in_use():
    yield Measurement(os.environ["HALFSECOND_HOME"], None, "")


def test_measuring_leaves_the_players_saves_alone(own_home):
    assert measure(home_in_use)[0].name != str(own_home)
