"""The ruleset's own figures, from `rules.toml`."""

from typing import Literal

from msgspec import Struct

from game.data import read_asset
from game.rulesets.challenges.armoury import Ability, Attribute, Kind, Use


class Pool(Struct, frozen=True, kw_only=True):
    """What is added to Willpower and a d6."""

    attribute: Attribute
    ability: Ability | None = None


class Usage(Pool, frozen=True):
    label: str
    key: str
    kind: Kind
    style: Literal["swing", "shot", "arrow", "word"]
    verb: str
    defences: tuple[str, ...]


class Method(Pool, frozen=True):
    done: str
    icon: str
    key: str


class RallyNumbers(Pool, frozen=True):
    difficulty: int
    levels: int


class HarmNumbers(Struct, frozen=True):
    health: int
    composure: int
    margin: int
    lethal_penalty: int
    words_in_a_fight: int


class ParadoxNumbers(Struct, frozen=True):
    safe: int


class EscapeNumbers(Struct, frozen=True):
    force: Pool
    run: Pool


class Numbers(Struct, frozen=True):
    count: int
    harm: HarmNumbers
    paradox: ParadoxNumbers
    rally: RallyNumbers
    escape: EscapeNumbers
    uses: dict[Use, Usage]
    defences: dict[str, Method]

    def __post_init__(self) -> None:
        for use, usage in self.uses.items():
            if usage.style != "word" and all(self.defences[d].ability for d in usage.defences):
                cure = "Keep one that needs no ability, as stamina does in the book."
                raise ValueError(f"A figure might have none of uses.{use}.defences. {cure}")


NUMBERS = read_asset("rules/challenges/rules.toml", Numbers)
