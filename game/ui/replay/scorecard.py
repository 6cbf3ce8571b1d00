"""The report's table: a row for each figure, and a total for each side."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.protocol.events import Harmed, Roll
from game.review.report import BattleReport, FigureRecord
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page
from game.ui.kit.theme import BRIGHT, FAINT, HARM_TEXT, LABEL, MUTED, SMALL, STRONG, TEXT
from game.ui.people.portraits import draw_face
from game.wording import plural

_LEAST_ROW, _THREE_LINES, _MOST_ROW = 42, 54, 64
_ABOUT_THE_ROWS = 34 + 30 + 10  # Each side's headings, total and gap.
_NAME_SHARE, _FATE_SHARE = 0.19, 0.31


class ScoreColumn(NamedTuple):
    name: str
    tip: str
    value: Callable[[Sequence[FigureRecord]], str]


def _total(measure: str, shape: str = ",") -> Callable[[Sequence[FigureRecord]], str]:
    return lambda showings: format(sum(getattr(each, measure) for each in showings), shape)


def _defended(showings: Sequence[FigureRecord]) -> str:
    tried = sum(each.defences for each in showings)
    return f"{sum(each.defended for each in showings)} of {tried}" if tried else "0"


def _of_rolls(
    measure: Callable[[Roll], float], shape: str
) -> Callable[[Sequence[FigureRecord]], str]:
    return lambda showings: format(sum(measure(r) for each in showings for r in each.rolls), shape)


def columns(report: BattleReport) -> list[ScoreColumn]:
    """Only those that say something about this battle."""
    all_of = report.showings
    if not any(each.attacks for each in all_of):
        return [
            ScoreColumn("Rolls", "Tries at a task, and the like", _of_rolls(lambda _: 1, ",")),
            ScoreColumn("Passed", "Rolls that came off", _of_rolls(lambda roll: roll.success, ",")),
            ScoreColumn(
                "Expected", "Their chances, added up", _of_rolls(lambda r: r.chance, ".1f")
            ),
        ]
    apart = any(each.on_target != each.hits for each in all_of)
    hits = ScoreColumn("Hits", "Attacks that struck, before any armour", _total("hits"))
    aimed = ScoreColumn("On target", "Attack rolls that came off", _total("on_target"))
    expected = ScoreColumn(
        "Expected", "The attack rolls' chances, added up", _total("expected", ".1f")
    )
    defended = ScoreColumn("Defended", "Defences that worked, of those tried", _defended)
    return [
        ScoreColumn("Attacks", "Blows, shots and the like", _total("attacks")),
        *((aimed, expected, hits) if apart else (hits, expected)),
        ScoreColumn("Damage", "What got through to its victims", _total("damage")),
        ScoreColumn("Felled", "Those whom it left down or dead", _total("felled")),
        *((defended,) if any(each.defences for each in all_of) else ()),
    ]


def luck(showings: Sequence[FigureRecord]) -> str:
    if not any(each.attacks for each in showings):
        return ""
    gap = round(sum(each.on_target - each.expected for each in showings), 1)
    if abs(gap) < 0.5:
        return "The dice fell as expected"
    return f"{abs(gap):.1f} {'more' if gap > 0 else 'fewer'} on target than expected"


def write_scorecard(page: Page, report: BattleReport, height: float) -> None:
    """The rows spread out to use the height, if they are few."""
    room = height - _ABOUT_THE_ROWS * len(report.view.sides)
    shown, each = columns(report), room // max(1, len(report.showings))
    row = min(_MOST_ROW, max(_LEAST_ROW, each))
    for side, name in enumerate(report.view.sides):
        if showings := report.of_side(side):
            page.add(34, partial(_draw_headings, page.canvas, shown, name, side))
            for number, showing in enumerate(showings):
                page.add(row, partial(_draw_row, page.canvas, shown, showing, number % 2 == 0))
            page.add(30, partial(_draw_total, page.canvas, shown, showings))
            page.gap(10)


def _cells(rect: FRect, count: int) -> list[FRect]:
    """One for each column, and then the fate's."""
    left, width = rect.x + rect.w * _NAME_SHARE, rect.w * (1 - _NAME_SHARE - _FATE_SHARE) / count
    cells = [FRect(left + number * width, rect.y, width, rect.h) for number in range(count)]
    return [*cells, FRect(cells[-1].right + 14, rect.y, rect.w * _FATE_SHARE - 22, rect.h)]


def _draw_headings(
    canvas: Canvas, shown: list[ScoreColumn], name: str, side: int, rect: FRect
) -> None:
    colour, (*cells, fate) = theme.side_colour(side), _cells(rect, len(shown))
    canvas.text(name, rect.midleft, theme.HEADING, colour, width=rect.w * _NAME_SHARE - 4)
    for column, cell in zip(shown, cells, strict=True):
        canvas.text(column.name, cell.center, LABEL, MUTED, 0.5)
        canvas.spot(cell, tip=f"{column.name}\n{column.tip}")
    canvas.text("Fate and wounds", fate.midleft, LABEL, MUTED)
    canvas.fill(FRect(rect.x, rect.bottom - 2, rect.w, 2), colour)


def _draw_row(
    canvas: Canvas, shown: list[ScoreColumn], showing: FigureRecord, shaded: bool, rect: FRect
) -> None:
    figure, (*cells, fate) = showing.figure, _cells(rect, len(shown))
    upper, lower, room = rect.centery - 8, rect.centery + 9, rect.w * _NAME_SHARE - 42
    if shaded:
        canvas.fill(rect, theme.PANEL)
    draw_face(canvas, figure, (rect.x + 19, rect.centery), min(19, rect.h / 2 - 1))
    role = figure.look.role
    first, *rest = canvas.wrap(role, SMALL, room) if rect.h >= _THREE_LINES else [role]
    lift = 8 * bool(rest)
    canvas.text(figure.name, (rect.x + 42, upper - lift), STRONG, BRIGHT, width=room)
    for line, y in ((first, lower - lift), (" ".join(rest), lower + lift)):
        canvas.text(line, (rect.x + 42, y), SMALL, MUTED, width=room)
    canvas.spot(FRect(rect.topleft, (room + 42, rect.h)), tip=f"{figure.name}\n{figure.look.role}")
    for column, cell in zip(shown, cells, strict=True):
        value = column.value([showing])
        canvas.text(value, cell.center, theme.BODY, FAINT if value in ("0", "0.0") else TEXT, 0.5)
    wounds = canvas.fullest(wordings(showing.wounds), SMALL, fate.w)
    y = upper if wounds else rect.centery
    colour = HARM_TEXT if figure.state in ("down", "dead") else TEXT
    used = canvas.text(showing.fate, (fate.x, y), STRONG, colour) + 6
    cause = showing.cause and f"by {showing.cause}"
    canvas.text(cause, (fate.x + used, y + 1), SMALL, TEXT, width=fate.w - used)
    canvas.text(wounds, (fate.x, lower), SMALL, MUTED, width=fate.w)
    if showing.wounds:
        told = "\n".join(each.text for each in showing.wounds[-12:])
        canvas.spot(fate, tip=f"{showing.fate} {cause}\n{told}")


def wordings(wounds: Sequence[Harmed]) -> Iterator[str]:
    """The fullest first. Those in one place are told together: "Chest 25 + 9 · left arm 16"."""
    places: dict[str, list[int]] = {}
    for each in wounds:
        places.setdefault(each.location, []).append(each.amount)
    count = f"{plural(len(wounds), 'wound')}: " if set(places) == {""} else ""

    def listed(*parts: str) -> str:
        text = count + " · ".join(part.strip() for part in parts)
        return text[:1].upper() + text[1:]

    yield listed(*(f"{at} {' + '.join(f'{n:,}' for n in each)}" for at, each in places.items()))
    totals = {at: f"{at} {sum(each):,}" for at, each in places.items()}
    yield listed(*totals.values())
    gravest = sorted(places, key=lambda at: -sum(places[at]))
    for kept in reversed(range(1, len(gravest))):
        rest = sum(len(places[at]) for at in gravest[kept:])
        yield listed(*map(totals.__getitem__, gravest[:kept]), f"{rest} more")


def _draw_total(
    canvas: Canvas, shown: list[ScoreColumn], showings: list[FigureRecord], rect: FRect
) -> None:
    *cells, fate = _cells(rect, len(shown))
    canvas.fill(FRect(rect.topleft, (rect.w, 1)), theme.RULE)
    canvas.text("In all", (rect.x + 42, rect.centery), STRONG, MUTED)
    for column, cell in zip(shown, cells, strict=True):
        canvas.text(column.value(showings), cell.center, STRONG, BRIGHT, 0.5)
    canvas.text(luck(showings), fate.midleft, SMALL, theme.GOAL, width=fate.w)
