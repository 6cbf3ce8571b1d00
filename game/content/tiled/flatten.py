"""Takes the indirection out of a map: external tilesets, templates and layer groups."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.content.tiled.art import WHITE, Colour
from game.content.tiled.elements import (
    RESAVE,
    class_name,
    colour,
    fault,
    number,
    switch,
    whole,
)
from game.content.tiled.files import read_document
from game.content.tiled.layout import Point
from game.content.tiled.project import Project, without_blanks
from game.content.tiled.tile_data import GID_MASK

_LAYERS = ("layer", "objectgroup", "imagelayer", "group")


class LayerLook(NamedTuple):
    """What a layer has of its own and from the groups round it."""

    visible: bool
    offset: Point
    tint: Colour
    properties: dict[str, str]
    names: list[str]  # Its own, then its groups' from the inside out.
    classes: list[str]  # Likewise.

    @property
    def labels(self) -> list[str]:
        """Names and classes, from the inside out."""
        return [label for pair in zip(self.names, self.classes, strict=True) for label in pair]


def flat_layers(
    parent: Element, project: Project, outer: LayerLook | None = None
) -> Iterator[tuple[Element, LayerLook]]:
    """Every layer that is not a group, from the bottom up."""
    outer = outer or LayerLook(True, (0, 0), WHITE, {}, [], [])
    for layer in parent:
        if layer.tag not in _LAYERS:
            continue
        tint = colour(layer, "tintcolor") or WHITE
        red, green, blue, alpha = (a * b / 255 for a, b in zip(outer.tint, tint, strict=True))
        alpha *= number(layer, "opacity", 1, 0, 1)
        x, y = outer.offset
        own_class = layer.get("class", "")
        own = project.inherited(own_class) | project.properties(layer)
        style = LayerLook(
            outer.visible and switch(layer, "visible", True),
            (x + number(layer, "offsetx", 0), y + number(layer, "offsety", 0)),
            (round(red), round(green), round(blue), round(alpha)),
            without_blanks(outer.properties | own),
            [layer.get("name", ""), *outer.names],
            [own_class, *outer.classes],
        )
        if layer.tag == "group":
            yield from flat_layers(layer, project, style)
        else:
            yield layer, style


class Includes:
    """The files that a map refers to, each read once."""

    def __init__(self, root: Element) -> None:
        self.tilesets: dict[int, Element] = {}  # By first gid.
        self._first_gids: dict[Path, int] = {}
        self._templates: dict[str, Element] = {}
        for tileset in root.iterfind("tileset"):
            self._add_tileset(tileset, whole(tileset, "firstgid", None, 1, GID_MASK))

    def expand(self, instance: Element) -> Element:
        """An object with whatever it leaves unsaid filled in from its template."""
        source = instance.get("template")
        if not source:
            return instance
        if source not in self._templates:
            self._templates[source] = self._read_template(Path(source), instance)
        template = self._templates[source]
        expanded = Element("object", template.attrib | instance.attrib)
        expanded.set("type", class_name(instance) or class_name(template))
        expanded.extend([*template, *instance])
        return expanded

    def _add_tileset(self, reference: Element, first_gid: int) -> None:
        if first_gid in self.tilesets:
            raise fault(reference, f"two tilesets both start at tile {first_gid}. {RESAVE}")
        tileset = reference
        if source := reference.get("source"):
            tileset = read_document(Path(source), "tileset", reference)
            self._first_gids[Path(source).resolve()] = first_gid
        self.tilesets[first_gid] = tileset

    def _read_template(self, path: Path, instance: Element) -> Element:
        document = read_document(path, "template", instance)
        template, tileset = document.find("object"), document.find("tileset")
        if template is None:
            raise fault(document, f"the template holds no object. {RESAVE}")
        if template.get("template"):
            raise fault(template, "a template cannot use a template. Detach its object.")
        if gid := whole(template, "gid", 0, 0, 2**32 - 1):
            if tileset is None or not tileset.get("source"):
                raise fault(template, f"the template has a tile but no tileset. {RESAVE}")
            # A template numbers its tiles for itself, and may use a tileset that the map does not.
            source = Path(tileset.attrib["source"]).resolve()
            if source not in self._first_gids:
                self._add_tileset(tileset, max(self.tilesets, default=0) + 2**20)
            template.set("gid", str(gid - whole(tileset, "firstgid", 1) + self._first_gids[source]))
        return template
