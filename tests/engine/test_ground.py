"""Smoke, fire and breakage. Expected figures are those of the cards."""

import pytest

from game.board.field import sight_mask
from game.board.sight import POSTURES, sight
from game.engine import breakage, fire, smoke
from game.engine.components import Health
from game.errors import BadInput
from game.protocol.events import GroundChanged
from tests.ai.asking import PLACED, SHOT, a, idle
from tests.support.sketch import sketch

ON = {"breakage": True}
FIELD = """
    A . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . 1 . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . a
"""


def field(text=FIELD, rules="beats", options=ON, **given):
    """A beat is a second."""
    return sketch(rules, text, options=options, **{"fog": False, "time_limit": 500} | given)


def until(battle, tick):
    battle.resume()
    while battle.tick < tick:
        battle.submit(idle(battle))
    return battle.state.board


def turn_of(battle, letter):
    battle.resume()
    while battle.actor != letter or not battle.decision.option("move"):
        battle.submit(idle(battle))
    return battle


def row(board, number=0):
    cells = ((column, number) for column in range(board.grid.columns))
    return ["fire" if cell in board.burning else board.terrain(cell).kind for cell in cells]


def test_smoke_spreads_thins_and_clears_when_the_timeline_says():
    battle = field(rules="action-points")  # A round is 6 seconds.
    smoke.release(battle.state, (5, 2), radius=4, seconds=36)

    def eastwards(tick):
        board = until(battle, tick)
        return [board.smoke.get((column, 2), 0) for column in range(7, 12)]

    assert eastwards(1) == [0.5, 0.5, 0.2, 0, 0]
    due = [(each.label, each.tick) for each in battle.asked.timeline.milestones]
    assert due == [("Smoke thins", 6), ("Smoke clears", 8)]
    assert eastwards(2) == eastwards(5) == [0.5, 0.5, 0.5, 0.2, 0]
    assert eastwards(6) == eastwards(7) == [0.2, 0.2, 0.2, 0, 0]
    assert not until(battle, 8).smoke


@pytest.mark.parametrize("sign", "#+|&")
def test_smoke_stays_behind_a_wall_a_door_or_a_window_until_it_breaks(sign):
    battle = field(f"A . {sign} . a", "action-points")
    smoke.release(battle.state, (1, 0), radius=3)
    assert set(until(battle, 2).smoke) == {(0, 0), (1, 0)}
    breakage.strike(battle.state, (2, 0), battle.state.board.terrain((2, 0)).strength)
    assert (3, 0) in until(battle, 3).smoke


@pytest.mark.parametrize("levels", [{}, {"levels": {"1": [(5, 1)], "6": [(2, 0)]}}])
@pytest.mark.parametrize("grid", ["hex", "square"])
def test_smoke_hides_the_same_both_ways_and_over_low_walls(grid, levels):
    battle = field(FIELD.replace(". 1 .", "= = %"), grid=grid, **levels)
    smoke.release(battle.state, (5, 2))
    board = battle.state.board
    for origin in ((0, 2), (2, 0), (5, 2)):
        for eye in POSTURES:
            seen = sight_mask(board, origin, eye)
            for cell in board.grid.cells():
                there, back = sight(board, origin, cell, eye), sight(board, cell, origin, seen=eye)
                assert there.clear == back.clear == seen[board.grid.index(cell)]
    line = sight(board, (0, 2), (11, 2))
    assert (line.clear, line.obstacle_name(board)) == (False, "smoke")


@pytest.mark.parametrize("rules", PLACED)
def test_thin_smoke_spoils_a_shot_and_thick_smoke_is_named_as_stopping_it(rules):
    def shot(**cloud):
        shooter = a(SHOT[rules].replace("gunman", "detective"), facing="east")
        ground = {"smoke": [{"cells": [(2, 0), (3, 0)], **cloud}]} if cloud else None
        battle = turn_of(field("A . . . . a", rules, A=shooter, ground=ground), "A")
        option = battle.decision.option({"moments": "full", "beats": "attack"}.get(rules, "fire"))
        return battle.forecast(option.id, "a"), dict(option.inputs[0].barred).get(battle.id("a"))

    thin = shot(thins=1, clears=50)[0].odds
    assert thin.chance < shot()[0].odds.chance
    assert next(each.value for each in thin.modifiers if each.name == "Smoke") < 0
    thick, why_not = shot(thins=50)
    assert thick.route or "smoke" in (why_not or thick.refusal)  # Some walk up for a shot.


def test_fire_spreads_through_what_burns_smokes_and_leaves_ash():
    battle = field("A . , & + . , a", "action-points")
    fire.ignite(battle.state, [(1, 0), (2, 0)])
    assert row(until(battle, 2))[1:7] == ["open", "fire", "light_wall", "door", "open", "brush"]
    assert battle.state.board.smoke == {(1, 0): 0.2, (2, 0): 0.5}
    assert row(until(battle, 5))[1:7] == ["open", "ash", "fire", "fire", "open", "brush"]
    assert row(until(battle, 10))[1:7] == ["open", "ash", "ash", "broken_door", "open", "brush"]
    assert not battle.state.board.smoke


@pytest.mark.parametrize(
    ("rules", "dice", "damage"),
    [("moments", (), 8), ("beats", (), 3), ("action-points", (4,), 4), ("impulses", (7,), 7)],
)
def test_fire_harms_from_the_tick_after_it_is_lit(rules, dice, damage):
    battle = field(rules=rules)
    fire.ignite(battle.state, [(0, 0)], seconds=12)
    lit = battle.tick
    battle.load_dice(*dice)
    until(battle, lit + 2)
    assert [wound.amount for wound in battle.get("A", Health).wounds][:1] == [damage]
    assert battle.lines().count(f"A takes {damage} from the fire.") >= 1


@pytest.mark.parametrize("rules", PLACED)
def test_a_route_goes_round_a_fire_unless_there_is_no_other_way(rules):
    def route(fires):
        battle = field(
            "A . . . 1\n. . . . .\n. . . . a", rules, ground={"fires": [{"cells": fires}]}
        )
        return {step.leg.cell for step in turn_of(battle, "A").forecast("move", cell="1").route}

    assert route([(2, 0), (2, 1)]) >= {(2, 2), (4, 0)}
    assert route([(2, 0), (2, 1), (2, 2)]) >= {(2, 0), (4, 0)}


def test_a_figure_stops_when_fire_springs_up_on_its_route():
    battle = turn_of(field(), "A")
    battle.order("move", cell=(11, 0))
    fire.ignite(battle.state, [(9, 0)], seconds=30)
    assert turn_of(battle, "A").decision.why == "A sees fire in the way."


def test_walking_through_fire_within_a_round_burns():
    battle = turn_of(
        field("A . 1 . . a", "action-points", ground={"fires": [{"cells": [(1, 0)]}]}), "A"
    )
    battle.order("move", cell="1", dice=[5])
    assert (battle.state.cell(battle.id("A")), battle.get("A", Health).damage) == ((1, 0), 5)
    assert battle.decision.why == "A takes 5 from the fire."


@pytest.mark.parametrize(
    ("sign", "forces", "left"),
    [
        ("+", [10], "broken_door"),
        ("+", [5, 5], "broken_door"),
        ("+", [2] * 9, "door"),
        ("|", [2], "broken_window"),
        ("|", [62], "broken_wall"),
        ("&", [15], "light_wall"),
        ("#", [24] * 9, "wall"),
        ("#", [100], "broken_wall"),
        ("_", [9999], "void"),
    ],
)
def test_blows_add_up_if_they_are_a_quarter_of_the_strength(sign, forces, left):
    battle = field(f"A {sign} a")
    for force in forces:
        breakage.strike(battle.state, (1, 0), force)
    assert row(battle.state.board)[1] == left


@pytest.mark.parametrize("options", [{}, {"breakage": True, "by_the_book": True}])
def test_with_breakage_off_nothing_breaks_or_catches(options):
    battle = turn_of(field("A & , . a", options=options), "A")
    breakage.strike(battle.state, (1, 0), 999)
    fire.ignite(battle.state, [(1, 0), (2, 0)])
    assert not battle.decision.option("break")
    assert not battle.events(GroundChanged)
    fire.ignite(battle.state, [(3, 0)], seconds=9)
    assert row(until(battle, 12))[1:4] == ["light_wall", "brush", "open"]


@pytest.mark.parametrize(("rules", "sides"), list(zip(PLACED, (10, 10, 12, 10), strict=True)))
def test_a_figure_batters_through_a_light_wall(rules, sides):
    battle = turn_of(field("A & 1 . . . . . . a", rules), "A")
    assert battle.forecast("break", cell=(1, 0)).odds.chance == 0  # At most 15, against 16.
    battle.order("break", cell=(1, 0), dice=[5])
    assert turn_of(battle, "A").forecast("break", cell=(1, 0)).odds.chance == (sides - 4) / sides
    battle.order("break", cell=(1, 0), dice=[5])
    assert turn_of(battle, "A").forecast("move", cell="1").refusal is None
    assert "The light wall breaks." in battle.lines()


def test_a_shot_breaks_the_window_that_it_passes_through():
    battle = field("A . | . a", "action-points", A=a("detective"), dice=[12, 1])
    turn_of(battle, "A").order("fire", "a")
    while battle.decision.kind != "order":
        battle.submit(idle(battle))
    assert row(battle.state.board)[2] == "broken_window"


def test_a_broken_door_cannot_be_shut():
    battle = field("A + . . a", ground={"remains": {"broken_door": [(1, 0)]}})
    assert not turn_of(battle, "A").decision.option("door")


@pytest.mark.parametrize(
    ("ground", "message"),
    [
        ({"smoke": [{"cells": [(1, 0)]}]}, "The wall at .1, 0. can hold no smoke"),
        ({"smoke": [{"cells": [(0, 0)], "thins": 5, "clears": 2}]}, "clears before it thins"),
        ({"fires": [{"cells": [(2, 0)]}]}, "shallow water at .2, 0. cannot burn"),
        ({"scorched": [(9, 0)]}, "off the map"),
        ({"remains": {"broken_wal": [(1, 0)]}}, "broken_wall"),
        ({"damaged": [{"cells": [(0, 0)], "strength": 3}]}, "cannot break"),
    ],
)
def test_impossible_ground_is_refused(ground, message):
    with pytest.raises(BadInput, match=message):
        field("A # ~ a", ground=ground)


@pytest.mark.parametrize(
    ("sign", "broken", "stalemate"), [("#", False, True), ("#", True, False), ("&", False, False)]
)
def test_a_wall_that_is_broken_or_could_be_makes_no_stalemate(sign, broken, stalemate):
    ground = {"remains": {"broken_wall": [(2, 0)]}} if broken else None
    battle = field(f"A . {sign} . a", time_limit=10, ground=ground)
    assert (battle.result is not None) == stalemate
