"""Builds maps from the plans in `plans/`: `python -m assets.scripts.build_maps [NAME ...]`."""

import sys
from pathlib import Path
from xml.etree.ElementTree import Element

from assets.scripts.plan import Plan
from assets.scripts.tiled_xml import add_property, element, save
from game.content.tiled.stock.mosaic import LAYERS
from game.content.tiled.stock.tilesets import (
    MARKED_LEVELS,
    PITCH,
    StockTile,
    StockTileset,
    variants,
)
from game.data import MAPS

PLANS = Path(__file__).parent / "plans"


def build(plan_path: Path, folder: Path = MAPS) -> None:
    plan = Plan(plan_path)
    root = element("map", version=1.8, orientation="orthogonal", renderorder="right-down")
    sizes = {"width": plan.grid.columns, "height": plan.grid.rows}
    sizes |= {"tilewidth": plan.shape.cell[0], "tileheight": plan.shape.cell[1]}
    root.attrib.update({name: str(size) for name, size in sizes.items()})
    if plan.grid.kind == "hex":
        root.attrib.update(orientation="hexagonal", hexsidelength=str(plan.shape.side))
        root.attrib.update(staggeraxis="y", staggerindex="odd")
    cells = [plan.mosaic.tiles(cell) for cell in plan.grid.cells()]
    markers = dict(zip(MARKED_LEVELS, variants(plan.grid.kind)["level", frozenset()], strict=True))
    for cell, level in plan.levels.items():
        cells[plan.grid.index(cell)]["Levels"] = markers[level]
    _add_layers(root, plan, cells, _add_tilesets(root, plan, cells))
    _add_zones(root, plan)
    root.attrib.update(
        nextlayerid=str(len(_layers(plan)) + 2), nextobjectid=str(len(plan.zones) + 1)
    )
    save(root, folder / f"{plan_path.stem}.tmx")


def _layers(plan: Plan) -> tuple[str, ...]:
    return (*LAYERS, "Levels") if plan.levels or plan.for_editing else LAYERS


def _add_tilesets(
    root: Element, plan: Plan, cells: list[dict[str, StockTile]]
) -> dict[StockTileset, int]:
    """Returns the first gid of each."""
    groups = variants(plan.grid.kind).values() if plan.for_editing else map(dict.values, cells)
    first_gids, first = {}, 1
    for sheet in sorted({tile.sheet for tiles in groups for tile in tiles}):
        element("tileset", root, firstgid=first, source=f"../assets/tilesets/{sheet.path.name}")
        first_gids[sheet] = first
        first += sheet.tile_count
    return first_gids


def _add_layers(
    root: Element,
    plan: Plan,
    cells: list[dict[str, StockTile]],
    first_gids: dict[StockTileset, int],
) -> None:
    columns, rows = plan.grid.columns, plan.grid.rows
    for number, name in enumerate(_layers(plan), 1):
        tiles = (cell.get(name) for cell in cells)
        gids = [str(first_gids[tile.sheet] + tile.number) if tile else "0" for tile in tiles]
        text = ",\n".join(",".join(gids[row * columns :][:columns]) for row in range(rows))
        layer = element("layer", root, id=number, name=name, width=columns, height=rows)
        if name == "Levels":
            layer.set("visible", str(int(plan.for_editing)))
        element("data", layer, encoding="csv").text = f"\n{text}\n"


def _add_zones(root: Element, plan: Plan) -> None:
    group = element("objectgroup", root, id=len(_layers(plan)) + 1, name="Zones")
    group.set("visible", str(int(plan.for_editing)))
    x, y = plan.layout.centre((0, 0))
    row_height = plan.shape.row_height
    for number, zone in enumerate(plan.zones, 1):
        left, top, right, bottom = zone.area
        shape = element(
            "object",
            group,
            id=number,
            name=zone.objective or f"side {zone.side}",
            type="objective" if zone.objective else "deployment",
            x=round(x + (left - 0.4) * PITCH),
            y=round(y + (top - 0.4) * row_height),
            width=round((right - left + 0.8) * PITCH),
            height=round((bottom - top + 0.8) * row_height),
        )
        if zone.side:
            add_property(shape, name="side", type="int", value=zone.side)


if __name__ == "__main__":
    for path in [PLANS / f"{name}.toml" for name in sys.argv[1:]] or sorted(PLANS.glob("*.toml")):
        build(path)
