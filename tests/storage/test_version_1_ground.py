"""Saves that version 1 made with smoke, a kicked door and burning brush."""

import gzip
from pathlib import Path

import game
from game.protocol.decision import Command


def opened(name, folder):
    packed = Path(__file__).with_name("version_1") / f"{name}.json.gz"
    (folder / "save.json").write_bytes(gzip.decompress(packed.read_bytes()))
    return game.load(folder / "save.json")


def test_smoke_and_a_kicked_door_are_as_they_were(tmp_path):
    """A + . , . . a, with smoke on the brush and the two cells after it."""
    battle = opened("smoke", tmp_path)
    board = battle.seat(0).view.board
    assert board.smoke == dict.fromkeys([(3, 0), (4, 0), (5, 0)], 0.35)
    assert (board.terrain((1, 0)).kind, board.terrain((3, 0)).concealment) == ("broken_door", 0)
    assert not battle.seat(0).view.enemies
    assert battle.recording.state_at(0, battle.state).board.smoke == board.smoke


def test_burning_brush_spreads_and_burns_out_on_time(tmp_path):
    """A , , . , b in moment 3. The first brush caught in moment 2."""
    battle = opened("fire", tmp_path)
    last = battle.recording.state_at(len(battle.recording.frames) - 1, battle.state)
    assert battle.state.board.burning == last.board.burning == {(1, 0)}
    burning = {}
    while battle.state.tick < 11:
        burning[battle.state.tick] = {column for column, _ in battle.state.board.burning}
        battle.submit(Command("wait", values={"moments": 1}))
    assert [burning[tick] for tick in (4, 5, 7, 8, 10)] == [{1}, {1, 2}, {1, 2}, {2}, set()]
    assert battle.state.board.terrain((2, 0)).kind == "ash"
