"""A scenario of four sides, from its briefing to its result."""

import pygame
import pytest

from game.protocol.decision import Command
from game.ui.board.allegiance import draw_mark
from game.ui.kit.canvas import Canvas
from game.ui.setup.entrances import open_scenario
from tests.support.cast import house, house_file
from tests.ui.input_driver import Hands
from tests.ui.setup.player import Player


def briefed(folder, **given):
    player = Player()
    path = house_file(folder, "moments", **given)
    open_scenario(player.window, player.app, str(path), ("human", "veteran"), lambda: None)
    player.window.draw()
    return player


def wait(hands):
    hands.give(Command("wait"))
    hands.settle()


@pytest.mark.parametrize("gang", ["Veteran", "Person"])
def test_people_are_seated_in_the_briefing_and_no_curtain_falls_between_allies(tmp_path, gang):
    player, changes = briefed(tmp_path, more="fog = true"), set()
    player.pick("Guards", "Person")
    player.pick("Gang", gang)
    player.tap("Fight")
    player.settle()
    assert player.battle.players == (
        "human",
        gang.lower().replace("person", "human"),
        "human",
        "veteran",
    )
    session = player.session
    for _ in range(6):
        if session.curtain:
            player.lift_curtain()
            player.settle()
        side = session.seat.side
        wait(player)
        if session.seat.side != side:
            changes.add((1 in (side, session.seat.side), session.curtain))
    assert changes == {(False, False)} | ({(True, True)} if gang == "Person" else set())


def test_a_person_frees_a_hostage_with_the_button_and_the_header_says_so(tmp_path):
    battle = house(tmp_path, "moments", hostage_at="[2, 1]")
    hands = Hands.at(battle, ("human", "veteran", "charger", "veteran"))

    def header():
        return next(s.tip for s in hands.window.canvas.spots if "How to win" in str(s.tip))

    assert "Get H to the van (held)" in header()
    assert hands.session.decision.option("secure").label == "Free"
    hands.give(Command("secure"))
    hands.settle()
    while hands.session.decision:
        wait(hands)
    assert hands.session.seat.view.result.story[0] == "Police: Get H to the van (done)."


def test_ally_enemy_and_neutral_differ_in_shape_alone(tmp_path):
    view, shapes = house(tmp_path, "moments").seat(0).view, []
    for figure in view.figures[:4]:
        canvas = Canvas(pygame.Surface((80, 80), pygame.SRCALPHA))
        draw_mark(canvas, view, figure, (40, 40), 18)
        shapes.append(len(pygame.mask.from_surface(canvas.surface).connected_components()))
    own, enemy, ally, neutral = shapes
    assert (own, enemy, ally) == (0, 4, 1)
    assert neutral > 8


def test_three_people_plan_in_sittings_and_the_hostage_is_never_asked(tmp_path):
    battle = house(tmp_path, "moments", hostage_side="Police", more="fog = true")
    hands, asked = Hands.at(battle, ("human", "human", "human", "veteran")), []
    session = hands.session
    session.agree(next(iter(session.welcome.spans.values())))
    for _ in range(9):
        hands.settle()
        if session.curtain:
            hands.wait(1)
            hands.press(pygame.K_RETURN)
            hands.settle()
        asked.append((session.seat.view.tick, session.decision.prompt))
        wait(hands)
    last = [prompt for tick, prompt in asked if tick == asked[-4][0]]
    assert sorted(last) == ["Plan for A", "Plan for B", "Plan for g"]
