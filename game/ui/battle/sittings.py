"""The house rule of planning in sittings: the offer of it, and the strip of intentions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.protocol.cards import Card
from game.ui.battle.dialogs import Item, write_items
from game.ui.battle.prompts import caption
from game.ui.battle.session import Session
from game.ui.hud import pickers
from game.ui.hud.cards import write_card
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page

WIDTH = 620


@dataclass
class SittingsOffer:
    """It holds nothing of the battle, so the curtain can show it."""

    card: Card
    spans: Mapping[str, int | None]
    span: int | None
    agree: Callable[[int | None], object]

    @classmethod
    def at(cls, session: Session) -> "SittingsOffer | None":
        card, span = session.welcome.sittings_card, session.status.span
        spans = {"Off": None, **session.welcome.spans}
        return cls(card, spans, span, session.agree) if card and session.secret else None

    def choose(self, span: int | None) -> None:
        self.span = span
        self.agree(span)

    def choose_next(self) -> None:
        spans = [*self.spans.values()]
        self.choose(spans[(spans.index(self.span) + 1) % len(spans)])

    def write(self, page: Page) -> None:
        write_card(page, self.card)
        self.write_choices(page)

    def write_choices(self, page: Page) -> None:
        items = [
            Item(label, partial(self.choose, span), chief=span == self.span)
            for label, span in self.spans.items()
        ]
        write_items(page, items, len(items))


def draw_intentions(canvas: Canvas, port: FRect, session: Session, advise: bool) -> bool:
    """Says whether there were any."""
    pieces: list[pickers.StripItem] = []
    for each in session.status.intentions:
        choose = partial(session.intend, each.name)
        pieces += pickers.one_of_picker(canvas, each, each.default, choose, len(pieces) + 1)
    if pieces:
        advice = caption(canvas, "Click a cell, an enemy or an action")
        last = [replace(advice, heading="Set these, then give the order")] if advise else []
        pickers.draw_strip(canvas, pieces + last, port)
    return bool(pieces)


def pick_intention(session: Session, digit: int) -> bool:
    """Says whether the digit stood for one."""
    picked = pickers.numbered(session.status.intentions, digit)
    if picked:
        session.intend(picked[0].name, picked[1].id)
    return picked is not None
