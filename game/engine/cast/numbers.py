"""The figures of `assets/rules/board/cast.toml`, and the ids of its cards."""

from game.data import read_asset
from game.engine.armoury import Entry

CIVILIANS, HOSTAGES = "board.civilians", "board.hostages"
PRISONERS, CARRYING = "board.prisoners", "board.carrying"


class CastNumbers(Entry, frozen=True):
    fright: int
    flight: int
    at_heel: int
    way_out: int
    yields_at: float
    captors: int
    support: int


NUMBERS = read_asset("rules/board/cast.toml", CastNumbers)
