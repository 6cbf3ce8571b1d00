"""Where the engine meets these rules."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any

import msgspec
from msgspec.structs import replace

from game.board.grid import Cell
from game.board.sight import Posture
from game.board.tariff import Leg, Tariff
from game.engine.components import (
    BATTLE,
    Attack,
    Component,
    Entity,
    Footing,
    Ground,
    Harm,
    Memories,
    Memory,
    Stance,
    Turn,
    Weapon,
)
from game.engine.ruleset import Halt, Ruleset, Threat
from game.engine.scene import Scene
from game.engine.setup import SIDES
from game.engine.table import Table
from game.errors import BadInput
from game.protocol.decision import FigureId, OneOfInput
from game.protocol.forecast import Prospect, Reach
from game.protocol.sheet import Sheet
from game.protocol.timeline import Column, Lane
from game.protocol.view import Area, Light, Look, Pose, Result
from game.rulesets.impulses import (
    aftermath,
    clock,
    cover,
    display,
    gunnery,
    impulse,
    landing,
    lanes,
    mastering,
    movement,
    news,
)
from game.rulesets.impulses.actions import handling, moving, readying, shooting, waiting
from game.rulesets.impulses.armoury import Armoury, Options, Traits
from game.rulesets.impulses.components import Bearing, Bullet, Injuries, Kit, Person, Purse, Tally
from game.rulesets.impulses.numbers import VIEW
from game.rulesets.impulses.physique import physique_of
from game.rulesets.impulses.sheet import sheet
from game.rulesets.impulses.soldier import field_of_view, posture_of, read


class Impulses(Ruleset):
    id = "impulses"
    name = "Impulses"
    blurb = "Rifles, in half seconds. Everyone acts at once, and one bullet is usually enough."
    unit = "impulse"
    time_limit = 240
    fog = True
    starting_distance = 20
    short_absence = VIEW.forgets
    refills_early = True
    order_components = (Tally, Footing)
    injury_components = (Injuries,)
    condition_components, terms = mastering.CONDITION, mastering.TERMS
    armoury_shape, options_shape, traits_shape = Armoury, Options, Traits
    armoury: Armoury

    actions = (
        moving.Go(),
        shooting.Shoot(),
        shooting.FireBurst(),
        waiting.Watch(),
        waiting.Hold(),
        readying.Duck(),
        readying.LookOver(),
        readying.DuckBack(),
        moving.ChangeStance(),
        moving.TurnRound(),
        readying.Shoulder(),
        readying.Lower(),
        readying.Brace(),
        readying.Cycle(),
        readying.Reload(),
        shooting.FireBlind(),
        waiting.Glance(),
        handling.Draw(),
        handling.PickUp(),
        handling.WorkDoor(),
        handling.FirstAid(),
        waiting.Work(),
    )

    def __init__(self, armoury: Mapping[str, Any], options: Mapping[str, Any]) -> None:
        self.armoury = msgspec.convert(armoury, Armoury)
        self.options = msgspec.convert(options, Options)
        self.armoury.check()
        self.physique = cache(partial(physique_of, self.armoury))

    def enlist(self, traits: Mapping[str, Any]) -> list[Component]:
        person = msgspec.convert(traits, Traits)
        self.armoury.worn(person)
        guns = zip((person.weapon, person.sidearm), self.armoury.carried(person), strict=False)
        in_hand, *stowed = weapons = [Weapon(name, gun.holds) for name, gun in guns]
        spare = {each.id: person.magazines * (each.rounds or 0) for each in weapons}
        return [Person(person), in_hand, Kit(next(iter(stowed), None), spare), Purse()]

    def begin(self, table: Table) -> None:
        for cell in self.options.smoke:
            if not table.board.passable(cell) or table.board.terrain(cell).protection:
                raise BadInput(f"options: Smoke needs open ground on the map, not {list(cell)}.")
            table.set_terrain(cell, cover.smoke_over(table.board.terrain(cell)))
        smoke = Ground(
            tuple(c for c in table.get(BATTLE, Ground).changes if c[1].kind == cover.SMOKE)
        )
        table.put(BATTLE, Memories(tuple(Memory(ground=smoke) for _ in SIDES)))

    def turns(self, table: Table) -> Sequence[Turn]:
        return impulse.turns(table)

    def take_turn(self, table: Table, turn: Turn) -> None:
        impulse.take(table, turn)

    def recovery_rate(self, scene: Scene, figure: FigureId) -> int:
        """A bolt does not work itself: its timer runs down as the soldier pays for it."""
        return 0

    def tariff(self, scene: Scene, figure: FigureId, posture: Posture) -> Tariff:
        return movement.tariff_of(scene, figure, posture)

    def stepped(self, table: Table, figure: FigureId, leg: Leg) -> None:
        table.put(figure, replace(table.get(figure, Tally), stepped=True))
        waiting.passed_by(table, figure)

    def halted(self, table: Table, figure: FigureId, halt: Halt) -> None:
        movement.halted(table, figure, halt)

    def resolve(self, table: Table, attack: Entity) -> None:
        flight = table.get(attack, Attack)
        assert flight.target is not None
        table.push(landing.Locate(flight.attacker, flight.target, table.get(attack, Bullet)))

    def harmed(self, table: Table, entity: Entity, harm: Harm) -> None:
        landing.harmed(table, entity, harm)

    def field_of_view(self, scene: Scene, figure: FigureId) -> float:
        return field_of_view(scene, figure)

    def posture(self, scene: Scene, figure: FigureId) -> Posture:
        return posture_of(scene.get(figure, Stance).posture, scene.get(figure, Bearing))

    def sighted(self, table: Table, figure: FigureId, enemy: FigureId, why: str) -> None:
        news.sighted(table, figure, enemy, why)

    def threat(self, scene: Scene, figure: FigureId) -> Threat:
        return "ranged" if gunnery.could_ever_fire(scene, read(scene, figure)) else "none"

    def outcome(self, scene: Scene, usual: Result | None) -> Result | None:
        """Bullets in the air land first, and a race for objectives is judged as an impulse ends."""
        racing = scene.setup.objectives and impulse.is_under_way(scene)
        return None if racing or scene.each(Attack) else usual

    def story(self, table: Table, result: Result) -> Sequence[str]:
        return list(aftermath.story(table))

    def died_later(self, table: Table, result: Result) -> Sequence[FigureId]:
        return aftermath.died_later(table, result.story)

    def clock(self, tick: int) -> str:
        return "Phase {}, impulse {}".format(*clock.phase_and_impulse(tick))

    def when(self, tick: int, now: int) -> str:
        return clock.when(tick, now)

    def health(self, scene: Scene, figure: FigureId) -> float:
        return read(scene, figure).vigour

    def look(self, scene: Scene, figure: FigureId) -> Look:
        return display.look(scene, figure)

    def sheet(self, scene: Scene, figure: FigureId) -> Sheet:
        return sheet(scene, figure)

    def columns(self, scene: Scene) -> Sequence[Column]:
        return clock.columns(scene.tick)

    def lanes(self, scene: Scene) -> Sequence[Lane]:
        return [lanes.lane(scene, figure) for figure in scene.figures()]

    @property
    def light(self) -> Light:
        return self.options.light

    def areas(self, scene: Scene) -> Sequence[Area]:
        smoke = self.options.smoke
        return (Area("Smoke", "weather_fog", smoke, "impulses.light"),) if smoke else ()

    def range_of(self, scene: Scene, figure: FigureId, ticks: int | None) -> Mapping[Cell, Reach]:
        me = read(scene, figure)
        return movement.reach(scene, me, me.pose, 0, ticks or clock.PHASE)

    def prospect(
        self, scene: Scene, attacker: FigureId, target: FigureId, attacker_at: Pose, target_at: Pose
    ) -> Prospect:
        return gunnery.prospect(scene, attacker, target, attacker_at, target_at)

    def wound_locations(self, traits: Mapping[str, Any]) -> Sequence[str]:
        return mastering.WOUND_LOCATIONS

    def backdated(self, component: Component, ticks: int) -> Component:
        return mastering.backdated(component, ticks)

    def check_condition(self, component: Component) -> None:
        mastering.check_condition(self.armoury, component)

    def wounding(self, harm: Harm) -> Sequence[Component]:
        return mastering.wounding(harm)

    def poise(self, scene: Scene, figure: FigureId) -> OneOfInput:
        return mastering.poise(scene, figure)

    def take_poise(self, table: Table, figure: FigureId, choice: str) -> None:
        mastering.take_poise(table, figure, choice)
