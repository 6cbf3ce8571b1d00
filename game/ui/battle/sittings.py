"""The house rule of planning in sittings: the offer of it, and the strip of standing orders."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.protocol.cards import Card
from game.protocol.decision import OneOfInput
from game.ui.battle.controls import Controls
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


def draw_standing(canvas: Canvas, port: FRect, controls: Controls, advise: bool) -> bool:
    """Says whether there were any."""
    pieces: list[pickers.StripItem] = []
    for each in _standing(controls):
        choose = partial(_choose, controls, each.name)
        pieces += pickers.one_of_picker(canvas, each, each.default, choose, len(pieces) + 1)
    if pieces:
        advice = caption(canvas, "Click a cell, an enemy or an action")
        last = [replace(advice, heading="Set these, then give the order")] if advise else []
        pickers.draw_strip(canvas, pieces + last, port)
    return bool(pieces)


def pick_standing(controls: Controls, digit: int) -> bool:
    """Says whether the digit stood for one."""
    picked = pickers.numbered(_standing(controls), digit)
    if picked:
        _choose(controls, picked[0].name, picked[1].id)
    return picked is not None


def _standing(controls: Controls) -> list[OneOfInput]:
    """Those standing orders of the figure in hand that belong to sittings."""
    session, asked = controls.selection.session, controls.draft.decision
    figure, card = session.seat.view.figure(asked.actor), session.welcome.sittings_card
    standing = figure.look.standing if figure and asked.kind == "order" else ()
    return [
        OneOfInput(s.id, s.label, s.choices, s.value)
        for s in standing
        if card and s.rule == card.id
    ]


def _choose(controls: Controls, standing: str, value: str) -> None:
    for figure in controls.selection.figures or filter(None, [controls.draft.decision.actor]):
        controls.selection.session.set_standing(figure, standing, value)
