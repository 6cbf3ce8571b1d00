"""Hands pytmx a map in the plain form that it reads correctly.

pytmx rejects or misreads much of what Tiled can save. So it is given a new document: one file,
finite, with no groups, CSV layers, no flip bits, and custom properties renamed so that they cannot
clash with its attributes. What it would lose is kept beside it.
"""

from collections.abc import Callable
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

import numpy as np
import pytmx

from game.content.tiled import limits
from game.content.tiled.elements import (
    RESAVE,
    choice,
    class_name,
    fault,
    number,
    switch,
    whole,
)
from game.content.tiled.flatten import Includes, LayerLook, flat_layers
from game.content.tiled.frame import measure
from game.content.tiled.layout import Point
from game.content.tiled.legend import TileId
from game.content.tiled.pictures import ImageArea, PictureLoader
from game.content.tiled.project import Project, without_blanks
from game.content.tiled.tile_data import FLAG_SHIFT, GID_MASK, Gids, TileDecoder, check_layer_cells

# An anchor's place in a tile object, as fractions of its width and height.
ALIGNMENTS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip
_SHAPES = ("ellipse", "capsule", "point", "polygon", "polyline")
_INHERITED, _CUSTOM = "inherited:", "custom:"


class SourceLayer(NamedTuple):
    element: Element
    style: LayerLook
    parsed: Any = None  # pytmx's tile layer or object group.
    flags: Gids | None = None  # For a tile layer, each cell's flip bits.
    picture: ImageArea | None = None  # For an image layer.

    @property
    def objects(self) -> list[Any]:
        return list(self.parsed) if self.element.tag == "objectgroup" else []

    def used_tiles(self) -> dict[int, list[int]]:
        """For each gid in a tile layer, the indices of the cells that hold it."""
        if self.flags is None:
            return {}
        gids = np.ravel(self.parsed.data)
        order = np.argsort(gids, kind="stable")
        distinct, starts = np.unique(gids[order], return_index=True)
        groups = zip(distinct.tolist(), np.split(order, starts[1:]), strict=True)
        return {gid: cells.tolist() for gid, cells in groups if gid}


class TileImage(NamedTuple):
    """What pytmx holds as a tile's image."""

    picture: ImageArea
    first_gid: int


class Collider(NamedTuple):
    """One of a tile's collision shapes, in its own pixels, with the fields of a pytmx object."""

    shape: str
    x: float
    y: float
    width: float
    height: float
    rotation: float
    points: list[Point]


def custom(parsed_properties: dict[str, Any]) -> dict[str, str]:
    """The map maker's own properties among those that pytmx gives a tile or an object."""
    return without_blanks(
        {
            name.removeprefix(prefix): value.strip()
            for prefix in (_INHERITED, _CUSTOM)
            for name, value in parsed_properties.items()
            if name.startswith(prefix)
        }
    )


def object_class(shape: Any) -> str:
    """An object that is a tile has the tile's class, unless it has one of its own."""
    return str(shape.type or shape.properties.get("type") or "")


class ParsedMap:
    """A map as pytmx reads it. It cannot be copied or saved, so none outlives loading."""

    def __init__(self, root: Element, project: Project) -> None:
        self._includes, self.project = Includes(root), project
        self._colliders: dict[int, list[Element]] = {}  # By Tiled's gid.
        self.pictures = PictureLoader()
        self._cuttings: list[TileImage] = []
        self._tiles = 0
        self.tile_counts: dict[str, int] = {}  # By the tileset's name.

        layers = list(flat_layers(root, project))
        decoder = TileDecoder(switch(root, "infinite"))
        patches = {layer: decoder.patches(layer) for layer, _ in layers if layer.tag == "layer"}
        every_patch = [patch for each in patches.values() for patch in each]
        self.frame = measure(root, every_patch, [style.offset for _, style in layers])
        grid = self.frame.layout.grid
        check_layer_cells(root, len(patches) * grid.columns * grid.rows)
        gids = {layer: self.frame.merge(layer, each) for layer, each in patches.items()}

        plain = Element("map", width=str(grid.columns), height=str(grid.rows))
        for index, (layer, _) in enumerate(layers):
            if layer in gids:
                copy = SubElement(plain, "layer", plain.attrib, name=str(index))
                numbers = (gids[layer] & GID_MASK).ravel().tolist()
                SubElement(copy, "data", encoding="csv").text = ",".join(map(str, numbers))
            elif layer.tag == "objectgroup":
                copy = SubElement(plain, "objectgroup", name=str(index))
                objects = map(self._includes.expand, layer.iterfind("object"))
                copy.extend([_object(each, project) for each in objects])
        for first_gid, tileset in sorted(self._includes.tilesets.items()):
            plain.append(self._tileset(tileset, first_gid))

        self.tmx = pytmx.TiledMap(image_loader=self._cutter, invert_y=False)
        self.tmx.filename = ""
        self.tmx.parse_xml(plain)
        self.layers = [
            SourceLayer(
                layer,
                style,
                self.tmx.layernames.get(str(index)),
                gids[layer] >> np.uint32(FLAG_SHIFT) if layer in gids else None,
                self._picture(layer),
            )
            for index, (layer, style) in enumerate(layers)
        ]

    def tile(self, gid: int) -> tuple[ImageArea, Element] | None:
        """The picture and the tileset of one of pytmx's gids, if there is such a tile."""
        cutting: TileImage | None = self.tmx.images[gid]
        if cutting is None or cutting.first_gid != self.tmx.get_tileset_from_gid(gid).firstgid:
            return None
        return cutting.picture, self._includes.tilesets[cutting.first_gid]

    def tile_id(self, gid: int) -> TileId:
        """What Tiled calls one of pytmx's gids."""
        tileset = self.tmx.get_tileset_from_gid(gid)
        name = self._includes.tilesets[tileset.firstgid].get("name", "")
        return TileId(name, self.tmx.tiledgidmap[gid] - tileset.firstgid)

    def colliders(self, gid: int) -> list[Collider]:
        """The shapes drawn on a tile in Tiled's collision editor."""
        return [_collider(each) for each in self._colliders.get(self.tmx.tiledgidmap[gid], ())]

    @property
    def has_colliders(self) -> bool:
        return any(self._colliders.values())

    def _picture(self, owner: Element) -> ImageArea | None:
        image = owner.find("image")
        if image is None or not (image.get("source") or len(image)):
            return None
        return self.pictures.load(image)

    def _keep(self, picture: ImageArea, first_gid: int) -> str:
        """A name that stands in for the picture's file until pytmx asks for it."""
        self._cuttings.append(TileImage(picture, first_gid))
        return str(len(self._cuttings) - 1)

    def _cutter(self, name: str, *_: object, **__: object) -> Callable[..., TileImage]:
        picture, first_gid = self._cuttings[int(name)]
        return lambda area=picture.area, _=None: TileImage(picture._replace(area=area), first_gid)

    def _tileset(self, tileset: Element, first_gid: int) -> Element:
        copy = Element("tileset", firstgid=str(first_gid))
        choice(tileset, "objectalignment", ("unspecified", *ALIGNMENTS))
        count = max(
            (whole(tile, "id", None, 0) + 1 for tile in tileset.iterfind("tile")), default=0
        )
        if sheet := self._picture(tileset):
            across = whole(tileset, "tilewidth", None, 1, limits.PIXELS_ACROSS)
            down = whole(tileset, "tileheight", None, 1, limits.PIXELS_ACROSS)
            margin, spacing = whole(tileset, "margin", 0, 0), whole(tileset, "spacing", 0, 0)
            _set(copy, tilewidth=across, tileheight=down, margin=margin, spacing=spacing)
            _, _, width, height = sheet.area
            columns = max(width - margin + spacing, 0) // (across + spacing)
            count = columns * (max(height - margin + spacing, 0) // (down + spacing))
            self._tiles += count
            if self._tiles > limits.TILES:
                raise fault(tileset, f"there are over {limits.TILES:,} tiles. Check the tile size.")
            # pytmx adds the margin to the image's size when it counts the tiles.
            image = SubElement(copy, "image", source=self._keep(sheet, first_gid))
            _set(image, width=width - margin, height=height - margin)
        name = tileset.get("name", "")
        self.tile_counts[name] = max(count, self.tile_counts.get(name, 0))
        copy.extend([self._tile(tile, first_gid) for tile in tileset.iterfind("tile")])
        return copy

    def _tile(self, tile: Element, first_gid: int) -> Element:
        copy, tile_id = _labelled(tile, self.project), whole(tile, "id", None, 0)
        _set(copy, id=tile_id)
        self._colliders[first_gid + tile_id] = tile.findall("objectgroup/object")
        if picture := self._picture(tile):
            _, _, width, height = picture.area
            x, y = whole(tile, "x", 0, 0, width - 1), whole(tile, "y", 0, 0, height - 1)
            width = whole(tile, "width", width - x, 1, width - x)
            height = whole(tile, "height", height - y, 1, height - y)
            part = picture._replace(area=(x, y, width, height))
            SubElement(copy, "image", source=self._keep(part, first_gid))
        if frames := tile.findall("animation/frame"):
            animation = SubElement(copy, "animation")
            for frame in frames:
                shows, lasts = whole(frame, "tileid", None, 0), whole(frame, "duration", 0, 0)
                _set(SubElement(animation, "frame"), tileid=shows, duration=lasts)
        return copy


def _set(element: Element, **attributes: object) -> None:
    element.attrib.update({name: str(value) for name, value in attributes.items()})


def _labelled(original: Element, project: Project) -> Element:
    """A new tile or object with the place, class and properties of the original."""
    copy = Element(original.tag, where=original.attrib["where"], type=class_name(original))
    holder = SubElement(copy, "properties")
    # They are kept apart because an object's tile comes between the two.
    inherited, own = project.inherited(class_name(original)), project.properties(original)
    for prefix, properties in ((_INHERITED, inherited), (_CUSTOM, own)):
        for name, value in properties.items():
            SubElement(holder, "property", name=prefix + name, value=value or " ")
    return copy


def _object(original: Element, project: Project) -> Element:
    copy = _labelled(original, project)
    gid = whole(original, "gid", 0, 0, 2**32 - 1)
    _set(copy, **{name: number(original, name, 0) for name in ("x", "y", "rotation")})
    most = limits.PIXELS_ACROSS if gid else limits.COORDINATE
    _set(copy, **{name: number(original, name, 0, 0, most) for name in ("width", "height")})
    _set(copy, name=original.get("name", ""), visible=switch(original, "visible", True))
    _set(copy, gid=gid & GID_MASK, flags=gid >> FLAG_SHIFT, shape="rectangle")
    _set(copy, opacity=number(original, "opacity", 1, 0, 1))
    # A shape of the object's own comes after its template's, and replaces it.
    for shape in [child for child in original if child.tag in _SHAPES][-1:]:
        _set(copy, shape=shape.tag)
        if shape.tag in ("polygon", "polyline"):
            SubElement(copy, shape.tag, points=" ".join(f"{x},{y}" for x, y in _points(shape)))
    return copy


def _collider(original: Element) -> Collider:
    names = "x", "y", "width", "height", "rotation"
    x, y, width, height, rotation = (number(original, name, 0) for name in names)
    shape = next((child for child in original if child.tag in _SHAPES), Element("rectangle"))
    corners = _points(shape) if shape.tag in ("polygon", "polyline") else []
    return Collider(shape.tag, x, y, width, height, rotation, [(x + a, y + b) for a, b in corners])


def _points(shape: Element) -> list[Point]:
    text = shape.get("points", "")
    try:
        points = [[float(each) for each in pair.split(",")] for pair in text.split()]
        if points and all(abs(x) + abs(y) <= limits.COORDINATE for x, y in points):
            return [(x, y) for x, y in points]
    except ValueError:
        pass
    raise fault(shape, f"the points of this {shape.tag} are not pairs of numbers. {RESAVE}")
