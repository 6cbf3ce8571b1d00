"""Where the game meets these rules, and how they are shown."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from game.engine.components import Component, Weapon
from game.engine.orders import doing
from game.engine.rules import CombatRules, EditingRules, Threat
from game.engine.ruleset import Ruleset
from game.engine.scene import Scene
from game.errors import look_up
from game.protocol.decision import FigureId
from game.protocol.sheet import Row, Sheet
from game.protocol.timeline import Lane
from game.protocol.view import Arc, Area, Badge, Look, Meter
from game.tactics import plain_rules
from game.tactics.facing import attack_width
from game.tactics.plain_orders import next_turn, ticks_in_words
from halfsecond_windup import blows
from halfsecond_windup.armoury import (
    NUMBERS,
    Armoury,
    Fighter,
    Traits,
    step_time,
    traits_of,
    vigour_left,
    weapon_of,
)
from halfsecond_windup.blows import Raised
from halfsecond_windup.orders import Guard, Swing, swing_bars


def health(scene: Scene, figure: FigureId) -> float:
    return vigour_left(scene, figure) / traits_of(scene, figure).vigour


def threat(scene: Scene, figure: FigureId) -> Threat:
    return "melee" if weapon_of(scene, figure).reach == 1 else "ranged"


def look(scene: Scene, figure: FigureId) -> Look:
    own, weapon = traits_of(scene, figure), weapon_of(scene, figure)
    raised = scene.find(figure, Raised)
    return Look(
        role=own.role,
        weapon=weapon.name,
        icon=weapon.icon,
        health=health(scene, figure),
        ready_at=raised.falls if raised and not raised.fallen else next_turn(scene, figure),
        doing=doing(scene, figure),
        meters=(Meter("Vigour", vigour_left(scene, figure), own.vigour, "windup.vigour"),),
        badges=tuple(_badges(scene, figure)) if scene.is_up(figure) else (),
        arcs=(Arc("Reach", "attack", attack_width(scene), weapon.reach, "windup.swing"),),
        preparing=raised is not None and not raised.fallen,
    )


def _badges(scene: Scene, figure: FigureId) -> Iterator[Badge]:
    for area in areas(scene):
        if scene.cell(figure) in area.cells:
            yield Badge(area.icon, f"Under {area.name}", area.rule, harmful=True)
    if scene.find(figure, Raised):
        yield Badge("shield_off", "Open: it cannot parry", "windup.open")


def sheet(scene: Scene, figure: FigureId) -> Sheet:
    own, weapon = traits_of(scene, figure), weapon_of(scene, figure)
    rows = (
        Row("Damage", str(weapon.damage), "windup.vigour"),
        Row("Wind-up", ticks_in_words(scene, weapon.windup), "windup.swing"),
        Row("Step", ticks_in_words(scene, own.step), "windup.pulses"),
        Row("Parry", f"{own.parry}%", "windup.parry"),
    )
    return plain_rules.sheet(scene, figure, *rows)


def areas(scene: Scene) -> Iterator[Area]:
    for figure, raised in scene.each(Raised):
        if not raised.fallen:
            name = f"{scene.name(figure)}'s blow, in {scene.when(raised.falls)}"
            yield Area(name, "target", raised.cells, "windup.swing", harmful=True)


def lanes(scene: Scene) -> Iterator[Lane]:
    """An enemy's order is secret, but its raised weapon is not."""
    for lane in plain_rules.lanes(scene):
        raised = scene.find(lane.figure, Raised)
        coming = raised and not raised.fallen
        yield replace(lane, bars=swing_bars(lane.figure, raised)) if raised and coming else lane


class Windup(Ruleset):
    id = "windup"
    unit = "pulse"
    time_limit = 240
    starting_distance = 6
    armoury_shape, traits_shape = Armoury, Traits
    numbers = NUMBERS
    armoury: Armoury

    clock = plain_rules.clock(unit, Raised)
    movement = plain_rules.movement(step_time)
    combat = CombatRules(
        resolve=blows.resolve,
        harmed=blows.harmed,
        health=health,
        prospect=blows.prospect,
        threat=threat,
    )
    display = replace(plain_rules.display(look), sheet=sheet, lanes=lanes, areas=areas)
    editing = EditingRules(terms=plain_rules.TERMS)
    actions = plain_rules.actions(step_time, Swing(), Guard())

    def enlist(self, traits: Mapping[str, Any]) -> list[Component]:
        own = msgspec.convert(traits, Traits)
        look_up("weapon", own.weapon, self.armoury.weapons)
        return [Fighter(own), Weapon(own.weapon)]
