"""How a scenario is described in a list: its length, its difficulty, and what has been won."""

from pygame import FRect

from game.api import ScenarioInfo
from game.storage.achievements import Achievements, Victory
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.theme import GOAL, INK, MUTED, SMALL, STRONG


def victories_in(scenario: ScenarioInfo, achievements: Achievements) -> list[Victory]:
    """The best with each side."""
    best = (achievements.best(scenario.ruleset, scenario.title, s) for s in scenario.playable)
    return [each for each in best if each]


def told(victory: Victory) -> str:
    against = f" against the {victory.against}" if victory.against else ""
    return f"Won as {victory.side}{against}"


def draw_row(
    canvas: Canvas,
    scenario: ScenarioInfo,
    won: list[Victory] | None,
    choose: Action,
    chosen: bool,
    rect: FRect,
) -> None:
    """`won` is None between two people, to whom the computer's difficulty means nothing."""
    hovered = canvas.spot(rect, choose, "\n".join(map(told, won or ())), scenario.title)
    if chosen or hovered:
        canvas.box(rect.inflate(8, -2), theme.TEXT if chosen else theme.RAISED)
    ink, quiet, y = INK if chosen else theme.TEXT, theme.RULE if chosen else MUTED, rect.centery
    canvas.text(scenario.title, (rect.x + 8, y), STRONG, ink, width=rect.w - 170)
    right = rect.right - 8
    if won is not None:
        if won:
            canvas.icon("trophy", (right - 9, y), 18, INK if chosen else GOAL)
        canvas.text(scenario.difficulty.capitalize(), (right - 62, y), SMALL, quiet)
        right -= 76
    if scenario.minutes:
        canvas.text(f"{scenario.minutes} min", (right, y), SMALL, quiet, 1)
    if scenario.fog:
        canvas.icon("weather_fog", (right - 64, y), 18, quiet)


def draw_facts(
    canvas: Canvas, scenario: ScenarioInfo, won: list[Victory] | None, rect: FRect
) -> None:
    facts = [(scenario.ruleset_name, "book_open_variant", GOAL)]
    if scenario.minutes:
        facts.append((f"About {scenario.minutes} minutes", "timer_sand", theme.TEXT))
    if scenario.difficulty and won is not None:
        facts.append((scenario.difficulty.capitalize(), "speedometer", theme.TEXT))
    facts += [("Fog of war", "weather_fog", theme.TEXT)] * scenario.fog
    x = rect.x
    for text, icon, colour in facts:
        if x + widgets.chip_width(canvas, text, icon) <= rect.right:
            at = x, rect.centery
            x = widgets.chip(canvas, text, at, colour, align=0, icon=icon).right + 6
