"""The title's menu, what it remembers, and the lessons that it offers."""

import pygame
import pytest

from game import api
from game.data import MAPS
from game.lab.lessons.script import first_lesson, lessons
from game.muster.manifests import manifest_of
from game.storage.achievements import Victory, note_victory, read_achievements
from game.storage.folders import progress_path
from game.ui.app import App
from game.ui.battle.screen import BattleScreen
from game.ui.front.scene import TitleScene, opening_battle
from game.ui.kit.canvas import Canvas
from game.ui.lab.lesson import LessonScreen
from tests.ui.conftest import DUEL
from tests.ui.input_driver import HOTSEAT, SOLO, EncodingTransport, Hands


def at_title():
    hands = Hands()
    hands.app.show_title()
    hands.settle()
    return hands


def tags(hands):
    return [spot.tag for spot in hands.window.canvas.spots]


@pytest.fixture
def written(monkeypatch):
    lines, text = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *a, **k: (lines.append(a[1]), text(*a, **k))[1])
    return lines


@pytest.fixture
def duel_file(tmp_path):
    keys = 'minutes = 5\ndifficulty = "easy"\ntime_limit = 1\non_time = 1'
    (tmp_path / "duel.toml").write_text(keys + DUEL)
    return tmp_path / "duel.toml"


def newcomer(duel_file):
    hands = Hands()
    hands.app = App(hands.window, EncodingTransport, welcoming=True)
    hands.app.play(api.start(duel_file, seed=1), SOLO)
    hands.wait(1)
    return hands


def test_the_keys_reach_every_button_of_the_title():
    hands = at_title()
    wanted, reached = tags(hands), []
    for _ in range(wanted.index("Battles")):
        hands.press(pygame.K_DOWN)
    while (tag := hands.window.hovered_tag) not in reached:
        reached.append(tag)
        hands.press(pygame.K_RIGHT)
    assert reached == ["Battles", "Open", "Rules", "Settings", "Help", "Quit"]
    hands.press(pygame.K_UP)
    assert hands.window.hovered_tag == "Lab"


def test_the_fight_behind_the_title_moves_and_then_rests():
    scene, seconds = TitleScene(opening_battle()), 0
    while scene.update(2):
        seconds += 2
        assert seconds < 600
    assert any(each.look.health < 1 for each in scene._seat.view.figures)


@pytest.mark.parametrize(("players", "counts"), [(("human", "recruit"), True), (HOTSEAT, False)])
def test_a_win_over_the_computer_is_marked_on_its_scenario(duel_file, written, players, counts):
    hands, stand_in = Hands.at(api.start(duel_file, seed=1), players), api.player("charger")
    while hands.battle.result is None:
        hands.session.submit(stand_in.choose(hands.session.seat))
        hands.settle()
    assert hands.battle.result.winner == 0
    later = at_title()
    later.tap("Skirmish")
    later.window.screen.choose(duel_file)
    later.window.draw()
    assert {"About 5 minutes", "Easy"} <= {*written}
    assert ("Won as Blue against the recruit" in written) == counts


def test_the_best_win_is_the_one_shown_and_a_damaged_record_is_set_aside():
    progress_path().write_text("{ not json")
    for level in ("veteran", "elite", "recruit"):
        note_victory(Victory("moments", "Duel", "Blue", level))
    assert read_achievements().best("moments", "Duel", "Blue").against == "elite"
    assert progress_path().with_suffix(".damaged").read_text() == "{ not json"


def test_every_shipped_scenario_says_how_long_and_how_hard_it_is():
    shipped = [each for each in api.scenarios() if each.path.parent == MAPS]
    assert shipped
    assert [each.name for each in shipped if not (each.minutes and each.difficulty)] == []


def test_the_first_battle_offers_its_lesson_once_and_waits_for_it(duel_file):
    hands = newcomer(duel_file)
    before = hands.battle.digest()
    hands.press(pygame.K_RETURN)
    lesson = hands.window.screen
    assert isinstance(lesson, LessonScreen)
    while not lesson.course.is_last:
        hands.tap("Show me")
        hands.settle()
    hands.tap("Back to the battle")
    hands.settle()
    assert isinstance(hands.window.screen, BattleScreen)
    assert (hands.battle.digest(), hands.screen.menu.is_open) == (before, False)
    assert hands.session.decision
    assert read_achievements().lessons == ("moments",)


def test_an_offer_that_is_turned_down_is_not_made_again(duel_file):
    newcomer(duel_file).tap("No, just fight")
    assert not newcomer(duel_file).screen.menu.is_open


def test_learn_starts_at_the_tutorial_and_marks_what_is_done(written):
    hands = at_title()
    hands.tap("Learn")
    hands.press(pygame.K_RETURN)
    course = hands.window.screen.course
    assert course.lesson.name == "movement"
    while not course.is_last:
        course.perform()
    hands.settle()
    hands.press(pygame.K_ESCAPE)
    assert any(line.startswith(f"1 of {len(lessons())} done") for line in written)
    hands.press(pygame.K_RETURN)
    assert hands.window.screen.course.lesson.name == "facing"


@pytest.mark.parametrize("ruleset", api.RULESET_IDS)
def test_each_ruleset_has_a_first_lesson_in_which_one_attacks(ruleset):
    orders = [step.order for step in first_lesson(ruleset).script.steps if step.order]
    assert any(order.figure for order in orders)


@pytest.mark.parametrize("primer", [True, False])
def test_help_speaks_of_the_rules_in_play(duel, written, monkeypatch, primer):
    if not primer:  # As with a plug-in that has none.
        for heading in [*(book := manifest_of("moments").primer)]:
            monkeypatch.delitem(book, heading)
    duel.press(pygame.K_F1)
    assert "The rules: Moments" in written
    assert ("WHAT WINS" if primer else "MOMENTS AND SEQUENCES") in written
    duel.tap("The screen and the controls")
    assert "Quick save, quick load" in written
