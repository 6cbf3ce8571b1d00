"""A battle keeps its past, cheaply, and only when somebody may want to see it."""

import gc
import weakref

import pytest

import game
from game import api
from game.content.catalogue import prepare
from game.engine.history import Record
from game.protocol.decision import Command
from game.protocol.events import Ticked
from game.storage.recording import Frame
from tests.support.play import decisions
from tests.support.recorded import play
from tests.support.sketch import sketch


@pytest.fixture
def battle():
    battle = sketch("moments", "A . . . . . . b")
    battle = api.Battle(battle.state)
    battle.record()
    return battle


def answers(battle):
    return [frame.answer for frame in battle.recording.frames if frame.answer]


def test_each_order_and_each_start_of_a_tick_is_kept(battle):
    given = [(asked.side, asked.actor, command) for asked, command in decisions(battle)]
    assert [(each.side, each.actor, each.command) for each in answers(battle)] == given
    ticks = [event.tick for event in battle.seat(0).log if isinstance(event, Ticked)]
    assert [frame.tick for frame in battle.recording.frames if not frame.answer] == ticks[1:]


def test_a_reason_belongs_to_one_order_only(battle):
    player = game.player("charger")
    battle.submit_because(player.choose(battle.seat(battle.decision.side)), "To close in")
    battle.submit(player.choose(battle.seat(battle.decision.side)))
    assert [each.reason for each in answers(battle)] == ["To close in", ""]


def test_a_refused_order_leaves_no_trace(battle):
    with pytest.raises(game.Refused):
        battle.submit_because(Command("fly", figure=99), "Why not")
    assert battle.recording.frames == []


def test_undo_drops_the_order_from_the_recording_and_the_next_save(battle, tmp_path):
    side, before = battle.decision.side, battle.digest()
    play(battle, 1)
    battle.save(tmp_path / "fight.json")
    battle.undo(side)
    battle.save(tmp_path / "fight.json")
    loaded = game.load(tmp_path / "fight.json")
    assert (loaded.recording.frames, loaded.digest()) == ([], before)


def test_the_digest_does_not_cover_the_recording():
    kept, bare = game.start("crossroads", seed=3), api.begin(prepare("crossroads"), 3)
    assert play(kept, 12) == play(bare, 12)
    assert len(answers(kept)) == 12
    assert bare.recording is None


def test_a_loaded_battle_goes_on_with_its_recording(battle, tmp_path):
    play(battle, 3)
    battle.save(tmp_path / "fight.json")
    loaded = game.load(tmp_path / "fight.json")
    assert play(loaded) == play(battle)
    assert answers(loaded) == answers(battle)


def test_saving_after_every_order_encodes_each_frame_and_event_once(battle, tmp_path, encoded):
    for _ in decisions(battle, ("charger", "charger")):
        battle.save(tmp_path / "auto.json")
    battle.save(tmp_path / "auto.json")
    assert encoded.count(Frame) == len(battle.recording.frames) > 10
    assert encoded.count(Record) == len(battle.state.history.records)


def test_a_frame_holds_only_what_changed(battle):
    play(battle)
    first, *rest = battle.recording.frames
    tags = [{each["type"] for _, held in frame.put for each in held} for frame in (first, *rest)]
    assert "identity" in tags[0]
    assert not any("identity" in each for each in tags[1:])


def test_nothing_outlives_its_battle(tmp_path):
    battle = game.start("crossroads", seed=1)
    play(battle, 5)
    battle.save(tmp_path / "fight.json")
    kept = weakref.ref(battle.recording), weakref.ref(battle.state)
    del battle
    gc.collect()
    assert [each() for each in kept] == [None, None]


def test_a_map_keeps_its_own_art_through_saves_and_rematches(tmp_path):
    battle = game.start("alley_brawl", seed=1)
    for _ in range(2):
        battle.save(tmp_path / "fight.json")
        battle = game.load(tmp_path / "fight.json").rematch()
    assert battle.art == prepare("alley").art
