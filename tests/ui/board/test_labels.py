"""No label on the board covers a figure, a number or another label, or is crossed by anything."""

import math
from itertools import combinations

import pygame
import pytest
from pygame import FRect, surfarray

from game import api
from game.content.catalogue import stage_scenario
from game.content.scenario import Force, Scenario
from game.lab.opening import PRACTICE_GROUND, from_staged
from game.lab.overlays import KINDS
from game.protocol.forecast import percent
from game.ui.battle.panel_placement import counters
from game.ui.board import bearings
from game.ui.board.camera import Camera
from game.ui.board.labels import Label, Labels, Rank, labels_on
from game.ui.board.playback import Popup
from game.ui.board.popups import popup_places
from game.ui.board.regions import ring_tops
from game.ui.kit import fonts, theme
from game.ui.kit.canvas import Canvas
from tests.ui.input_driver import Hands

ADA = (7, 6)
FAR = {"Bex": (12, 6), "Cornelius": (12, 8)}
CLOSE = {"Bex": (7, 7), "Cornelius": (8, 6)}


def position(grid, enemies, facing="east"):
    ada = {"name": "Ada", "at": ADA, "facing": facing, "type": "rifleman"}
    others = [
        {"name": name, "at": at, "facing": "west", "type": "rifleman"}
        for name, at in enemies.items()
    ]
    sketch, sides = "\n".join([". " * 18] * 13), (Force(figures=[ada]), Force(figures=others))
    scenario = Scenario(title="Crowd", ruleset="impulses", grid=grid, sketch=sketch, sides=sides)
    return stage_scenario(scenario, PRACTICE_GROUND)


def board_of(battle):
    camera = Camera(battle.art.layout)
    camera.port = FRect(0, 0, 1280, 720)
    return Canvas(pygame.Surface((1280, 720))), camera


def zoom(hands, cell_width):
    camera = hands.window.screen.viewport.camera
    camera.pan((0, 0))
    camera.place(camera.layout.centre((9, 6)), cell_width / camera.layout.pitch)
    hands.settle()
    return camera


def is_whole(hands, image, rect):
    """Whether each of its solid pixels is on screen."""
    x, y = rect.center
    area = image.get_rect(topleft=(round(x - image.width / 2), round(y - image.height / 2)))
    shown, solid = hands.window.surface.subsurface(area), surfarray.array_alpha(image) == 255
    return (surfarray.array3d(shown) == surfarray.array3d(image))[solid].all()


def checked_labels(hands, camera, cells, target):
    labels = labels_on(hands.window.canvas, camera)
    rects = [rect for _, rect in labels.placed]
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
    for label, rect in labels.placed:
        lettering = fonts.lettering(label.text, "Semibold", theme.LABEL.size, label.ink)
        assert camera.port.contains(rect) and is_whole(hands, lettering, rect), label.text
        for cell in cells:
            centre = camera.centre(cell)
            gap = math.dist(FRect(centre, (0, 0)).clamp(rect).topleft, centre)
            assert gap > camera.token_radius * (1.4 if cell == target else 1.28), label.text
    return labels


@pytest.mark.parametrize(
    ("grid", "enemies", "overlay"),
    [
        ("hex", FAR, "threat"),
        ("hex", CLOSE, "reach"),
        ("square", FAR, "hit"),
        ("square", CLOSE, "aspect"),
    ],
)
def test_names_and_chances_leave_every_number_whole_and_in_its_cell(grid, enemies, overlay):
    hands = Hands()
    hands.app.lab.open(from_staged(position(grid, enemies)))
    screen = hands.window.screen
    screen.kind, screen.viewport.inspected = KINDS[overlay], 3
    hands.window.draw()
    for width in (28, 36, 48, 70):
        camera = zoom(hands, width)
        while screen.lens.busy:
            hands.settle()
        cells, marks = [ADA, *enemies.values()], screen.lens.finding.overlay.marks
        labels = checked_labels(hands, camera, cells, enemies["Cornelius"])
        wanted = {"Ada", "Cornelius"}
        if overlay in ("hit", "threat"):
            wanted |= {percent(marks[cell].value) for cell in cells if cell in marks}
        assert {label.text for label, _ in labels.placed} == wanted
        chips, moved = [rect for _, rect in labels.placed], 0
        written = screen.lens.ground.baked.numerals
        for numeral, rect in zip(written, labels.numbers.rects, strict=True):
            cell = camera.cell_at(numeral.rect.center)
            assert camera.cell_at(rect.center) == cell and rect.collidelist(chips) < 0
            if rect != numeral.rect:
                moved += 1
                assert is_whole(hands, numeral.image, rect)
                assert not is_whole(hands, numeral.image, numeral.rect)
        assert moved or width > 36


@pytest.mark.parametrize("grid", ["hex", "square"])
@pytest.mark.parametrize("target", [(7, 7), (7, 10)])
def test_neither_the_ring_nor_the_line_of_an_attack_crosses_a_name(grid, target):
    enemies = {"Bex": target, "Cornelius": (8, 7)}
    facing = "south-east" if grid == "hex" else "south"
    hands = Hands.at(api.begin(position(grid, enemies, facing), 1))
    for width in (24, 40, 64):
        camera = zoom(hands, width)
        hands.point(camera.centre(target))
        labels = checked_labels(hands, camera, [ADA, *enemies.values()], target)
        odds = hands.screen.controls.preview().forecast.odds
        assert {"Ada", percent(odds.chance)} <= {label.text for label, _ in labels.placed}


@pytest.mark.parametrize("width", [24, 32, 40, 52])
def test_the_names_of_arcs_keep_off_each_other_and_the_numbers_of_reach(width):
    hands = Hands.at(api.begin(position("hex", FAR, "north-east"), 1))
    camera, draft = zoom(hands, width), hands.screen.controls.draft
    labels = checked_labels(hands, camera, [ADA, *FAR.values()], None)
    assert [label.rank for label, _ in labels.placed] == [Rank.ACTOR, Rank.ARC, Rank.ARC]
    tops = ring_tops(draft.range_of(draft.actor.id), ADA).values()
    numbers = [FRect(camera.centre(cell), (0, 0)).inflate(8, 12) for cell in tops]
    assert numbers and all(rect.collidelist(numbers) < 0 for _, rect in labels.placed)


def test_two_arcs_that_end_in_one_place_are_both_named():
    battle = api.begin(position("hex", FAR), 1)
    (canvas, camera), view = board_of(battle), battle.seat(0).view
    figure = view.figures[0]
    for _ in range(2):
        bearings.draw_fans(canvas, camera, view, figure, figure.pose, named=True)
    labels = labels_on(canvas, camera)
    labels.draw()
    assert len(labels.placed) == 4
    assert not any(one[1].colliderect(other[1]) for one, other in combinations(labels.placed, 2))


@pytest.mark.parametrize("at", [(5, 300), (1275, 300), (600, 5), (5, 715)])
def test_a_name_stays_on_the_board_and_off_its_counter(at):
    canvas, camera = board_of(api.begin(position("hex", FAR), 1))
    labels = Labels(canvas, camera)
    labels.take_ring(at)
    labels.add(Label("Bartholomew", Rank.NAME, at))
    labels.draw()
    [(_, chip)] = labels.placed
    assert camera.port.contains(chip)
    assert not chip.collidepoint(at)


@pytest.mark.parametrize("width", [12, 40, 150])
@pytest.mark.parametrize("age", [0, 0.6])
def test_a_rising_word_hides_neither_its_figure_nor_another_word(width, age):
    canvas, camera = board_of(api.begin(position("hex", FAR), 1))
    camera.zoom = width / camera.layout.pitch
    words = [("Parry", 0, ADA, 0.6), ("−1", 0.1, ADA, 0.3), ("Goes down", 0, (8, 6), 0.2)]
    words += [("−1,200", 0.9, cell, 0) for cell in (ADA, (8, 6), (7, 7))]
    popups = [Popup(cell, text, harm, age=age + older) for text, harm, cell, older in words]
    placed = popup_places(canvas, camera, popups)
    assert len(placed) == len(popups)
    assert not any(one[1].colliderect(other[1]) for one, other in combinations(placed, 2))
    for popup, place in placed:
        x, y = camera.centre(popup.cell)
        assert place.centerx == pytest.approx(x, abs=0.01)
        assert place.bottom < y - camera.token_radius
    assert placed[1][1].bottom > max(at.bottom for word, at in placed if word.text == "Parry")
    [(_, alone)] = popup_places(canvas, camera, [Popup(ADA, "Miss")])
    assert alone.bottom > camera.centre(ADA)[1] - camera.cell_width / 2


@pytest.mark.parametrize("width", [24, 56])
def test_a_callout_in_a_crowd_covers_no_name_and_no_figure(width, monkeypatch):
    crowd = {"Bex": (9, 4), "Cornelius": (9, 8), "Dov": (5, 8), "Eir": (5, 4), "Fay": (11, 6)}
    hands, boxes, box = Hands.at(api.begin(position("square", crowd), 1)), [], Canvas.box
    camera = zoom(hands, width)

    def overhear(canvas, rect, fill, *given, **named):
        boxes.extend([rect] * (fill == theme.INK and named.get("edge") == theme.RULE))
        box(canvas, rect, fill, *given, **named)

    monkeypatch.setattr(Canvas, "box", overhear)
    for cell in ((6, 5), (6, 6), (7, 5), (7, 7), (8, 6), (8, 7), (10, 6)):
        boxes.clear()
        hands.point(camera.centre(cell))
        names = [rect for _, rect in labels_on(hands.window.canvas, camera).placed]
        [callout] = boxes
        assert names and camera.port.contains(callout)
        assert callout.collidelist(names + counters(camera, hands.session.seat.view.figures)) < 0
