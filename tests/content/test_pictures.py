import math
import struct
import zlib

import msgspec
import pytest
from PIL import Image

from game import api
from game.content.catalogue import prepare
from game.content.map_file import MapFile
from game.content.pictures.grid_fit import GridFit
from game.content.pictures.picture_map import read_picture
from game.content.pictures.portraits import read_portrait
from game.errors import BadInput
from game.review.stills import RecordedSeat, develop
from game.review.viewpoints import viewpoints_of
from game.ui.map_art import paint_map
from tests.support.pictures import BLUE, RED, SAND, picture, scenario
from tests.support.wire import Wire

HOUSE = 'map = "house.png"\ncell = 50\n'


@pytest.fixture
def house(tmp_path):
    picture(tmp_path / "house.png")
    return lambda keys, **sides: scenario(tmp_path / "house.toml", keys, **sides)


def test_a_picture_is_open_ground_and_paint_leaves_its_art_alone(house):
    bare = prepare(house(HOUSE))
    painted = prepare(house(HOUSE + "paint.wall = [[2, 1]]"))
    grid = painted.setup.board.grid
    assert (grid.kind, grid.columns, grid.rows) == ("square", 12, 8)
    assert painted.setup.board.terrain((2, 1)).kind == "wall"
    assert painted.art == bare.art
    assert paint_map(painted.art).get_at((125, 75))[:3] == SAND


def test_paint_can_be_laid_out_in_rows(house):
    rows = '"""\n. # +\n. . |\n"""'
    board = prepare(house(f'map = "HOUSE.png"\nCell = "200"\npaint = {rows}')).setup.board
    kinds = [board.terrain(cell).kind for cell in board.grid.cells()]
    assert kinds == ["open", "wall", "door", "open", "open", "window"]


@pytest.mark.parametrize(
    ("fit", "cell", "centre"),
    [
        (GridFit(37.5, (10, -5)), (14, 9), (10 + 14.5 * 37.5, -5 + 9.5 * 37.5)),
        (GridFit(45, (4, 6), "hex"), (10, 7), (4 + 11 * 45, 6 + 45 * (3**-0.5 + 7 * 0.75**0.5))),
        (GridFit(45, (4, 6), "hex", True), (11, 6), (4 + 45 * (3**-0.5 + 11 * 0.75**0.5), 321)),
    ],
)
def test_a_grid_does_not_drift_across_the_picture(fit, cell, centre):
    layout = fit.layout((600, 400))
    x, y = layout.centre(cell)
    assert math.dist((x * 600 / layout.size[0], y * 400 / layout.size[1]), centre) < 0.75
    for x, y in map(layout.centre, layout.grid.cells()):
        assert 0 <= x <= layout.size[0] and 0 <= y <= layout.size[1]


@pytest.mark.parametrize("name", ["ruled.png", "ruled.jpg", "ruled.webp"])
def test_squares_that_are_ruled_on_a_picture_are_found(tmp_path, name):
    fit = read_picture(picture(tmp_path / name, ruled=(40, (12, 7)))).likely_fit
    assert fit.cell == 40
    assert math.dist(fit.offset, (12, 7)) < 2


def test_a_phones_photograph_is_upright_and_does_not_say_where_it_was_taken(tmp_path):
    image, exif = Image.new("RGB", (200, 100), BLUE), Image.Exif()
    image.paste(RED, (0, 0, 100, 100))
    exif[0x0112], exif[0x010E] = 6, "at my house"  # To be turned clockwise.
    image.save(tmp_path / "photo.JPG", "JPEG", exif=exif)
    art = MapFile(tmp_path / "photo.JPG", fit=GridFit(50)).read().art
    shown = paint_map(art)
    assert shown.size == (100, 200)
    assert math.dist(shown.get_at((50, 40))[:3], RED) < 10
    assert b"at my house" not in art.images[0]


def test_sixteen_bits_of_grey_are_not_all_white(tmp_path):
    Image.new("I;16", (40, 40), 0x8000).save(tmp_path / "grey.png")
    assert read_picture(tmp_path / "grey.png").image.getpixel((0, 0)) == (128, 128, 128)


def test_a_picture_is_measured_before_it_is_decoded(tmp_path):
    content = bytearray(picture(tmp_path / "vast.png").read_bytes())
    content[16:24] = struct.pack(">II", 12_000, 12_000)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    (tmp_path / "vast.png").write_bytes(content)
    with pytest.raises(BadInput, match=r"vast\.png: The picture has over .* Shrink it"):
        prepare(tmp_path / "vast.png")


@pytest.mark.parametrize("kept", [0, 20, 200])
def test_a_picture_that_is_cut_short_is_refused(house, tmp_path, kept):
    (tmp_path / "house.png").write_bytes((tmp_path / "house.png").read_bytes()[:kept])
    with pytest.raises(BadInput, match=r"house\.png: The picture is damaged"):
        prepare(house(HOUSE))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('map = "huose.png"\ncell = 50', "line 2, map: .* Did you mean 'house.png'"),
        ('map = "house.png"\npaint.wall = [[1, 1]]', "`cell = 70`"),
        ('map = "house.png"\ncell = 0', "line 3, cell: It is 0"),
        ('map = "house.png"\ncell = 900', "would have 1 by 0 cells"),
        ('map = "ford"\ncell = 50', "line 3, cell: Only a picture"),
        (HOUSE + "flat_top = true", "flat_top: Only hexes"),
        (HOUSE + 'paint = ". #"', "1 row of signs and 8 of cells"),
    ],
)
def test_a_slip_is_named(house, keys, message):
    with pytest.raises(BadInput, match=message):
        prepare(house(keys))


def test_a_missing_portrait_is_blamed_on_its_figure(house):
    with pytest.raises(BadInput, match=r"side 2, figure 1, Picture: .*'vic\.png'"):
        prepare(house(HOUSE, orange='{ Picture = "vic.png" }'))


def test_a_portrait_reaches_only_those_who_meet_its_figure_and_outlives_its_file(tmp_path):
    faces = [
        read_portrait(picture(tmp_path / f"{n}.png", colour=c)) for n, c in enumerate((BLUE, RED))
    ]
    figures = '{ at = "A", facing = "E", picture = "0.png" }', '{ at = "b", picture = "1.png" }'

    def sent_to_blue(between):
        path = scenario(tmp_path / "s.toml", f'fog = true\nsketch = "A . {between} . b"', *figures)
        wire = Wire(battle := api.start(path, seed=1), 0)
        return battle, [each.picture for each in wire.seat().view.figures], b"".join(wire.sent)

    assert sent_to_blue(".")[1] == faces
    battle, seen, sent = sent_to_blue("#")
    assert seen == faces[:1]
    assert msgspec.json.encode(faces[0]) in sent and msgspec.json.encode(faces[1]) not in sent

    battle.submit(api.player("recruit", 1).choose(battle.seat(battle.decision.side)))
    develop(battle)
    battle.save(tmp_path / "s.json")
    (tmp_path / "1.png").unlink()
    loaded = api.load(tmp_path / "s.json")
    assert loaded.seat(1).view.figures[0].picture == faces[1]
    blue = viewpoints_of(loaded.state)[1]
    replayed = RecordedSeat(loaded.recording, 0, loaded.state, blue, [])
    assert [each.picture for each in replayed.view.figures] == faces[:1]
