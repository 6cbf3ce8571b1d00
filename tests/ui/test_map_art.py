import pygame
import pytest

from game.errors import BadInput
from game.ui.board.scenery import Scenery
from game.ui.map_art import paint_map
from tests.content.tiled.studio import (
    BLUE,
    CLEAR,
    GREEN,
    RED,
    WHITE,
    YELLOW,
    Studio,
    layer,
    objects,
    tag,
    tileset,
)

CENTRES = ((12, 12), (24, 8), (8, 24), (24, 24))
FLIP_X, FLIP_Y, DIAGONAL, TURN_120 = (1 << bit for bit in (31, 30, 29, 28))


@pytest.fixture
def paint(tmp_path):
    studio = Studio(tmp_path)
    return lambda *children, scale=1, **attributes: paint_map(
        studio.read(*children, **attributes).art, scale
    )


def colours(picture, points=CENTRES):
    return [tuple(picture.get_at(point)) for point in points]


def test_each_tile_is_in_its_cell(paint):
    picture = paint(tileset(), layer("1,2,3,0"))
    assert picture.size == (32, 32)
    assert colours(picture) == [RED, GREEN, BLUE, CLEAR]


@pytest.mark.parametrize(
    ("flags", "white_corner"),
    [(0, (2, 2)), (FLIP_X, (13, 2)), (FLIP_Y, (2, 13)), (DIAGONAL, (2, 2)),
     (DIAGONAL | FLIP_X, (13, 2)), (DIAGONAL | FLIP_X | FLIP_Y, (13, 13))],
)  # fmt: skip
def test_flips(paint, flags, white_corner):
    assert paint(tileset(), layer(f"{1 | flags},0,0,0")).get_at(white_corner) == WHITE


@pytest.mark.parametrize(("flags", "white"), [(DIAGONAL, (9, 3)), (TURN_120, (12, 6))])
def test_hexes_turn_clockwise(paint, flags, white):
    picture = paint(tileset(), layer(f"{1 | flags},0,0,0"), orientation="hexagonal")
    assert [green > 200 for _, green, _, _ in colours(picture, (white, (4, 8)))] == [True, False]


@pytest.mark.parametrize("flags", [DIAGONAL, TURN_120])
def test_a_turned_tile_keeps_its_centre_and_its_area(paint, flags):
    shape = {"orientation": "hexagonal", "width": 3, "height": 3, "hexsidelength": 8}
    picture = paint(tileset(), layer(f"0,0,0,0,{2 | flags},0,0,0,0", width=3, height=3), **shape)
    inked = pygame.surfarray.array_alpha(picture).nonzero()
    assert [axis.mean() + 0.5 for axis in inked] == [8 + 16 + 8, 12 + 8]
    assert len(inked[0]) == pytest.approx(16 * 16, abs=4)


def test_layers_of_every_kind_keep_their_order_and_hidden_ones_are_left_out(paint):
    backdrop = tag("imagelayer", tag("image", source="paints.png"))
    stamps = objects(tag("object", gid=3, x=0, y=16), tag("object", gid=3, x=16, y=16))
    hidden = tag("group", layer("1,1,1,1"), backdrop, visible=0)
    picture = paint(tileset(), backdrop, stamps, layer("2,0,0,0"), hidden)
    assert colours(picture) == [GREEN, BLUE, BLUE, YELLOW]


def test_a_group_passes_on_its_offset_tint_and_opacity(paint):
    inner = layer("4,0,0,0", opacity=0.5)
    picture = paint(tileset(), tag("group", inner, offsetx=16, tintcolor="#00ffff", opacity=0.4))
    assert picture.size == (48, 32)
    assert colours(picture, [(8, 8), (24, 8)]) == [CLEAR, (0, 255, 0, 51)]


def test_a_tileset_offset_moves_its_tiles(paint):
    picture = paint(tileset(tag("tileoffset", x=16, y=16)), layer("2,0,0,0"))
    assert colours(picture) == [CLEAR, CLEAR, CLEAR, GREEN]


def test_object_alignment(paint):
    picture = paint(tileset(objectalignment="topright"), objects(tag("object", gid=2, x=32, y=0)))
    assert colours(picture) == [CLEAR, GREEN, CLEAR, CLEAR]


def test_an_animated_tile_shows_its_first_frame(paint):
    frames = tag("animation", tag("frame", tileid=2), tag("frame", tileid=1))
    assert colours(paint(tileset(tag("tile", frames, id=0)), layer("1,1,1,1"))) == [BLUE] * 4


@pytest.fixture
def rippling(tmp_path):
    """Tile 1 is blue for 100 ms and then green for 300. A red tile lies over its second use."""
    frames = tag("frame", tileid=2, duration=100), tag("frame", tileid=1, duration=300)
    animated = tileset(tag("tile", tag("animation", *frames), id=3))
    return Scenery(Studio(tmp_path).read(animated, layer("4,4,3,0"), layer("0,1,0,0")).art)


@pytest.mark.parametrize(("seconds", "colour"), [(0.05, BLUE), (0.1, GREEN), (0.45, BLUE)])
def test_an_animated_tile_keeps_its_time_and_its_place_among_the_layers(rippling, seconds, colour):
    whole = pygame.Rect(0, 0, 32, 32)
    rippling.animate(seconds, whole)
    assert colours(rippling.picture(whole, 1))[:3] == [colour, RED, BLUE]


def test_nothing_is_repainted_between_frames_or_out_of_view(rippling):
    whole = pygame.Rect(0, 0, 32, 32)
    assert rippling.animate(0.1, whole) == [whole]
    assert rippling.animate(0.3, whole) == []
    assert rippling.animate(0.45, whole.move(500, 0)) == []


def test_part_of_an_image_in_a_collection(paint):
    tile = tag("tile", tag("image", source="paints.png"), id=7, x=16, y=0, width=16, height=16)
    assert colours(paint(tag("tileset", tile, firstgid=1), layer("8,8,8,8"))) == [GREEN] * 4


def test_margins_and_spacing(paint):
    paints = tileset(tilewidth=4, tileheight=4, margin=9, spacing=6)
    picture = paint(paints, layer(), tilewidth=4, tileheight=4)
    assert colours(picture, [(1, 1), (5, 1), (1, 5), (5, 5)]) == [RED, GREEN, BLUE, YELLOW]


def test_a_transparent_colour(paint):
    paints = tileset().replace('"paints.png"', '"paints.png" trans="00ff00"')
    assert paint(paints, layer()).get_at((24, 8)).a == 0


@pytest.mark.parametrize("scale", [0.5, 2])
def test_scale(paint, scale):
    picture = paint(tileset(), layer("3,3,3,3"), scale=scale)
    assert picture.size == (32 * scale, 32 * scale)
    assert pygame.mask.from_surface(picture, 250).count() == (32 * scale) ** 2


def test_a_picture_too_big_to_hold_is_refused(paint):
    with pytest.raises(BadInput, match="20,000 by 20,000 pixels"):
        paint(tilewidth=10_000, tileheight=10_000)


def test_an_objects_opacity_multiplies_its_layers(paint):
    faint = tag("object", gid=2, x=0, y=16, opacity=0.5)
    picture = paint(tileset(), objects(faint, tag("object", gid=2, x=16, y=16), opacity=0.8))
    assert colours(picture)[:2] == [(0, 255, 0, 102), (0, 255, 0, 204)]


@pytest.mark.parametrize(
    ("skew", "size", "corners"),
    [
        ({"skewx": 8}, (48, 32), [(8, 0), (24, 0), (16, 16)]),
        ({"skewx": -8}, (48, 32), [(8, 0), (24, 0), (0, 16)]),
        ({"skewy": 4}, (32, 40), [(0, 0), (16, 4), (0, 16)]),
    ],
)
def test_an_oblique_map_puts_upright_tiles_on_the_bottom_left_corners(paint, skew, size, corners):
    picture = paint(tileset(), layer("2,3,4,0"), orientation="oblique", **skew)
    assert picture.size == size
    for inset in (0, 15):
        points = [(x + inset, y + inset) for x, y in corners]
        assert colours(picture, points) == [GREEN, BLUE, YELLOW]
