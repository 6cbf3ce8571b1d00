"""Rules with no positions show a circle in place of the map."""

import math

import pygame
import pytest

from game import api
from game.ui.kit import shapes
from game.ui.picture import render_battle
from tests.ui.input_driver import Hands


def seats(hands):
    return {seat.figure.name: seat for seat in hands.screen.viewport.camera.seating.seats}


@pytest.fixture
def debate():
    return Hands.at(api.start("the_debate", seed=2))


def test_figures_stand_clockwise_by_their_highest_initiative(debate):
    view = debate.session.seat.view
    by_count = [view.figure(lane.figure).name for lane in debate.session.seat.timeline.lanes]
    middle = debate.screen.viewport.camera.seating.middle
    turns = {n: (shapes.heading(middle, s.home) + 90) % 360 for n, s in seats(debate).items()}
    assert sorted(turns, key=turns.get) == by_count


def test_a_click_on_a_name_challenges_and_the_figure_then_faces_that_way(debate):
    name = debate.session.seat.view.figure(debate.session.decision.actor).name
    debate.click(seats(debate)["Hester"].plate.center)
    debate.settle()
    own, other = seats(debate)[name], seats(debate)["Hester"]
    assert own.figure.look.circle.faces == other.figure.id
    assert own.angle == pytest.approx(shapes.heading(own.at, other.at))


def test_the_floor_is_no_cell_and_a_click_there_puts_the_action_down(debate):
    middle, before = debate.screen.viewport.camera.seating.middle, debate.battle.digest()
    debate.press(pygame.K_a)
    assert debate.screen.controls.draft.selected
    debate.click(middle)
    assert debate.screen.viewport.pointed_cell is None
    assert (debate.screen.controls.draft.selected, debate.battle.digest()) == (None, before)


def test_a_runner_is_outside_the_ring_with_its_back_to_it():
    hands = Hands.at(api.start("the_chase", seed=2))
    middle, wren = hands.screen.viewport.camera.seating.middle, seats(hands)["Wren"]
    assert math.dist(wren.at, middle) > math.dist(wren.home, middle)
    assert abs(shapes.swing(wren.angle, shapes.heading(middle, wren.at))) < 90


def test_a_picture_of_it_does_not_depend_on_the_map():
    pictures = (
        render_battle(api.start(name, seed=1, rules="challenges", size=2), (640, 480))
        for name in ("ford", "plaza")
    )
    first, second = (pygame.image.tobytes(p.subsurface(0, 60, 640, 420), "RGB") for p in pictures)
    assert first == second
