"""Words in the sidebar are whole, and clear of one another."""

from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect

from game import api
from game.protocol.timeline import Bar, Lane, Milestone
from game.ui.hud.actions import brief_reason
from game.ui.hud.lanes import LanePainter
from game.ui.hud.odds import draw_curve
from game.ui.hud.pickers import ChoiceTag
from game.ui.hud.timeline import TimelinePanel
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Scroll
from tests.ui.input_driver import SOLO, Hands


@pytest.mark.parametrize(
    ("reason", "shown"),
    [
        ("Nock an arrow first.", "Nock an arrow first"),
        ("Out of reach with 30 ft of movement left.", "Out of reach"),
        ("Tap mana first: it needs 1, and Isolde has 0.", "Tap mana first"),
        ("The mind will not be ready in time.", "Point here to see why"),
    ],
)
def test_a_barred_action_never_shows_half_a_phrase(reason, shown):
    assert brief_reason(Canvas(pygame.Surface((1, 1))), reason, 155) == shown


def test_the_labels_of_a_flat_curve_do_not_overlap(monkeypatch):
    canvas, written = Canvas(pygame.Surface((320, 70))), []
    monkeypatch.setattr(
        canvas, "blit", lambda image, at: written.append(image.get_rect(topleft=at))
    )
    monkeypatch.setattr(canvas, "box", lambda *_: None)
    draw_curve(canvas, [(aim, 1.0) for aim in range(1, 10)], 4, FRect(0, 0, 280, 62))
    assert len(written) > 9 + 3
    assert not any(one.colliderect(other) for one, other in combinations(written, 2))


@pytest.mark.parametrize(
    ("label", "ticks", "shown"),
    [
        ("two-handed sword", 3, ["two-handed sword"]),
        ("two-handed sword", 1, ["sword"]),
        ("Lightning lands on count 11", 2, ["Lightning"]),
        ("shoulder", 1, []),
    ],
)
def test_a_bar_too_short_for_its_label_has_one_whole_word_or_none(label, ticks, shown, monkeypatch):
    canvas, written = Canvas(pygame.Surface((400, 20))), []
    monkeypatch.setattr(canvas, "text", lambda text, *_: written.append(text) or 0)
    figure = api.start("crossroads", 1).seat(0).view.figures[0]
    bar = Bar(figure=figure.id, kind="recovery", start=0, end=ticks, label=label)
    painter = LanePainter(canvas, figure, canvas.rect, canvas.rect, lambda tick: 48 * tick, 0)
    painter.draw(Lane(figure.id, (bar,)), ())
    assert written == shown


def test_shaping_an_effect_takes_one_row_of_the_smallest_window():
    hands = Hands.at(api.start("mages_at_the_ford", seed=1), SOLO)
    hands.press(pygame.K_s)
    assert hands.find("Cancel")[1] == hands.find(ChoiceTag("sphere", "fire"))[1]


def test_a_flag_on_the_ruler_covers_no_heading(monkeypatch):
    seat = api.start("turf_war", 1).seat(0)
    canvas, written = Canvas(pygame.Surface((916, 190))), {}

    def note(text, at, style, *_, **__):
        if text and at[1] < 20:
            written[text] = FRect(at, (canvas.measure(text, style), 1)).move_to(y=0)
        return 0

    monkeypatch.setattr(canvas, "text", note)
    first = seat.timeline.columns[0].tick
    flags = [Milestone(tick=first + n, label=f"Flag {n}", icon="fire", when="") for n in (5, 7)]
    timeline = replace(seat.timeline, milestones=tuple(flags))
    TimelinePanel(canvas, canvas.rect, timeline, seat.view, timeline.now, Scroll()).draw()
    assert [text[:7] for text in written if text != "BEATS"] == [
        "Flag 7",
        "Flag 5",
        "Round 1",
        "Round 2",
    ]
    assert not any(one.colliderect(other) for one, other in combinations(written.values(), 2))
