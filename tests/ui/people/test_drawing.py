"""People, beasts and portraits as pixels."""

import io
import math
from itertools import combinations
from typing import get_args

import pygame
import pytest
from msgspec.structs import replace

from game import api
from game.protocol.view import FigureView, Look, NerveLook, Pose
from game.ui.board.figures import draw_figures
from game.ui.board.playback import Playback
from game.ui.board.tokens import Token, draw_dropped, draw_token, muzzle
from game.ui.kit.canvas import Canvas
from game.ui.kit.shapes import towards
from game.ui.kit.theme import BRIGHT
from game.ui.people.appearance import appearance_in, palette_of
from game.ui.people.catalogue import Artwork
from game.ui.people.gestures import Gesture, GestureKind
from game.ui.people.painting import paint
from game.ui.people.pen import Pen
from game.ui.people.portraits import draw_face, draw_portrait
from game.ui.people.wardrobe import wardrobe
from game.ui.people.weapons import weapon_arts
from tests.ui.input_driver import Hands

ADLER = FigureView(1, "Adler", 0, Pose((0, 0), 0), "up", Look("Rifleman", "M16", "rifle", 1, 0))
MIDDLE, RADIUS = (60, 60), 22


def looking(**look):
    return replace(ADLER, look=replace(ADLER.look, **look))


def drawn(draw, **settings):
    canvas = Canvas(pygame.Surface((120, 120), pygame.SRCALPHA))
    vars(canvas).update(settings)
    draw(canvas)
    return canvas.surface


def token(figure, angle=0, radius=RADIUS, **settings):
    return drawn(lambda canvas: draw_token(canvas, figure, MIDDLE, radius, angle), **settings)


def body(figure, angle=0, **details):
    return drawn(Token(figure, MIDDLE, RADIUS, angle, **details).draw_body)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def assert_all_differ_in_outline(pictures, least):
    masks = {name: pygame.surfarray.array_alpha(each) > 200 for name, each in pictures.items()}
    for one, other in combinations(masks, 2):
        assert (masks[one] ^ masks[other]).sum() >= least, (one, other)


def test_every_drawing_can_be_read_and_has_its_colours():
    art, pen = wardrobe(), Pen(palette_of(appearance_in(ADLER)))
    tables = [getattr(art, name) for name in art.__struct_fields__] + [weapon_arts()]
    pieces = [each for table in tables if isinstance(table, dict) for each in table.values()]
    for piece in (each for each in pieces if isinstance(each, Artwork)):
        for view in ("above", "front", "behind", "face", "head", "tail"):
            pen.draw(getattr(piece, view, ""))
    assert len(pen.marks) > len(pieces)
    for costume in art.costumes.values():
        assert set(costume.garment.split()) <= set(art.garments)
        assert set(costume.hat.split()) <= {"-", *art.hats}


def test_each_way_of_standing_or_lying_is_a_shape_of_its_own():
    shapes = {
        "standing": body(ADLER),
        "kneeling": body(replace(ADLER, pose=Pose((0, 0), 0, "kneeling"))),
        "prone": body(replace(ADLER, pose=Pose((0, 0), 0, "prone"))),
        "aiming": body(looking(aiming=True)),
        "leaning": body(ADLER, feet=90),
        "pinned": body(looking(nerve=NerveLook("pinned"))),
        "surrendered": body(replace(looking(nerve=NerveLook("surrendered")), state="gone")),
        "down": body(replace(ADLER, state="down")),
        "dead": body(replace(ADLER, state="dead")),
        "civilian": body(replace(looking(weapon="fists", icon=""), civilian=True)),
    }
    assert_all_differ_in_outline(shapes, 100)


def test_a_second_blade_is_in_the_other_hand():
    isaude, thorne = api.start("duel_of_masters", 1).seat(0).view.figures
    assert (isaude.look.outfit.off_hand, thorne.look.outfit.off_hand) == ("short sword", "")
    one = replace(isaude.look, outfit=replace(isaude.look.outfit, off_hand=""))
    assert_all_differ_in_outline({2: body(isaude), 1: body(replace(isaude, look=one))}, 60)


def test_each_weapon_has_an_outline_of_its_own():
    held = {key: art.words.split(", ")[0] for key, art in weapon_arts().items() if art.tip}
    shapes = {key: body(looking(weapon=name, icon="")) for key, name in held.items()}
    assert_all_differ_in_outline(shapes, 20)


def test_eight_sides_have_eight_shapes_of_ring():
    rings = (Token(replace(ADLER, side=side), MIDDLE, RADIUS, 0, False) for side in range(8))
    assert_all_differ_in_outline({ring.figure.side: drawn(ring.draw_base) for ring in rings}, 60)


@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_light_comes_from_the_top_left_whatever_the_facing(angle):
    pen = Pen({"grey": (128, 128, 128)})
    pen.placed(0, angle).ball("grey", 0, 0.3)
    ball = paint(pen.marks, 100, side=80)
    assert ball.get_at((21, 20)).r > ball.get_at((40, 40)).r > ball.get_at((58, 59)).r


@pytest.mark.parametrize("kind", [each for each in get_args(GestureKind) if each != "rest"])
def test_every_gesture_moves_a_person(kind):
    swordsman = looking(weapon="sword", icon="")
    assert pixels(body(swordsman, gesture=Gesture(kind, 0.3))) != pixels(body(swordsman))


@pytest.mark.parametrize("stance", ["standing", "prone"])
@pytest.mark.parametrize("angle", [0, 120])
def test_a_shot_leaves_from_the_end_of_the_barrel(stance, angle):
    figure = replace(looking(aiming=True), pose=Pose((0, 0), 0, stance))
    outline = pygame.mask.from_surface(body(figure, angle), 200).outline()
    end = max(outline, key=pygame.Vector2(1, 0).rotate(angle).dot)
    assert math.dist(end, muzzle(figure, MIDDLE, RADIUS, angle)) < 6


def test_only_a_thing_can_be_dropped():
    def lying(name):
        return drawn(lambda canvas: draw_dropped(canvas, name, "", MIDDLE, RADIUS, 30))

    assert lying("spear").get_bounding_rect().w > RADIUS
    assert not lying("fists").get_bounding_rect()


def test_counters_stand_in_from_afar_and_for_one_who_is_only_remembered():
    for figure, radius in ((ADLER, 9), (replace(ADLER, last_seen=3), RADIUS)):
        assert pixels(token(figure, 0, radius)) == pixels(token(figure, 0, radius, counters=True))
    assert pixels(token(ADLER)) != pixels(token(ADLER, counters=True))


def test_the_setting_brings_counters_back():
    hands = Hands.at(api.start("crossroads", 1))
    people = hands.pixels()
    hands.window.change(counters=True)
    hands.settle()
    assert hands.window.canvas.counters
    assert hands.pixels() != people


def test_a_crowd_is_painted_over_several_frames_and_ends_as_it_should():
    crowd = [replace(ADLER, name=f"Extra {number}") for number in range(14)]

    def frame(live):
        canvas = Canvas(pygame.Surface((900, 80)))
        canvas.live = live
        for number, figure in enumerate(crowd):
            draw_token(canvas, figure, (40 + 60 * number, 40), 17, 0)
        return canvas

    assert [frame(True).unfinished for _ in range(2)] == [True, False]
    assert pixels(frame(True).surface) == pixels(frame(False).surface)


def test_a_portrait_shows_each_degree_of_hurt_and_each_scar():
    who = appearance_in(ADLER)
    hurts = [(health, 0, "up") for health in (1, 0.9, 0.6, 0.4, 0.1)]
    others = [(1, 1, "up"), (1, 2, "up"), (0, 0, "down"), (0, 0, "dead")]
    faces = {
        pixels(drawn(lambda canvas, how=how: draw_portrait(canvas, who, MIDDLE, 28, *how)))
        for how in hurts + others
    }
    assert len(faces) == len(hurts + others)


def test_losing_an_argument_draws_no_blood():
    face = drawn(lambda canvas: draw_face(canvas, looking(health=0.1, bodily=1), MIDDLE, 50))
    assert not pygame.mask.from_threshold(face, palette_of(None)["blood"], (9, 9, 9)).count()


def test_a_portrait_has_no_blood_when_that_is_turned_off():
    def red(blood):
        face = drawn(lambda canvas: draw_face(canvas, looking(health=0.1), MIDDLE, 50), blood=blood)
        return pygame.mask.from_threshold(face, palette_of(None)["blood"], (9, 9, 9)).count()

    assert red(True) > 20
    assert red(False) == 0


def test_a_figures_own_picture_is_its_portrait_and_its_counter():
    picture, png = pygame.Surface((8, 8)), io.BytesIO()
    picture.fill((200, 0, 200))
    pygame.image.save(picture, png, "png")
    figure = replace(ADLER, picture=png.getvalue())
    for shown in (token(figure), drawn(lambda canvas: draw_face(canvas, figure, MIDDLE, 28))):
        assert pygame.Vector3(shown.get_at(MIDDLE)[:3]).distance_to((200, 0, 200)) < 12


@pytest.mark.parametrize(("facing", "turns"), [(True, False), (False, True)])
def test_only_where_facing_is_ignored_does_a_figure_turn_to_its_enemy(duel, facing, turns):
    view, camera = duel.session.seat.view, duel.screen.viewport.camera
    ours, theirs = view.figures
    west = camera.facing_towards(ours.pose.cell, camera.centre((0, ours.pose.cell[1])))

    def board(turned):
        figures = replace(ours, pose=replace(ours.pose, facing=turned)), theirs
        shown = replace(view, figures=figures, facing=facing)
        canvas = Canvas(pygame.Surface(duel.window.surface.size))
        draw_figures(canvas, camera, shown, Playback(shown, 0))
        return pixels(canvas.surface)

    enemy = camera.facing_towards(ours.pose.cell, camera.centre(theirs.pose.cell))
    assert (board(west) == board(enemy)) is turns


def test_face_to_face_neither_hides_the_point_of_the_other(duel):
    view, camera = duel.session.seat.view, duel.screen.viewport.camera
    ours, theirs = view.figures
    grid, here = camera.layout.grid, ours.pose.cell
    for facing in range(grid.facings):
        back = (facing + grid.facings // 2) % grid.facings
        poses = Pose(here, facing), Pose(grid.neighbour(here, facing), back)
        pair = replace(ours, pose=poses[0]), replace(theirs, pose=poses[1])
        shown = replace(view, figures=pair)
        canvas = Canvas(pygame.Surface(duel.window.surface.size))
        draw_figures(canvas, camera, shown, Playback(shown, 0))
        for pose in poses:
            way = camera.centre(pose.cell), camera.angle(pose)
            ahead = (towards(*way, camera.token_radius * n / 20) for n in range(16, 32))
            colours = [canvas.surface.get_at((round(x), round(y)))[:3] for x, y in ahead]
            assert colours.count(BRIGHT[:3]) >= 3, pose


def test_a_battle_too_wide_for_the_window_opens_on_ones_own_side():
    hands = Hands.at(api.start("rooftops", 1))
    camera, view = hands.screen.viewport.camera, hands.session.seat.view
    assert camera.token_radius > 20
    assert all(camera.port.collidepoint(camera.centre(each.pose.cell)) for each in view.friends)
