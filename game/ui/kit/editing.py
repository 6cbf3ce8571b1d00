"""A line of text being typed: its caret, its selection, and what each key does to them."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.ui.kit.keys import is_shortcut

Listener = Callable[[str], object]


@dataclass(eq=False)
class TypedText:
    """Keep one for as long as its field is on screen. `window.type_in(entry)` starts the typing."""

    text: str = ""
    changed: Listener | None = None  # After every edit.
    entered: Listener | None = None  # On Enter.
    left: Listener | None = None  # When the typing stops, by Enter, Tab, Esc or a click elsewhere.
    longest: int = 60

    def __post_init__(self) -> None:
        self.composing = ""  # What an input method has not committed yet.
        self.select_all()

    @property
    def selection(self) -> tuple[int, int]:
        start, end = sorted(min(place, len(self.text)) for place in (self.anchor, self.caret))
        return start, end

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def place(self, caret: int, extend: bool = False) -> None:
        self.caret = min(max(0, caret), len(self.text))
        if not extend:
            self.anchor = self.caret

    def insert(self, typed: str) -> None:
        """Replace the selection."""
        start, end = self.selection
        room = max(0, self.longest - len(self.text) + end - start)
        typed = "".join(letter for letter in typed if _typable(letter))[:room]
        before, self.text = self.text, self.text[:start] + typed + self.text[end:]
        self.composing = ""
        self.place(start + len(typed))
        if self.changed and self.text != before:
            self.changed(self.text)

    def press(self, key: int, mod: int) -> None:
        if is_shortcut(mod):
            self._shortcut(key)
            return
        extend = bool(mod & pygame.KMOD_SHIFT)
        start, end = self.selection
        collapse = start != end and not extend
        match key:
            case pygame.K_LEFT:
                self.place(start if collapse else self.caret - 1, extend)
            case pygame.K_RIGHT:
                self.place(end if collapse else self.caret + 1, extend)
            case pygame.K_HOME:
                self.place(0, extend)
            case pygame.K_END:
                self.place(len(self.text), extend)
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                if start == end:
                    self.place(start + (1 if key == pygame.K_DELETE else -1), extend=True)
                self.insert("")

    def _shortcut(self, key: int) -> None:
        start, end = self.selection
        with contextlib.suppress(pygame.error):  # Not every display has a clipboard.
            if key == pygame.K_a:
                self.select_all()
            elif key == pygame.K_v:
                self.insert(pygame.scrap.get_text())
            elif key in (pygame.K_c, pygame.K_x) and start != end:
                pygame.scrap.put_text(self.text[start:end])
                if key == pygame.K_x:
                    self.insert("")


def _typable(letter: str) -> bool:
    return letter >= " " and not "\x7f" <= letter <= "\x9f" and not "\ud800" <= letter <= "\udfff"
