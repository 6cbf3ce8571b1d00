"""With an explosive in the air or on the ground: previews, saves, undo and fog."""

from collections import Counter

import msgspec
import pytest

import game
from game.ai.commands import is_legal
from game.engine.blasts import bombs, change
from game.engine.checks import throws
from game.engine.components import BATTLE, Clock, Health
from game.engine.dice import Dice
from game.engine.explosives import Bomb, Bombs, BombSighting, Tracked
from game.protocol.decision import Command
from game.protocol.events import Blasted, Roll, Thrown
from game.rulesets import ruleset
from tests.support.blasts import fight, pass_until, throw
from tests.support.cards import cited_rules
from tests.support.sketch import YARD
from tests.support.wire import Wire

FIELD = """
    . . . . . . . # . . . . . . . .
    A . . . . . . . . 1 a . . . . .
    B . . . . . . # . . . = . . . b
"""


def fused(rules):
    """The first of the ruleset's explosives that is thrown, has a fuse and does harm."""
    kinds = ruleset(rules).stock_armoury().get("explosives", {})
    fitting = (n for n, k in kinds.items() if "fuse" in k and not {"use", "smoke"} & k.keys())
    return next(fitting, None) or pytest.skip("It has no explosives.")


def with_one(rules, text=FIELD, **given):
    return fight(rules, text, **{fused(rules): 1}, **given)


def test_it_lands_as_often_in_each_cell_as_the_preview_said(rules, grid):
    battle = with_one(rules, grid=grid)
    battle.set_pace(typed_dice=True)
    values = {"what": fused(rules)} | ({"aim": 2} if rules == "impulses" else {})
    told = battle.forecast("throw", cell="1", **values)
    battle.order("throw", cell="1", **values)
    pass_until(battle, lambda: battle.decision.kind == "dice")
    state, landed = battle.state, Counter()

    def follow(chance):
        """Every way that the dice can fall, straight on the state, until it is let go."""
        step, pause = state.stack[-1], state.snapshot()
        every = throws(step.wanted(state)[2])
        for faces in every:
            state.stack.pop()
            step.fall(state, faces, entered=False)
            if thrown := battle.events(Thrown):
                landed[thrown[0].cell] += chance / len(every)
                assert (thrown[0].tick, bombs(state)[0].due) == (told.done_at, told.blast.goes_off)
                assert battle.events(Roll)[-1].modifiers == told.odds.modifiers
            else:
                follow(chance / len(every))
            state.restore(pause)

    follow(1.0)
    assert len(landed) > 3
    assert dict(landed) == pytest.approx(dict(told.blast.landings))


def test_it_does_the_harm_that_was_foreseen(rules):
    battle = with_one(
        rules,
        "A . . . . . . . 1 a . . . . . b"
        if rules != "impulses"
        else "A . . . . . . 1 . . a . . . . b",
    )
    throw(battle, "1", fused(rules))
    pass_until(battle, lambda: battle.seat(0).view.explosives[:1] and battle.events(Thrown))
    state, victim, (bomb,) = battle.state, battle.id("a"), bombs(battle.state)
    peril, pause, lost, down = battle.seat(0).peril(victim), state.snapshot(), 0, 0
    for seed in range(100):
        state.stack.clear()
        state.set_turns(())
        state.dice = Dice(seed)
        state.put(BATTLE, Clock(bomb.due))
        battle.resume()
        lost += 1 - state.rules.combat.health(state, victim)
        down += state.get(victim, Health).state != "up"
        state.restore(pause)
    assert peril.harm > 0.1
    assert (lost / 100, down / 100) == pytest.approx((peril.harm, peril.down), abs=0.1)


def test_a_battle_reloaded_at_every_pause_of_a_throw_goes_the_same_way(rules, tmp_path):
    battle = with_one(rules, fog=True)
    battle.set_pace(typed_dice=True)
    twin = None
    command = battle.command("throw", cell="1", what=fused(rules))
    while not battle.events(Blasted) or battle.decision.kind == "dice":
        (twin or battle).save(tmp_path / "pause.json")
        twin = game.load(tmp_path / "pause.json")
        assert twin.seat(1).view.explosives == battle.seat(1).view.explosives
        for each in (battle, twin):
            each.submit(command)
        wait = next((o.id for o in battle.decision.enabled if o.intent == "wait"), "roll_for_me")
        command = battle.decision.default or Command(wait)
    assert twin.digest() == battle.digest()
    cited = set(cited_rules(msgspec.to_builtins(battle.seat(0).log)))
    assert cited <= battle.seat(0).cards.keys()


def test_a_throw_cannot_be_taken_back(rules):
    battle = with_one(rules)
    throw(battle, "1", fused(rules))
    pass_until(battle, Thrown)
    assert not battle.can_undo(0)
    assert not battle.can_undo(1)


TWO_ROOMS = """
    A . . . 1 . . . . # # . . a
    . . . . . . . 2 . # # . . .
"""


def test_one_that_a_side_cannot_see_leaves_it_no_trace(rules):
    sent = []
    for cell in ("1", "2", None):
        battle = with_one(rules, TWO_ROOMS, fog=True)
        wire = Wire(battle, 1)
        if cell:
            throw(battle, cell, fused(rules))
        pass_until(battle, lambda b=battle: b.actor == "a" and b.tick > 1, carry_on=True)
        wire.seat()
        sent.append(wire.sent)
        if cell:
            pass_until(battle, Blasted)
            assert not [e for e in battle.seat(1).log if isinstance(e, Thrown | Blasted)]
    assert sent[0] == sent[1] == sent[2]


ROUND_THE_CORNER = """
    # # # # . . . . .
    . . . . . 1 . . a
    A # # # # # # # #
"""


def test_one_that_a_side_sees_is_news_but_does_not_give_the_thrower_away(rules):
    battle = with_one(rules, ROUND_THE_CORNER, fog=True, a={"facing": "west"})
    throw(battle, "1", fused(rules))
    pass_until(battle, lambda: battle.actor == "a" and battle.events(Thrown))
    seat = battle.seat(1)
    assert "will go off" in battle.decision.why
    assert [(each.cell, each.origin) for each in seat.view.explosives] == [((5, 1), None)]
    assert [figure.name for figure in seat.view.figures] == ["a"]
    assert {bomb.owner for bomb in bombs(battle.state.known(1))} == {None}
    pass_until(battle, Blasted)
    assert [e.source for e in battle.seat(1).log if isinstance(e, Blasted)] == [None]


def test_a_move_into_a_blast_is_warned_of(rules):
    battle = with_one(rules, "A . . . . . . . . . . a")
    kind = battle.state.rules.armoury.explosives[fused(rules)]
    bomb = Bomb(fused(rules), None, (kind.radius + 1, 0), battle.tick + 9)
    battle.state.put(BATTLE, Bombs((Tracked(bomb, (BombSighting(0, bomb),)),)))
    battle.resume()
    move = next(option.id for option in battle.decision.enabled if option.intent == "move")
    assert "caught in the blast" in battle.forecast(move, cell=(3, 0)).warning


def test_the_cells_on_offer_are_those_that_will_do(rules, grid):
    every = dict.fromkeys(ruleset(rules).stock_armoury().get("explosives") or pytest.skip(), 1)
    battle = fight(rules, YARD, grid=grid, **every)
    what = battle.decision.option("throw").inputs[1]
    for choice in (each.id for each in what.choices if not each.disabled):
        tries = (battle.command("throw", cell=c, what=choice) for c in battle.state.grid.cells())
        legal = {command.cell for command in tries if is_legal(battle.asked, command)}
        assert battle.asked.reach(battle.command("throw", what=choice)).keys() == legal


def test_nobody_is_warned_of_one_that_has_gone_off():
    battle = with_one("impulses", "A . . . . . . . . . . . . . 1 # a", fog=False)
    state = battle.state
    battle.order("hold", seconds=5)
    change(state, None, Bomb("frag", battle.id("A"), (14, 0), state.tick))
    battle.order("hold", seconds=5)
    pass_until(battle, lambda: battle.actor == "a")
    assert any("will go off" in line for line in battle.lines())
    assert battle.decision.why == "The fragmentation grenade has gone off."
