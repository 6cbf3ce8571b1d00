"""What gives a figure the chance to react: an attack on it, or an enemy's step."""

from msgspec.structs import replace

from game.board.arcs import in_arc
from game.engine.components import Attack, Entity, Order, Weapon
from game.engine.scene import Scene
from game.engine.steps import Deed
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.rulesets.action_points import aiming, figures, reactions, responses
from game.rulesets.action_points.aiming import Strike
from game.rulesets.action_points.armoury import Spell
from game.rulesets.action_points.components import Declared, Mana, Noticed, Pack, Primed, Watch
from game.rulesets.action_points.numbers import NUMBERS
from game.rulesets.action_points.reactions import AskReaction, Trigger
from game.rulesets.action_points.to_hit import RollToHit


def launch(table: Table, entity: Entity) -> None:
    """An attack is paid for only now, so one that has lost its target costs nothing."""
    attack, details = table.get(entity, Attack), table.get(entity, Declared)
    attacker, target = attack.attacker, attack.target
    assert target is not None
    if not (table.is_up(attacker) and table.in_play(target)):
        return
    if not aiming.in_line(table, details.means, table.pose(attacker), table.pose(target)):
        return
    strike = aiming.strike(table, attacker, target, details.means)
    _pay_for(table, strike)
    if details.reaction:
        figures.say(table, attacker, "spends 1 held AP to shoot", "held_shot")
        table.push(RollToHit(strike, advantage=not details.at_mover))
        return
    if table.find(target, Order):
        table.alert(target, f"{table.name(attacker)} has attacked {table.name(target)}.", attacker)
    reactions.offer(table, AskReaction(target, attacker, "attacked", strike))


def _pay_for(table: Table, strike: Strike) -> None:
    attacker, means = strike.attacker, figures.armoury(table).means(strike.means)
    figures.spend(table, attacker, ap=1)
    if strike.setup:
        table.drop(attacker, Primed)
    if isinstance(means, Spell):
        mana = table.get(attacker, Mana)
        table.put(attacker, replace(mana, taps=mana.taps - means.taps))
    elif means.kind != "melee":
        held, pack = table.get(attacker, Weapon), table.get(attacker, Pack)
        table.put(attacker, Weapon(held.id, (held.rounds or 0) - 1))
        if means.kind == "gun" and held.id not in pack.fouled:
            table.put(attacker, replace(pack, fouled=(*pack.fouled, held.id)))


class Notice(Deed, frozen=True, tag="action-points.notice"):
    """After a step, once everyone has seen it."""

    mover: FigureId

    def run(self, table: Table) -> None:
        mover, before = self.mover, table.get(self.mover, Noticed)
        beside = figures.foes_beside(table, mover)
        watchers = [
            foe
            for foe, _ in table.each(Watch)
            if foe not in before.watchers and _covers(table, foe, mover)
        ]
        table.put(mover, Noticed(beside, (*before.watchers, *watchers)))
        met = [foe for foe in beside if foe not in before.beside and foe not in watchers]
        table.push(
            *(React(foe, mover, "watched") for foe in watchers),
            *(React(foe, mover, "beside") for foe in met if figures.ap(table, foe)),
        )


class React(Deed, frozen=True, tag="action-points.react"):
    figure: FigureId
    enemy: FigureId
    trigger: Trigger

    def run(self, table: Table) -> None:
        reactions.offer(table, AskReaction(self.figure, self.enemy, self.trigger))


def _covers(scene: Scene, watcher: FigureId, mover: FigureId) -> bool:
    at = scene.pose(watcher)
    return (
        scene.side_of(watcher) != scene.side_of(mover)
        and in_arc(scene.grid, at.cell, at.facing, scene.cell(mover), NUMBERS.reactions.watch_arc)
        and responses.why_no_shot(scene, watcher, mover) is None
    )
