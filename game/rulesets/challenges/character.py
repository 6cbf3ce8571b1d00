"""What follows from a figure's sheet and its wounds."""

from typing import Protocol, cast

from msgspec import Struct
from msgspec.structs import replace

from game.engine.components import Health, Wound
from game.engine.scene import Scene, remembered
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import Harmed
from game.protocol.forecast import Modifier
from game.rulesets.challenges import clock
from game.rulesets.challenges.armoury import (
    INNATE,
    Approach,
    Armoury,
    Kind,
    Options,
    SceneKind,
    Track,
    Traits,
    Use,
    WeaponKind,
)
from game.rulesets.challenges.components import Acted, Character, Involvement
from game.rulesets.challenges.numbers import NUMBERS, Pool

_PHYSICAL = ("offense", "dexterity", "stamina")


class Condition(Struct, frozen=True):
    """Levels lost on each track."""

    bashing: int = 0
    lethal: int = 0
    composure: int = 0

    @property
    def health_left(self) -> int:
        return max(0, NUMBERS.harm.health - self.bashing - self.lethal)

    @property
    def composure_left(self) -> int:
        return max(0, NUMBERS.harm.composure - self.composure)

    @property
    def share(self) -> float:
        """A product, since running out of either puts a figure out."""
        whole = NUMBERS.harm.health * NUMBERS.harm.composure
        return self.health_left * self.composure_left / whole

    @property
    def penalty(self) -> int:
        """To Physical totals."""
        return self.lethal // NUMBERS.harm.lethal_penalty

    @property
    def regained(self) -> int:
        """The composure that being rallied would give back."""
        return min(NUMBERS.rally.levels, self.composure)

    def after(self, track: Track, levels: int) -> "Condition":
        return replace(self, **{track: getattr(self, track) + levels})


class Setting(Protocol):
    """The ruleset, with the scene and the ways of working that its options name."""

    armoury: Armoury
    options: Options
    scene: SceneKind
    ways: tuple[Approach, ...]


def rules_of(scene: Scene) -> Setting:
    return cast("Setting", scene.rules)


def health(scene: Scene, figure: FigureId) -> float:
    return condition(scene, figure).share


def traits(scene: Scene, figure: FigureId) -> Traits:
    return scene.get(figure, Character).traits


def weapon(scene: Scene, weapon_id: str) -> WeaponKind:
    return rules_of(scene).armoury.weapons[weapon_id]


def weapon_for(scene: Scene, figure: FigureId, use: Use) -> str | None:
    """What the figure would use that way, if it has anything and the scene allows it."""
    if use not in ("mental", "social") and not rules_of(scene).scene.violent:
        return None
    own = traits(scene, figure)
    return {"melee": own.melee_weapon, "ranged": own.ranged_weapon, **INNATE}.get(use) or None


def arsenal(scene: Scene, figure: FigureId) -> list[str]:
    """Every weapon that the figure could use in this scene, its Rotes' among them."""
    rules = rules_of(scene)
    held = (weapon_for(scene, figure, use) for use in NUMBERS.uses)
    rotes = (rules.armoury.rotes[each] for each in traits(scene, figure).rotes)
    cast = (rote.weapon for rote in rotes if rote.effect == "harm")
    return [*filter(None, held), *cast]


def wounds_possible(scene: Scene) -> bool:
    """Where nobody comes to blows, a Rote or its backlash can still wound."""
    return rules_of(scene).scene.violent or any(traits(scene, f).rotes for f in scene.figures())


def initiative(scene: Scene, figure: FigureId, kind: Kind) -> float:
    return cast("float", getattr(traits(scene, figure).initiative, kind))


def has_acted(scene: Scene, figure: FigureId) -> bool:
    return clock.turn_of(scene.get(figure, Acted).tick) == clock.turn_of(scene.tick)


def is_in(scene: Scene, figure: FigureId) -> bool:
    return scene.get(figure, Involvement).taken == "in"


@remembered
def combatants(scene: Scene, side: int) -> list[FigureId]:
    return [each for each in scene.figures(side) if scene.is_up(each) and is_in(scene, each)]


def opponents(scene: Scene, figure: FigureId) -> list[FigureId]:
    sides = scene.setup.hostile_to(scene.side_of(figure))
    return [each for side in sides for each in combatants(scene, side)]


def comrades(scene: Scene, figure: FigureId) -> list[FigureId]:
    """The combatants on its side and its allies', itself among them."""
    sides = scene.setup.relations.alliance(scene.side_of(figure))
    return [each for side in sides for each in combatants(scene, side)]


@remembered
def distance(scene: Scene, figure: FigureId) -> int:
    """The turns, this one among them, for which a figure at maximum range is out of reach."""
    own = traits(scene, figure)
    if not own.at_maximum_range:
        return 0
    return max(0, weapon(scene, own.ranged_weapon).range - max(0, clock.turn_of(scene.tick) - 1))


@remembered
def condition(scene: Scene, figure: FigureId) -> Condition:
    lost: dict[str, int] = {}
    for wound in scene.get(figure, Health).wounds:
        lost[wound.location] = lost.get(wound.location, 0) + wound.amount
    return Condition(**lost)


def restore(state: BattleState, figure: FigureId, track: Track, levels: int) -> None:
    """Levels that come back are entered as a wound of less than nothing."""
    health = state.get(figure, Health)
    wounds = (*health.wounds, Wound(track, -levels))
    state.put(figure, replace(health, damage=health.damage - levels, wounds=wounds))
    state.tell(Harmed(figure, 0, condition(state, figure).share), figure)


def is_physical(pool: Pool) -> bool:
    return pool.attribute in _PHYSICAL


@remembered
def terms(scene: Scene, figure: FigureId, pool: Pool) -> tuple[Modifier, ...]:
    """All that is added to the figure's d6."""
    own = traits(scene, figure)
    found = [
        Modifier(name.capitalize(), getattr(own, name), "challenges.totals")
        for name in (pool.attribute, pool.ability, "willpower")
        if name
    ]
    if is_physical(pool) and (penalty := condition(scene, figure).penalty):
        found.append(Modifier("Lethal wounds", -penalty, "challenges.damage"))
    return tuple(found)


def rating(scene: Scene, figure: FigureId, pool: Pool) -> int:
    return sum(term.value for term in terms(scene, figure, pool))
