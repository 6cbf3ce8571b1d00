"""What changes on the map as a battle goes on: doors, wreckage, stains, light, fog and smoke."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

import pygame
from pygame import FRect, Rect

from game.board.board import OPEN_DOOR, Board
from game.board.grid import Cell
from game.content.tiled import Layout
from game.ui.board import fumes, stains
from game.ui.board.field_marks import FieldMark
from game.ui.board.lamps import lamplight
from game.ui.board.scenery import Fog, Scenery
from game.ui.board.wreckage import draw_wreckage, wreckage_on
from game.ui.kit import shapes, theme
from game.ui.kit.theme import INK, Colour, Point


class Lighting:
    def __init__(
        self,
        scenery: Scenery,
        board: Board | None = None,
        visible: frozenset[Cell] | None = None,
        gloom: Colour | None = None,
    ) -> None:
        layout = scenery.layout
        self._scenery, self._layout, self._gloom = scenery, layout, gloom
        self._doors = _door_leaves(layout, board.clear_air) if board else ()
        self._changed = board if board and (board.fumes or wreckage_on(board)) else None
        self.moving = fumes.places_of(layout, board) if board else []
        self._frame = 0  # Of the smoke and flames, which lie in the places that are `moving`.
        self._fog = None if visible is None else Fog(layout, visible)
        self._lamps = lamplight(layout, board, scenery.lamps) if board and gloom else None
        self._board = board
        self._marks: Sequence[FieldMark] = ()
        self._stained: list[Rect] = []

    @property
    def is_plain(self) -> bool:
        return not (self._doors or self._fog or self._gloom or self._changed or self._marks)

    def stain(self, marks: Sequence[FieldMark]) -> list[Rect]:
        """Lay these from now on. Returns the areas of the map in which that makes a difference."""
        if marks == self._marks:
            return []
        changed, self._marks = {*marks} ^ {*self._marks}, marks
        self._stained = [self._place_of(mark) for mark in marks]
        return [stains.place_of(self._layout, mark) for mark in changed]

    def _place_of(self, mark: FieldMark) -> Rect:
        """Water keeps none."""
        wet = self._board and self._board.terrain(mark.cell).movement in ("wade", "swim")
        return Rect() if wet else stains.place_of(self._layout, mark)

    def lay(
        self, picture: pygame.Surface, area: Rect, magnification: float, rough: bool = False
    ) -> None:
        """All that keeps still. `picture` is of `area`, which is in magnified pixels."""
        if self._changed:
            draw_wreckage(picture, area, magnification, self._scenery, self._changed)
        for number in Rect([each / magnification for each in area]).collidelistall(self._stained):
            stains.draw_stain(picture, area, magnification, self._layout, self._marks[number])
        self._draw_doors(picture, area, magnification)
        if self._gloom:
            lit = self._lamps and self._lamps.on(picture, area, magnification, rough)
            picture.fill(self._gloom, special_flags=pygame.BLEND_RGB_MULT)
            if lit:
                picture.blit(lit, special_flags=pygame.BLEND_RGB_ADD)
        if self._fog:
            self._fog.shade(picture, area, magnification, rough)

    def stir(self, seconds: float) -> bool:
        """Move the smoke and flames to where they are at that time. Says whether they did move."""
        before = self._frame
        self._frame = fumes.frame_at(seconds, self._changed) if self._changed else 0
        return self._frame != before

    def fumed(self, picture: pygame.Surface, area: Rect, magnification: float) -> pygame.Surface:
        """A copy with the smoke and flames on it or, where there are none, the picture itself."""
        if (
            self._changed
            and Rect([each / magnification for each in area]).collidelist(self.moving) >= 0
        ):
            picture, layout = picture.copy(), self._layout
            fumes.draw_fumes(
                picture, area, magnification, layout, self._changed, self._frame, self._gloom
            )
        return picture

    def _draw_doors(self, picture: pygame.Surface, area: Rect, magnification: float) -> None:
        near = FRect(area).inflate([3 * side * magnification for side in self._layout.tile])
        for hinge, end, width in self._doors:
            if near.collidepoint(hinge[0] * magnification, hinge[1] * magnification):
                leaf = [
                    (x * magnification - area.x, y * magnification - area.y)
                    for x, y in (hinge, end)
                ]
                shapes.stroke(picture, INK, leaf, width * magnification * 0.22)
                shapes.stroke(picture, theme.TIMBER, leaf, width * magnification * 0.14)


@lru_cache(maxsize=8)
def _door_leaves(layout: Layout, board: Board) -> tuple[tuple[Point, Point, float], ...]:
    """Each door's hinge, the end of its leaf and its doorway's width, in the map's pixels."""
    if not any(each.movement == "door" or each.kind == OPEN_DOOR for each in board.palette):
        return ()
    return tuple(
        _leaf(layout, board, cell)
        for cell in board.grid.cells()
        if (terrain := board.terrain(cell)).movement == "door" or terrain.kind == OPEN_DOOR
    )


def _leaf(layout: Layout, board: Board, cell: Cell) -> tuple[Point, Point, float]:
    """The leaf hangs between the walls on either side, and swings on one of them."""
    grid, centre = board.grid, layout.centre(cell)
    beside = [grid.neighbour(cell, f) for f in range(grid.facings) if not grid.is_diagonal(f)]
    jambs = {other: shapes.between(centre, layout.centre(other), 0.5) for other in beside}

    def fit(pair: tuple[Cell, Cell]) -> tuple[int, bool, int]:
        walls = sum(end in grid and not board.passable(end) for end in pair)
        in_line = any(one == other for one, other in zip(*pair, strict=True))
        return walls, walls == 2 and in_line, round(math.dist(jambs[pair[0]], jambs[pair[1]]))

    apart = (pair for pair in combinations(beside, 2) if grid.steps(*pair) > 1)
    hinge, latch = (jambs[end] for end in max(apart, key=fit))
    ajar, width = board.terrain(cell).kind == OPEN_DOOR, math.dist(hinge, latch) * 0.94
    swung = shapes.heading(hinge, latch) + (78 if ajar else 0)
    return hinge, shapes.towards(hinge, swung, width * (0.75 if ajar else 1)), width
