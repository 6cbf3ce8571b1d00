"""The veteran uses every kind of action that each ruleset has."""

import pytest

import game
from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.engine import doors
from game.engine.components import Health, Weapon
from tests.ai.asking import BLADE, PLACED, ROOMS, SHOT, a, change, orders, wound
from tests.ai.test_changing_ground import LONG_WALL, way_out
from tests.ai.test_drills import (
    EAST,
    WEST,
    beset_sentry,
    empty_gun_at_a_door,
    sentry,
    under_a_spell,
)
from tests.ai.test_explosives import at_a_group_in_cover
from tests.ai.test_nerve import duel
from tests.ai.test_objectives import CORNER, GOAL
from tests.ai.test_readiness import at_a_corner
from tests.ai.test_rescue import fallen
from tests.support.nerve import nervy
from tests.support.play import decisions
from tests.support.sketch import sketch

EVERYWHERE = {"attack", "wait", "guard", "work", "continue"}
ON_A_BOARD = EVERYWHERE | {"move", "turn", "stance", "prepare", "equip", "door", "lean"}
ON_A_BOARD |= {"throw", "suppress", "break", "aid"}
KINDS = {
    "moments": ON_A_BOARD - {"prepare"} | {"defend"},
    "impulses": ON_A_BOARD | {"look"},
    "action-points": ON_A_BOARD | {"defend", "escape"},
    "beats": ON_A_BOARD | {"defend"},
    "challenges": EVERYWHERE | {"prepare", "defend", "aid", "escape"},
}
SCENARIOS = {
    "moments": ("crossroads", "mages_at_the_ford"),
    "impulses": ("dusk_ambush",),
    "action-points": ("ambush_trail",),
    "beats": ("spectre", "turf_war"),
    "challenges": ("alley_brawl", "the_chase", "the_debate", "the_bomb"),
}
LANE = "A . . . . . . . . . . .\n. . . . . . . . # # # .\n. . . . . . . . # a . ."
FAR_END = Zone("start", "deployment", ((9, 2),), 1)


def holding_a_doorway(rules):
    text = ". # . . . . . . . . . . . .\nA + . . . . . . . . . . . a\n. # . . . . . . . . . . . ."
    post = {
        "zones": [Zone("goal", "objective", ((0, 1),))],
        "objectives": [WrittenObjective("hold", 1, "goal", 30)],
    }
    figures = {"A": a(BLADE[rules], facing="east"), "a": a(SHOT[rules], facing="west")}
    battle = sketch(rules, text, fog=False, **post, **figures)
    doors.set_door(battle.state, battle.id("A"), (1, 1), open_=True)
    battle.resume()
    return battle


def covering_a_friend(rules):
    """A can hardly hit a, who can hardly miss B."""
    if rules == "impulses":
        return duel()
    ground = "A" + " ." * 14 + " = a\n" + ". " * 14 + "B . ."
    shot = SHOT[rules]
    return nervy(rules, ground, fog=False, A=a(shot), B=a(shot), a=a(shot, stance="prone"))


def interrupted(rules):
    """A second enemy comes into sight far off, while A is on its way to the first."""
    ground = ["A" + " ." * 15 + " a", *["# # ." + " #" * 14] * 20, "# # b" + " #" * 14]
    blade = a(BLADE[rules])
    return sketch(rules, "\n".join(ground), fog=True, A=blade, a=blade, b=blade)


def unloaded(battle):
    change(battle, "A", Weapon, rounds=0)
    return battle


def beside_the_wounded(battle, **health):
    change(battle, "B", Health, **health)
    return battle


def occasions(rules):
    """For what a battle may go by without."""
    if rules in PLACED:
        yield sketch(
            rules, CORNER, zones=[GOAL], objectives=[WrittenObjective("task", 1, "goal", 3)]
        )
        yield sketch(rules, ROOMS, fog=True, on_time=1)
        yield at_a_corner(rules)
        yield at_a_group_in_cover(rules)
        yield way_out(rules, LONG_WALL.format("&"))
        yield covering_a_friend(rules)
        yield from [interrupted(rules)] if rules in BLADE else []
        yield sentry(rules, options={"facing": True} if rules in ("beats", "action-points") else {})
        yield holding_a_doorway(rules) if rules in BLADE else empty_gun_at_a_door()
    if rules == "moments":
        yield unloaded(sketch(rules, "A . . . a", A=a("archer", facing="east")))
        yield under_a_spell()
    elif rules == "impulses":
        pistol = EAST | {"sidearm": "m92f", "magazines": 0}
        yield unloaded(sketch(rules, "A . . . a", A=pistol, a=WEST))
        # Watching and firing turn a soldier by themselves, so only one with no gun need be told to.
        unarmed = sentry(rules)
        change(unarmed, "A", Weapon, id="", rounds=0)
        yield unarmed
        yield beset_sentry()
        yield sketch(rules, LANE, fog=True, on_time=1, zones=[FAR_END], A=EAST)
        walled = sketch(rules, "A B # . . a", on_time=1, A=EAST, B=EAST, a=WEST)
        yield beside_the_wounded(walled, state="down", damage=20, wakes=400)
    elif rules == "action-points":
        yield unloaded(sketch(rules, "A a", A=a("constable"), a=a("fighter")))
        walled = sketch(rules, "A B . # . . a", fog=False, A=a("druid"), B=a("fighter"))
        yield beside_the_wounded(walled, damage=25)
        beaten = sketch(
            rules, "A . . a b c", A=a("fighter"), fog=False, **dict.fromkeys("abc", a("fighter"))
        )
        wound(beaten, "A", 0.1)
        yield beaten
    elif rules == "beats":
        way = {"zones": [Zone("out", "objective", ((5, 0),))], "B": fallen("thug", 50)}
        goal = WrittenObjective("exit", 1, "out", 2)
        yield sketch(rules, "B A . . . . # a", fog=True, objectives=[goal], **way)
        yield sketch(rules, "A . . . . . . . . a", A=a("boss", weapons=["knife", "pistol"]))
        flat = a("thug", stance="prone")
        yield sketch(rules, "A . . . . . . . . a", options={"facing": True}, A=flat)
    else:
        yield sketch(rules, "A . a", A=a("bruiser"), a=a("marksman"))


def fought(scenario):
    battle = game.start(scenario, seed=0)
    if battle.state.rules.id in ("challenges", "moments"):
        battle.set_standing(battle.state.figures()[0], "defence", "always")
    return decisions(battle, ("veteran", "veteran"))


@pytest.mark.parametrize("rules", KINDS)
def test_the_veteran_uses_every_kind_of_action(rules):
    played = [each for scenario in SCENARIOS[rules] for each in fought(scenario)]
    offered = {option.intent for decision, _ in played for option in decision.enabled}
    used = {decision.option(command.option).intent for decision, command in played}
    used |= {intent for battle in occasions(rules) for intent, _ in orders(battle, 10)}
    assert offered - {"other"} <= KINDS[rules]  # Looting and restarting gain it nothing.
    assert used == KINDS[rules]
