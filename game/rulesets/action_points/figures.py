"""Reading a figure, and keeping its accounts."""

import math
from typing import cast

from msgspec.structs import replace

from game.board.adjacency import next_to
from game.engine.components import Component, Health, Weapon
from game.engine.rules import Threat
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.rulesets.action_points.armoury import UNARMED, Armoury, Options, Traits, WeaponKind
from game.rulesets.action_points.components import Character, Pack, Points
from game.rulesets.action_points.numbers import NUMBERS, card
from game.tactics import inventory


def armoury(scene: Scene) -> Armoury:
    return cast("Armoury", scene.rules.armoury)


def options(scene: Scene) -> Options:
    return cast("Options", scene.rules.options)


def is_special(scene: Scene) -> bool:
    """An encounter with no enemy."""
    return not scene.setup.contested


def outfit(gear: Armoury, figure: Traits) -> list[Component]:
    def ready(name: str) -> Weapon:
        kind = gear.weapons[name]
        return Weapon(name, {"gun": kind.rounds, "bow": int(figure.nocked)}.get(kind.kind))

    in_hand, *stowed = map(ready, dict.fromkeys(figure.weapons or (UNARMED,)))
    return [Character(figure), in_hand, Pack(tuple(stowed), (), figure.speed_loaders, figure.loot)]


def traits(scene: Scene, figure: FigureId) -> Traits:
    return scene.get(figure, Character).traits


def hp(scene: Scene, figure: FigureId) -> int:
    return traits(scene, figure).hp - scene.get(figure, Health).damage


def health(scene: Scene, figure: FigureId) -> float:
    return max(0, hp(scene, figure)) / traits(scene, figure).hp


def threat(scene: Scene, figure: FigureId) -> Threat:
    """Anything that one of the fallen carries can be looted."""
    owners = (each for each in scene.figures() if each == figure or not scene.is_up(each))
    carried = (w for f in owners for w in inventory.carried(scene, f, Pack))
    far = any(armoury(scene).weapons[each.id].reach > 1 for each in carried)
    return "ranged" if far or traits(scene, figure).spells else "melee"


def weapon(scene: Scene, figure: FigureId) -> WeaponKind:
    return armoury(scene).weapons[scene.get(figure, Weapon).id]


def melee_weapon(scene: Scene, figure: FigureId) -> str:
    return scene.get(figure, Weapon).id if weapon(scene, figure).kind == "melee" else UNARMED


def why_not_loaded(scene: Scene, figure: FigureId) -> str | None:
    kind = weapon(scene, figure)
    if kind.kind == "melee":
        return "No bow or gun is in hand."
    if scene.get(figure, Weapon).rounds:
        return None
    return "Nock an arrow first." if kind.kind == "bow" else f"The {kind.name} is empty."


def ap(scene: Scene, figure: FigureId) -> int:
    return scene.get(figure, Points).ap


def held_after(unspent: int) -> int:
    """The AP that a figure holds on ending its turn."""
    return min(NUMBERS.points.most_held, unspent + NUMBERS.points.on_ending)


def full_move(scene: Scene, figure: FigureId) -> int:
    return traits(scene, figure).move * NUMBERS.feet


def half_move(scene: Scene, figure: FigureId) -> int:
    return math.ceil(traits(scene, figure).move / 2) * NUMBERS.feet


def spend(state: BattleState, figure: FigureId, ap: int = 0, feet: float = 0) -> None:
    points = state.get(figure, Points)
    state.put(figure, replace(points, ap=points.ap - ap, feet=points.feet - feet))


def foes(scene: Scene, figure: FigureId) -> list[FigureId]:
    """The enemies in sight who are on their feet, the nearest first."""
    here = scene.cell(figure)
    return sorted(scene.enemies(figure), key=lambda foe: scene.grid.range(here, scene.cell(foe)))


def foes_beside(scene: Scene, figure: FigureId) -> tuple[FigureId, ...]:
    here = scene.cell(figure)
    return tuple(f for f in scene.enemies(figure) if next_to(scene.board, here, scene.cell(f)))


def say(state: BattleState, figure: FigureId, phrase: str, rule: str) -> None:
    """A line of the log that begins with the figure's name."""
    state.tell(Note(figure, text=f"{state.name(figure)} {phrase}.", rule=card(rule)), figure)
