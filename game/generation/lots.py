"""Fills a room, a yard or a field, as its kind in `lots.toml` says."""

from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import Literal

from msgspec import Struct

from game.board.grid import Cell, Vector
from game.content.tiled.stock.map_plan import BASE
from game.data import read_asset
from game.generation.chance import Between, Chance
from game.generation.draft import MapDraft
from game.generation.plots import EAST, NORTH, SOUTH, WAYS, WEST, Plot, opposite, step

Arrangement = Literal[
    "all", "corners", "walls", "back", "middle", "centre", "end", "rows", "grid", "aisles", "heap"
]  # fmt: skip

_FENCES = ("low_wall", "hedge", "wall", "light_wall")
_GROUNDS = ("shallow_water", "soil", "road", "paving", BASE)  # Pieces that lie flat.
_GATE = 2
_SHORTEST_FENCE = 3
_GATELESS = 7  # A side no longer than this is walked round.


class LotPiece(Struct, frozen=True, forbid_unknown_fields=True):
    thing: str
    at: Arrangement = "all"
    count: Between | None = None  # Left out, it is a `share` of the places.
    share: float = 1


class LotKind(Struct, frozen=True, forbid_unknown_fields=True):
    noun: str = ""
    ground: str = ""  # Left out, it stays as it is.
    fences: tuple[str, ...] = ()  # One is drawn by lot, and may be "".
    pieces: tuple[LotPiece, ...] = ()
    platform: int = 0  # The level of a strip at one end or, below 0, of a pit in the middle.


@cache
def lot_kinds() -> dict[str, LotKind]:
    return read_asset("generation/lots.toml", dict[str, LotKind])


def furnish(draft: MapDraft, plot: Plot, kind: LotKind) -> None:
    """`plot` is within any walls."""
    cells = [cell for cell in draft.on_map(plot.cells()) if cell not in draft.beneath]
    draft.taken.update(cells)
    if kind.ground:
        draft.lay(cells, kind.ground)
    if kind.platform:
        _platform(draft, plot, kind.platform)
    for piece in kind.pieces:
        places = draft.on_map(_ARRANGEMENTS[piece.at](plot, draft.chance))
        places = [c for c in places if c not in draft.beneath and c not in draft.kept_clear]
        if piece.count:
            chosen = draft.chance.shuffled(places)[: draft.chance.between(*piece.count)]
        else:
            chosen = [cell for cell in places if draft.chance.happens(piece.share)]
        for cell in chosen:
            if piece.thing in _GROUNDS:
                draft.lay([cell], piece.thing)
            else:
                draft.stand(cell, piece.thing)


def fence(draft: MapDraft, plot: Plot, thing: str, sides: float = 1) -> None:
    """Round the rim, with a gate in each long side. `sides` is the share of them that it has."""
    chance = draft.chance

    def is_bare(cell: Cell) -> bool:
        return draft.things.get(cell) == BASE and cell not in draft.kept_clear

    for way in WAYS:
        line = plot.side(way).cells()
        doubled = sum(draft.things.get(step(cell, way)) in _FENCES for cell in line) > 2
        standing = sum(draft.things.get(cell) in _FENCES for cell in line) > 2
        if not thing or doubled or standing or not chance.happens(sides):
            continue
        if len(line) > _GATELESS and draft.kept_clear.isdisjoint(line):
            first = chance.between(_SHORTEST_FENCE, len(line) - _SHORTEST_FENCE - _GATE)
            draft.keep_clear(line[first : first + _GATE])
        for bare, cells in groupby(line, key=is_bare):
            run = list(cells)
            cornered = any(draft.things.get(end) == thing for end in (line[0], line[-1]))
            for cell in run * (bare and len(run) + cornered >= _SHORTEST_FENCE):
                draft.stand(cell, thing)
    draft.taken.update(plot.rim())


def enclose(draft: MapDraft, plot: Plot, kind: LotKind, sides: float = 1) -> None:
    """A lot out of doors, whose rim is its fence."""
    fence(draft, plot, draft.chance.pick(kind.fences or ("",)), sides)
    furnish(draft, plot.inner, kind)


def _platform(draft: MapDraft, plot: Plot, level: int) -> None:
    if min(plot.width, plot.height) < 4:
        return
    way = _far_end(plot)
    raised = plot.side(way, 2) if level > 0 else plot.inner
    draft.levels |= dict.fromkeys(raised.cells(), level)
    if level > 0:
        draft.stand(raised.beyond(opposite(way)).centre, "stairs")


def _far_end(plot: Plot) -> Vector:
    """The same for every piece, so that an altar stands on its platform."""
    ends = (WEST, EAST) if plot.width >= plot.height else (NORTH, SOUTH)
    return ends[(plot.left + plot.top) % 2]


def _spaced(first: int, last: int, apart: int) -> range:
    """Centred between the two."""
    return range(first + (last - first) % apart // 2, last + 1, apart)


def _grid(plot: Plot, across: int, down: int) -> list[Cell]:
    columns, rows = _spaced(plot.left, plot.right, across), _spaced(plot.top, plot.bottom, down)
    return [(column, row) for row in rows for column in columns]


def _rows(plot: Plot, _: Chance) -> list[Cell]:
    """With a way round them, and through any that are long."""
    inner = plot.inner
    return [cell for cell in _grid(inner, 1, 2) if (cell[0] - inner.left) % 3 != 2]


def _aisles(plot: Plot, _: Chance) -> list[Cell]:
    inner = plot.inner
    if min(inner.width, inner.height) < 3:
        return []
    if inner.width >= inner.height:
        return _grid(inner, 2, inner.height - 1)
    return _grid(inner, inner.width - 1, 2)


def _heap(plot: Plot, chance: Chance) -> list[Cell]:
    return Plot.about(chance.pick(plot.corners()), 3, 3).within(plot).cells()


_ARRANGEMENTS: dict[Arrangement, Callable[[Plot, Chance], list[Cell]]] = {
    "all": lambda plot, _: plot.cells(),
    "corners": lambda plot, _: plot.corners(),
    "walls": lambda plot, _: plot.rim(),
    "back": lambda plot, _: plot.side(NORTH).cells(),
    "middle": lambda plot, _: plot.inner.cells(),
    "centre": lambda plot, _: [plot.centre] * (min(plot.width, plot.height) > 2),
    "end": lambda plot, _: [plot.side(_far_end(plot)).centre],
    "rows": _rows,
    "grid": lambda plot, _: _grid(plot, 2, 2),
    "aisles": _aisles,
    "heap": _heap,
}
