"""Writes a `MapPlan` as a Tiled map."""

from xml.etree.ElementTree import Element

from game.content.tiled.stock.map_plan import ZONE_MARGIN, MapPlan
from game.content.tiled.stock.mosaic import LAYERS
from game.content.tiled.stock.plain_art import stock_layout
from game.content.tiled.stock.tilesets import (
    MARKED_LEVELS,
    PITCH,
    StockTile,
    StockTileset,
    variants,
)
from game.content.tiled.stock.xml_writing import add_property, element, encoded

_LEVELS = "Levels"


def tmx_of(plan: MapPlan, tilesets: str, for_editing: bool = False) -> bytes:
    """`tilesets` is the path to their folder, as the file is to give it.

    `for_editing` shows the zones and levels, and lists tilesets that the map does not use.
    """
    grid, mosaic, layout = plan.grid, plan.mosaic, stock_layout(plan.grid)
    root = element("map", version=1.8, orientation="orthogonal", renderorder="right-down")
    sizes = {"width": grid.columns, "height": grid.rows}
    sizes |= {"tilewidth": layout.tile[0], "tileheight": layout.tile[1]}
    root.attrib.update({name: str(size) for name, size in sizes.items()})
    if grid.kind == "hex":
        root.attrib.update(orientation="hexagonal", hexsidelength=str(layout.side))
        root.attrib.update(staggeraxis="y", staggerindex="odd")
    cells = [mosaic.tiles(cell) for cell in grid.cells()]
    markers = dict(zip(MARKED_LEVELS, variants(grid.kind)["level", frozenset()], strict=True))
    for cell, level in plan.levels.items():
        cells[grid.index(cell)][_LEVELS] = markers[level]
    listed = variants(grid.kind).values() if for_editing else (each.values() for each in cells)
    first_gids = _add_tilesets(root, {tile.sheet for tiles in listed for tile in tiles}, tilesets)
    layers = (*LAYERS, _LEVELS) if plan.levels or for_editing else LAYERS
    for number, name in enumerate(layers, 1):
        layer = element("layer", root, id=number, name=name, width=grid.columns, height=grid.rows)
        if name == _LEVELS:
            layer.set("visible", str(int(for_editing)))
        _add_tiles(layer, [cell.get(name) for cell in cells], grid.columns, first_gids)
    zones = element("objectgroup", root, id=len(layers) + 1, name="Zones", visible=int(for_editing))
    _add_zones(zones, plan)
    root.attrib.update(nextlayerid=str(len(layers) + 2), nextobjectid=str(len(plan.zones) + 1))
    return encoded(root)


def _add_tilesets(root: Element, sheets: set[StockTileset], folder: str) -> dict[StockTileset, int]:
    """Returns the first gid of each."""
    first_gids, first = {}, 1
    for sheet in sorted(sheets):
        element("tileset", root, firstgid=first, source=f"{folder}/{sheet.path.name}")
        first_gids[sheet] = first
        first += sheet.tile_count
    return first_gids


def _add_tiles(
    layer: Element, tiles: list[StockTile | None], columns: int, first_gids: dict[StockTileset, int]
) -> None:
    gids = [str(first_gids[tile.sheet] + tile.number) if tile else "0" for tile in tiles]
    text = ",\n".join(",".join(gids[at : at + columns]) for at in range(0, len(gids), columns))
    element("data", layer, encoding="csv").text = f"\n{text}\n"


def _add_zones(group: Element, plan: MapPlan) -> None:
    layout = stock_layout(plan.grid)
    (x, y), (_, next_y) = layout.centre((0, 0)), layout.centre((0, 1))
    row_height = next_y - y
    for number, zone in enumerate(plan.zones, 1):
        left, top, right, bottom = zone.area
        shape = element(
            "object",
            group,
            id=number,
            name=zone.name,
            type=zone.kind,
            x=round(x + (left - ZONE_MARGIN) * PITCH),
            y=round(y + (top - ZONE_MARGIN) * row_height),
            width=round((right - left + 2 * ZONE_MARGIN) * PITCH),
            height=round((bottom - top + 2 * ZONE_MARGIN) * row_height),
        )
        if zone.side:
            add_property(shape, name="side", type="int", value=zone.side)
