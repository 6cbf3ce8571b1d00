"""Where the engine meets these rules."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from game.board.grid import Cell
from game.board.sight import Posture
from game.board.tariff import Tariff
from game.engine.components import Advance, Component, Entity, Harm, Order, Turn, Weapon
from game.engine.ruleset import Halt, Ruleset, Threat
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.forecast import Prospect, Reach
from game.protocol.sheet import Sheet
from game.protocol.timeline import Column, Lane, Link
from game.protocol.view import Look, Pose, Result
from game.rulesets.beats import (
    attacks,
    blows,
    clock,
    display,
    fighter,
    lanes,
    mastering,
    movement,
    risk,
    turns,
)
from game.rulesets.beats.actions.attacking import AttackOnce, Guard
from game.rulesets.beats.actions.handling import ChangeWeapon, Reload, Wait, Work
from game.rulesets.beats.actions.intention import go_on, intention_of
from game.rulesets.beats.actions.moving import ChangeStance, Go, TurnRound, WorkDoor
from game.rulesets.beats.armoury import Armoury, Options, Traits
from game.rulesets.beats.clock import ROUND
from game.rulesets.beats.components import Blow, Fighter, Pack
from game.rulesets.beats.sheet import sheet


class Beats(Ruleset):
    id = "beats"
    name = "Beats"
    blurb = (
        "Street fights. The quick act first and often, blows wait, and only one can be answered."
    )
    unit = "beat"
    time_limit = 20 * ROUND
    starting_distance = 10
    short_absence = ROUND
    condition_components, terms = mastering.CONDITION, mastering.TERMS
    armoury_shape, options_shape, traits_shape = Armoury, Options, Traits
    armoury: Armoury

    actions = (
        Go(),
        AttackOnce(),
        Guard(),
        Wait(),
        Reload(),
        ChangeWeapon(),
        TurnRound(),
        ChangeStance(),
        WorkDoor(),
        Work(),
    )

    def __init__(self, armoury: Mapping[str, Any], options: Mapping[str, Any]) -> None:
        self.armoury = msgspec.convert(armoury, Armoury)
        self.armoury.check()
        self.uses_facing = msgspec.convert(options, Options).facing

    def enlist(self, traits: Mapping[str, Any]) -> list[Component]:
        own = msgspec.convert(traits, Traits)
        self.armoury.check_figure(own)
        carried = dict.fromkeys((*own.weapons, self.armoury.unarmed))
        in_hand, *pack = (Weapon(each, self.armoury.weapons[each].rounds) for each in carried)
        return [Fighter(own), in_hand, Pack(tuple(pack))]

    def turns(self, table: Table) -> Sequence[Turn]:
        return list(turns.of_beat(table))

    def take_turn(self, table: Table, turn: Turn) -> None:
        turns.take(table, turn)

    def tariff(self, scene: Scene, figure: FigureId, posture: Posture) -> Tariff:
        return movement.tariff_of(scene, figure, posture)

    def halted(self, table: Table, figure: FigureId, halt: Halt) -> None:
        movement.settle(table, figure, halt)
        if order := table.find(figure, Order):
            intention_of(table, order).halted(table, figure, order.command, halt)

    def sighted(self, table: Table, figure: FigureId, enemy: FigureId, why: str) -> None:
        """A figure that is on the move stops at once, with the rest of its beat in hand."""
        table.alert(figure, why, enemy)
        if advance := table.find(figure, Advance):
            table.drop(figure, Advance)
            movement.settle(table, figure, Halt("blocked", advance.spent, advance.points))
            go_on(table, figure)

    def resolve(self, table: Table, attack: Entity) -> None:
        blows.land(table, table.get(attack, Blow))

    def harmed(self, table: Table, entity: Entity, harm: Harm) -> None:
        blows.suffer(table, harm)

    def threat(self, scene: Scene, figure: FigureId) -> Threat:
        return attacks.threat(scene, figure)

    def outcome(self, scene: Scene, usual: Result | None) -> Result | None:
        return None if usual and turns.last_blows_are_waiting(scene) else usual

    def clock(self, tick: int) -> str:
        return f"Round {clock.round_of(tick)}, beat {clock.beat_of(tick)}"

    def when(self, tick: int, now: int) -> str:
        return clock.when(tick, now)

    def health(self, scene: Scene, figure: FigureId) -> float:
        return fighter.capacity_left(scene, figure) / fighter.traits(scene, figure).capacity

    def look(self, scene: Scene, figure: FigureId) -> Look:
        return display.look(scene, figure)

    def sheet(self, scene: Scene, figure: FigureId) -> Sheet:
        return sheet(scene, figure)

    def columns(self, scene: Scene) -> Sequence[Column]:
        return lanes.columns(scene)

    def lanes(self, scene: Scene) -> Sequence[Lane]:
        order = fighter.acting_order(scene, clock.round_of(scene.tick))
        return [lanes.lane(scene, figure) for figure in order]

    def links(self, scene: Scene) -> Sequence[Link]:
        return list(lanes.links(scene))

    def range_of(self, scene: Scene, figure: FigureId, ticks: int | None) -> Mapping[Cell, Reach]:
        return movement.reach(scene, figure, ticks=ticks) if ticks else movement.soon(scene, figure)

    def prospect(
        self, scene: Scene, attacker: FigureId, target: FigureId, attacker_at: Pose, target_at: Pose
    ) -> Prospect:
        return risk.prospect(scene, attacker, target, attacker_at, target_at)

    def wound_locations(self, traits: Mapping[str, Any]) -> Sequence[str]:
        return mastering.LOCATIONS

    def check_condition(self, component: Component) -> None:
        mastering.check_condition(self.armoury, component)
