"""Who is at the table, with the host's invitations for them."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.remote.seating import Chair
from game.remote.table import Table
from game.remote.wire import Presence, RollCall
from game.ui.battle.dialogs import Item, write_items
from game.ui.kit import theme, widgets
from game.ui.kit.page import Page
from game.ui.kit.window import Window
from game.wording import listed, plural

_ROW = 38


def waiting_for(roll_call: RollCall) -> str:
    """Empty if it is nobody but the person who is told."""
    own = None if roll_call.is_watching else roll_call.side
    others = [each for each in roll_call.players if each.is_awaited and each.side != own]
    names = [each.name + " (not connected)" * (not each.is_here) for each in others]
    names += ["the referee"] * (roll_call.awaits_referee and roll_call.side is not None)
    return f"Waiting for {listed(names)}" if names else ""


def banner_for(roll_call: RollCall, sides: Sequence[str]) -> str:
    """A watcher's screen is a player's with no orders, so it must say why."""
    waiting = waiting_for(roll_call)
    if roll_call.is_watching and roll_call.side is not None:
        return " · ".join(filter(None, (f"You are watching {sides[roll_call.side]}", waiting)))
    return waiting


def write_people(
    page: Page, window: Window, roll_call: RollCall, table: Table | None, has_begun: bool
) -> None:
    for person in roll_call.players:
        is_own = person.side == roll_call.side and not roll_call.is_watching
        buttons = _host_buttons(window, table, person) if table and not is_own else []
        state = _state(person, has_begun)
        page.add(
            _ROW,
            partial(_draw_person, page, person, f"You · {state}" if is_own else state, buttons),
        )
    if roll_call.watchers:
        page.text(f"{plural(roll_call.watchers, 'watcher')} here", colour=theme.MUTED)
    if table:
        page.heading("Invite somebody to watch")
        page.text("Copy an invitation to know just what one side knows.", colour=theme.MUTED)
        sides = table.seating.people or [0]
        items = [
            Item(f"To watch {table.sides[n]}", partial(_copy, window, table, Chair(n, True)))
            for n in sides
        ]
        write_items(page, items, columns=2)


def _state(person: Presence, has_begun: bool) -> str:
    if person.has_stand_in:
        return "The computer plays"
    if not person.is_here:
        return "Not connected"
    if has_begun:
        return "Giving orders" if person.is_awaited else "Waiting"
    return "Getting ready" if person.is_awaited else "Ready"


def _host_buttons(window: Window, table: Table, person: Presence) -> list[Item]:
    tip = f"For {person.name} alone. Whoever has it can take the seat"
    buttons = [Item("Copy invitation", partial(_copy, window, table, Chair(person.side)), tip=tip)]
    if table.shared and not table.shared.battle.result:
        label = "Give back" if person.has_stand_in else "Hand to the computer"
        buttons.append(Item(label, partial(table.stand_in, person.side, not person.has_stand_in)))
    return buttons


def _draw_person(
    page: Page, person: Presence, state: str, buttons: list[Item], rect: FRect
) -> None:
    canvas, right = page.canvas, rect.right
    for item in buttons:
        width = widgets.button_width(canvas, item.label) + 8
        place, tag = (
            FRect(right - width, rect.y + 3, width, rect.h - 6),
            f"{item.label} {person.side}",
        )
        widgets.button(canvas, place, item.label, item.click, tip=item.tip, tag=tag)
        right -= width + 6
    colour = theme.MUTED if person.is_here or person.has_stand_in else theme.GOAL
    right -= canvas.text(state, (right - 4, rect.centery), theme.SMALL, colour, 1) + 12
    name_colour = theme.side_colour(person.side)
    canvas.text(person.name, rect.midleft, theme.STRONG, name_colour, width=max(1, right - rect.x))


def _copy(window: Window, table: Table, chair: Chair) -> None:
    invitation = str(table.invitation(chair))
    try:
        pygame.scrap.put_text(invitation)
        window.say("The invitation is copied. Paste it to your friend.")
    except pygame.error:
        window.say(f"There is no clipboard. The invitation is {invitation}")
