"""A system hears each event once, whatever is saved or taken back."""

import pytest
from msgspec.structs import replace

import game
from game.engine import new_battle
from game.engine.components import Health
from game.engine.systems import SYSTEMS
from game.engine.systems.base import System
from game.protocol.decision import Command
from game.protocol.events import Harmed, Moved, Note
from tests.support.play import decisions, play_out
from tests.support.sketch import sketch

CHARGERS = ("charger", "charger")


@pytest.fixture
def listen(monkeypatch):
    def add_systems(*tables):
        added = [type("Listening", (System,), {"listeners": each}) for each in tables]
        monkeypatch.setattr(new_battle, "SYSTEMS", [*SYSTEMS, *added])

    return add_systems


def remark(text):
    return lambda state, event, audience: state.tell_sides(Note(text=text), audience)


def remarks(battle, *texts):
    return [event.text for event in battle.state.history.since(0) if event.text in texts]


def test_every_event_is_heard_once_in_order_and_after_everyone_has_looked(listen):
    heard = []

    def hear(state, event, audience):
        assert not state.sight_is_stale
        heard.append(event)

    listen({Moved: hear, Harmed: hear})
    battle = sketch("moments", "A . . . b\nB . . . c", fog=True)
    for _ in decisions(battle, CHARGERS, seed=0):
        assert heard == [e for e in battle.state.history.since(0) if isinstance(e, Moved | Harmed)]
    assert {type(event) for event in heard} == {Moved, Harmed}


def test_systems_hear_in_their_order_and_hear_what_listeners_tell(listen):
    def answer(state, event, audience):
        if event.text == "first":
            remark("answer")(state, event, audience)

    listen({Moved: remark("first"), Note: answer}, {Moved: remark("second")})
    battle = sketch("beats", "A . . . . . b")
    play_out(battle, CHARGERS)
    assert remarks(battle, "first", "second", "answer")[:3] == ["first", "second", "answer"]


def test_a_battle_that_is_loaded_at_every_pause_hears_the_same(listen, tmp_path):
    listen({Moved: remark("heard")})
    straight, copy = (sketch("beats", "A . . . . . b", fog=True, time_limit=12) for _ in range(2))
    for _, command in decisions(straight, CHARGERS, seed=0):
        copy.save(tmp_path / "save.json")
        copy = game.load(tmp_path / "save.json")
        copy.submit(command)
    assert remarks(straight, "heard")
    assert copy.digest() == straight.digest()


def test_undo_takes_back_what_a_listener_did_and_it_hears_again(listen):
    listen({Moved: remark("heard")})
    battle = sketch("action-points", "A . . . . . . . . b")
    asked, before = battle.decision, battle.digest()
    step = Command("move", cell=(1, 0) if asked.side == 0 else (8, 0))
    battle.submit(step)
    battle.undo(asked.side)
    assert battle.digest() == before
    battle.submit(step)
    assert remarks(battle, "heard") == ["heard"]


def test_a_side_that_an_edit_has_left_without_figures_is_beaten_with_no_event():
    battle = sketch("beats", "A . . . . . b", time_limit=200)
    state = battle.state
    (figure,) = state.figures(1)
    state.put(figure, replace(state.get(figure, Health), state="dead"))
    battle.resume()
    play_out(battle, CHARGERS)
    assert battle.result.winner == 0
    assert battle.result.reason.startswith("Nobody is left")
