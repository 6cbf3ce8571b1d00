"""The ruleset's own figures, from `rules.toml`."""

from typing import Literal

from msgspec import Struct

from game.board.terrain import Movement
from game.data import read_asset
from game.engine.rules import GroundRules

Aim = Literal["body", "arm", "leg", "head", "hand", "face"]


class RangeNumbers(Struct, frozen=True):
    cell: int
    point_blank: int
    point_blank_bonus: int
    band: int
    band_penalty: int


class AimNumbers(Struct, frozen=True):
    penalty: int
    times: int = 1
    maims_at: int | None = None


class MaimedNumbers(Struct, frozen=True):
    arm: int
    leg: int
    leg_slows: int


class MoveNumbers(Struct, frozen=True):
    yard: int
    door: float
    detour: int
    guard_rounds: int
    terrain: dict[Movement, int]


class Numbers(Struct, frozen=True):
    round: int
    reaction_beats: tuple[int, ...]
    master: int
    usual_capacity: int
    opens_at: tuple[int, ...]
    range: RangeNumbers
    aims: dict[Aim, AimNumbers]
    maimed: MaimedNumbers
    move: MoveNumbers
    ground: GroundRules

    def __post_init__(self) -> None:
        last = self.round - 1  # The very last is the masters'.
        if len(self.opens_at) != last or self.opens_at[-1]:
            raise ValueError(f"With {self.round} beats, opens_at needs {last} figures, the last 0.")
        if self.reaction_beats[-1] != last or len(self.reaction_beats) == last:
            cure = f"End reaction_beats with {last}, and leave out an earlier beat."
            raise ValueError(f"Everyone needs a beat to react in, and somebody to act. {cure}")


NUMBERS = read_asset("rules/beats/rules.toml", Numbers)


def aim_called(name: str) -> Aim:
    return next(aim for aim in NUMBERS.aims if aim == name)
