"""The combat as tables, for a computer player to look ahead with."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.engine.checks import throws
from game.engine.dice import D6
from game.engine.scene import Scene
from game.engine.setup import SIDES
from game.protocol.affray import ROUND, Affray, Fighter, Ploy, Stages
from game.protocol.decision import Command, FigureId
from game.rulesets.challenges import character, clock, count, odds, stages
from game.rulesets.challenges.actions.attacking import ChallengeWith
from game.rulesets.challenges.actions.casting import Cast
from game.rulesets.challenges.actions.rallying import Rally, rally_check
from game.rulesets.challenges.armoury import Kind
from game.rulesets.challenges.components import Casting, Flight, Paradox
from game.rulesets.challenges.contest import Totals
from game.rulesets.challenges.numbers import NUMBERS
from game.rulesets.challenges.odds import Blow

# Of a challenge's two dice, only the difference matters.
_DIFFERENCES, _THROWS = np.unique([a - b for a, b in throws((D6, D6))], return_inverse=True)
_FORMS = np.arange(stages.ladder(False).penalties.max() + 1)


def affray(scene: Scene) -> Affray | None:
    """None with only one side in the combat, or while anybody is running or far off."""
    first, second = (character.combatants(scene, side) for side in SIDES)
    away = (scene.find(each, Flight) or character.distance(scene, each) for each in first + second)
    if not (first and second) or any(away):
        return None
    return Affray(tuple(_fighter(scene, each) for each in first + second), _THROWS)


def _fighter(scene: Scene, figure: FigureId) -> Fighter:
    ladder, casting = _ladder(scene, figure), scene.find(figure, Casting)
    ploys = (*_challenges(scene, figure), *_rotes(scene, figure), *_rallies(scene, figure))
    cast = casting and Command(f"rote.{casting.rote}", casting.target)
    return Fighter(
        figure,
        ladder.stage(character.condition(scene, figure), scene.get(figure, Paradox).points),
        ladder.healths,
        ladder.penalties,
        _time(max(count.initiatives(scene, figure))),
        character.has_acted(scene, figure),
        ploys,
        next((ploy for ploy in ploys if ploy.command == cast), None),
    )


def _challenges(scene: Scene, figure: FigureId) -> Iterator[Ploy]:
    free = _ladder(scene, figure).stages
    for act in scene.rules.actions:
        if isinstance(act, ChallengeWith) and (
            held := character.weapon_for(scene, figure, act.use)
        ):
            for foe in character.opponents(scene, figure):
                results = _blow(scene, Blow(figure, foe, held))
                falls = _falls(scene, figure, act.usage.kind)
                yield Ploy(Command(act.id, foe), falls, free, results, repeats=True)


def _rotes(scene: Scene, figure: FigureId) -> Iterator[Ploy]:
    known = character.traits(scene, figure).rotes if character.rules_of(scene).scene.violent else ()
    for act in scene.rules.actions:
        if not (isinstance(act, Cast) and act.rote_id in known):
            continue
        rote, falls = act.rote, ROUND + _falls(scene, figure, "mental")
        price = stages.having_cast(_ladder(scene, figure), rote)
        for foe in character.opponents(scene, figure) if rote.effect == "harm" else ():
            yield Ploy(
                Command(act.id, foe), falls, price, _blow(scene, Blow(figure, foe, rote.weapon))
            )
        for friend in _friends(scene, figure) if rote.effect == "heal" else ():
            ladder = _ladder(scene, friend)
            results = _help(ladder, stages.mended(ladder, rote), np.array([True]))
            yield Ploy(Command(act.id, friend), falls, price, results)


def _rallies(scene: Scene, figure: FigureId) -> Iterator[Ploy]:
    wins = _edge(rally_check(scene, figure).trial) + _DIFFERENCES > 0
    falls, free = _falls(scene, figure, "social"), _ladder(scene, figure).stages
    for friend in _friends(scene, figure):
        if friend != figure and character.condition(scene, friend).composure:
            ladder = _ladder(scene, friend)
            yield Ploy(
                Command(Rally.id, friend), falls, free, _help(ladder, stages.rallied(ladder), wins)
            )


def _blow(scene: Scene, blow: Blow) -> Stages:
    weapon, seen = character.weapon(scene, blow.weapon), odds.outlook(scene, blow)
    physical = character.is_physical(NUMBERS.uses[weapon.use])
    met_physically = character.is_physical(NUMBERS.defences[seen.defence])
    unhurt = _edge(seen.check.trial)
    unhurt += physical * character.condition(scene, blow.attacker).penalty
    unhurt -= met_physically * character.condition(scene, blow.target).penalty
    ladder = _ladder(scene, blow.target)
    return _struck(ladder, odds.force(scene, weapon), unhurt, physical, met_physically)


@lru_cache(maxsize=128)
def _struck(
    ladder: stages.Ladder, force: odds.Force, edge: int, physical: bool, met_physically: bool
) -> Stages:
    """The edge is of the attacker's total over the defender's, with neither of them hurt."""
    edges = edge - physical * _FORMS[:, None] + met_physically * ladder.penalties
    margins = np.maximum(0, edges[..., None] + _DIFFERENCES)
    levels = np.array([0, *map(force.levels, range(1, margins.max() + 1))])
    results: Stages = stages.harmed(ladder, force.track)[levels[margins], ladder.stages[:, None]]
    return results


def _help(ladder: stages.Ladder, helped: Stages, succeeds: NDArray[np.bool_]) -> Stages:
    results = np.where(succeeds, helped[:, None], ladder.stages[:, None])
    return np.broadcast_to(results, (len(_FORMS), len(helped), len(_DIFFERENCES)))


def _edge(trial: Totals) -> int:
    return trial.own - trial.others[0]


def _friends(scene: Scene, figure: FigureId) -> list[FigureId]:
    return character.combatants(scene, scene.side_of(figure))


def _ladder(scene: Scene, figure: FigureId) -> stages.Ladder:
    return stages.ladder(bool(character.traits(scene, figure).rotes))


def _falls(scene: Scene, figure: FigureId, kind: Kind) -> int:
    return _time(character.initiative(scene, figure, kind))


def _time(initiative: float) -> int:
    """The count runs down from just under 16 to 1."""
    return int(ROUND * (1 - initiative / (clock.TURN + 1)))
