"""Rewrites Tiled's JSON files (.tmj, .tsj, .tj) as the XML that it would have saved."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.content.tiled import limits
from game.content.tiled.elements import RESAVE, choice, fault
from game.errors import BadInput

Json = dict[str, Any]

_LISTS = {"tilesets": "tileset", "tiles": "tile", "objects": "object", "layers": "layer"}
_LAYER_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")
_SINGLES = ("tileset", "object", "objectgroup", "tileoffset")


def from_json(document: Json, file: str) -> Element:
    tag = document.get("type") or ("map" if "layers" in document else "tileset")
    return _element(str(tag), document, file, 0)


def _element(tag: str, source: Json, where: str, depth: int) -> Element:
    if depth > limits.NESTING:
        raise BadInput(f"{where}: nested over {limits.NESTING} deep. Use fewer groups.")
    element = Element(tag, _attributes(source), where=where)
    if tag == "layer" and (kind := choice(element, "type", _LAYER_TYPES)) != "tilelayer":
        element.tag = tag = kind
    for key, child_tag in _LISTS.items():
        for index, child in enumerate(_records(element, source, key)):
            element.append(_element(child_tag, child, f"{where}, {key}[{index}]", depth + 1))
    for key in _SINGLES:
        if isinstance(source.get(key), dict):
            element.append(_element(key, source[key], f"{where}, {key}", depth + 1))
    for each in _records(element, source, "properties"):
        added = _add_property(element, str(each.get("name", "")), each.get("value"), depth)
        added.set("propertytype", str(each.get("propertytype", "")))
    if source.get("image"):
        image = {"source": source["image"], "trans": source.get("transparentcolor")}
        SubElement(element, "image", _attributes(image), where=where)
    if frames := _records(element, source, "animation"):
        animation = SubElement(element, "animation")
        for frame in frames:
            SubElement(animation, "frame", _attributes(frame), where=where)
    if tag == "layer":
        _add_tile_data(element, source)
    if tag == "object":
        _add_shape(element, source)
    return element


def _attributes(source: Json) -> dict[str, str]:
    return {
        key: _text(int(value) if isinstance(value, bool) else value)
        for key, value in source.items()
        if isinstance(value, str | int | float)
    }


def _text(value: object) -> str:
    """JSON has one kind of number, so a program may write 3 as 3.0."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _records(element: Element, source: Json, key: str) -> list[Json]:
    records = source.get(key) or []
    if not isinstance(records, list) or not all(isinstance(each, dict) for each in records):
        raise fault(element, f'"{key}" should be a list of objects. {RESAVE}')
    return records


def _add_property(element: Element, name: str, value: object, depth: int) -> Element:
    if depth > limits.NESTING:
        raise fault(element, f"properties are nested over {limits.NESTING} deep. Flatten them.")
    holder = SubElement(element, "properties")
    added = SubElement(holder, "property", name=name, where=element.attrib["where"])
    if isinstance(value, dict):
        for member, inner in value.items():
            _add_property(added, member, inner, depth + 1)
    elif value is not None:
        added.set("value", _text(value))
    return added


def _add_tile_data(layer: Element, source: Json) -> None:
    def fill(element: Element, tiles: object) -> None:
        element.text = ",".join(map(_text, tiles)) if isinstance(tiles, list) else str(tiles or "")

    where = layer.attrib["where"]
    data = SubElement(layer, "data", where=where, encoding=layer.get("encoding", "csv"))
    data.set("compression", layer.get("compression", ""))
    fill(data, source.get("data"))
    for chunk in _records(layer, source, "chunks"):
        fill(SubElement(data, "chunk", _attributes(chunk), where=where), chunk.get("data"))


def _add_shape(element: Element, source: Json) -> None:
    for shape in ("ellipse", "point", "capsule"):
        if source.get(shape):
            SubElement(element, shape)
    for shape in ("polygon", "polyline"):
        if corners := _records(element, source, shape):
            points = " ".join(f"{corner.get('x')},{corner.get('y')}" for corner in corners)
            SubElement(element, shape, points=points, where=element.attrib["where"])
