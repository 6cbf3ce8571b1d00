"""What follows from a figure's traits, its kit and its wounds."""

from typing import cast

from game.engine.components import Health, Weapon
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.rulesets.beats.armoury import ArmourKind, Armoury, Traits, WeaponKind
from game.rulesets.beats.clock import Tempo, tempo_of
from game.rulesets.beats.components import Effort, Fighter, Wear
from game.rulesets.beats.numbers import NUMBERS, Aim


def armoury(scene: Scene) -> Armoury:
    return cast("Armoury", scene.rules.armoury)


def traits(scene: Scene, figure: FigureId) -> Traits:
    return scene.get(figure, Fighter).traits


def tempo(scene: Scene, figure: FigureId) -> Tempo:
    return tempo_of(traits(scene, figure))


def weapon(scene: Scene, figure: FigureId) -> WeaponKind:
    return armoury(scene).weapons[scene.get(figure, Weapon).id]


def is_empty(scene: Scene, figure: FigureId) -> bool:
    return scene.get(figure, Weapon).rounds == 0


def armour(scene: Scene, figure: FigureId) -> ArmourKind:
    return armoury(scene).armours[traits(scene, figure).armour]


def durability(scene: Scene, figure: FigureId) -> int:
    return max(0, armour(scene, figure).durability - scene.get(figure, Wear).absorbed)


def capacity_left(scene: Scene, figure: FigureId) -> int:
    return max(0, traits(scene, figure).capacity - scene.get(figure, Health).damage)


def health(scene: Scene, figure: FigureId) -> float:
    return capacity_left(scene, figure) / traits(scene, figure).capacity


def maims(aim: Aim, trauma: int) -> bool:
    least = NUMBERS.aims[aim].maims_at
    return least is not None and trauma >= least


def is_maimed(scene: Scene, figure: FigureId, part: Aim) -> bool:
    wounds = scene.get(figure, Health).wounds
    return any(wound.location == part and maims(part, wound.amount) for wound in wounds)


def speed(scene: Scene, figure: FigureId) -> float:
    """Yards a round."""
    own = traits(scene, figure)
    mean = (own.agility + own.strength + own.endurance) // 3
    return mean / NUMBERS.maimed.leg_slows if is_maimed(scene, figure, "leg") else mean


def only_reacts(scene: Scene, figure: FigureId) -> bool:
    return not tempo(scene, figure).actions


def can_act_now(scene: Scene, figure: FigureId) -> bool:
    effort = scene.get(figure, Effort)
    return effort.tick == scene.tick and effort.action


def next_action(scene: Scene, figure: FigureId, earliest: int = 1) -> int:
    """The first tick with an action still to spend. The slowest have none within the battle."""
    if only_reacts(scene, figure):
        return max(earliest, scene.setup.time_limit + 1)
    effort = scene.get(figure, Effort)
    spent = effort.tick == scene.tick and not effort.action
    return tempo(scene, figure).next_action(max(earliest, scene.tick + spent))


def next_attack(scene: Scene, figure: FigureId, earliest: int = 1) -> int:
    """An empty gun takes an action to reload first."""
    tick = next_action(scene, figure, earliest)
    return next_action(scene, figure, tick + 1) if is_empty(scene, figure) else tick


def acting_order(scene: Scene, round_: int) -> list[FigureId]:
    sides = scene.setup.in_rotation(round_ - 1)

    def rank(figure: FigureId) -> tuple[int, int]:
        return -traits(scene, figure).agility, sides.index(scene.side_of(figure))

    return sorted(scene.figures(), key=rank)
