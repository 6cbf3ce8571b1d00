"""Builds the board and the art from a parsed map."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any, get_args

import numpy as np

from game.board.board import Board, Zone
from game.board.grid import Cell
from game.board.terrain import Terrain, terrain_kinds
from game.content.tiled.adapter import ParsedMap, SourceLayer, custom
from game.content.tiled.art import DrawOrder, GameMap
from game.content.tiled.elements import choice
from game.content.tiled.files import read_document
from game.content.tiled.meaning import speaks_of_terrain, terrain_over, zone_kind, zone_side
from game.content.tiled.shapes import Coverage
from game.content.tiled.sprites import ArtBuilder
from game.errors import BadInput


def read(path: Path) -> GameMap:
    root = read_document(path, "map")
    parsed = ParsedMap(root)
    _check_tiles(parsed)
    coverage = Coverage(parsed)
    bare = Board.of(parsed.frame.layout.grid, _terrain(parsed, coverage))
    board = Board(bare.grid, bare.palette, bare.ground, _zones(parsed, coverage, bare))
    art = ArtBuilder(parsed).build(choice(root, "renderorder", get_args(DrawOrder)))
    return GameMap(path.stem, board, art)


def _used_tiles(layer: SourceLayer) -> dict[int, list[int]]:
    """For each gid in a tile layer, the indices of the cells that hold it."""
    gids = np.ravel(layer.parsed.data)
    order = np.argsort(gids, kind="stable")
    distinct, starts = np.unique(gids[order], return_index=True)
    groups = zip(distinct.tolist(), np.split(order, starts[1:]), strict=True)
    return {gid: cells.tolist() for gid, cells in groups if gid}


def _objects(layer: SourceLayer) -> list[Any]:
    return list(layer.parsed) if layer.element.tag == "objectgroup" else []


def _check_tiles(parsed: ParsedMap) -> None:
    def check(gid: int, where: str) -> None:
        if parsed.tile(gid) is None:
            problem = f"tile {parsed.tmx.tiledgidmap[gid]} is in none of the map's tilesets"
            raise BadInput(f"{where}: {problem}. Paint over it, or restore its tileset.")

    for layer in parsed.layers:
        if layer.flags is not None:
            for gid, cells in _used_tiles(layer).items():
                column, row = parsed.frame.layout.grid.cell_at(cells[0])
                cell = column + parsed.frame.first[0], row + parsed.frame.first[1]
                check(gid, f"{layer.element.get('where')}, cell {cell}")
        for shape in _objects(layer):
            if shape.gid:
                check(shape.gid, shape.where)


def _terrain_marks(
    parsed: ParsedMap, coverage: Coverage, layer: SourceLayer
) -> Iterator[tuple[list[int], dict[str, str], str]]:
    """Each set of cells that a layer says something about, what it says, and where."""
    layer_where = layer.element.attrib["where"]
    # A layer's properties serve for whatever in it has no terrain of its own.
    shared = layer.style.properties if "terrain" in layer.style.properties else {}
    speaks_of_terrain(layer.style.properties, layer_where)
    terrain_over(terrain_kinds()["open"], shared, layer_where)

    def said(found: dict[str, Any]) -> dict[str, str]:
        own = custom(found)
        return own if "terrain" in own else shared | own

    if layer.flags is not None:
        for gid, cells in _used_tiles(layer).items():
            tile = parsed.tmx.tile_properties.get(gid, {})
            where = f"{tile['where']}, tile {tile['id']}" if tile else layer_where
            if speaks_of_terrain(said(tile), where):
                yield cells, said(tile), where
    for shape in _objects(layer):
        properties = said(shape.properties)
        if speaks_of_terrain(properties, shape.where) and "terrain" in properties:
            covered = coverage.cells(shape, layer.style.offset)
            yield list(map(parsed.frame.layout.grid.index, covered)), properties, shape.where


def _terrain(parsed: ParsedMap, coverage: Coverage) -> list[Terrain]:
    """Hidden layers count too: that is how terrain is marked over someone else's art."""
    grid = parsed.frame.layout.grid
    terrain = [terrain_kinds()["open"]] * (grid.columns * grid.rows)
    for layer in parsed.layers:
        for cells, properties, where in _terrain_marks(parsed, coverage, layer):
            over = cache(partial(terrain_over, properties=properties, where=where))
            for index in cells:
                terrain[index] = over(terrain[index])
    return terrain


def _zones(parsed: ParsedMap, coverage: Coverage, board: Board) -> tuple[Zone, ...]:
    """Objects that share a name, a class and a side make one zone."""
    found: dict[tuple[str, str, int | None], set[Cell]] = {}
    for layer in parsed.layers:
        for shape in _objects(layer):
            kind = zone_kind(shape.type or shape.properties.get("type", ""), shape.where)
            if kind is None:
                continue
            name, side = shape.name.strip(), None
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
