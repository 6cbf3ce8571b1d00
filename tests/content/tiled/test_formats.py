"""Every way in which Tiled, or a text editor after it, can save the same map."""

import base64
import gzip
import io
import json
import struct
import subprocess
import sys
import zlib

import msgspec
import pytest
import zstandard
from PIL import Image

from game.content.tiled import MapArt, read_map
from game.data import MAPS
from game.errors import BadInput
from tests.content.tiled.studio import (
    EACH_TILE,
    JSON_TILESET,
    data_layer,
    json_map,
    kinds,
    layer,
    objects,
    properties,
    tag,
    tileset,
    tmx,
)

PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


@pytest.mark.parametrize("compression", PACKERS)
def test_base64_layers(studio, compression):
    text = base64.b64encode(PACKERS[compression](struct.pack("<4I", 1, 2, 3, 4))).decode()
    ground = data_layer(tag("data", text, encoding="base64", compression=compression))
    assert kinds(studio.read(tileset(), ground).board) == EACH_TILE


def test_xml_tile_data(studio):
    ground = data_layer(tag("data", *(tag("tile", gid=gid) for gid in (1, 2, 3)), tag("tile")))
    assert kinds(studio.read(tileset(), ground).board) == EACH_TILE


@pytest.mark.parametrize("data", [[1, 2, 3, 4], [1.0, 2.0, 3.0, 4.0]])
def test_a_json_map(studio, data):
    assert kinds(read_map(studio.write("field.tmj", json_map(data=data))).board) == EACH_TILE


def test_a_json_layer_of_an_unknown_type_is_not_dropped(studio):
    with pytest.raises(BadInput, match=r'layers\[0\]: the type "tiles" cannot be read'):
        read_map(studio.write("field.tmj", json_map(type="tiles")))


@pytest.mark.parametrize("source", ["jeux d'été/paints.tsx", "jeux d'été\\paints.tsj"])
def test_a_tileset_finds_its_image_from_its_own_folder(studio, source):
    for suffix, text in (("tsx", tileset()), ("tsj", json.dumps(JSON_TILESET))):
        studio.write(f"jeux d'été/paints.{suffix}", text.replace("paints.png", "../paints.png"))
    assert kinds(studio.read(tag("tileset", firstgid=1, source=source), layer()).board) == EACH_TILE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_map_saved_from_notepad(studio, encoding):
    zone = objects(tag("object", name="café\xa0door ", type="objective", x=8, y=8))
    text = '<?xml version="1.0" encoding="UTF-8"?>\n' + tmx(tileset(), layer(), zone)
    board = read_map(studio.write("field.tmx", text.replace("\n", "\r\n").encode(encoding))).board
    assert kinds(board) == EACH_TILE
    assert board.zones[0].name == "café door"


def test_a_map_in_another_code_page_is_refused(studio):
    zone = objects(tag("object", name="двор", type="objective", x=8, y=8))
    with pytest.raises(BadInput, match=r"field\.tmx: line \d+: .* save it as UTF-8"):
        read_map(studio.write("field.tmx", tmx(tileset(), layer(), zone).encode("cp1251")))


def test_an_infinite_map_is_cut_to_its_tiles_and_keeps_its_objects_in_place(studio):
    west = tag("chunk", "0,1,0,3", x=-2, y=-2, width=2, height=2)
    east = tag("chunk", "2,0,4,0", x=0, y=-2, width=2, height=2)
    zone = objects(tag("object", name="grove", type="objective", x=8, y=-24))
    ground = data_layer(tag("data", west, east, encoding="csv"))
    board = studio.read(tileset(), ground, zone, infinite=1).board
    assert kinds(board) == EACH_TILE
    assert board.zone("grove").cells == ((1, 0),)


def test_an_infinite_hex_map_that_starts_on_an_odd_row_keeps_its_stagger(studio):
    chunk = tag("chunk", "1,2,3,4", x=0, y=1, width=2, height=2)
    ground = data_layer(tag("data", chunk, encoding="csv"))
    field = studio.read(tileset(), ground, infinite=1, orientation="hexagonal", staggerindex="odd")
    assert field.board.grid.stagger_index == "even"


def test_properties_that_clash_with_pytmx_or_nest_are_harmless(studio):
    clashing = properties(version=2, count=3, source="river", width=9)
    nested = tag("property", properties(height=9), name="stats", type="class")
    listed = tag("property", tag("item", value=1), name="list", type="list")
    extras = clashing + tag("properties", nested, listed)
    paints = tileset(tag("tile", extras, id=0))
    things = objects(extras, tag("object", extras))
    board = studio.read(extras, paints, layer("1,1,1,1", extras), things, tag("imagelayer")).board
    assert [(each.kind, each.height) for each in board.palette] == [("open", 0)]


def test_art_goes_through_json_with_its_images(studio):
    art = studio.read(tileset(), layer(), objects(tag("object", gid=1, x=3, rotation=30))).art
    assert msgspec.json.decode(msgspec.json.encode(art), type=MapArt) == art
    assert [Image.open(io.BytesIO(each)).size for each in art.images[:4]] == [(16, 16)] * 4


def test_importing_the_reader_loads_neither_pygame_nor_pytmx():
    code = "import sys, game.content.tiled; print({'pygame', 'pytmx'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("suffix", ["gif", "bmp", "jpg", "webp"])
def test_each_format_of_image(studio, suffix):
    Image.open(studio.folder / "paints.png").convert("RGB").save(studio.folder / f"other.{suffix}")
    board = studio.read(tileset().replace("paints.png", f"other.{suffix}"), layer()).board
    assert kinds(board) == EACH_TILE


def test_a_path_whose_letter_case_did_not_matter_where_it_was_made(studio):
    assert kinds(studio.read(tileset().replace("paints.", "PAINTS."), layer()).board) == EACH_TILE


def test_a_map_of_our_tiles_can_be_moved_to_another_machine(studio):
    text = (MAPS / "starter.tmx").read_text(encoding="utf-8").replace('"../', '"C:/Games/')
    assert read_map(studio.write("mine.tmx", text)).art == read_map(MAPS / "starter.tmx").art
