"""Damaged and oversized maps."""

import base64
import json
import random
import re
import struct
import zlib

import pytest

from game.content.tiled import limits, read_map
from game.errors import BadInput
from game.ui.map_art import paint_map
from tests.content.tiled.studio import (
    data_layer,
    json_map,
    layer,
    objects,
    properties,
    tag,
    tileset,
    tmx,
)

ODD_VALUES = ("", "0", "-1", "1.5", "3", "1e99", "nan", "4294967295", "99999", "x", "é", "1,2")
ODD_JSON = (None, True, -1, 0, 1.5, 1e99, "", "x", "\ud800", [], [[]], [{}], {}, {"a": None})


def packed(count):
    text = base64.b64encode(zlib.compress(bytes(4 * count))).decode()
    return tag("data", text, encoding="base64", compression="zlib")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        (tileset(), 'this holds a "tileset"'),
        (tmx(tileset(), layer())[:-20], r"line \d+: this is not a sound Tiled file"),
        (json_map()[:-5], "line 1: bad JSON"),
        (tmx(tileset(), layer("1,2,3,5")), r"cell \(1, 1\): tile 5 is in none of the map's"),
        (tmx(tileset(), layer("1,2,3")), 'layer "Ground" has too few tiles for 2 by 2'),
        (tmx(tileset(), layer("1,2,x,4")), 'the data of layer "Ground" is damaged'),
        (tmx(tileset().replace("paints.png", "lost.png")), r"lost\.png: There is no such file"),
        (tmx(tileset().replace("paints.png", "field.tmx")), "is not a PNG"),
        (tmx(tag("tileset", firstgid=1, source="lost.tsx")), r"lost\.tsx: There is no such file"),
        (tmx(orientation="spherical"), 'the orientation "spherical" cannot be read'),
        (tmx(orientation="oblique", skewx=16, skewy=16), "folds the cells flat"),
        (tmx(width=1025), "from 1 to 1,024"),
        (tmx(data_layer(packed(10**6))), "too many tiles"),
        (tmx("<group>" * 70, "</group>" * 70), "nested over 64 deep"),
        ('{"layers":' + "[" * 10**5, "too deep"),
        ('<!DOCTYPE map [<!ENTITY a "b">]>' + tmx(), "entities are not allowed"),
        (tmx(tileset(), objects(tag("object", gid=1, width=16000, height=16000))), "stretched"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_refusal_names_the_file_and_the_cause(studio, text, message):
    with pytest.raises(BadInput, match=rf"field\.tmx.*{message}"):
        read_map(studio.write("field.tmx", text))


def test_a_template_that_includes_itself(studio):
    studio.write("loop.tx", tag("template", tag("object", template="loop.tx")))
    with pytest.raises(BadInput, match="a template cannot use a template"):
        studio.read(objects(tag("object", template="loop.tx")))


@pytest.mark.parametrize("side", [12_000, 50_000])
def test_a_huge_image_is_refused_from_its_header(studio, side):
    image = (studio.folder / "paints.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + image[24:29]
    studio.write("paints.png", image[:12] + header + zlib.crc32(header).to_bytes(4) + image[33:])
    with pytest.raises(BadInput, match="the images hold over"):
        studio.read(tileset())


@pytest.mark.parametrize(
    ("limit", "message"),
    [
        ("FILE_BYTES", "over the limit"),
        ("ELEMENTS", "over 3 elements"),
        ("LAYER_CELLS", "over 3 cells"),
        ("TILES", "over 3 tiles"),
    ],
)
def test_each_limit_holds(studio, monkeypatch, limit, message):
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(BadInput, match=message):
        studio.read(tileset(), layer())


def test_a_map_of_512_by_512_loads(studio):
    size = {"width": 512, "height": 512}
    board = studio.read(tileset(), data_layer(packed(512 * 512), **size), **size).board
    assert board.terrain((511, 511)).kind == "open"


def outcome(path):
    try:
        art = read_map(path).art
    except BadInput as error:
        assert str(path) in str(error)
        return "refused"
    if max(art.layout.size) < 1000:
        assert paint_map(art).size == art.layout.size
    return "loaded"


def mutated_xml(chance):
    zone = tag("object", properties(side=1), type="deployment", x=0, y=0, width=32, height=32)
    line = tag("object", tag("polyline", points="0,0 9,9"), x=1, y=1, rotation=0)
    tree = tag("object", gid=2, x=0, y=16, width=16, height=16)
    animated = tag("tile", tag("animation", tag("frame", tileid=1)), id=0)
    paints = tileset(tag("tileoffset", x=0, y=0), animated, margin=0, spacing=0)
    ground = tag("group", layer(), offsetx=0, opacity=1, tintcolor="#ffffff")
    shape = chance.choice(("orthogonal", "hexagonal", "isometric", "staggered", "oblique"))
    settings = {"orientation": shape, "hexsidelength": 8, "infinite": 0, "skewx": 4}
    text = tmx(paints, ground, objects(zone, line, tree), **settings)
    spot = chance.choice([*re.finditer(r'(?<==")[^"]*|\d+| \w+="[^"]*"|<\w[^<]*</\w+>', text)])
    return text[: spot.start()] + chance.choice(ODD_VALUES) + text[spot.end() :]


def mutated_json(chance):
    def slots(node):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            if isinstance(node[key], dict | list):
                yield from slots(node[key])

    document = json.loads(json_map())
    shape = {"name": "goal", "type": "objective", "x": 1, "polygon": [{"x": 0, "y": 0}]}
    document["layers"].append({"type": "objectgroup", "objects": [shape, {"gid": 1}]})
    node, key = chance.choice(list(slots(document)))
    node[key] = chance.choice(ODD_JSON)
    return json.dumps(document)


@pytest.mark.parametrize("mutated", [mutated_xml, mutated_json])
def test_a_mutated_map_loads_or_is_refused(studio, mutated):
    texts = (mutated(random.Random(seed)) for seed in range(400))
    assert {outcome(studio.write("field.tmx", text)) for text in texts} == {"loaded", "refused"}
