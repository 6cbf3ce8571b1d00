"""The window: it runs one screen at a time, and draws nothing while nothing moves."""

import gc
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.errors import HalfsecondError
from game.storage.crash_reports import Trail
from game.storage.folders import path_of
from game.storage.settings import Settings, read_settings, write_settings
from game.ui.kit import keyboard_focus, widgets
from game.ui.kit.canvas import Canvas, Spot
from game.ui.kit.display import FRAME_RATE, SMALLEST, Display, FrameClock
from game.ui.kit.editing import TypedText
from game.ui.kit.keys import ARROWS, SHORTCUT, Keys, RepeatFilter, latin_key, letter_of
from game.ui.kit.screen import Companion, Screen
from game.ui.kit.speaker import Speaker
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import Point

__all__ = ["FRAME_RATE", "SMALLEST", "Screen", "Window", "freeze_heap", "open_window", "wake"]

_WAKE = pygame.event.custom_type()
_NOTICE_SECONDS = 3.0
_LONGEST_STEP = 0.05  # A slow frame slows the animation rather than swallowing it.
_SPEEDS = {"normal": 1.0, "fast": 2.2, "instant": 1000.0, "slow": 0.55}
_REPEATING = ("left", "right", "up", "down", "less", "more", "zoom in", "zoom out")


class Window:
    def __init__(
        self,
        surface: pygame.Surface,
        settings: Settings | None = None,
        speaker: Speaker | None = None,
        display: Display | None = None,
    ) -> None:
        """With no `display`, whose surface it would be, nobody sees what is drawn."""
        self.surface, self.speaker, self.display = surface, speaker or Speaker(), display
        self.density = display.density if display else 1.0
        self._adopt(settings or Settings())
        self.screen = Screen()
        self.companion: Companion | None = None
        self.canvas = Canvas(surface)
        self.pointer: Point | None = None
        self.held: set[int] = set()
        self.focus: TypedText | None = None
        self.open = True
        self.quit: Callable[[], object] = self.close  # For the window's cross. It may ask first.
        self.open_file: Callable[[Path], object] = lambda _: None  # Dropped, and no screen's own.
        self.keyboard_pointer = (
            False  # The keys have put the pointer on a button, and Enter clicks it.
        )
        self.catch_key: Callable[[int], object] | None = None  # Takes the next key, whatever it is.
        self.presses = 0  # Counts the input that may have changed more than what is pointed at.
        self.trail = Trail()  # The latest input, for the report of an error.
        self.complaint = ""  # For the next screen to say.
        self.notice = ""
        self._notice_left = 0.0
        self._text_was_on = False  # When the system was asked for this frame's input.
        self._stale = self._moving = True
        self._intact = False  # The surface holds just what `canvas` drew.

    @property
    def hovered(self) -> Spot | None:
        return self.canvas.spot_at(self.pointer)

    @property
    def hovered_tag(self) -> object:
        return spot.tag if (spot := self.hovered) else None

    @property
    def shift(self) -> bool:
        return bool(self.held & {pygame.K_LSHIFT, pygame.K_RSHIFT})

    @property
    def ctrl(self) -> bool:
        """Or, on a Mac, Command."""
        return bool(self.held & {pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LGUI, pygame.K_RGUI})

    @property
    def speed(self) -> float:
        """How many seconds of animation pass in one."""
        return _SPEEDS[self.settings.speed]

    def show(self, screen: Screen) -> None:
        left, self.screen, self.notice, self._stale = self.screen, screen, "", True
        self.stop_roving()
        if self.complaint:
            self.say(self.complaint)
        self.catch_key, self.complaint = None, ""
        left.leave()

    def change(self, **changes: object) -> None:
        """Change settings, at once and for good."""
        self._adopt(replace(self.settings, **changes))
        try:
            write_settings(self.settings)
        except HalfsecondError as error:
            self.say(str(error))

    def toggle_walls(self) -> None:
        self.change(show_walls=not self.settings.show_walls)

    def move_pointer(self, way: tuple[int, int]) -> None:
        """Put the pointer on the next button that way, scrolling to it if need be."""
        start = self.pointer if self.keyboard_pointer else None
        found = keyboard_focus.next_spot(self.canvas.spots, start, way)
        panes = (spot for spot in self.canvas.spots_at(start) if spot.scroll and not spot.click)
        pane, here = next(panes, None) if way[1] else None, self.hovered
        within = pane and found and pane.rect.contains(found.rect.inflate(-8, 8))
        if pane and pane.scroll and here and not within:
            pane.scroll(-way[1])
            self.presses += 1
            self.draw()
            moved = keyboard_focus.same_spot(self.canvas.spots, here)
            found = keyboard_focus.next_spot(
                self.canvas.spots, moved.rect.center if moved else start, way
            )
            found = found or moved
        if found:
            self.pointer, self.keyboard_pointer = found.rect.center, True

    def stop_roving(self) -> None:
        if self.keyboard_pointer:
            self.pointer, self.keyboard_pointer = None, False

    def type_in(self, entry: TypedText | None) -> None:
        """Send the keys to a field, or back to the screen."""
        old, self.focus = self.focus, entry
        if old is entry:
            return
        if self.display:
            self.display.take_text(entry is not None)
        if entry:
            entry.select_all()
        if old:
            old.composing = ""
            if old.left:
                old.left(old.text)

    def say(self, notice: str) -> None:
        self.notice, self._notice_left = notice, _NOTICE_SECONDS + len(notice) / 30
        self._stale = True

    def close(self) -> None:
        self.open = False
        self.screen.leave()

    def run(self) -> None:
        metronome, settled, repeats = FrameClock(), None, RepeatFilter(self._may_repeat)
        while self.open:
            events, seconds = metronome.wait()
            if display := self.display:
                self.density, events = display.density, [*map(display.in_pixels, events)]
            try:
                if self.frame(repeats.sift(events), seconds):
                    if display:
                        display.flip()
                    metronome.wake()
                elif settled is not self.screen:
                    settled = self.screen
                    freeze_heap()
            except HalfsecondError as error:
                self.say(str(error))

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Take input and let time pass. Returns whether there is a new picture."""
        changed, self._text_was_on = self._stale, self.focus is not None
        for event in events:
            if event.type != _WAKE:
                self._handle(event)
                changed = True
        if self.companion and self.companion.update(seconds):
            changed, self.presses = True, self.presses + 1
        self._notice_left -= seconds
        if self.notice and self._notice_left <= 0:
            self.notice, changed = "", True
        step = min(seconds, _LONGEST_STEP) if changed or self._moving else seconds
        self._moving = self.screen.update(step) or changed
        if self._moving:
            self.draw()
        return self._moving

    def draw(self) -> None:
        self.surface.set_clip(None)
        SURFACES.suit(self.surface)
        canvas = Canvas(self.surface, self.pointer, self.settings.scale / 100, self.density)
        canvas.focus, canvas.live = self.focus, True
        canvas.counters, canvas.blood = self.settings.counters, self.settings.blood
        if self._intact and (self.surface, canvas.rect) == (self.canvas.surface, self.canvas.rect):
            canvas.touched_before = self.canvas.touched
        self._intact = False
        self.screen.draw(canvas)
        if self.companion:
            self.companion.draw(canvas)
        self._intact = True
        self.canvas, self._stale = canvas, canvas.unfinished
        if self.focus and self.focus not in self._entries():
            self.type_in(None)
        if self.display and canvas.caret:
            self.display.place_caret(canvas.pixels(canvas.caret))
        if spot := self.hovered:
            widgets.draw_hover(canvas, spot, self.keyboard_pointer)
        if self.notice:
            widgets.draw_notice(canvas, self.notice)

    def _handle(self, event: pygame.Event) -> None:
        pressed = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN)
        click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if click or event.type == pygame.KEYDOWN:
            self._stale |= self.screen.catch_up()
        if pressed and self._stale:
            self.draw()  # Two clicks in one frame: the second must meet what the first left.
        self._stale |= pressed
        self._intact &= event.type in (pygame.MOUSEMOTION, pygame.MOUSEWHEEL)
        self.trail.note(event.type, event.dict)
        self.presses += event.type not in (pygame.MOUSEMOTION, pygame.MOUSEWHEEL, pygame.KEYUP)
        if hasattr(event, "pos"):
            self.keyboard_pointer = False
            self.pointer = event.pos[0] / self.canvas.scale, event.pos[1] / self.canvas.scale
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            event = pygame.Event(event.type, {"mod": 0, **event.dict, "key": latin_key(event)})
        if self.focus and self._type(self.focus, event):
            return
        match event.type:
            case pygame.QUIT:
                self.quit()
            case pygame.DROPFILE:
                path, self._stale = path_of(event.file), True
                if not self.screen.take_file(path):
                    self.open_file(path)
                return
            case pygame.WINDOWLEAVE:
                self.pointer = None
            case pygame.WINDOWFOCUSLOST:
                self.held.clear()
            case pygame.KEYDOWN:
                self.held.add(event.key)
                if self._key(event):
                    return
            case pygame.KEYUP:
                self.held.discard(event.key)
            case pygame.MOUSEBUTTONDOWN if click:
                if self._click():
                    return
            case pygame.MOUSEWHEEL:
                for spot in self.canvas.spots_at(self.pointer):
                    if spot.scroll:
                        spot.scroll(event.y)
                        self.presses += 1
                        return
        if not (self.companion and self.companion.takes(event)):
            self.screen.handle(event)

    def _click(self) -> bool:
        spot, self.catch_key = self.hovered, None
        self.type_in(spot.entry if spot else None)
        if spot and spot.click:
            spot.click()
        return bool(spot and spot.click)

    def _key(self, event: pygame.Event) -> bool:
        """The keys that work on every screen. Says whether this was one."""
        shortcut, catch = self.keys.shortcut(event.key), self.catch_key
        if catch:
            self.catch_key = None
            catch(event.key)
        elif event.key in ARROWS and event.mod & (SHORTCUT | pygame.KMOD_ALT):
            self.held.discard(event.key)
            self.move_pointer(ARROWS[event.key])
        elif self.keyboard_pointer and (shortcut == "confirm" or event.key == pygame.K_RETURN):
            return self._click()
        elif shortcut == "full screen":
            self.change(full_screen=not self.settings.full_screen)
        elif shortcut == "walls":
            self.toggle_walls()
        elif shortcut == "mute":
            self.change(muted=not self.settings.muted)
            self.say("Sound off" if self.settings.muted else "Sound on")
        else:
            return False
        return True

    def _adopt(self, settings: Settings) -> None:
        self.settings, self.keys = settings, Keys(settings.keys)
        self.speaker.volume = 0 if settings.muted else settings.volume / 100
        if self.display:
            self.display.fill_screen(settings.full_screen)

    def _may_repeat(self, event: pygame.Event) -> bool:
        """A held key may run a cursor along, but must not give order after order."""
        shortcut = self.keys.shortcut(latin_key(event))
        panning = self.shift and shortcut in ("left", "right", "up", "down")  # That goes by `held`.
        return self.focus is not None or (shortcut in _REPEATING and not panning)

    def _entries(self) -> list[TypedText]:
        return [spot.entry for spot in self.canvas.spots if spot.entry]

    def _type(self, entry: TypedText, event: pygame.Event) -> bool:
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
        elif not self._text_was_on and (letter := letter_of(event)):
            entry.insert(letter)  # It came in the frame that opened the field, with no text.
        else:
            entry.press(event.key, event.mod)
        return True


def wake() -> None:
    """Have a window that is at rest run its next frame now. Any thread may call it."""
    with suppress(pygame.error):  # There may be no display yet, or any more.
        pygame.event.post(pygame.Event(_WAKE))


def freeze_heap() -> None:
    """For a new screen at rest. Python's collector would stall frames to pass over all of it."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def open_window() -> Window:
    settings, complaint = read_settings()
    display = Display()
    window = Window(display.surface, settings, Speaker(wired=True), display)
    window.complaint = complaint
    return window
