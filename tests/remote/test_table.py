"""A hosted battle, through real sockets."""

import socket
import stat
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

import game
from game import api
from game.errors import BadInput
from game.host import messages as ms
from game.protocol.decision import Command
from game.remote import wire
from game.remote.seating import THIS_MACHINE, Seating, kept_seating
from game.storage import battles
from tests.support.remote import Proxy
from tests.support.sketch import sketch

APART = "A . . # . . a\nB . . # . . b"


def duel(rules="action-points"):
    return sketch(rules, "A . . a")


def order(party, visit, player="charger"):
    seat = party.asked(visit)
    return party.ask(visit, ms.GiveOrder(seat.side, game.player(player, 1).choose(seat)))


def play_out(party, *visits):
    while not party.battle.result:
        asked = party.until(
            lambda: (
                party.battle.result
                or [each for each in visits if each.connection.status.asked is not None]
            )
        )
        if not party.battle.result:
            assert order(party, asked[0]) == ms.Response()


def played_here(battle):
    while battle.decision:
        battle.submit(game.player("charger", 1).choose(battle.seat(battle.decision.side)))
    return battle


def test_two_guests_play_the_battle_that_one_screen_would_and_keep_its_replay(party, rules_id):
    evening = party(duel(rules_id))
    blue, orange = evening.join(0), evening.join(1)
    play_out(evening, blue, orange)
    evening.until(lambda: blue.whole_battle and orange.whole_battle)
    assert blue.whole_battle.digest() == played_here(duel(rules_id)).digest()
    assert blue.whole_battle.recording.frames
    assert [slot.is_finished for slot in battles.kept_battles()] == [True] * 3


@pytest.fixture(params=["impulses", "moments"])
def rules_id(request):
    return request.param


def test_sealed_orders_are_given_at_once_and_count_as_if_given_in_turn(party):
    evening, here = party(sketch("impulses", APART, fog=True)), sketch("impulses", APART, fog=True)
    first, second = evening.join(0), evening.join(1)
    assert [each.is_awaited for each in second.roll_call.players] == [True, True]
    commands = {}
    for visit in (second, second, first, first):
        seat = evening.asked(visit)
        actor = seat.view.figure(seat.decision.actor)
        assert evening.battle.state.tick == 1
        commands[actor.id] = Command("turn", facing=(actor.pose.facing + 1) % 6)
        assert evening.ask(visit, ms.GiveOrder(seat.side, commands[actor.id])) == ms.Response()
    while commands:
        here.submit(commands.pop(here.decision.actor))
    assert here.tick > 1
    assert evening.battle.digest() == here.digest()


def test_a_sealed_order_can_be_taken_back_and_the_enemy_hears_nothing_of_it(party):
    evening = party(sketch("impulses", APART, fog=True))
    first, second = evening.call(0), evening.join(1)
    evening.until(lambda: all(each.is_here for each in first.next(wire.RollCall).players))
    heard, asked = len(first.heard), evening.asked(second).decision
    evening.ask(second, ms.GiveOrder(1, Command("turn", facing=1)))
    assert evening.asked(second).decision.actor != asked.actor
    assert evening.ask(second, ms.TakeBack()) == ms.Response()
    assert evening.asked(second).decision == asked
    second.post(wire.Say("Ready?"))
    first.next(wire.Talk)
    assert len(first.heard) == heard + 1


def test_the_link_is_encrypted_and_a_cut_guest_is_asked_the_open_question_again(party):
    evening = party(duel(), ("guest", "charger"))
    proxy = Proxy(evening.table.seating.port, delay=0.005)
    guest = evening.join(0, invitation=replace(evening.invitation(0), port=proxy.port))
    question, first = evening.asked(guest).decision, guest.connection
    proxy.cut()
    evening.until(lambda: guest.connection is not first)
    assert evening.asked(guest).decision == question
    play_out(evening, guest)
    proxy.close()
    assert b"Upgrade" not in proxy.passed
    assert evening.invitation(0).secret not in proxy.passed


def test_an_order_that_is_sent_twice_counts_once(party):
    evening = party(sketch("action-points", "A . . . . . . . a"))
    evening.pump()
    side = evening.battle.decision.side
    caller = evening.call(side)
    question = caller.next(wire.Seated).question
    command = game.player("charger", 1).choose(evening.battle.seat(side))
    ask = wire.Ask(ms.GiveOrder(side, command), question)
    sent = caller.post(ask)
    assert not caller.next(wire.Answered).reply.response.refusal
    once = evening.battle.digest()
    caller.socket.send(sent)
    assert "had already" in caller.next(wire.Answered).reply.response.refusal
    caller.post(ask)
    assert "earlier question" in caller.next(wire.Answered).reply.response.refusal
    assert evening.battle.digest() == once


def test_a_wrong_secret_another_version_and_a_stranger_are_each_told_why(party):
    evening = party(duel())
    assert "not for this battle" in evening.call(0, secret=b"x" * 16).next(wire.Farewell).reason
    assert "you have 0.0.1" in evening.call(0, version="0.0.1").next(wire.Farewell).reason
    forged = replace(evening.invitation(0), fingerprint=bytes(20))
    assert "not the one that made" in evening.join(0, invitation=forged).farewell
    assert not evening.table.is_here(0)
    play_out(evening, evening.join(0), evening.join(1))


def test_a_guest_can_do_nothing_for_another_side_nor_with_the_hosts_files(party, tmp_path):
    battle, precious = sketch("impulses", APART, fog=True), tmp_path / "precious.save"
    precious.write_text("mine")
    evening, enemy = party(battle), battle.id("a")
    guest, watcher, before = evening.join(0), evening.join(0, watching=True), battle.digest()
    turn = Command("turn", facing=1)
    others = [
        ms.GiveOrder(1, turn),
        ms.AskHint(1),
        ms.Concede(1, True),
        ms.RecallFigure(enemy),
        ms.RecallFigure(999),
        ms.SetStanding(enemy, "duck", "never"),
        ms.HandOver((enemy,)),
        ms.HandOver(sides=(1,)),
    ]
    hosts = [ms.FetchBattle(), ms.ListSaves(), ms.DeleteSave(precious), ms.SetPace(typed_dice=True)]
    assert {evening.ask(guest, each).refusal for each in others} == {"That is for another side."}
    assert {evening.ask(guest, each).refusal for each in hosts} == {"Only the host can do that."}
    assert "watcher" in evening.ask(watcher, ms.GiveOrder(0, turn)).refusal
    assert evening.ask(guest, ms.GiveOrder(0, Command("move", cell=(10**9, -4)))).refusal
    assert (battle.digest(), precious.read_text()) == (before, "mine")
    assert guest.connection.status.saving.folder is None


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xff\x00", "could not read"),
        (b'{"type": "Say", "text": 7}', "could not read"),
        (b"[" * 50_000, "could not read"),
        (b" " * (wire.LARGEST_POST + 1), "over the limit"),
    ],
    ids=["bytes", "shape", "deep", "large"],
)
def test_a_bad_message_is_refused_and_the_battle_goes_on(party, data, cause):
    evening = party(duel())
    caller = evening.call(0)
    caller.socket.send(data)
    assert cause in caller.next(wire.TableNotice).text
    caller.post(wire.Say("Sorry"))
    assert caller.next(wire.Talk).said.text == "Sorry"


def test_a_flood_is_refused_and_then_cut_off(party, monkeypatch):
    monkeypatch.setattr("game.remote.wire.POSTS_A_SECOND", 0)
    evening = party(duel())
    flooder, other = evening.call(0), evening.join(1)
    for _ in range(101):
        flooder.post(wire.SetReady())
    evening.until(lambda: "Too many messages" in flooder.next(wire.TableNotice).text)
    for _ in range(99):
        flooder.post(wire.SetReady())
    assert "too quickly" in flooder.next(wire.Farewell).reason
    play_out(evening, evening.join(0), other)


def test_talk_stays_text_and_what_is_for_allies_reaches_no_enemy(party):
    evening = party(duel())
    blue, watcher, orange = evening.join(0), evening.join(0, watching=True), evening.join(1)
    blue.post(wire.Say("Go left", (1, 0), to_allies=True))
    blue.post(wire.Say("\x1b[2J<b>Good\nluck</b>", (99, 99)))
    evening.until(lambda: len(watcher.talk) == 2 and orange.talk)
    assert [each.talk.said.cell for each in watcher.talk] == [(1, 0), None]
    assert [each.talk.said.text for each in orange.talk] == ["[2J<b>Good luck</b>"]
    assert orange.talk[0].talk.speaker == "Blue"


def test_the_computer_stands_in_for_an_absent_guest_until_they_are_back(party):
    evening = party(sketch("impulses", APART, fog=True))
    present = evening.join(0)
    evening.table.stand_in(1)
    while evening.battle.state.tick == 1:
        evening.asked(present)
        evening.ask(present, ms.GiveOrder(0, Command("turn", facing=1)))
    assert [each.has_stand_in for each in present.roll_call.players] == [False, True]
    assert [each.has_stand_in for each in evening.join(1).roll_call.players] == [False, False]


def test_a_second_use_of_an_invitation_takes_the_seat(party):
    evening = party(duel())
    first, second = evening.join(0), evening.join(0)
    assert "used somewhere else" in evening.until(lambda: first.farewell)
    assert second.is_linked


def test_a_battle_goes_on_another_day_with_the_same_invitations(party, own_home):
    evening = party(sketch("action-points", "A . . . . . . . a"))
    guests = [evening.join(0), evening.join(1)]
    order(evening, guests[evening.battle.decision.side])
    invitation, path, digest = (
        evening.invitation(1),
        evening.table.autosave,
        evening.battle.digest(),
    )
    evening.close()
    saved = api.load(path)
    morning = party(saved, seating=kept_seating(path, saved))
    assert morning.invitation(1) == invitation
    assert morning.join(1, invitation=invitation).connection
    assert morning.battle.digest() == digest
    if sys.platform != "win32":
        kept = own_home / "host.pem", path.parent / battles.HOSTED
        assert {stat.S_IMODE(Path(each).stat().st_mode) for each in kept} == {0o600}


def test_a_closed_table_listens_no_more_and_a_taken_port_is_named(party):
    evening = party(duel())
    taken = Seating(("guest", "guest"), THIS_MACHINE, evening.table.seating.port)
    with pytest.raises(BadInput, match="Choose another port"):
        party(duel(), seating=taken)
    evening.close()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((THIS_MACHINE, taken.port))
    assert "Nobody answers" in evening.join(0).farewell
