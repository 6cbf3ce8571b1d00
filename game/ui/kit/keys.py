"""What each key does, on any keyboard layout, with the player's own bindings."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

import pygame


class Binding(NamedTuple):
    label: str
    key: str


# A ruleset's actions bring their own letters, and can be bound as "action <option id>".
SHORTCUTS = {
    "confirm": Binding("Confirm", "return"),
    "carry on": Binding("Carry on, or skip an animation", "space"),
    "next": Binding("Next target; with Shift, number", "tab"),
    "less": Binding("Less", "-"),
    "more": Binding("More", "="),
    "turn left": Binding("Final facing: turn left", ","),
    "turn right": Binding("Final facing: turn right", "."),
    "inspect": Binding("Inspect, or read a rule", "/"),
    "queue": Binding("Queue orders", ";"),
    "go-code": Binding("Wait for a go-code", "'"),
    "go": Binding("Give a go-code", "f12"),
    "next figure": Binding("Next figure; with Shift, all", "`"),
    "undo": Binding("Undo", "backspace"),
    "left": Binding("Cursor left", "left"),
    "right": Binding("Cursor right", "right"),
    "up": Binding("Cursor up", "up"),
    "down": Binding("Cursor down", "down"),
    "zoom in": Binding("Zoom in", "page up"),
    "zoom out": Binding("Zoom out", "page down"),
    "frame": Binding("Frame the fight", "home"),
    "walls": Binding("Mark the walls on a picture", "\\"),
    "chat": Binding("Chat, in remote play", "]"),
    "point": Binding("Point at a cell, in remote play", "["),
    "help": Binding("Help", "f1"),
    "sheet": Binding("Log or sheet", "f2"),
    "single step": Binding("Single step", "f3"),
    "speed": Binding("Animation speed", "f4"),
    "quick save": Binding("Quick save", "f5"),
    "hint": Binding("Hint", "f6"),
    "hand over": Binding("Hand a figure to the computer", "f7"),
    "again": Binding("Watch again", "f8"),
    "quick load": Binding("Quick load", "f9"),
    "mute": Binding("Mute", "f10"),
    "full screen": Binding("Full screen", "f11"),
}
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI

_SAME = {"enter": "return", "+": "="}
_CAPS = {"return": "Enter", "page up": "PgUp", "page down": "PgDn", "-": "−", "=": "+"}
_CAPS |= {",": "Comma", ".": "Full stop", "/": "Slash"}  # Too small to be seen, or to stand alone.
_CAPS |= {";": "Semicolon", "'": "Apostrophe", "`": "Backtick", "\\": "Backslash"}
_CAPS |= {"[": "Left bracket", "]": "Right bracket"}
_SIGNS = {"-": "-", "+": "=", "=": "=", ",": ",", ".": ".", "/": "/"}
# Outside a field, a key does not say what Shift makes of it. A French keyboard has these.
_SHIFTED = {(pygame.KSCAN_COMMA, ";"): ".", (pygame.KSCAN_PERIOD, ":"): "/"}
# What an American keyboard has in each place, by SDL's scancode.
_PLACES = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)) | {
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
}
_LAST_LATIN = 0x24F
_SCANCODES = 512


def latin_key(event: pygame.Event) -> int:
    """A Latin letter is the one on the key. Other letters, and the row of digits, go by place."""
    key: int = event.key
    typed, scancode = getattr(event, "unicode", ""), getattr(event, "scancode", 0)
    place = _PLACES.get(scancode, "")
    if getattr(event, "mod", 0) & pygame.KMOD_SHIFT:
        typed = _SHIFTED.get((scancode, typed), typed)
        if place == "7" and not any(map(_has_key, "/:")):  # As most others in Europe have it.
            typed = "/"
    if place.isdigit() and typed not in ("+", "/"):
        return ord(place)
    if typed in _SIGNS:
        return ord(_SIGNS[typed])
    return ord(place) if place and (key == 0 or _LAST_LATIN < key <= 0xFFFF) else key


def _has_key(sign: str) -> bool:
    """Whether this keyboard types it without Shift."""
    is_a_key = [False] + [True] * (_SCANCODES - 1)  # A sign with no key has scancode 0.
    return pygame.key.ScancodeWrapper(is_a_key)[ord(sign)]


def letter_of(event: pygame.Event) -> str:
    """The letter, digit or space of a key that was pressed with text input off. Otherwise empty."""
    typed: str = getattr(event, "unicode", "") if event.type == pygame.KEYDOWN else ""
    return typed if (typed.isalnum() or typed == " ") and not is_shortcut(event.mod) else ""


def name_of(key: int) -> str:
    """The number pad counts as the keys that it repeats."""
    name = pygame.key.name(key) or (chr(key) if 0xA0 < key < 0xD800 else "")
    name = re.sub(r"^\[(.+)\]$", r"\1", name)
    return _SAME.get(name, name)


def is_shortcut(mod: int) -> bool:
    """AltGr arrives as Ctrl and Alt together, and types a letter."""
    return bool(mod & SHORTCUT) and not mod & pygame.KMOD_ALT


def is_save(event: pygame.Event) -> bool:
    """Ctrl+S, which must not be taken for the order that S gives."""
    return event.key == pygame.K_s and is_shortcut(event.mod)


def is_bindable(key: int) -> bool:
    """Digits pick choices, Esc always backs out, and the rest are held with other keys."""
    name = name_of(key)
    held = name.endswith(("shift", "ctrl", "alt", "meta", "alt gr"))
    return bool(name) and not (held or name.isdecimal() or key == pygame.K_ESCAPE)


class RepeatFilter:
    """Drops the presses that a held key sends, but for those that are `wanted`.

    It also drops the letter that X11 types along with a shortcut in an alphabet other than Latin.
    """

    def __init__(self, wanted: Callable[[pygame.Event], bool]) -> None:
        self._wanted = wanted
        self._down: set[int] = set()

    def sift(self, events: Iterable[pygame.Event]) -> Iterator[pygame.Event]:
        commanded = False
        for event in events:
            if event.type == pygame.TEXTINPUT and commanded:
                continue
            commanded = event.type == pygame.KEYDOWN and is_shortcut(getattr(event, "mod", 0))
            if event.type == pygame.KEYDOWN:
                if event.scancode in self._down and not self._wanted(event):
                    continue
                self._down.add(event.scancode)
            elif event.type == pygame.KEYUP:
                self._down.discard(event.scancode)
            elif event.type == pygame.WINDOWFOCUSLOST:
                self._down.clear()
            yield event


class Keys:
    def __init__(self, chosen: Mapping[str, str]) -> None:
        self._chosen = chosen
        self._names = {  # A key that the player has chosen for one thing is not another's too.
            shortcut: chosen.get(shortcut, "" if usual.key in chosen.values() else usual.key)
            for shortcut, usual in SHORTCUTS.items()
        }

    def shortcut(self, key: int) -> str:
        """Empty if the key has none."""
        name = name_of(key)
        return next(
            (shortcut for shortcut, bound in self._names.items() if name and bound == name), ""
        )

    def cap(self, shortcut: str) -> str:
        """What to show for a shortcut's key."""
        return cap_of(self._names[shortcut])

    def for_actions(self, letters: Mapping[str, str]) -> dict[str, str]:
        """The name of each action's key, by its id. It has none if a shortcut has that key.

        One whose letter the player has given to another action takes that action's in exchange.
        """
        own = {each: name for each in letters if (name := self._chosen.get(f"action {each}"))}
        given_for = {name: letters[each].lower() for each, name in own.items()}
        names = {}
        for action, letter in letters.items():
            name, exchanges = letter.lower(), dict(given_for)
            while name in exchanges:
                name = exchanges.pop(name)
            names[action] = own.get(action, "" if name in given_for else name)
        return {each: "" if name in self._names.values() else name for each, name in names.items()}

    def rebound(self, shortcut: str, key: int, shown: Mapping[str, str]) -> dict[str, str]:
        """New bindings. Whichever of those `shown` had the key gets the old one in exchange."""
        name, now = name_of(key), self._names | dict(shown)
        swapped = {other: now[shortcut] for other, bound in now.items() if bound == name}
        return {**self._chosen, **swapped, shortcut: name}


def cap_of(name: str) -> str:
    return _CAPS.get(name, name.title())
