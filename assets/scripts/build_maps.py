"""Builds maps from the plans in `plans/`: `python -m assets.scripts.build_maps [NAME ...]`."""

import random
import sys
from collections import defaultdict
from pathlib import Path
from xml.etree.ElementTree import Element

from assets.scripts.draw_tilesets import COLUMNS
from assets.scripts.plan import LAYERS, Plan
from assets.scripts.tiled_xml import add_property, element, save
from assets.scripts.tiles.canvas import PITCH, Links
from assets.scripts.tiles.catalogue import sheets
from game.data import MAPS

PLANS = Path(__file__).parent / "plans"
MEADOW_SHARE = 0.07


def build(plan_path: Path, folder: Path = MAPS) -> None:
    plan = Plan(plan_path)
    root = element("map", version=1.8, orientation="orthogonal", renderorder="right-down")
    sizes = {"width": plan.grid.columns, "height": plan.grid.rows}
    sizes |= {"tilewidth": plan.shape.cell[0], "tileheight": plan.shape.cell[1]}
    root.attrib.update({name: str(size) for name, size in sizes.items()})
    if plan.grid.kind == "hex":
        root.attrib.update(orientation="hexagonal", hexsidelength=str(plan.shape.side))
        root.attrib.update(staggeraxis="y", staggerindex="odd")
    _add_layers(root, plan, _add_tilesets(root, plan), plan_path.stem)
    _add_zones(root, plan)
    root.attrib.update(nextlayerid=str(len(LAYERS) + 2), nextobjectid=str(len(plan.zones) + 1))
    save(root, folder / f"{plan_path.stem}.tmx")


def _add_tilesets(root: Element, plan: Plan) -> dict[tuple[str, Links], list[int]]:
    """Returns the gids of each tile's variants."""
    gids = defaultdict(list)
    first = 1
    for sheet, tiles in sheets(plan.shape).items():
        source = f"../assets/tilesets/{plan.shape.kind}_{sheet}.tsx"
        element("tileset", root, firstgid=first, source=source)
        for gid, tile in enumerate(tiles, first):
            gids[tile.name, tile.links].append(gid)
        first += len(tiles) + -len(tiles) % COLUMNS
    return gids


def _add_layers(
    root: Element, plan: Plan, gids: dict[tuple[str, Links], list[int]], seed: str
) -> None:
    columns, rows = plan.grid.columns, plan.grid.rows
    layers = {name: [[0] * columns for _ in range(rows)] for name in LAYERS}
    for column, row in plan.grid.cells():
        # Seeded by cell, so that a change to a plan leaves the rest of its map as it was.
        chance = random.Random(f"{seed} {column} {row}")
        for layer, name, links in plan.tiles((column, row)):
            flowers = name == "grass" and chance.random() < MEADOW_SHARE
            variants = gids["meadow" if flowers else name, links]
            if not variants:
                raise SystemExit(f"{seed}: the {name} at {column}, {row} needs a straight wall.")
            layers[layer][row][column] = chance.choice(variants)
    for number, (name, lines) in enumerate(layers.items(), 1):
        layer = element("layer", root, id=number, name=name, width=columns, height=rows)
        text = ",\n".join(",".join(map(str, line)) for line in lines)
        element("data", layer, encoding="csv").text = f"\n{text}\n"


def _add_zones(root: Element, plan: Plan) -> None:
    group = element("objectgroup", root, id=len(LAYERS) + 1, name="Zones")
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
