"""The second phase: counting down from 15, and each figure's one action.

A figure is asked when the count reaches its highest initiative, and acts when it reaches the
initiative of the kind that it chose.
"""

from collections.abc import Sequence
from itertools import groupby

from game.engine.asking import AskOrder
from game.engine.components import BATTLE, News, Order, Turn
from game.engine.dice import D6, Die, Faces
from game.engine.objective_status import count_escape
from game.engine.orders import action_for
from game.engine.rules import Attempt, SoonestAttack
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import LookupStep
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.protocol.forecast import Precedence
from game.rulesets.challenges import (
    blows,
    character,
    clock,
    declaration,
    flight,
    magic,
    odds,
)
from game.rulesets.challenges.actions.base import OnTheCount
from game.rulesets.challenges.armoury import KINDS
from game.rulesets.challenges.components import Acted, Call, Casting
from game.rulesets.challenges.numbers import NUMBERS
from game.wording import listed

# Phases of a `Turn`: calling an initiative, answering the call, and acting.
_CALL, _ANSWER, _PERFORM = "call", "answer", "perform"
_RULE = "challenges.initiative"


def initiatives(scene: Scene, figure: FigureId) -> list[float]:
    own = character.traits(scene, figure).initiative
    return [getattr(own, kind) for kind in KINDS]


def act_of(scene: Scene, order: Order) -> OnTheCount:
    act = action_for(scene, order.command)
    assert isinstance(act, OnTheCount)
    return act


def turns(state: BattleState) -> Sequence[Turn]:
    count = clock.count_of(state.tick)
    if count == clock.TURN:
        _close_the_range(state)
    every = {each for figure in state.figures() for each in initiatives(state, figure)}
    called = sorted((each for each in every if int(each) == count), reverse=True)
    return [Turn(None, f"{_CALL} {each}") for each in called]


def take(state: BattleState, turn: Turn) -> None:
    figure, detail = turn.figure, turn.phase.rpartition(" ")[2]
    if figure is None:
        _call(state, float(detail))
    elif turn.phase == declaration.DECLARE:
        state.push(declaration.Declare(figure))
    elif turn.phase == declaration.OPEN_FIRE:
        state.push(declaration.OpenFire(figure))
    elif turn.phase == _ANSWER:
        _answer(state, figure)
    elif turn.phase == _PERFORM:
        order = state.get(figure, Order)
        act_of(state, order).perform(state, figure, order.command)
    elif turn.phase == flight.LEAVE:
        rule = "challenges.pursuit" if character.is_in(state, figure) else "challenges.leaving"
        _leave(state, figure, "gets away", rule)
    elif turn.phase == magic.VANISH:
        _leave(state, figure, "vanishes", "challenges.teleport")


def _close_the_range(state: BattleState) -> None:
    for figure in filter(state.is_up, state.figures()):
        own = character.traits(state, figure)
        if not own.at_maximum_range or not character.is_in(state, figure):
            continue
        if clock.turn_of(state.tick) == character.weapon(state, own.ranged_weapon).range + 1:
            text = f"The others have run the distance, and {state.name(figure)} is within reach."
            state.tell(Note(figure, text=text, rule="challenges.range"))
            for each in (figure, *character.opponents(state, figure)):
                state.alert(each, text, figure)


def _call(state: BattleState, initiative: float) -> None:
    state.put(BATTLE, Call(initiative))
    answering = tuple(figure for figure in state.figures() if _has_business(state, figure))
    _line_up(state, (answering,))


def _has_business(scene: Scene, figure: FigureId) -> bool:
    called = scene.get(BATTLE, Call).initiative
    if called not in initiatives(scene, figure) or not scene.is_up(figure):
        return False
    if character.has_acted(scene, figure):
        return False
    if scene.find(figure, Casting):
        return called == character.initiative(scene, figure, "mental")
    if _must_be_asked(scene, figure):
        return True
    kind = act_of(scene, scene.get(figure, Order)).kind
    return kind is None or called == character.initiative(scene, figure, kind)


def _must_be_asked(scene: Scene, figure: FigureId) -> bool:
    """News waits for the figure's first call of a turn, when every kind is still open to it."""
    first_call = scene.get(BATTLE, Call).initiative == max(initiatives(scene, figure))
    return scene.find(figure, Order) is None or (first_call and bool(scene.find(figure, News)))


def _answer(state: BattleState, figure: FigureId) -> None:
    if not _has_business(state, figure):
        return
    if state.find(figure, Casting):
        state.take_next(Turn(figure, _ANSWER))
        magic.land(state, figure)
        return
    if order := state.find(figure, Order):
        act, command = act_of(state, order), order.command
        if why := act.lapsed(state, figure, command):
            state.drop(figure, News)
            state.end_order(figure, why)
        elif not _must_be_asked(state, figure):
            option = act.option(state, figure)
            rule = option.rule if option else ""
            state.put(figure, Acted(state.tick, act.activity(state, command), rule, command.figure))
            act.break_off(state, figure)
            state.take_next(Turn(figure, _PERFORM))
            return
    state.take_next(Turn(figure, _ANSWER))
    state.push(AskOrder(figure))


def _leave(state: BattleState, figure: FigureId, phrase: str, rule: str) -> None:
    blows.put_out(state, figure, "gone", f"{state.name(figure)} {phrase}.", rule)
    count_escape(state, figure)


Ranks = tuple[tuple[FigureId, ...], ...]  # In order. Those in one rank are still tied.


def _line_up(state: BattleState, ranks: Ranks) -> None:
    if any(len(rank) > 1 for rank in ranks):
        state.push(RollOff(ranks))
    else:
        state.take_next(*(Turn(figure, _ANSWER) for rank in ranks for figure in rank))


class RollOff(LookupStep, frozen=True, tag="challenges.roll_off"):
    """The first rank that is tied rolls a d6 each, the highest going first."""

    ranks: Ranks

    decides = "the order of those who are tied"
    reads = "The highest goes first"

    def figures(self) -> tuple[FigureId, ...]:
        return next(rank for rank in self.ranks if len(rank) > 1)

    def owners(self, state: BattleState) -> tuple[str, ...]:
        return tuple(map(state.name, self.figures()))

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]]:
        return "Tied initiative", _RULE, (D6,) * len(self.figures())

    def reading(self, state: BattleState, faces: Faces) -> str:
        pairs = zip(self.figures(), faces, strict=True)
        return listed(f"{state.name(figure)} {face}" for figure, face in pairs)

    def resolve(self, state: BattleState, faces: Faces) -> None:
        tied = self.figures()
        rolled = dict(zip(tied, faces, strict=True))
        ordered = sorted(tied, key=lambda figure: -rolled[figure])
        split = tuple(tuple(rank) for _, rank in groupby(ordered, rolled.get))
        called, place = state.get(BATTLE, Call).initiative, self.ranks.index(tied)
        text = f"Dice settle the tie on {called}: {self.reading(state, faces)}."
        state.tell(Note(text=text, rule=_RULE))
        _line_up(state, (*self.ranks[:place], *split, *self.ranks[place + 1 :]))


def soonest_attack(scene: Scene, enemy: FigureId, attempt: Attempt) -> SoonestAttack | None:
    """The Rote that it is casting, or else whichever of its attacks is called first."""
    usual = odds.prospect(scene, enemy, attempt.actor)
    if casting := scene.find(enemy, Casting):
        aimed_here = casting.target == attempt.actor
        return SoonestAttack(casting.lands, usual.down, how="A Rote") if aimed_here else None
    if not usual.chance:
        return None
    tries = (odds.Blow(enemy, attempt.actor, each) for each in character.arsenal(scene, enemy))
    uses = (character.weapon(scene, b.weapon).use for b in tries if not odds.out_of_reach(scene, b))
    calls = [character.initiative(scene, enemy, NUMBERS.uses[use].kind) for use in uses]
    theirs = min(calls, key=lambda each: (_next_call(scene, enemy, each), -each))
    count = clock.count_of(attempt.tick)
    mine = max(
        (each for each in initiatives(scene, attempt.actor) if int(each) == count), default=0
    )
    tie: Precedence = "together" if theirs == mine else "before" if theirs > mine else "after"
    return SoonestAttack(_next_call(scene, enemy, theirs), usual.down, tie)


def _next_call(scene: Scene, figure: FigureId, initiative: float) -> int:
    turn = clock.turn_of(scene.tick)
    passed = not turn or initiative > scene.get(BATTLE, Call).initiative
    return clock.tick_of(turn + (passed or character.has_acted(scene, figure)), initiative)
