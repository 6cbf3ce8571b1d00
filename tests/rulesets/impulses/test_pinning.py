"""A set watcher fires as an enemy appears, and before the enemy can."""

import pytest

from game.engine.components import Overwatch
from game.protocol.events import Attacked
from game.rulesets.impulses.components import Bearing
from tests.support.firefight import MISS, do, fight, rolls, turn_of
from tests.support.readings import terms

ROOM = """
    . . . . . # . . .
    . . . . . # . a .
    . . . . . # . . .
    A . . 1 . + 2 . .
    . . . . . # . . .
    . . . . . # . b .
    . . . . . # . . .
"""
TWO_DOORS = """
    . . . . . . # . . .
    . . . . . . # . . .
    . . . . . 3 + . a .
    . . . . . . # . . .
    A . . . . 1 + . . .
    . . . . . . # . . .
"""
# On the mark, in the forehead, out cold.
DROPS = [0, 1, 0, 9]
everywhere = pytest.mark.parametrize(
    ("grid", "fog"), [(grid, fog) for grid in ("square", "hex") for fog in (True, False)]
)


def set_watcher(layout=ROOM, grid="square", fog=True, seconds=4, options=None, **order):
    """A has watched for so long when a is next asked."""
    battle = fight(layout, grid, fog=fog, A={"facing": "east"}, options=options or {})
    battle.order("watch", **order)
    return do(battle, "a", "hold", seconds=seconds)


def first_terms(battle):
    return terms(rolls(battle, "shot")[0])


def shooters(battle):
    return [battle.state.name(shot.attacker) for shot in battle.events(Attacked)]


def play_on(battle, ticks=8):
    until = battle.tick + ticks
    while battle.decision and battle.tick < until:
        battle.submit(battle.decision.default or battle.command("hold"))
    return battle


@everywhere
@pytest.mark.parametrize("door", "+.")
def test_he_drops_a_man_who_rushes_in_firing_and_takes_no_shot_back(grid, fog, door):
    battle = set_watcher(ROOM.replace("+", door), grid, fog)
    battle.order("move", cell="1", contact="fire", dice=DROPS)
    assert shooters(play_on(battle)) == ["A"]
    assert not battle.state.is_up(battle.id("a"))
    assert battle.state.cell(battle.id("a"))[0] >= 5


@everywhere
def test_he_fires_in_the_impulse_in_which_the_door_opens(grid, fog):
    battle = do(set_watcher(ROOM, grid, fog), "a", "move", cell="2")
    do(battle, "a", "door", cell=(5, 3), dice=[MISS])
    opened = next(e.tick for e in battle.state.history.since(0) if "opens a door" in e.text)
    assert (shooters(battle)[0], battle.events(Attacked)[0].tick) == ("A", opened)


@pytest.mark.parametrize(("dice", "fired"), [(DROPS, ["A"]), ([MISS, MISS], ["A", "a"])])
def test_he_is_ahead_of_a_man_who_looks_over_cover_and_fires_in_one_impulse(dice, fired):
    battle = fight("A . . . . = a", A={"stance": "kneeling"}, a={"stance": "kneeling"})
    battle.state.put(battle.id("a"), Bearing(head_down=True))
    battle.resume()
    battle.order("watch")
    do(battle, "a", "hold", seconds=2)  # Until an impulse with two actions in it.
    battle.order("fire", "A", aim=1, hold="hip", shots="1", dice=dice)
    assert shooters(battle) == fired
    assert {shot.tick for shot in battle.events(Attacked)} == {5}


def test_the_pin_keeps_the_aim_that_was_built_against_a_running_man():
    battle = set_watcher(seconds=6)
    battle.order("move", cell="1", contact="press", dice=[MISS])
    assert first_terms(play_on(battle))["Aim held on the pin, 11 actions"] == 0


def test_the_aim_builds_by_the_actions_spent_idle():
    """Impulse 1 takes the aiming stance, and impulses 2 to 4 have one action each."""
    battle = set_watcher(seconds=2)
    assert battle.get("A", Overwatch).aim == 3


def test_a_watch_that_is_ordered_again_keeps_its_aim():
    battle = fight(ROOM, A={"facing": "east"})
    do(battle, "A", "watch", seconds=6)
    assert "The aim builds until impulse 1." in " ".join(battle.forecast("watch").notes)


def test_a_wide_watch_gives_a_snap_shot():
    battle = set_watcher(focus="wide")
    battle.order("move", cell="1", contact="press", dice=[MISS])
    assert first_terms(play_on(battle))["Snap shot"] == -22
    assert "A is first as a appears, with a snap shot." in battle.lines()


@pytest.mark.parametrize(("pin", "term"), [(None, "Off the pin"), ((6, 2), "Aim held on the pin")])
def test_only_the_pinned_door_gets_the_aim(pin, term):
    battle = set_watcher(TWO_DOORS, cell=pin)
    battle.order("move", cell="3", contact="press", dice=[MISS])
    assert any(name.startswith(term) for name in first_terms(play_on(battle)))


def test_the_preview_gives_the_odds_that_are_then_rolled():
    battle = fight(TWO_DOORS, A={"facing": "east"})
    told = battle.forecast("watch", cell=(6, 2))
    assert (told.pin, told.summary[:24]) == ((6, 2), "Pin the door to the east")
    battle = set_watcher(TWO_DOORS, seconds=6, cell=(6, 2))
    do(battle, "a", "move", cell=(7, 2), facing=4)
    battle.order("move", cell="3", contact="press", dice=[MISS])
    assert rolls(play_on(battle), "shot")[0].chance == told.odds.chance


def test_pinning_a_cell_behind_turns_the_watcher():
    battle = fight("1 . . A . . a", A={"facing": "east"})
    assert battle.forecast("watch", cell="1").pose.facing == 4


def test_he_has_one_first_shot_so_the_second_man_gets_in():
    layout = """
        . . . . . # a .
        A . . . . . 1 2
        . . . . . # # b
    """
    battle = fight(layout, A={"facing": "east"}, a={"facing": "south"}, b={"facing": "north"})
    battle.order("watch")
    turn_of(battle, "a").order("move", cell="1", contact="press")
    turn_of(battle, "b").order("move", cell="2", contact="press", dice=[MISS])
    assert [battle.state.cell(battle.id(letter)) for letter in "ab"] == [(6, 1), (7, 1)]
    assert sum("is first as" in line for line in battle.lines()) == 1


def test_without_the_option_nothing_is_pinned():
    battle = set_watcher(options={"readiness": False})
    battle.order("move", cell="1", contact="press")
    assert not any("pin" in line or "is first" in line for line in play_on(battle).lines())


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_gap_in_a_wall_is_pinned_unasked(grid):
    battle = fight(ROOM.replace("+", "."), grid, A={"facing": "east"})
    assert battle.forecast("watch").summary.startswith("Pin the gap to the east")


@everywhere
def test_a_door_at_the_edge_of_the_field_of_fire_is_covered_whole(grid, fog):
    """A faces the wall beside the door, which on hexes lies between two facings."""
    layout = """
        . . . . A . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . 1 . . . .
        # # # # . # # # #
        . . . . . . . . .
        . . . . . . . . a
    """
    battle = fight(layout, grid, fog=fog, A={"facing": "south-west"})
    battle.order("watch")
    do(battle, "a", "hold", seconds=3).order("move", cell="1", contact="fire", dice=DROPS)
    assert shooters(play_on(battle)) == ["A"]


def test_a_pin_on_a_place_behind_a_wall_says_that_it_is_on_the_wall():
    battle = fight(ROOM, A={"facing": "east"})
    assert battle.forecast("watch", cell=(8, 0)).summary.startswith("Pin the wall to the east")
