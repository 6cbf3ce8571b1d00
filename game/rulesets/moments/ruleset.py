"""Where the engine meets these rules."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from game.board.grid import Cell
from game.board.sight import Posture
from game.board.tariff import Leg, Tariff
from game.engine.components import Attack, Component, Entity, Harm, Order, Turn, Weapon
from game.engine.ruleset import Halt, Ruleset, Threat
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.calculators import Calculator
from game.protocol.decision import FigureId
from game.protocol.forecast import Prospect, Reach
from game.protocol.sheet import Sheet
from game.protocol.timeline import Column, Lane, Link
from game.protocol.view import Area, Look, Pose
from game.rulesets.moments import (
    calculators,
    clock,
    display,
    fighter,
    initiative,
    lanes,
    load,
    mastering,
    movement,
    resolution,
    turns,
    worth,
)
from game.rulesets.moments.actions.attacking import AttackWith, Charge, Style
from game.rulesets.moments.actions.casting import Cast, ShapeEffect
from game.rulesets.moments.actions.conduct import conduct_of
from game.rulesets.moments.actions.countering import Counter
from game.rulesets.moments.actions.handling import ChangeStance, ChangeWeapon, WorkDoor
from game.rulesets.moments.actions.loading import ChangeArmour, ShiftBaggage, piles
from game.rulesets.moments.actions.moving import Run, TurnRound, Walk
from game.rulesets.moments.actions.waiting import Guard, Wait, Work
from game.rulesets.moments.armoury import Armoury, Options, Traits
from game.rulesets.moments.components import Dressing, Effect, Elements, Fighter, Pack, Swing
from game.rulesets.moments.effects import elements, happening, mind
from game.rulesets.moments.flurry import Strike
from game.rulesets.moments.sheet import sheet


class Moments(Ruleset):
    id = "moments"
    name = "Moments"
    blurb = "Blades and Effects. Every blow costs recovery, so strike while theirs is spent."
    unit = "moment"
    time_limit = 120
    entry_share = movement.ENTRY_SHARE
    order_components = (Dressing,)
    condition_components, terms = mastering.CONDITION, mastering.TERMS
    armoury_shape, options_shape, traits_shape = Armoury, Options, Traits
    armoury: Armoury

    actions = (
        Walk(),
        Run(),
        Style(),
        Cast(),
        ShapeEffect(),
        Counter(),
        AttackWith("full"),
        AttackWith("half"),
        Charge(),
        Guard(),
        Wait(),
        TurnRound(),
        ChangeStance(),
        ChangeWeapon(),
        ChangeArmour(),
        ShiftBaggage(),
        WorkDoor(),
        Work(),
    )

    def __init__(self, armoury: Mapping[str, Any], options: Mapping[str, Any]) -> None:
        self.armoury = msgspec.convert(armoury, Armoury)
        self.options = msgspec.convert(options, Options)
        self.uses_facing = self.options.facing
        self.armoury.check()

    @classmethod
    def calculators(cls) -> Sequence[Calculator]:
        return calculators.CALCULATORS

    def enlist(self, traits: Mapping[str, Any]) -> list[Component]:
        figure, kinds = msgspec.convert(traits, Traits), self.armoury.weapons
        self.armoury.check_figure(figure)
        load.check(self.armoury, figure)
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

    def stepped(self, table: Table, figure: FigureId, leg: Leg) -> None:
        if leg.cost > leg.turning:
            mind.distract(table, figure, "step")
            elements.entered(table, figure)

    def halted(self, table: Table, figure: FigureId, halt: Halt) -> None:
        if order := table.find(figure, Order):
            conduct_of(table, order).halted(table, figure, order.command, halt)

    def resolve(self, table: Table, attack: Entity) -> None:
        blow = table.get(attack, Attack)
        if effect := table.find(attack, Effect):
            happening.begin(table, blow, effect)
        else:
            assert blow.target is not None
            table.push(Strike(blow.attacker, blow.target, table.get(attack, Swing)))

    def harmed(self, table: Table, entity: Entity, harm: Harm) -> None:
        if harm.source is not None:
            mind.distract(table, harm.target, "blow")
        resolution.harmed(table, entity, harm)

    def threat(self, scene: Scene, figure: FigureId) -> Threat:
        carried = (scene.get(figure, Weapon), *scene.get(figure, Pack).weapons)
        far = any(self.armoury.weapons[w.id].reach > 1 for w in carried if w.rounds != 0)
        return "ranged" if far or fighter.full_influence(scene, figure) else "melee"

    def seen_part(self, truth: Scene, side: int, component: Component) -> Component:
        if isinstance(component, Elements):
            return elements.seen_part(truth, side, component)
        return component

    def clock(self, tick: int) -> str:
        return "Sequence {}, moment {}".format(*clock.sequence_and_moment(tick))

    def when(self, tick: int, now: int) -> str:
        return clock.when(tick, now)

    def health(self, scene: Scene, figure: FigureId) -> float:
        return fighter.pdc_left(scene, figure) / fighter.pdc(scene, figure)

    def look(self, scene: Scene, figure: FigureId) -> Look:
        return display.look(scene, figure)

    def sheet(self, scene: Scene, figure: FigureId) -> Sheet:
        return sheet(scene, figure)

    def columns(self, scene: Scene) -> Sequence[Column]:
        return clock.columns(scene)

    def lanes(self, scene: Scene) -> Sequence[Lane]:
        return [lanes.lane(scene, figure) for figure in turns.acting_order(scene)]

    def links(self, scene: Scene) -> Sequence[Link]:
        return list(lanes.links(scene))

    def areas(self, scene: Scene) -> Sequence[Area]:
        return [*elements.areas(scene), *piles(scene)]

    def range_of(self, scene: Scene, figure: FigureId, ticks: int | None) -> Mapping[Cell, Reach]:
        return movement.reach(scene, figure, "walk", moments=ticks or movement.USUAL_RANGE)

    def prospect(
        self, scene: Scene, attacker: FigureId, target: FigureId, attacker_at: Pose, target_at: Pose
    ) -> Prospect:
        return worth.prospect(scene, attacker, target, attacker_at, target_at)

    def joined(self, table: Table, figure: FigureId) -> None:
        initiative.join(table, figure)

    def wound_locations(self, traits: Mapping[str, Any]) -> Sequence[str]:
        return mastering.wound_locations(self.armoury, msgspec.convert(traits, Traits))

    def check_condition(self, component: Component) -> None:
        mastering.check_condition(self.armoury, component)
