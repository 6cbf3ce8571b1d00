"""Lessons, done in the window."""

import pygame
import pytest

from game.lab.lessons.course import Course
from game.lab.lessons.script import lesson_named, lessons
from game.ui.battle.screen import BattleScreen
from game.ui.board.labels import Rank, labels_on
from tests.ui.lab.lab_driver import LabHands


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_a_lesson_can_be_done_with_the_mouse_and_its_words_fit(lesson):
    hands, course = LabHands(), Course(lesson)
    hands.app.lab.take(course)
    for number, step in enumerate(course.steps[:-1]):
        hands.settle()
        assert course.number == number, hands.window.notice
        assert hands.screen.words(hands.window.canvas).height <= hands.screen.CARD - 6
        if step.order:
            hands.give(course.command(step.order))
            if hands.screen.controls and hands.screen.controls.doubted:
                hands.press(pygame.K_SPACE)
        elif step.point:
            hands.click(hands.at_cell(course.goal))
        elif step.place and step.place.at:
            figure, pose = course.wanted_pose()
            hands.click(hands.at_cell(course.sandbox.state.cell(figure)), hands.at_cell(pose.cell))
        elif step.place:
            editor, camera = hands.screen.editor, hands.screen.viewport.camera
            pose = course.wanted_pose()[1]
            hands.click(
                editor.handle(camera),
                hands.at_cell(camera.layout.grid.neighbour(pose.cell, pose.facing)),
            )
        else:
            hands.press(
                {"back": pygame.K_F3, "forward": pygame.K_F4, "": pygame.K_RETURN}[step.clock]
            )
    hands.settle()
    assert course.is_last, hands.window.notice


def test_a_lesson_names_everyone_once():
    hands = LabHands()
    hands.app.lab.take(Course(lesson_named("bursts")))
    hands.settle()
    placed = labels_on(hands.window.canvas, hands.screen.viewport.camera).placed
    names = [label.text for label, _ in placed if label.rank != Rank.CHANCE]
    assert sorted(names) == ["Ada", "Bex", "Cole", "Dov"]


def test_the_tutorial_ends_in_a_battle():
    hands, course = LabHands(), Course(lesson_named("guard"))
    while not course.is_last:
        course.perform()
    hands.app.lab.take(course)
    hands.settle()
    hands.tap("Fight a battle")
    assert isinstance(hands.screen, BattleScreen)


def test_ctrl_and_s_gives_no_order_where_there_is_nothing_to_save():
    hands = LabHands()
    hands.app.lab.take(
        Course(next(each for each in lessons() if each.title.startswith("Impulses in")))
    )
    hands.settle()
    hands.press(pygame.K_s, pygame.KMOD_LCTRL)
    assert not hands.window.notice
    hands.press(pygame.K_s)
    assert hands.window.notice.startswith("Not yet")
