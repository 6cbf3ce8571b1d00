"""The shapes of the data files, and what a figure is made of."""

from typing import Annotated

from msgspec import Meta

from game.data import read_data, ruleset_folder
from game.engine.armoury import BaseArmoury, Entry, named
from game.engine.components import Component, Health, Weapon
from game.engine.scene import Scene
from game.protocol.decision import FigureId

Name = Annotated[str, Meta(min_length=1, max_length=40)]


class Numbers(Entry, frozen=True):
    to_hit: int
    from_behind: int
    guard_saves: int


NUMBERS = read_data(ruleset_folder(__name__, "windup") / "rules.toml", Numbers)


class WeaponKind(Entry, frozen=True):
    name: Name
    icon: str
    damage: Annotated[int, Meta(ge=1, le=100)]
    windup: Annotated[int, Meta(ge=1, le=10)]  # Pulses.
    reach: Annotated[int, Meta(ge=1, le=3)] = 1  # Cells.
    sweep: Annotated[int, Meta(ge=0, le=360)] = 0  # Degrees, centred on the target.


class Traits(Entry, frozen=True):
    """The force builder makes a form of these, with their bounds and descriptions."""

    role: Annotated[Name, Meta(description="What it is called")] = "Fighter"
    vigour: Annotated[int, Meta(ge=1, le=30, description="The damage that puts it out")] = 6
    step: Annotated[int, Meta(ge=1, le=4, description="The pulses that a step takes")] = 2
    parry: Annotated[int, Meta(ge=0, le=90, description="Its chance to parry, in 100")] = 50
    weapon: Annotated[str, Meta(description="What it swings"), named("weapons")] = "sword"


class Armoury(BaseArmoury, frozen=True):
    weapons: dict[str, WeaponKind]
    figures: dict[str, Traits]


class Fighter(Component, frozen=True, tag="windup.fighter"):
    shown = "met"
    traits: Traits


def traits_of(scene: Scene, figure: FigureId) -> Traits:
    return scene.get(figure, Fighter).traits


def weapon_of(scene: Scene, figure: FigureId) -> WeaponKind:
    armoury = scene.rules.armoury
    assert isinstance(armoury, Armoury)
    return armoury.weapons[scene.get(figure, Weapon).id]


def vigour_left(scene: Scene, figure: FigureId) -> int:
    return max(0, traits_of(scene, figure).vigour - scene.get(figure, Health).damage)


def step_time(scene: Scene, figure: FigureId) -> int:
    return traits_of(scene, figure).step
