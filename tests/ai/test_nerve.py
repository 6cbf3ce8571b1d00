"""The veteran under the rule of nerve."""

import game
from tests.support.nerve import idle_until, nervy
from tests.support.sketch import sketch

SHAKEN = {"condition": {"nerve": {"level": 30}}}


def advice(battle, letter):
    return game.player("veteran", 1).advise(idle_until(battle, letter).asked)


def duel(**given):
    """A can hardly hit a, who can hardly miss B."""
    ground = "A" + " ." * 24 + " . a\n" + ". " * 23 + "B . . ."
    figures = {
        "A": {"type": "irregular", "skill": 0, "stance": "prone"},
        "a": {"type": "marksman", "stance": "prone"},
    }
    figures["a"] |= given.pop("a", {})
    return nervy("impulses", ground.replace("B", given.pop("friend", "B")), fog=False, **figures)


def test_it_suppresses_an_enemy_whom_it_cannot_hit_to_spare_a_friend():
    battle = duel()
    command = advice(battle, "A").command
    assert (command.option, command.cell) == ("suppress", battle.marks["a"])


def test_it_does_not_suppress_the_fearless_or_with_no_friend_to_gain_by_it():
    assert advice(duel(a={"nerve": "fearless"}), "A").command.option != "suppress"
    assert advice(duel(friend="."), "A").command.option != "suppress"


def test_a_lone_man_does_not_charge_four():
    ground = "\n".join(("A" if n == 1 else ".") + " ." * 7 + f" {e}" for n, e in enumerate("abcd"))
    figures = {"A": {"type": "swordsman"}} | {e: {"type": "archer"} for e in "abcd"}

    def gap(battle):
        command = advice(battle, "A").command
        return 8 - (battle.asked.forecast(command).pose or battle.state.pose(1)).cell[0]

    assert gap(sketch("moments", ground, **figures)) < 7
    assert gap(nervy("moments", ground, **figures)) >= 7


APART = "A" + " ." * 12 + " B # # a"


def test_a_leader_goes_to_steady_a_shaken_friend_and_such_a_one_falls_back_on_him():
    goal = {"fog": False, "A": {"leader": True}, "B": SHAKEN}
    assert advice(nervy("moments", APART, **goal), "A").reason == "Goes to steady B"
    assert advice(nervy("moments", APART, **goal), "B").reason == "Falls back on A"


def test_it_does_not_suppress_with_a_blade_at_its_throat():
    ground, blade = "A . a\n. . B", {"type": "swordsman"}
    figures = {"A": {"type": "archer"}, "B": blade, "a": blade | SHAKEN}
    battle = idle_until(nervy("moments", ground, fog=False, **figures), "A")
    plans = game.player("veteran", 1).plans(battle.asked)
    assert "suppress" not in [plan.command.option for plan in plans]
