"""The lab's work outlasts the window, and is found again in the lab and in Battles."""

import errno

import pygame
import pytest

import game
from game.errors import BadInput
from game.lab import figures, terrain
from game.lab.kept_work import KeptWork
from game.lab.opening import open_lab, open_save
from game.protocol.decision import Command
from game.review.reel import Reel
from game.review.stills import develop
from game.rulesets import RULESET_IDS
from game.storage.battles import export, kept_battles
from game.ui.lab.screen import LabScreen
from game.ui.map_art import paint_map
from game.ui.replay.report import ReportScreen
from game.ui.replay.screen import ReplayScreen
from game.ui.saves.unsaved import UnsavedScreen
from tests.lab.benches import fresh
from tests.ui.lab.lab_driver import LabHands, lab

ADA = 1


def fight(sandbox, answers=2000):
    player = game.player("charger")
    for _ in range(answers):
        if sandbox.decision:
            sandbox.submit(player.choose(sandbox.seat(sandbox.decision.side)))


def worked_lab():
    hands = lab()
    for key in (pygame.K_F4, pygame.K_F4, pygame.K_e):
        hands.press(key)
        hands.settle()
    return hands


def next_sitting():
    hands = LabHands()
    hands.app.show_title()
    hands.settle()
    hands.tap("Lab")
    return hands


@pytest.mark.parametrize("way_out", [None, "Practice ground", "Title screen", "Lessons"])
def test_work_is_offered_again_however_it_was_left(way_out):
    hands = worked_lab()
    before = hands.screen.sandbox
    if way_out:
        hands.press(pygame.K_ESCAPE)
        hands.tap(way_out)
    else:
        hands.send(pygame.Event(pygame.QUIT))
    hands = next_sitting()
    hands.press(pygame.K_RETURN)
    after = hands.screen.sandbox
    assert (after.state.tick, after.digest()) == (2, before.digest())
    hands.press(pygame.K_F3)
    assert after.state.tick == 1


def test_declining_the_offer_and_working_on_replaces_nothing():
    worked_lab().send(pygame.Event(pygame.QUIT))
    hands = next_sitting()
    hands.tap("Practice ground")
    hands.press(pygame.K_F4)
    hands.send(pygame.Event(pygame.QUIT))
    clocks = [each.label.summary.clock for each in kept_battles()]
    assert clocks == ["Phase 1, impulse 1", "Phase 1, impulse 2"]


def test_a_lab_that_was_only_looked_at_keeps_nothing():
    lab().send(pygame.Event(pygame.QUIT))
    assert not kept_battles()
    assert next_sitting().screen.popover.showing is None


def test_leaving_with_a_full_disk_asks_first(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    hands = worked_lab()
    sandbox = hands.screen.sandbox
    monkeypatch.setattr("os.fsync", full)
    hands.press(pygame.K_e)
    hands.press(pygame.K_ESCAPE)
    hands.tap("Practice ground")
    assert isinstance(hands.screen, UnsavedScreen)
    hands.tap("Stay")
    assert hands.screen.sandbox is sandbox


def test_a_fight_to_the_end_is_in_battles_with_its_report_and_replay(duel, tmp_path):
    hands = LabHands()
    hands.app.lab.open(sandbox := open_lab(tmp_path / "duel.toml"))
    hands.press(pygame.K_F6)
    hands.settle()
    for _ in range(2):
        hands.give(game.player("charger").choose(hands.session.seat))
        hands.settle()
    fight(sandbox)
    hands.press(pygame.K_F3)
    hands.press(pygame.K_ESCAPE)
    hands.tap("Earlier work", "Report")
    assert isinstance(hands.screen, ReportScreen)
    hands.press(pygame.K_ESCAPE)
    hands.tap("Replay")
    assert isinstance(hands.screen, ReplayScreen)


def test_battles_continues_unfinished_work_in_the_lab():
    hands = worked_lab()
    hands.press(pygame.K_ESCAPE)
    hands.tap("Earlier work", "Continue")
    assert isinstance(hands.screen, LabScreen)
    hands.press(pygame.K_F4)
    hands.send(pygame.Event(pygame.QUIT))
    assert len(kept_battles()) == 1


@pytest.mark.parametrize("rules", RULESET_IDS)
def test_kept_work_goes_on_exactly_as_it_would_have(rules):
    work = KeptWork(sandbox := fresh("ford", rules))
    terrain.paint(sandbox, [(0, 0)], "wall")
    for _ in range(4):
        fight(sandbox, 2)
        work.save()
    sandbox.step_back()
    work.save()
    again = open_save(export(kept_battles()[0])).sandbox
    assert again.bench.map_file == sandbox.bench.map_file
    assert len({pygame.image.tobytes(paint_map(each.art), "RGB") for each in (sandbox, again)}) == 1
    for each in (sandbox, again):
        each.step_forward()
        fight(each, 3)
    assert again.digest() == sandbox.digest()


def test_a_finished_fight_outlasts_another_ending_and_a_fresh_clock(duel, tmp_path):
    work = KeptWork(sandbox := open_lab(tmp_path / "duel.toml"))
    fight(sandbox)
    work.save()
    result, answers = sandbox.result, [each.answer for each in sandbox.past if each.answer]
    sandbox.back()
    figures.heal(sandbox, ADA) if sandbox.decision.kind == "order" else fight(sandbox, 1)
    work.save()
    figures.reset_clock(sandbox)
    work.save()
    assert len(kept_battles()) == 3
    first = game.load(kept_battles()[-1].path)
    assert first.result == result
    assert [each.answer for each in Reel(first).track(None).stops if each.answer] == answers


def test_a_rest_from_which_the_clock_would_run_out_is_still_in_progress(duel, tmp_path):
    work = KeptWork(sandbox := open_lab(tmp_path / "duel.toml"))
    figures.restart(sandbox, sandbox.draft(), sandbox.bench, time_limit=3)
    for cell in ((0, 0), (0, 2)):
        sandbox.submit(Command("move", cell=cell))
    while not sandbox.now.resting:
        sandbox.step_back()
    sandbox.future.clear()
    work.save()
    assert work.battle.result
    develop(work.battle)
    work.save()
    assert not kept_battles()[0].is_finished
    assert open_lab(kept_battles()[0].path).digest() == sandbox.digest()


def test_damaged_notes_are_refused(tmp_path):
    work = KeptWork(fresh())
    work.save()
    work.battle.lab["undone"] = 5
    work.battle.save(tmp_path / "odd.json")
    with pytest.raises(BadInput, match=r"odd\.json: The lab's part"):
        open_lab(tmp_path / "odd.json")


@pytest.mark.parametrize("keys", [(pygame.K_F5,), (pygame.K_s, pygame.KMOD_LCTRL)])
def test_the_quick_save_key_keeps_an_edit_at_once_and_says_so(keys):
    hands = lab()
    hands.press(*keys)
    assert "nothing new" in hands.window.notice and not kept_battles()
    hands.press(pygame.K_e)
    hands.press(*keys)
    assert "kept in Battles" in hands.window.notice and len(kept_battles()) == 1
