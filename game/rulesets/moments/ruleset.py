"""Where the engine meets these rules."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from typing import Any

import msgspec

from game.board.grid import Cell
from game.board.sight import Posture
from game.board.tariff import Tariff
from game.engine.components import Attack, Component, Entity, Harm, Order, Turn, Weapon
from game.engine.facing import aspect_of
from game.engine.ruleset import Halt, Ruleset
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.forecast import Prospect, Reach
from game.protocol.sheet import Sheet
from game.protocol.timeline import Column, Lane
from game.protocol.view import Look, Pose
from game.rulesets.moments import (
    blows,
    display,
    fighter,
    initiative,
    lanes,
    movement,
    resolution,
    turns,
)
from game.rulesets.moments.actions.attacking import AttackWith, Charge
from game.rulesets.moments.actions.conduct import conduct_of
from game.rulesets.moments.actions.handling import ChangeStance, ChangeWeapon, WorkDoor
from game.rulesets.moments.actions.moving import Run, TurnRound, Walk
from game.rulesets.moments.actions.waiting import Guard, Wait, Work
from game.rulesets.moments.armoury import Armoury, Options, Traits
from game.rulesets.moments.components import Fighter, Pack, Swing
from game.rulesets.moments.flurry import Strike
from game.rulesets.moments.odds import Swings, outlook

_USUAL_RANGE = 3  # Moments of walking, when `range_of` is given no number.


class Moments(Ruleset):
    id = "moments"
    name = "Moments"
    blurb = "Blades and bows. Every blow costs recovery, so strike while theirs is spent."
    unit = "moment"
    time_limit = 120
    entry_share = movement.ENTRY_SHARE
    armoury_shape, options_shape, traits_shape = Armoury, Options, Traits

    actions = (
        Walk(),
        Run(),
        AttackWith("full"),
        AttackWith("half"),
        Charge(),
        Guard(),
        Wait(),
        TurnRound(),
        ChangeStance(),
        ChangeWeapon(),
        WorkDoor(),
        Work(),
    )

    def __init__(self, armoury: Mapping[str, Any], options: Mapping[str, Any]) -> None:
        self.armoury = msgspec.convert(armoury, Armoury)
        self.options = msgspec.convert(options, Options)
        self.uses_facing = self.options.facing
        self.armoury.check()

    def standard_force(self, size: int) -> list[dict[str, Any]]:
        return [{"type": kind} for kind in islice(cycle(self.armoury.standard_force), size)]

    def enlist(self, traits: Mapping[str, Any]) -> list[Component]:
        figure, kinds = msgspec.convert(traits, Traits), self.armoury.weapons
        self.armoury.check_figure(figure)
        carried = list(dict.fromkeys(figure.weapons))
        if all(kinds[each].is_missile for each in carried):
            carried.append(self.armoury.races[figure.race].weapon)
        in_hand, *pack = (Weapon(each, kinds[each].rounds) for each in carried)
        return [Fighter(figure), in_hand, Pack(tuple(pack))]

    def begin(self, table: Table) -> None:
        initiative.begin(table)

    def turns(self, table: Table) -> Sequence[Turn]:
        return turns.of_moment(table)

    def take_turn(self, table: Table, turn: Turn) -> None:
        turns.take(table, turn)

    def tariff(self, scene: Scene, figure: FigureId, posture: Posture) -> Tariff:
        return movement.tariff_of(scene, figure, posture)

    def halted(self, table: Table, figure: FigureId, halt: Halt) -> None:
        if order := table.find(figure, Order):
            conduct_of(table, order).halted(table, figure, order.command, halt)

    def resolve(self, table: Table, attack: Entity) -> None:
        blow = table.get(attack, Attack)
        assert blow.target is not None
        table.push(Strike(blow.attacker, blow.target, table.get(attack, Swing)))

    def harmed(self, table: Table, entity: Entity, harm: Harm) -> None:
        resolution.harmed(table, entity, harm)

    def clock(self, tick: int) -> str:
        return "Sequence {}, moment {}".format(*lanes.sequence_and_moment(tick))

    def when(self, tick: int, now: int) -> str:
        return lanes.when(tick, now)

    def health(self, scene: Scene, figure: FigureId) -> float:
        return fighter.pdc_left(scene, figure) / fighter.pdc(scene, figure)

    def look(self, scene: Scene, figure: FigureId) -> Look:
        return display.look(scene, figure)

    def sheet(self, scene: Scene, figure: FigureId) -> Sheet:
        return display.sheet(scene, figure)

    def columns(self, scene: Scene) -> Sequence[Column]:
        return lanes.columns(scene)

    def lanes(self, scene: Scene) -> Sequence[Lane]:
        return [lanes.lane(scene, figure) for figure in turns.acting_order(scene)]

    def range_of(self, scene: Scene, figure: FigureId, ticks: int | None) -> Mapping[Cell, Reach]:
        return movement.reach(scene, figure, "walk", moments=ticks or _USUAL_RANGE)

    def prospect(
        self, scene: Scene, attacker: FigureId, target: FigureId, attacker_at: Pose, target_at: Pose
    ) -> Prospect:
        period, side = (
            fighter.recovery(scene, attacker),
            aspect_of(scene, target_at, attacker_at),
        )
        if not blows.can_strike(scene, attacker, attacker_at, target_at):
            return Prospect(period=period, aspect=side)
        swings = Swings("full", "full", fighter.actions(scene, attacker), single=False)
        tick = max(scene.tick + 1, fighter.ready_at(scene, attacker))
        seen = outlook(scene, attacker, target, swings, attacker_at, target_at, tick)
        return Prospect(seen.check.chance, seen.harm, seen.down, period, side)
