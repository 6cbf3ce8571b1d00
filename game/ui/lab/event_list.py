"""The lab's list of a scenario's events, with which have fired."""

from collections.abc import Sequence

from game.lab.events import EventStatus
from game.ui.kit import theme
from game.ui.kit.page import Page


def write_events(page: Page, events: Sequence[EventStatus]) -> None:
    fired = sum(bool(each.fired) for each in events)
    page.text(f"Events: {fired} of {len(events)} fired", theme.TITLE, theme.BRIGHT)
    for event in events:
        waiting = "Waiting" if event.possible else "Can no longer fire"
        page.gap(6)
        page.row(event.title, f"Fired: {event.fired}" if event.fired else waiting)
        colour = theme.GOAL if event.fired else theme.MUTED
        page.text(f"When {event.when}, it {event.does}.", theme.SMALL, colour)
