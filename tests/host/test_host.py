"""What a host does for the requests that it is sent, and what it tells."""

import sys

import pytest

import game
from game.host import messages as ms
from game.host.connection import Connection
from game.host.direct import DirectTransport
from game.host.host import Host
from game.protocol.decision import Command
from game.review.stills import stills_missing
from tests.conformance.test_fog import GOAL, ROOMS
from tests.support.recorded import play
from tests.support.sketch import sketch


def connected(scenario="street_fight", players=("human", "charger")):
    battle = game.start(scenario, seed=1)
    battle.players = players
    return battle, Connection(DirectTransport(battle))


def test_no_reply_has_the_dice_or_an_unseen_enemy_until_the_battle_is_over():
    rooms = ROOMS.format(*"ab.")
    battle = sketch("impulses", rooms, fog=True, time_limit=12, seed=918273, **GOAL)
    host, request, sent = Host(battle, autosaves=False), ms.Join(), []
    while battle.result is None:
        reply = host.answer(request)
        sent.append(ms.encode(reply))
        computing = reply.status.computing
        request = ms.LetComputerPlay() if computing else ms.GiveOrder(0, Command("hold"))
    *during, last = sent
    assert b'"name":"a"' in last
    assert not [each for each in during if b'"name":"a"' in each or b"918273" in each]


def test_an_order_for_a_side_that_is_not_asked_is_refused():
    battle, host = connected()
    before = battle.digest()
    with pytest.raises(game.Refused, match="not this side's turn"):
        host.ask(ms.GiveOrder(1, Command("hold")))
    assert (battle.digest(), [*host.seats]) == (before, [0])


def test_whatever_has_been_shown_is_on_disk():
    battle, host = connected(players=("charger", "charger"))
    for _ in range(3):
        host.ask(ms.LetComputerPlay())
        assert game.load(host.status.saving.folder / "auto.save").digest() == battle.digest()


def test_a_stand_ins_order_is_not_the_players_to_take_back():
    battle, host = connected()
    host.ask(ms.GiveOrder(0, Command("hold")))
    assert host.status.can_undo
    host.ask(ms.HandOver((battle.decision.actor,)))
    host.ask(ms.LetComputerPlay())
    assert (host.status.asked, host.status.can_undo) == (0, False)
    with pytest.raises(game.Refused):
        host.ask(ms.TakeBack())


def test_an_order_that_the_rules_break_down_on_is_put_back(monkeypatch):
    battle, host = connected()
    before, question = battle.digest(), type(battle.state.stack[-1])
    answer = question.answer
    monkeypatch.setattr(question, "answer", lambda *given: (answer(*given), 1 / 0))
    with pytest.raises(ms.HostError, match="ZeroDivisionError") as caught:
        host.ask(ms.GiveOrder(0, Command("hold")))
    assert (battle.digest(), battle.recording.frames) == (before, [])
    assert (caught.value.command, host.seats[0].decision) == (Command("hold"), battle.decision)


def test_a_still_that_the_rules_fail_at_is_reported_and_holds_nothing_up(monkeypatch):
    battle = game.start("street_fight", seed=1)
    host = Host(battle)
    host.answer(ms.GiveOrder(0, Command("hold")))
    monkeypatch.setattr("game.review.stills._still", lambda *_: 1 / 0)
    while host.work():
        pass
    assert "ZeroDivisionError" in host.answer(ms.Refresh()).response.fault.traceback
    assert host.answer(ms.Refresh()).response.fault is None


def test_the_computer_waits_for_stills_that_have_fallen_behind(monkeypatch):
    monkeypatch.setattr("game.host.host._MOST_MISSING_STILLS", 2)
    monkeypatch.setattr("game.host.host._SPELL", 0)
    battle = game.start("street_fight", seed=1)
    battle.players = "charger", "charger"
    play(battle, 4)
    host, before = Host(battle), battle.digest()
    while stills_missing(battle) > 2:
        host.answer(ms.LetComputerPlay())
        assert battle.digest() == before
    host.answer(ms.LetComputerPlay())
    assert battle.digest() != before


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a name is always text.")
def test_a_battle_crosses_whole_with_its_line_even_in_a_folder_that_is_not_text(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("HALFSECOND_HOME", str(tmp_path / "caf\udce9"))
    battle, host = connected()
    host.ask(ms.SaveQuick())
    copy = ms.decode(ms.encode(ms.PackedBattle.of(battle)), ms.PackedBattle).unpack()
    assert (copy.digest(), copy.line.quick) == (battle.digest(), battle.line.quick)
    assert copy.line.autosave(copy.as_save(), copy.summary()) == battle.line.folder
