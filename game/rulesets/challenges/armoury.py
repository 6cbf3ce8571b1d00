"""The shapes of what players write: weapons, Rotes, scenes, figures and a scenario's options."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from game.engine.armoury import BaseArmoury, Entry, named
from game.errors import BadInput, look_up

Kind = Literal["physical", "mental", "social"]
KINDS: tuple[Kind, ...] = ("physical", "mental", "social")
Attribute = Literal["offense", "dexterity", "stamina", "intelligence", "wits", "charisma"]
Ability = Literal[
    "brawl", "melee", "dodge", "firearms", "athletics",
    "occult", "logic", "technology", "expression", "empathy",
]  # fmt: skip
Use = Literal["melee", "ranged", "brawl", "mental", "social", "rote"]
Track = Literal["bashing", "lethal", "composure"]

Small = Annotated[int, Meta(ge=0, le=20)]
Dots = Annotated[int, Meta(ge=0, le=10)]
Score = Annotated[float, Meta(ge=1, lt=16)]
MOST_ROTES = MOST_APPROACHES = 4

# Everybody has these.
INNATE: dict[Use, str] = {"brawl": "fists", "mental": "logic", "social": "rhetoric"}


class WeaponKind(Entry, frozen=True):
    name: str
    use: Use
    damage: Annotated[int, Meta(ge=1, le=20)]
    harm: Track = "bashing"
    icon: str = "sword"
    range: Small = 0  # The turns that it takes to run its maximum range.
    wounds: Annotated[tuple[str, ...], Meta(min_length=1)] = ("a scratch", "a bad wound")

    @property
    def is_close(self) -> bool:
        return self.use in ("melee", "brawl")

    @property
    def is_words(self) -> bool:
        return self.use in ("mental", "social")


class Rote(Entry, frozen=True):
    name: str
    effect: Literal["harm", "heal", "escape"]
    weapon: str = ""  # What a harmful Rote strikes with.
    levels: Small = 0  # What a healing Rote mends.
    paradox: Small = 0


class SceneKind(Entry, frozen=True):
    name: str
    seconds: Annotated[int, Meta(ge=1, le=86_400)]  # To a turn.
    violent: bool = True
    seen: str = "Onlookers saw it all"


class Approach(Entry, frozen=True):
    label: str
    kind: Kind
    attribute: Attribute
    ability: Ability
    difficulty: Small
    progress: Small = 0
    setback: Small = 0
    insight: Small = 0
    hint: str = ""
    icon: str = "wrench"
    success: str = "makes headway"
    failure: str = "gets nowhere"


class Initiatives(Entry, frozen=True):
    physical: Annotated[Score, Meta(description="Count for blows and escapes")] = 7.2
    mental: Annotated[Score, Meta(description="Count for arguments and Rotes")] = 6.2
    social: Annotated[Score, Meta(description="Count for swaying and rallying")] = 5.2


class Traits(Entry, frozen=True, cache_hash=True):
    role: Annotated[str, Meta(description="What the figure is called")] = "Bystander"
    offense: Annotated[Dots, Meta(description="Striking, parrying, forcing a way")] = 2
    dexterity: Annotated[Dots, Meta(description="Shooting, dodging, running")] = 2
    stamina: Annotated[Dots, Meta(description="The defence of last resort")] = 2
    intelligence: Annotated[Dots, Meta(description="Arguments, Rotes, devices")] = 2
    wits: Annotated[Dots, Meta(description="Defence against words")] = 2
    charisma: Annotated[Dots, Meta(description="Swaying and rallying")] = 2
    willpower: Annotated[Dots, Meta(description="Added to every total")] = 2
    brawl: Annotated[Dots, Meta(description="Punching and blocking")] = 1
    melee: Annotated[Dots, Meta(description="Striking and parrying")] = 0
    dodge: Annotated[Dots, Meta(description="Getting out of the way")] = 1
    firearms: Annotated[Dots, Meta(description="Shooting")] = 0
    athletics: Annotated[Dots, Meta(description="Fleeing and chasing")] = 0
    occult: Annotated[Dots, Meta(description="Aiming Rotes")] = 0
    logic: Annotated[Dots, Meta(description="Arguing and refuting")] = 0
    technology: Annotated[Dots, Meta(description="Working on devices")] = 0
    expression: Annotated[Dots, Meta(description="Swaying")] = 0
    empathy: Annotated[Dots, Meta(description="Resisting sway, and rallying")] = 0
    initiative: Annotated[Initiatives, Meta(description="The three initiatives")] = Initiatives()
    melee_weapon: Annotated[
        str, Meta(description="A close weapon, if any"), named("weapons", ("use", "melee"))
    ] = ""
    ranged_weapon: Annotated[
        str, Meta(description="A ranged weapon, if any"), named("weapons", ("use", "ranged"))
    ] = ""
    shield: Annotated[bool, Meta(description="Can use Melee against shots")] = False
    rotes: Annotated[
        tuple[str, ...], Meta(max_length=MOST_ROTES, description="Rotes known"), named("rotes")
    ] = ()
    at_maximum_range: Annotated[bool, Meta(description="Starts far off, aiming")] = False
    running: Annotated[bool, Meta(description="Starts already being chased")] = False


class Options(Entry, frozen=True):
    scene: Annotated[
        str, Meta(description="The kind of scene, which sets a turn's length"), named("scenes")
    ] = "brawl"
    names: Annotated[int, Meta(ge=1, le=200, description="Targets that a figure may name")] = 200
    always_declare: Annotated[
        bool, Meta(description="Ask even those with no reason to stay out whether they join")
    ] = False
    approaches: Annotated[
        tuple[str, ...],
        Meta(min_length=1, max_length=MOST_APPROACHES, description="Ways to work at a task"),
        named("approaches"),
    ] = ("work",)
    most_insight: Annotated[Small, Meta(description="How much easier a task can get")] = 3
    first_side_wins: Annotated[str, Meta(description="How the story ends if side 1 wins")] = ""
    second_side_wins: Annotated[str, Meta(description="How the story ends if side 2 wins")] = ""


class Armoury(BaseArmoury, frozen=True):
    weapons: dict[str, WeaponKind]
    rotes: dict[str, Rote]
    scenes: dict[str, SceneKind]
    approaches: dict[str, Approach]
    figures: dict[str, dict[str, Any]]

    def check(self) -> None:
        super().check()
        for use, weapon in INNATE.items():
            self._check_weapon(weapon, use)
        for rote in self.rotes.values():
            if rote.effect == "harm":
                self._check_weapon(rote.weapon, "rote")

    def check_figure(self, traits: Traits) -> None:
        if traits.melee_weapon:
            self._check_weapon(traits.melee_weapon, "melee")
        if traits.ranged_weapon:
            self._check_weapon(traits.ranged_weapon, "ranged")
        for rote in traits.rotes:
            look_up("Rote", rote, self.rotes)
        gun = self.weapons.get(traits.ranged_weapon)
        if traits.at_maximum_range and not (gun and gun.range):
            raise BadInput("`at_maximum_range` needs a `ranged_weapon` that has a `range`.")

    def _check_weapon(self, weapon: str, use: Use) -> None:
        fitting = {key: kind for key, kind in self.weapons.items() if kind.use == use}
        look_up(f"{use} weapon", weapon, fitting)
