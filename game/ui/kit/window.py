"""The window: it runs one screen at a time, and draws nothing while nothing moves."""

import os
from collections.abc import Iterable

import pygame
from pygame import FRect

from game.errors import BadInput
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, Spot
from game.ui.kit.editing import Entry
from game.ui.kit.theme import Point

FRAME_RATE = 60
SMALLEST = (1280, 720)
_NOTICE_SECONDS = 3.0
_LONGEST_STEP = 0.05  # A slow frame slows the animation rather than swallowing it.


class Screen:
    """What a window shows. Clicks that a spot takes never arrive here."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether anything changed."""
        return False

    def handle(self, event: pygame.Event) -> None:
        """A key, or the mouse."""


class Window:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.screen = Screen()
        self.canvas = Canvas(surface)
        self.pointer: Point | None = None
        self.held: set[int] = set()
        self.focus: Entry | None = None
        self.open = True
        self.animation_speed = 0  # Which of the speeds. It outlasts any one screen.
        self.notice = ""
        self._notice_left = 0.0
        self._stale = True

    @property
    def hovered(self) -> Spot | None:
        return next(iter(self.canvas.spots_at(self.pointer)), None)

    @property
    def hovered_tag(self) -> object:
        return spot.tag if (spot := self.hovered) else None

    @property
    def shift(self) -> bool:
        return bool(self.held & {pygame.K_LSHIFT, pygame.K_RSHIFT})

    def show(self, screen: Screen) -> None:
        self.screen, self.notice, self._stale = screen, "", True

    def type_in(self, entry: Entry | None) -> None:
        """Send the keys to a field, or back to the screen."""
        old, self.focus = self.focus, entry
        if old is entry:
            return
        if entry:
            entry.select_all()
        if old:
            old.composing = ""
            if old.left:
                old.left(old.text)

    def say(self, notice: str) -> None:
        self.notice, self._notice_left = notice, _NOTICE_SECONDS + len(notice) / 30

    def close(self) -> None:
        self.open = False

    def run(self) -> None:
        clock = pygame.Clock()
        while self.open:
            # Not pygame.event.wait, which polls every millisecond and so costs more at rest.
            seconds = clock.tick(FRAME_RATE) / 1000
            if self.frame(pygame.event.get(), seconds):
                pygame.display.flip()

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Take input and let time pass. Returns whether there is a new picture."""
        changed = self._stale
        for event in events:
            self._handle(event)
            changed = True
        self._notice_left -= seconds
        if self.notice and self._notice_left <= 0:
            self.notice, changed = "", True
        if self.screen.update(min(seconds, _LONGEST_STEP)) or changed:
            self.draw()
            return True
        return False

    def draw(self) -> None:
        self.surface.set_clip(None)
        canvas = Canvas(self.surface, self.pointer)
        canvas.focus = self.focus
        self.screen.draw(canvas)
        self.canvas, self._stale = canvas, False
        if self.focus not in self._entries():
            self.type_in(None)
        if self.pointer and (spot := self.hovered) and spot.tip:
            first, _, rest = spot.tip.partition("\n")
            lines = [(first, theme.LABEL, theme.TEXT), (rest, theme.SMALL, theme.MUTED)]
            widgets.callout(canvas, lines, FRect(self.pointer, (0, 0)).inflate(20, 36), canvas.rect)
        if self.notice:
            self._draw_notice(canvas)

    def _draw_notice(self, canvas: Canvas) -> None:
        lines = canvas.wrap(self.notice, theme.STRONG, 560)
        width = max(canvas.measure(line, theme.STRONG) for line in lines) + 32
        rect = FRect(canvas.rect.centerx - width / 2, 60, width, 21 * len(lines) + 16)
        canvas.box(rect, theme.BRIGHT, 8, theme.INK)
        for number, line in enumerate(lines):
            at = rect.centerx, rect.y + 18 + 21 * number
            canvas.text(line, at, theme.STRONG, theme.INK, 0.5)

    def _handle(self, event: pygame.Event) -> None:
        pressed = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN)
        if pressed and self._stale:
            self.draw()  # Two clicks in one frame: the second must meet what the first left.
        self._stale |= pressed
        if hasattr(event, "pos"):
            self.pointer = event.pos[0] / self.canvas.scale, event.pos[1] / self.canvas.scale
        if self.focus and self._type(self.focus, event):
            return
        match event.type:
            case pygame.QUIT:
                self.close()
            case pygame.VIDEORESIZE:
                self.surface = pygame.display.get_surface() or self.surface
            case pygame.WINDOWLEAVE:
                self.pointer = None
            case pygame.WINDOWFOCUSLOST:
                self.held.clear()
            case pygame.KEYDOWN:
                self.held.add(event.key)
            case pygame.KEYUP:
                self.held.discard(event.key)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                spot = self.hovered
                self.type_in(spot.entry if spot else None)
                if spot and spot.click:
                    spot.click()
                    return
            case pygame.MOUSEWHEEL:
                for spot in self.canvas.spots_at(self.pointer):
                    if spot.scroll:
                        spot.scroll(event.y)
                        return
        self.screen.handle(event)

    def _entries(self) -> list[Entry]:
        return [spot.entry for spot in self.canvas.spots if spot.entry]

    def _type(self, entry: Entry, event: pygame.Event) -> bool:
        """Give an event to the field that has the keys, and say whether it took it."""
        if event.type == pygame.TEXTINPUT:
            entry.insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            entry.composing = event.text
        elif event.type != pygame.KEYDOWN:
            return False
        elif entry.composing:
            pass  # The input method has the keys.
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.type_in(None)
            if entry.entered:
                entry.entered(entry.text)
        elif event.key == pygame.K_ESCAPE:
            self.type_in(None)
        elif event.key == pygame.K_TAB and entry in (entries := self._entries()):
            self.type_in(entries[(entries.index(entry) + (-1 if self.shift else 1)) % len(entries)])
        else:
            entry.press(event.key, getattr(event, "mod", 0))
        return True


def open_window() -> Window:
    """Only the display is started, so no audio device is needed."""
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        # With no display SDL falls back on a driver that shows nothing, and would run for ever.
        if driver in ("offscreen", "dummy", "evdev") and os.getenv("SDL_VIDEODRIVER") != driver:
            raise pygame.error(driver)
        pygame.display.set_caption("Halfsecond")
        surface = pygame.display.set_mode(_opening_size(), pygame.RESIZABLE)
    except pygame.error:
        raise BadInput(
            "There is no display to open a window on. Without one, `halfsecond simulate` plays "
            "battles and `halfsecond render` draws pictures."
        ) from None
    return Window(surface)


def _opening_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    return max(SMALLEST[0], int(width * 0.9)), max(SMALLEST[1], int(height * 0.88))
