"""What a custom battle can be fought for, and how each is written in a scenario."""

from typing import Literal

from msgspec import Struct

MissionId = Literal["defeat", "hold", "task", "exit", "leader"]


class Mission(Struct, frozen=True):
    label: str
    about: str
    briefing: str  # With places for {first}, {second}, {zone}, {count}, {unit} and {leaders}.
    counted: str = ""  # What its count is called, if it has one.
    zoned: bool = False
    needs_positions: bool = False


MISSIONS: dict[MissionId, Mission] = {
    "defeat": Mission(
        "Last side standing",
        "Put every enemy out of the fight.",
        "{first} and {second} meet, and only one will keep the field.",
    ),
    "hold": Mission(
        "Hold ground",
        "Stand in a zone for long enough.",
        "{first} and {second} both want the {zone}. It counts only while no enemy is seen in it.",
        "{unit}s to hold",
        zoned=True,
        needs_positions=True,
    ),
    "task": Mission(
        "Finish a task",
        "Be the first to do the work in a zone.",
        "There is work to do at the {zone}, and {first} and {second} each mean to finish it first.",
        "Work needed",
        zoned=True,
    ),
    "exit": Mission(
        "Break through",
        "The first side must reach the far zone in time.",
        "{first} must get {count} through to the far side. {second} have only to stop them "
        "until time runs out.",
        "Figures to get out",
    ),
    "leader": Mission(
        "Bring down the leader",
        "Fell the first figure of the other force.",
        "{leaders} lead {first} and {second}. Whichever falls first loses the day.",
    ),
}
