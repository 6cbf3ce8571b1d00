"""The odds card: what an order would cost and do, with every modifier."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.protocol.decision import Intent, NumberInput, Option
from game.protocol.forecast import FirstStrike, Forecast, Odds, Precedence, percent
from game.protocol.view import View
from game.ui.hud.blast_card import write_perils
from game.ui.hud.cards import Rulebook, write_modifiers
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page
from game.ui.kit.theme import BRIGHT, HARM_TEXT, LABEL, MUTED, SMALL, STRONG

_ODDS_OF: dict[Intent, str] = {"attack": "to hit", "defend": "to defend", "escape": "to get clear"}
_GAIN_OF: dict[Intent, str] = {
    "work": "of the task",
    "aid": "health saved",
    "escape": "to get away",
    "guard": "to hold them",
}
_PRECEDENCE: dict[Precedence, tuple[str, theme.Colour]] = {
    "before": ("alert", HARM_TEXT),
    "together": ("equal", theme.GOAL),
    "after": ("check", theme.TEXT),
}
_ABOUT_GAIN = "Gain is what this adds or spares, as a share of a figure's health or of a task."


class OddsNumber(NamedTuple):
    value: str
    caption: str
    colour: theme.Colour = theme.TEXT


def chance_caption(option: Option, forecast: Forecast) -> str:
    return forecast.odds_of or _ODDS_OF.get(option.intent, "to succeed")


def stakes(option: Option, forecast: Forecast) -> list[OddsNumber]:
    """The one or two figures beside the chance, from the right."""
    aimed = option.intent == "attack" and forecast.target is not None
    if forecast.pins:
        return [OddsNumber(percent(forecast.pins[0][1]), "to pin down", BRIGHT)]
    if forecast.harm or forecast.down or (aimed and forecast.odds):
        fall = "to go down" if option.intent in ("defend", "move") else "to put down"
        return [
            OddsNumber(percent(forecast.down), fall, HARM_TEXT if forecast.down else theme.TEXT),
            OddsNumber(percent(min(1.0, forecast.harm)), "mean harm"),
        ]
    if option.intent == "secure":
        return []
    if not forecast.gain or (forecast.odds and forecast.gain == forecast.odds.chance):
        return []
    sign = "−" if forecast.gain < 0 else "" if option.intent in _GAIN_OF else "+"
    share = percent(min(1.0, abs(forecast.gain)))
    return [OddsNumber(sign + share, _GAIN_OF.get(option.intent, "mean gain"))]


def write_forecast(
    page: Page, option: Option, forecast: Forecast, view: View, rules: Rulebook, number: int | None
) -> float:
    """Returns the height of what must not be scrolled away, which ends with the chance.

    `number` is the present value of the input that the odds curve runs over.
    """
    page.text(forecast.summary or option.label, STRONG, BRIGHT)
    if forecast.refusal:
        page.text(forecast.refusal, SMALL, HARM_TEXT)
        return page.height
    page.text(forecast.cost or option.cost, SMALL, MUTED)
    page.text(forecast.supposing, LABEL, theme.GOAL)
    page.text(forecast.warning, LABEL, theme.GOAL)
    figures = stakes(option, forecast)
    if forecast.odds or figures:
        caption = chance_caption(option, forecast)
        page.add(66, partial(_draw_headline, page.canvas, forecast, caption, figures))
    if forecast.first_strike:
        _write_first_strike(page, forecast.first_strike, rules)
    headline = page.height
    if forecast.blast:
        write_perils(page, forecast.blast, view)
        page.gap(8)
        forecast = replace(forecast, at_risk=())
    if len(forecast.curve) > 1:
        over = next((each.label for each in option.inputs if isinstance(each, NumberInput)), "")
        page.add(62, partial(draw_curve, page.canvas, forecast.curve, number, name=over))
        page.gap(4)
    if forecast.at_risk:
        page.heading("Also at risk")
    for figure_id, chance in forecast.at_risk:
        if figure := view.figure(figure_id):
            friend = view.allied(figure.side, view.side) or figure.civilian
            who = "civilian" if figure.civilian else "friend" if friend else "neutral"
            name = figure.name if view.is_enemy(figure) else f"{figure.name} ({who})"
            page.row(name, percent(chance), colour=HARM_TEXT if friend else theme.TEXT)
    if forecast.odds:
        page.gap(8 if forecast.at_risk else 0)
        _write_roll(page, forecast.odds, forecast.odds.needs, rules)
    if forecast.answer:
        page.heading("Likely answer")
        _write_roll(page, forecast.answer, percent(forecast.answer.chance), rules)
    hinted = not (option.inputs and (forecast.notes or forecast.odds))
    notes = dict.fromkeys(filter(None, (forecast.drop, option.hint * hinted, *forecast.notes)))
    explained = len(figures) == 1 and not forecast.pins and option.intent not in _GAIN_OF
    for note in (*notes, _ABOUT_GAIN) if explained else notes:
        page.gap(3)
        page.text(note, SMALL, MUTED)
    return headline


def _write_first_strike(page: Page, first: FirstStrike, rules: Rulebook) -> None:
    canvas, (icon, colour), width = page.canvas, _PRECEDENCE[first.precedence], page.width - 22
    lines = [(line, LABEL, colour) for line in canvas.wrap(first.text, LABEL, width)]
    if first.risk:
        risk = f"{percent(first.risk)} to go down before you strike"
        lines += [(line, SMALL, MUTED) for line in canvas.wrap(risk, SMALL, width)]

    def paint(rect: FRect) -> None:
        tip = "\n".join(filter(None, (first.how, "Click for the rule")))
        canvas.spot(rect, rules.link("board.first_strike"), tip)
        canvas.icon(icon, (rect.x + 8, rect.y + 11), 17, colour)
        for number, (line, style, ink) in enumerate(lines):
            canvas.text(line, (rect.x + 22, rect.y + 11 + number * SMALL.leading), style, ink)

    page.add(len(lines) * SMALL.leading + 7, paint)


def _write_roll(page: Page, odds: Odds, value: str, rules: Rulebook) -> None:
    page.row(odds.title, value, rules.link(odds.rule), BRIGHT, LABEL)
    write_modifiers(page, odds.modifiers, rules)


def _draw_headline(
    canvas: Canvas, forecast: Forecast, caption: str, figures: Sequence[OddsNumber], rect: FRect
) -> None:
    x, y = rect.x, rect.y + 22
    if forecast.odds:
        canvas.text(percent(forecast.odds.chance), (x, y), theme.NUMERAL, BRIGHT)
        canvas.text(caption, (x, y + 24), SMALL, MUTED)
    for number, (value, name, colour) in enumerate(figures):
        alone = not forecast.odds and len(figures) == 1
        edge, align = (x, 0) if alone else (rect.right - number * 88, 1)
        canvas.text(value, (edge, y + 4), theme.HEADING, colour, align)
        canvas.text(name, (edge, y + 24), SMALL, MUTED, align)
    if forecast.odds:
        widgets.gauge(canvas, FRect(x, rect.bottom - 9, rect.w, 5), forecast.odds.chance, BRIGHT)


def draw_curve(
    canvas: Canvas,
    curve: Sequence[tuple[int, float]],
    chosen: int | None,
    rect: FRect,
    name: str = "",
) -> None:
    used = canvas.text(name, (rect.x, rect.bottom - 8), SMALL, MUTED, width=60)
    used += 4 * bool(used)
    rect = FRect(rect.x + used, rect.y, rect.w - used, rect.h)
    step, floor = rect.w / len(curve), rect.bottom - 17
    tallest = max(chance for _, chance in curve) or 1
    best = max(curve, key=lambda each: each[1])[0]
    labels: list[FRect] = []
    for number, (value, chance) in sorted(enumerate(curve), key=lambda each: each[1][0] != chosen):
        height = max(2.0, chance / tallest * (rect.h - 36))
        bar = FRect(rect.x + number * step + 1, floor - height, max(1.0, step - 2), height)
        colour, ink = (BRIGHT, BRIGHT) if value == chosen else (theme.FAINT, MUTED)
        canvas.box(bar, colour, 2)
        if value == chosen or step >= 20:
            canvas.text(str(value), (bar.centerx, floor + 9), SMALL, ink, 0.5)
        width = canvas.measure(percent(chance), SMALL) + 4
        label = FRect(bar.centerx - width / 2, bar.y - 17, width, 16).clamp(rect.inflate(8, 8))
        if (value in (chosen, best) or step >= 30) and label.collidelist(labels) < 0:
            labels.append(label)
            canvas.text(percent(chance), label.center, SMALL, ink, 0.5)
