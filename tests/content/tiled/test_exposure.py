"""A map can name any picture on the player's disk. Only what it shows goes into a save."""

import gzip
import io

import msgspec
import pygame
import pytest
from PIL import Image, PngImagePlugin

from game import api
from game.content.catalogue import prepare
from game.content.tiled import MapArt, art_for, limits
from game.data import ASSETS
from game.errors import BadInput
from game.ui.map_art import paint_map
from tests.content.tiled.studio import YELLOW, layer, objects, tag, tileset, tmx
from tests.storage.test_released import RELEASED

SECRET, PUBLIC = (201, 77, 133), (10, 20, 30)
FLOOR = layer("4,4,4,4")


def colours(art):
    images = (Image.open(io.BytesIO(each)).convert("RGBA") for each in art.images)
    return {colour[:3] for image in images for _, colour in image.getcolors(2**24)}


def photograph(**attributes):
    return tag("imagelayer", tag("image", source="private.png"), **attributes)


def photographs(*children):
    sheet = tileset(*children or [tag("tile", id=0)], firstgid=5, name="private")
    return sheet.replace("paints.png", "private.png")


def animation(*frames):
    listed = (tag("frame", tileid=tile, duration=length) for tile, length in frames)
    return photographs(tag("tile", tag("animation", *listed), id=0))


@pytest.fixture(autouse=True)
def private(studio):
    """Its left half is public."""
    image = Image.new("RGB", (32, 16), SECRET)
    image.paste(PUBLIC, (0, 0, 16, 16))
    image.save(studio.folder / "private.png")


def test_a_picture_that_is_shown_is_kept(studio):
    assert colours(studio.read(tileset(), FLOOR, photograph()).art) >= {SECRET, PUBLIC}


@pytest.mark.parametrize(
    "parts",
    [
        pytest.param([FLOOR, photograph(visible=0)], id="hidden"),
        pytest.param([FLOOR, photograph(opacity=0)], id="clear"),
        pytest.param([FLOOR, photograph(opacity=0.01)], id="all but clear"),
        pytest.param([FLOOR, photograph(tintcolor="#000000")], id="tinted black"),
        pytest.param([photograph(), FLOOR], id="covered"),
        pytest.param([photograph(), layer("0,4,0,0")], id="half covered"),
        pytest.param([photograph(repeaty=1), layer("0,4,0,4")], id="repeated and half covered"),
        pytest.param([photographs(), FLOOR], id="unused tileset"),
        pytest.param([photographs(), layer("5,5,5,5")], id="unused tile"),
        pytest.param([photographs(), objects(tag("object", gid=6, x=99, y=16))], id="off the map"),
        pytest.param([photographs(), objects(tag("object", gid=6, y=16, opacity=0))], id="object"),
        pytest.param(
            [photographs(), FLOOR, objects(tag("object", name="goal", gid=6, y=16, visible=0))],
            id="hidden object",
        ),
        pytest.param([animation((0, 10**7), (1, 100)), layer("5,5,5,5")], id="a frame for later"),
        pytest.param([animation((0, 100), (1, 100)), layer("5,5,5,5"), FLOOR], id="covered frames"),
    ],
)
def test_what_is_not_shown_is_not_kept(studio, parts):
    assert SECRET not in colours(studio.read(tileset(), *parts).art)


def test_the_part_that_hangs_off_the_map_is_not_kept(studio):
    assert colours(studio.read(photograph(), width=1).art) & {SECRET, PUBLIC} == {PUBLIC}


def test_a_shrunken_picture_is_kept_at_the_size_that_is_shown(studio):
    speck = objects(tag("object", gid=6, y=16, width=2, height=2))
    (image,) = studio.read(photographs(), speck).art.images
    assert Image.open(io.BytesIO(image)).size == (2, 2)


def test_the_colour_of_clear_pixels_is_not_kept(studio):
    image = Image.new("RGBA", (32, 32), (*SECRET, 0))
    image.paste((*PUBLIC, 255), (0, 0, 4, 4))
    image.save(studio.folder / "private.png")
    assert SECRET not in colours(studio.read(photograph()).art)


def test_a_scenarios_paint_hides_too(studio):
    size = {"width": 8, "height": 4}
    floor = layer(",".join("4" * 32), **size)
    studio.write("field.tmx", tmx(tileset(), floor, photograph(), **size))
    cells = [[column, row] for column in range(3) for row in range(2)]
    sides = "sides = [{ figures = [{}] }, { figures = [{}] }]"
    text = f'title = "T"\nmap = "field.tmx"\n{sides}\npaint = {{ road = {cells} }}'
    assert SECRET not in colours(prepare(studio.write("painted.toml", text)).art)


def test_a_save_holds_no_notes_trailing_bytes_or_paths(studio):
    path, notes = studio.folder / "paints.png", PngImagePlugin.PngInfo()
    notes.add_text("Place", "my street")
    Image.open(path).copy().save(path, pnginfo=notes)
    path.write_bytes(path.read_bytes() + b"my diary")
    api.start(studio.plain(), seed=1).save(studio.folder / "battle.json")
    art = api.load(studio.folder / "battle.json").art
    assert paint_map(art).get_at((8, 8)) == YELLOW
    for secret in (b"my street", b"my diary", b"paints"):
        assert not any(secret in image for image in art.images)


def test_a_large_photograph_stays_small_and_loses_its_notes(studio):
    noise = Image.effect_noise((150, 150), 60).resize((1200, 1200)).convert("RGB")
    noise.save(studio.folder / "private.jpg", quality=92, comment="my street")
    art = studio.read(photograph().replace(".png", ".jpg"), tilewidth=600, tileheight=600).art
    (image,) = art.images
    assert b"my street" not in image
    assert len(image) < 1.5 * (studio.folder / "private.jpg").stat().st_size


def test_our_own_sheets_are_cut_up_too():
    sheets = {path.read_bytes() for path in (ASSETS / "tilesets").glob("*.png")}
    staged = prepare("alley")
    assert sheets.isdisjoint((*staged.art.images, *art_for(staged.setup.board).images))


def test_an_old_save_looks_the_same_and_passes_no_file_on(tmp_path):
    contents = (gzip.decompress(each.read_bytes()) for each in RELEASED)
    content = next(each for each in contents if b'"art":null' not in each)
    (tmp_path / "old.json").write_bytes(content)
    old = msgspec.convert(msgspec.json.decode(content)["battle"]["art"], MapArt)
    new = api.load(tmp_path / "old.json").art
    assert set(old.images).isdisjoint(new.images)
    before, after = (pygame.surfarray.array3d(paint_map(each)).astype(int) for each in (old, new))
    assert abs(before - after)[pygame.surfarray.array_alpha(paint_map(old)) == 255].max() <= 8


def test_the_same_pixels_give_the_same_art(studio):
    before = studio.read(tileset(), layer()).art
    path = studio.folder / "paints.png"
    Image.open(path).copy().save(path, compress_level=0)
    assert studio.read(tileset(), layer()).art == before


def test_a_picture_too_large_to_go_over_is_refused(studio, monkeypatch):
    monkeypatch.setattr(limits, "LAID_PIXELS", 1500)
    with pytest.raises(BadInput, match=r"field\.tmx: Its picture is made of over 1,500 pixels"):
        studio.read(tileset(), layer("3,3,3,3"), layer("3,2,3,2"))


def test_an_image_that_is_cut_short_is_named(studio):
    path = studio.folder / "private.png"
    path.write_bytes(path.read_bytes()[:50])
    with pytest.raises(BadInput, match=r"private\.png is damaged"):
        studio.read(photograph())
