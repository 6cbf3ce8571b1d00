"""What the campaign's screens share: faces, and buttons for deals."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.campaign.state import BattleOutcome
from game.campaign.views import Deal, NemesisView, PersonView
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page
from game.ui.kit.theme import Colour, Point
from game.ui.people.appearance import appearance_in
from game.ui.people.portraits import draw_face, draw_portrait
from game.wording import signed

OUTCOME_COLOURS: dict[BattleOutcome, Colour] = {
    "won": theme.GOAL,
    "drawn": theme.TEXT,
    "withdrew": theme.TEXT,
    "lost": theme.HARM_TEXT,
}
_BUTTON, _FACE = 32, 26
Act = Callable[..., None]  # Does something to the campaign, and shows how it then stands.
Choice = tuple[Deal | None, Action, object]  # With its tag. One that is None is left out.


def draw_person(canvas: Canvas, person: PersonView, centre: Point, radius: float) -> None:
    who, scars = appearance_in(person.figure), len(person.scars)
    draw_portrait(
        canvas, who, centre, radius, person.health, scars, "dead" if person.epitaph else "up"
    )


def write_beside_face(page: Page, person: PersonView, words: Page, radius: float = _FACE) -> None:
    """`words` is from `beside_face`."""
    _write_beside(page, partial(draw_person, page.canvas, person), words, radius)


def _write_beside(
    page: Page, face: Callable[[Point, float], None], words: Page, radius: float
) -> None:
    def paint(rect: FRect) -> None:
        face((rect.x + radius, rect.y + radius), radius)
        words.draw(FRect(rect.right - words.width, rect.y, words.width, words.height))

    page.add(max(2 * radius, words.height) + 10, paint)


def beside_face(page: Page, radius: float = _FACE) -> Page:
    return Page(page.canvas, page.width - 2 * radius - 12)


def write_enemy(page: Page, enemy: NemesisView, text: str) -> None:
    words = beside_face(page)
    words.text(enemy.name, theme.STRONG, theme.side_colour(1))
    words.text(text)
    _write_beside(page, partial(draw_face, page.canvas, enemy.figure), words, _FACE)


def draw_deal(
    canvas: Canvas, deal: Deal, click: Action, tag: object, rect: FRect, short: str = ""
) -> None:
    """With a `short` label, the whole one heads its tip."""
    tip = f"{deal.label}\n" * bool(short) + (deal.refusal or deal.about)
    label, enabled = short or deal.label, not deal.refusal
    widgets.button(canvas, rect, label, click, tip=tip, enabled=enabled, tag=tag)


def write_deals(page: Page, deals: Sequence[Choice]) -> None:
    """Side by side while they fit."""
    rows: list[list[tuple[Deal, Action, object]]] = []
    room = 0.0
    for deal, click, tag in deals:
        if deal:
            width = deal_width(page.canvas, deal) + 6
            if width > room:
                rows.append([])
                room = page.width + 6
            rows[-1].append((deal, click, tag))
            room -= width
    for row in rows:
        page.add(_BUTTON + 6, partial(_draw_deals, page.canvas, row))


def write_offer(page: Page, name: str, about: str, *choices: Choice, gain: int = 0) -> None:
    """A thing on the left, and its buttons on the right. `gain` is in points."""
    canvas = page.canvas

    def paint(rect: FRect) -> None:
        canvas.spot(rect, tip=about and f"{name}\n{about}")
        right = rect.right
        for deal, click, tag in choices:
            if deal:
                width = deal_width(canvas, deal)
                draw_deal(
                    canvas, deal, click, tag, FRect(right - width, rect.y + 3, width, _BUTTON)
                )
                right -= width + 6
        room, y = max(1, right - rect.x - 4), rect.y + (10 if about else 18)
        used = canvas.text(name, (rect.x, y), theme.STRONG, width=room) + 8
        if gain:
            words, colour = f"{'+' * (gain > 0)}{signed(gain)} points", theme.GOAL
            at, left = (rect.x + used, y + 1), max(1, room - used)
            canvas.text(words, at, theme.SMALL, colour if gain > 0 else theme.FAINT, width=left)
        canvas.text(about, (rect.x, rect.y + 28), theme.SMALL, theme.MUTED, width=room)

    page.add(42, paint)


def deal_width(canvas: Canvas, deal: Deal) -> float:
    return widgets.button_width(canvas, deal.label) + 8


def _draw_deals(canvas: Canvas, row: list[tuple[Deal, Action, object]], rect: FRect) -> None:
    x = rect.x
    for deal, click, tag in row:
        width = min(rect.w, deal_width(canvas, deal))
        draw_deal(canvas, deal, click, tag, FRect(x, rect.y + 3, width, _BUTTON))
        x += width + 6
