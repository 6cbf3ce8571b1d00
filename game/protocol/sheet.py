"""A figure's character sheet, with everything that follows from its attributes."""

from typing import Literal

from msgspec import Struct

Region = Literal[
    "head", "torso", "abdomen", "left arm", "right arm", "left leg", "right leg", "tail"
]


class Row(Struct, frozen=True):
    name: str
    value: str
    rule: str = ""


class Section(Struct, frozen=True):
    title: str
    rows: tuple[Row, ...]


class Part(Struct, frozen=True):
    """A piece of the body outline. On a beast, the arms are its forelegs."""

    region: Region
    armour: str = ""  # Short: "DR 8". Empty when bare.
    wounds: tuple[str, ...] = ()
    disabled: bool = False


class Sheet(Struct, frozen=True):
    sections: tuple[Section, ...]
    parts: tuple[Part, ...] = ()  # Empty where the ruleset has no hit locations.
