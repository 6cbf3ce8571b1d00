"""No way of going on to another battle loses one, and the Battles screen finds them all."""

import errno
import gzip
import os
from collections import Counter
from random import Random

import pygame
import pytest

from game import api
from game.storage.battles import kept_battles
from game.storage.folders import exports_folder, saves_folder
from game.ui.battle.curtain import Curtain
from game.ui.replay.report import ReportScreen
from game.ui.replay.screen import ReplayScreen
from game.ui.saves.battles import BattlesScreen
from game.ui.saves.unsaved import UnsavedScreen
from tests.storage.test_released import RELEASED
from tests.support.kept import keep, stock_battles
from tests.support.recorded import play
from tests.ui.input_driver import HOTSEAT, SOLO, Hands, foggy
from tests.ui.monkey import visit
from tests.ui.saves.test_saves import save_as
from tests.ui.setup.player import Player

QUIT = pygame.Event(pygame.QUIT)


@pytest.fixture
def hands():
    return Hands.at(api.start("crossroads", seed=1), HOTSEAT)


def order(hands, times=1):
    """Gives the battle's digest afterwards."""
    hands.settle()
    for _ in range(times):
        hands.give(api.player("charger").choose(hands.session.seat))
        hands.settle()
    return hands.battle.digest()


def fight_out(hands):
    while hands.battle.result is None:
        order(hands)
    return hands.battle.digest()


def in_battles():
    """In a window that has just been opened."""
    hands = Hands()
    hands.app.show_title()
    hands.window.draw()
    hands.tap("Battles")
    hands.settle()
    return hands


def listed():
    """The digest of every battle that the Battles screen has a row for."""
    hands, rows = in_battles(), []
    for key in (pygame.K_LEFT, pygame.K_RIGHT):
        hands.press(key)
        rows += [
            spot.tag for spot in hands.window.canvas.spots if isinstance(spot.tag, os.PathLike)
        ]
    return sorted(api.load(path).digest() for path in rows)


def test_starting_the_same_seed_again_keeps_both(hands):
    first = order(hands, 2)
    hands.app.play(api.start("crossroads", seed=1), HOTSEAT)
    second = order(hands)
    assert listed() == sorted([first, second])


def test_continuing_a_battle_does_not_make_another(hands):
    order(hands)
    hands.send(QUIT)
    later = in_battles()
    later.press(pygame.K_RETURN)
    latest = order(later)
    assert listed() == [latest]


def test_a_rematch_keeps_the_finished_battle(duel):
    first = fight_out(duel)
    duel.tap("Rematch")
    second = fight_out(duel)
    assert listed() == sorted([first, second])


def test_enter_after_the_last_attack_leads_to_the_report_and_not_to_a_rematch(duel):
    fight_out(duel)
    duel.wait(1)
    duel.press(pygame.K_RETURN)
    assert isinstance(duel.window.screen, ReportScreen)


def test_taking_over_keeps_the_line_that_was_left(hands):
    first = order(hands, 3)
    hands.press(pygame.K_ESCAPE)
    hands.tap("Replay so far")
    hands.press(pygame.K_RETURN)
    second = order(hands)
    assert listed() == sorted([first, second])
    assert kept_battles()[0].label.origin.startswith("Taken over at ")


def test_a_quick_load_and_an_order_keep_the_line_that_was_left(hands):
    hands.press(pygame.K_F5)
    saved, lines = hands.battle.digest(), []
    for length in (3, 2, 1):
        lines.append(order(hands, length))
        hands.press(pygame.K_F9)
        assert hands.battle.digest() == saved
    assert listed() == sorted(lines)


def test_a_quick_load_that_leaves_nothing_behind_stays_on_its_line(hands):
    order(hands)
    hands.press(pygame.K_F5)
    hands.press(pygame.K_F9)
    latest = order(hands)
    assert listed() == [latest]


def test_loading_a_named_save_keeps_the_line_that_was_left_and_the_save_stays_at_hand(hands):
    hands.press(pygame.K_F5)
    save_as(hands, "mine")
    hands.screen.menu.close()
    lines = []
    for length in (2, 1):
        lines.append(order(hands, length))
        hands.press(pygame.K_ESCAPE)
        hands.tap("Save or load", "Load mine")
    assert listed() == sorted(lines)
    assert hands.battle.line.quick


def test_each_battle_has_a_quick_save_of_its_own(hands):
    saved = order(hands)
    hands.press(pygame.K_F5)
    order(hands)
    first = kept_battles()[0].path
    hands.app.play(api.start("crossroads", seed=2), HOTSEAT)
    hands.press(pygame.K_F9)
    assert "no quick save" in hands.window.notice
    hands.press(pygame.K_F5)
    hands.app.show_battles()
    hands.settle()
    hands.tap(first, "Continue")
    hands.press(pygame.K_F9)
    assert hands.battle.digest() == saved


def test_one_battle_continued_in_two_windows_is_two_lines_each_with_its_quick_save(hands):
    saved = order(hands)
    hands.press(pygame.K_F5)
    other = in_battles()
    other.tap("Continue")
    first = order(hands, 3)
    hands.press(pygame.K_F5)
    second = order(other)
    assert (hands.kept("quick").digest(), other.kept("quick").digest()) == (first, saved)
    for window in (hands, other):
        window.send(QUIT)
    assert listed() == sorted([first, second])


def test_a_battle_that_two_computers_fought_is_kept(duel):
    battle = duel.battle.rematch()
    Hands.at(battle, ("charger", "charger"))
    assert listed() == [battle.digest()]


def test_a_finished_battle_has_its_report_and_replay_and_each_leads_back(duel):
    fight_out(duel)
    hands = in_battles()
    for button, kind in (("Report", ReportScreen), ("Replay", ReplayScreen)):
        hands.tap(button)
        assert isinstance(hands.window.screen, kind)
        hands.press(pygame.K_ESCAPE)
        assert isinstance(hands.window.screen, BattlesScreen)


@pytest.mark.parametrize("players", [SOLO, SOLO[::-1], HOTSEAT])
def test_a_fogged_battle_in_progress_has_no_report_and_replays_only_its_persons_view(players):
    battle = foggy()
    battle.players = players
    battle.record()
    play(battle, 3)
    keep(battle)
    hands = in_battles()
    assert "Report" not in [spot.tag for spot in hands.window.canvas.spots]
    hands.tap("Replay")
    assert isinstance(hands.window.screen, Curtain) == (players == HOTSEAT)
    if players == HOTSEAT:
        hands.press(pygame.K_ESCAPE)  # The wrong player can leave without looking.
        hands.tap("Replay")
        hands.settle()
        hands.tap("I am ready")
    side = battle.decision.side if players == HOTSEAT else players.index("human")
    assert hands.window.screen.playhead.reel.viewpoints == (side,)


def test_deleting_asks_first_and_takes_only_that_battle():
    stock_battles()
    hands, before = in_battles(), [slot.path for slot in kept_battles()]
    for key in (pygame.K_DELETE, pygame.K_DELETE, pygame.K_RETURN, pygame.K_ESCAPE):
        hands.press(key)
    assert [slot.path for slot in kept_battles()] == before
    hands.tap("Delete", "Delete for good")
    assert [slot.path for slot in kept_battles()] == before[1:]
    assert not before[0].parent.exists()


def test_a_named_save_is_loaded_from_its_battles_page_and_the_battle_is_exported(hands):
    save_as(hands, "mine")
    saved = hands.battle.digest()
    hands.screen.menu.close()
    latest, hands = order(hands), in_battles()
    hands.tap("Export", "Done", "Load mine")
    assert hands.battle.digest() == saved
    assert [api.load(path).digest() for path in exports_folder().iterdir()] == [latest]


def test_the_saves_of_the_first_release_are_listed_and_never_changed():
    saves_folder().mkdir()
    paths = [saves_folder() / f"{stem}.json" for stem in ("auto", "earlier", "quick", "a-1")]
    contents = [gzip.decompress(packed.read_bytes()) for packed in RELEASED[:8:2]]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content)
    paths[-1].with_suffix(".label").write_text('{"name": "Mine", "about": "", "picture": ""}')
    digests = [api.load(path).digest() for path in paths]
    assert listed() == sorted(digests)
    names = {slot.label.name for slot in kept_battles()}
    assert names == {"Autosave", "Earlier autosave", "Quick save", "Mine"}
    hands = Hands()
    for key, path in ((pygame.K_c, paths[0]), (pygame.K_F9, paths[2])):
        hands.app.show_title()
        hands.window.screen.handle(pygame.Event(pygame.KEYDOWN, key=key, mod=0))  # No time passes.
        assert hands.battle.digest() == api.load(path).digest()
        hands.press(pygame.K_F5)
        hands.battle.line.delete_save(hands.battle.line.quick.path)
    assert [path.read_bytes() for path in paths] == contents


@pytest.fixture
def full(hands, monkeypatch):
    """The disk has filled up, and an order has been given since."""

    def refuse(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    hands.press(pygame.K_F5)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", refuse)
        order(hands)
        yield disk


@pytest.mark.parametrize(
    "way",
    [
        [QUIT],
        [pygame.K_F9],
        [pygame.K_ESCAPE, "Leave for the title screen"],
        [pygame.K_ESCAPE, "Start again"],
        [pygame.K_ESCAPE, "Open in the lab"],
        [pygame.K_ESCAPE, "Save or load", "All battles"],
        [pygame.K_ESCAPE, "Replay so far", pygame.K_RETURN],
        [pygame.K_ESCAPE, "Replay so far", QUIT],
    ],
)
def test_leaving_with_a_full_disk_asks_first(hands, full, way):
    latest = hands.battle.digest()
    for step in way:
        {int: hands.press, str: hands.tap}.get(type(step), hands.send)(step)
    hands.tap("Try again")
    assert (hands.window.open, type(hands.window.screen)) == (True, UnsavedScreen)
    full.undo()
    hands.tap("Try again")
    assert not (hands.window.open and isinstance(hands.window.screen, UnsavedScreen))
    assert listed() == [latest]


def test_with_a_full_disk_the_player_may_stay_or_leave_all_the_same(hands, full):
    screen = hands.screen
    hands.send(QUIT)
    hands.tap("Stay")
    assert (hands.window.open, hands.window.screen) == (True, screen)
    hands.send(QUIT)
    hands.tap("Leave unsaved")
    assert not hands.window.open


@pytest.mark.parametrize("screen", ["battles", "saves", "unsaved"])
def test_random_input_raises_nothing(screen):
    visits = Counter()
    visit(Player(), Random(1), screen, 80, visits)
    assert visits[screen] >= 80
