"""The caption of something in flight covers nothing else in its lane."""

import pygame
import pytest
from msgspec.structs import replace

from game import api
from game.protocol.timeline import Bar, Lane, Link
from game.ui.hud.timeline import TimelinePanel
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Scroll

LABEL = "Josef's baton: 16 at Bobby's head, in beat 3"


@pytest.mark.parametrize(
    ("next_reaction", "said"), [(12, LABEL), (6, "Josef's baton: 16"), (4, None)]
)
def test_a_blows_caption_stops_short_of_the_next_reaction(next_reaction, said, monkeypatch):
    seat, written = api.start("spectre", 1).seat(0), []
    bars = tuple(Bar(2, "guard", tick, tick + 1, "react") for tick in (3, next_reaction))
    lanes, links = (Lane(1, ()), Lane(2, bars)), (Link(1, 1.5, 2, 3.9, LABEL),)
    timeline = replace(seat.timeline, lanes=lanes, links=links)
    canvas = Canvas(pygame.Surface((1000, 100)))
    monkeypatch.setattr(canvas, "text", lambda text, *_, **__: written.append(text) or 0)
    TimelinePanel(canvas, canvas.rect, timeline, seat.view, 1, Scroll()).draw()
    assert [text for text in written if text.startswith("Josef's")] == [said] * bool(said)
    tips = [spot.rect for spot in canvas.spots if spot.tip == LABEL]
    reactions = [spot.rect for spot in canvas.spots if spot.tip.endswith(": react")]
    assert tips and len(reactions) == 2
    assert all(caption.collidelist(reactions) < 0 for caption in tips[1:])
