"""Builds the board and the art from a parsed map."""

from pathlib import Path
from typing import get_args

import pygame
from msgspec.structs import replace

from game.board.board import Board, Zone
from game.board.grid import Cell
from game.content.places import at
from game.content.tiled.adapter import ParsedMap, custom, object_class
from game.content.tiled.art import DrawOrder, GameMap
from game.content.tiled.elements import choice
from game.content.tiled.exposure import exposed
from game.content.tiled.files import read_document
from game.content.tiled.legend import Legend
from game.content.tiled.meaning import zone_kind, zone_side
from game.content.tiled.project import project_of
from game.content.tiled.shapes import Coverage
from game.content.tiled.sprites import ArtBuilder
from game.content.tiled.survey import Survey
from game.errors import BadInput


def read(path: Path, legend: Legend | None) -> GameMap:
    root = read_document(path, "map")
    parsed = ParsedMap(root, project_of(path))
    _check_tiles(parsed)
    coverage = Coverage(parsed)
    survey = Survey(parsed, coverage, legend, str(path))
    order = choice(root, "renderorder", get_args(DrawOrder))
    whole = ArtBuilder(parsed).build(order, survey.masks)
    try:
        with at(path):
            art, drawn = exposed(whole)
    except pygame.error:
        parsed.pictures.refuse_damaged()
        raise
    survey.mark_empty(drawn)
    bare = replace(Board.of(parsed.frame.layout.grid, survey.terrain), levels=survey.levels)
    board = replace(bare, zones=_zones(parsed, coverage, bare))
    return GameMap(path.stem, board, art, survey.readings)


def _check_tiles(parsed: ParsedMap) -> None:
    def check(gid: int, where: str) -> None:
        if parsed.tile(gid) is None:
            problem = f"tile {parsed.tmx.tiledgidmap[gid]} is in none of the map's tilesets"
            raise BadInput(f"{where}: {problem}. Paint over it, or restore its tileset.")

    for layer in parsed.layers:
        for gid, cells in layer.used_tiles().items():
            column, row = parsed.frame.layout.grid.cell_at(cells[0])
            cell = column + parsed.frame.first[0], row + parsed.frame.first[1]
            check(gid, f"{layer.element.get('where')}, cell {cell}")
        for shape in layer.objects:
            if shape.gid:
                check(shape.gid, shape.where)


def _zones(parsed: ParsedMap, coverage: Coverage, board: Board) -> tuple[Zone, ...]:
    """Objects that share a name, a class and a side make one zone."""
    found: dict[tuple[str, str, int | None], set[Cell]] = {}
    for layer in parsed.layers:
        for shape in layer.objects:
            kind = zone_kind(object_class(shape), shape.where)
            if kind is None:
                continue
            name, side = " ".join(shape.name.split()), None
            cells = coverage.cells(shape, layer.style.offset)
            if kind == "deployment":
                side = zone_side(layer.style.properties | custom(shape.properties), shape.where)
                name, cells = name or f"side {side + 1}", list(filter(board.passable, cells))
            if not name:
                raise BadInput(f"{shape.where}: this objective has no name. Give it one.")
            if not cells:
                problem = f'the {kind} zone "{name}" covers no cell that can be used'
                raise BadInput(f"{shape.where}: {problem}. Move it onto the map's open ground.")
            found.setdefault((name, kind, side), set()).update(cells)
    return tuple(
        Zone(name, kind, tuple(sorted(cells, key=board.grid.index)), side)
        for (name, kind, side), cells in found.items()
    )
