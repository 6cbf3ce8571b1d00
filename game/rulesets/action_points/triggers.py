"""What gives a figure the chance to react: an attack on it, or an enemy's step."""

from msgspec.structs import replace

from game.board.arcs import in_arc
from game.engine.components import Attack, Entity, Weapon
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import AutomaticStep
from game.protocol.decision import FigureId
from game.rulesets.action_points import aiming, figures, reactions, responses
from game.rulesets.action_points.aiming import AttackMade
from game.rulesets.action_points.armoury import Spell
from game.rulesets.action_points.components import Declared, Mana, Noticed, Pack, Primed, Watch
from game.rulesets.action_points.numbers import NUMBERS
from game.rulesets.action_points.reactions import AskReaction, Trigger
from game.rulesets.action_points.to_hit import RollToHit


def launch(state: BattleState, entity: Entity) -> None:
    """An attack is paid for only now, so one that has lost its target costs nothing."""
    attack, details = state.get(entity, Attack), state.get(entity, Declared)
    attacker, target = attack.attacker, attack.target
    assert target is not None
    if not (state.is_up(attacker) and state.in_play(target)):
        return
    if not aiming.in_line(state, details.means, state.pose(attacker), state.pose(target)):
        return
    strike = aiming.strike(state, attacker, target, details.means)
    _pay_for(state, strike)
    if details.reaction:
        figures.say(state, attacker, "spends 1 held AP to shoot", "held_shot")
        state.push(RollToHit(strike, advantage=not details.at_mover))
        return
    if state.has_orders(target):
        state.alert(target, f"{state.name(attacker)} has attacked {state.name(target)}.", attacker)
    reactions.offer(state, AskReaction(target, attacker, "attacked", strike))


def _pay_for(state: BattleState, strike: AttackMade) -> None:
    attacker, means = strike.attacker, figures.armoury(state).means(strike.means)
    figures.spend(state, attacker, ap=1)
    if strike.setup:
        state.drop(attacker, Primed)
    if isinstance(means, Spell):
        mana = state.get(attacker, Mana)
        state.put(attacker, replace(mana, taps=mana.taps - means.taps))
    elif means.kind != "melee":
        held, pack = state.get(attacker, Weapon), state.get(attacker, Pack)
        state.put(attacker, Weapon(held.id, (held.rounds or 0) - 1))
        if means.kind == "gun" and held.id not in pack.fouled:
            state.put(attacker, replace(pack, fouled=(*pack.fouled, held.id)))


class Notice(AutomaticStep, frozen=True, tag="action-points.notice"):
    """After a step, once everyone has seen it."""

    mover: FigureId

    def run(self, state: BattleState) -> None:
        mover, before = self.mover, state.get(self.mover, Noticed)
        beside = figures.foes_beside(state, mover)
        watchers = [
            foe
            for foe, _ in state.each(Watch)
            if foe not in before.watchers and covers(state, foe, mover)
        ]
        state.put(mover, Noticed(beside, (*before.watchers, *watchers)))
        met = [foe for foe in beside if foe not in before.beside and foe not in watchers]
        state.push(
            *(React(foe, mover, "watched") for foe in watchers),
            *(React(foe, mover, "beside") for foe in met if figures.ap(state, foe)),
        )


class React(AutomaticStep, frozen=True, tag="action-points.react"):
    figure: FigureId
    enemy: FigureId
    trigger: Trigger
    pinned: bool | None = None

    def run(self, state: BattleState) -> None:
        reactions.offer(
            state, AskReaction(self.figure, self.enemy, self.trigger, None, self.pinned)
        )


def appeared(state: BattleState, watcher: FigureId, enemy: FigureId, pinned: bool) -> None:
    """By a step or in any other way. It is the watcher's one chance at him in his turn."""
    before = state.get(enemy, Noticed)
    if watcher not in before.watchers:
        state.put(enemy, replace(before, watchers=(*before.watchers, watcher)))
        state.push(React(watcher, enemy, "watched", pinned))


def covers(scene: Scene, watcher: FigureId, mover: FigureId) -> bool:
    at = scene.pose(watcher)
    return (
        scene.are_enemies(watcher, mover)
        and in_arc(scene.grid, at.eye, at.facing, scene.cell(mover), NUMBERS.reactions.watch_arc)
        and responses.why_no_shot(scene, watcher, mover) is None
    )
