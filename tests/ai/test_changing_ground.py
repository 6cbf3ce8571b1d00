"""Smoke, fire and breaches."""

import pytest

from game.board.board import Zone
from game.board.sight import sight
from game.content.scenario import WrittenObjective
from game.protocol.events import Moved
from tests.ai.asking import PLACED, SHOT, a, advice, orders
from tests.support.sketch import sketch

STREET = """
    # # # # . . . . . a . . . . . # # #
    # # # # . . . . . . . . . . . # # #
    # # # # . . . . . . . . . . . # # #
    # # # # . . . . . . . . . . . # # #
    # # # # . . . . . . . . . . . # # #
    # # # # . . . . . . . . . . . # # #
    # # # # . . . . . . . . . . . # # #
    # # # # . . . . . . . . . . . # # #
    . . . A . . . . . . . . . . . . . 1
"""
SMOKE = {"moments": "smoke_pot", "impulses": "smoke"}


def way_out(rules, text, **given):
    rows = [row.split() for row in text.strip().splitlines()]
    goal = next((row.index("1"), number) for number, row in enumerate(rows) if "1" in row)
    return sketch(
        rules,
        text,
        fog=False,
        options={"breakage": True},
        zones=[Zone("out", "objective", (goal,))],
        objectives=[WrittenObjective("exit", 1, "out")],
        **given,
    )


def walk(battle, most=60):
    """The cells that A has been in."""
    for _ in orders(battle, most):
        pass
    moves = battle.events(Moved)
    return [move.pose.cell for move in moves if move.figure == battle.id("A")]


@pytest.mark.parametrize("rules", PLACED)
def test_it_lays_smoke_and_crosses_a_watched_street_under_it(rules):
    runner = a(SHOT[rules], explosives={SMOKE.get(rules, "smoke_bomb"): 2}, facing="east")
    battle, hidden = way_out(rules, STREET, A=runner, a=a(SHOT[rules], facing="south")), []
    assert advice(battle).reason == "Lays smoke, to cross out of a's sight"
    for intent, command in orders(battle, 60):
        if intent == "move":
            route = battle.asked.forecast(command).route
            street = (step.leg.cell for step in route if 4 <= step.leg.cell[0] <= 14)
            hidden += [not sight(battle.state.board, (9, 0), cell).clear for cell in street]
    assert battle.result.winner == 0
    assert sum(hidden) > len(hidden) / 2


@pytest.mark.parametrize("rules", PLACED)
def test_it_leaves_a_fire_and_goes_round_the_next(rules):
    text = "A . . . . . 1 # a\n. . . . . . . # .\n. . . . . . . # ."
    fires = {"fires": [{"cells": [(0, 0), (3, 0), (3, 1)], "until": 99}]}
    battle = way_out(rules, text, ground=fires, A=a(SHOT[rules]))
    assert advice(battle).reason == "Gets out of the fire"
    assert {(3, 0), (3, 1)}.isdisjoint(walk(battle))
    assert battle.result.winner == 0


LONG_WALL = "A {} 1 # a\n" + ". # . # .\n" * 16 + ". . . # ."


@pytest.mark.parametrize("rules", PLACED)
def test_it_goes_through_a_breach(rules):
    battle = way_out(rules, LONG_WALL.format("#"), ground={"remains": {"broken_wall": [(1, 0)]}})
    assert set(walk(battle)) <= {(0, 0), (1, 0), (2, 0)}
    assert battle.result.winner == 0


@pytest.mark.parametrize("rules", PLACED)
def test_it_batters_a_light_wall_to_save_a_long_walk(rules):
    battle = way_out(rules, LONG_WALL.format("&"))
    assert advice(battle).reason == "Breaks through the light wall"
    assert max(row for _, row in walk(battle)) == 0
    assert battle.result.winner == 0


@pytest.mark.parametrize(("on_time", "throws"), [(2, True), (1, False)])
def test_a_side_that_must_attack_lays_smoke_before_a_dug_in_gun(on_time, throws):
    text = "\n".join(f"{near}{' .' * 24} = {far}" for near, far in ("..", "Aa", ".."))
    raider = a("scout", explosives={"smoke": 1})
    picket = a("irregular", stance="kneeling")
    battle = sketch("impulses", text, fog=False, on_time=on_time, A=raider, a=picket)
    assert advice(battle).reason.startswith("Lays smoke") == throws
