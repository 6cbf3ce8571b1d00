"""All that is done to the lab rather than in it: saving, exporting, playing on, help."""

import io
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.api import seated
from game.errors import HalfsecondError
from game.lab import figures, scenario_export
from game.lab.events import event_statuses
from game.lab.slices import Sliced, work_for
from game.storage.files import write_whole
from game.storage.slots import Slot
from game.ui.kit import theme
from game.ui.kit.editing import TypedText
from game.ui.kit.fields import text_field
from game.ui.kit.page import Page
from game.ui.lab import picture
from game.ui.lab.base_screen import LabBaseScreen
from game.ui.lab.event_list import write_events
from game.ui.lab.forms import Button, write_buttons
from game.ui.lab.lens import Subject
from game.ui.lab.survivors import open_survivors
from game.ui.navigation import Navigator
from game.ui.saves import rows
from game.ui.setup.browser import file_browser

_OPPONENT = "veteran"
_EXPORTS = "exports"
_SLICE = 0.02  # Seconds.
_HELP = (
    ("Move a figure, or turn it", "Drag it, or drag its handle"),
    ("Turn, change stance, remove", "Q and E, S, Delete"),
    ("Next figure", "Tab"),
    ("Paint freehand, a line, a box, a fill", "D, L, B, F"),
    ("Choose the target", "Right-click it"),
    ("Overlays", "1 to 9 and 0 in Set up, F7 anywhere"),
    ("Widen or narrow a burst", "+ and −"),
    ("Briefing, sides, objectives, events", "F2"),
    ("Set up, or play", "F6"),
    ("One tick back, or forward", "F3, F4"),
    ("Undo, redo", "Ctrl+Z or Backspace, Ctrl+Y"),
    ("Pan, zoom, frame", "Right-drag or Shift+arrows, wheel, Home"),
    ("Presentation", "F8"),
    ("A referee's rulings, and the table", "Ctrl+R, Ctrl+T"),
    ("Export a picture, an animation", "F12, Shift+F12"),
)


class LabMenu:
    def __init__(
        self,
        screen: LabBaseScreen,
        navigator: Navigator,
        shown: Callable[[], Subject | None],
        more: Sequence[Button],
    ) -> None:
        self._screen, self._navigator, self._shown, self._more = screen, navigator, shown, more
        self._sandbox, self._popover, self._say = screen.sandbox, screen.popover, screen.window.say
        self._browser = file_browser(screen.popover, navigator)
        self._filming: Sliced[None] | None = None

    def update(self) -> bool:
        """Carry on with an animation that is being made."""
        if self._filming and work_for(self._filming, _SLICE):
            self._filming = None
        return self._filming is not None

    def open_menu(self) -> None:
        self._popover.open(self._write_menu, 460)

    def open_events(self) -> None:
        self._popover.open(partial(write_events, events=event_statuses(self._sandbox.state)), 600)

    def open_help(self) -> None:
        self._popover.open(_write_help, 600)

    def offer_to_continue(self, slot: Slot) -> None:
        assert slot.label.summary
        lines = slot.label.summary.title, rows.progress(slot), rows.when(slot)

        def write(page: Page) -> None:
            page.text("Continue your last work?", theme.TITLE, theme.BRIGHT)
            page.gap()
            page.add(rows.HEIGHT, lambda rect: rows.draw_row(page.canvas, rect, slot, lines))
            page.text("It stays in Battles, whichever you choose.")
            page.gap(8)
            buttons = [
                Button("Practice ground", self._popover.close, key="Esc"),
                Button("Continue", go_on, chosen=True, key="Enter"),
            ]
            write_buttons(page, buttons, height=36)

        go_on = self._popover.then(partial(self._navigator.load, slot.path))
        self._popover.ask(write, 460, go_on)

    def toggle_dice(self) -> None:
        typed = not self._sandbox.types_dice
        self._screen.attempt(partial(self._sandbox.set_pace, typed_dice=typed))
        if not self._screen.playing:  # In play it would cover the prompt for the first roll.
            self._say("Dice: you type in every roll" if typed else "Dice: rolled for you")

    def export_picture(self) -> None:
        screen = self._screen
        scale = max(1.5, screen.window.canvas.scale)
        image = picture.render_view(self._sandbox, self._shown(), screen.viewport.camera, scale)
        content = io.BytesIO()
        pygame.image.save(image, content, "png")
        self._write(".png", content.getvalue())

    def export_animation(self) -> None:
        from game.ui.lab.picture import as_gif  # Pillow would slow every start.

        stretch = self._sandbox.stretch()
        if len(stretch) < 2:
            self._say("There is no play to show yet. Give an order, or step back over some.")
            return

        def film() -> Sliced[None]:
            camera = self._screen.viewport.camera
            self._write(".gif", (yield from as_gif(stretch, self._screen.subject(), camera)))

        self._filming = film()
        self._say("Making the animation…")

    def _write(self, suffix: str, content: bytes) -> None:
        path = scenario_export.fresh_path(_EXPORTS, self._sandbox.title, suffix)
        self._report(partial(write_whole, path, content), lambda _: f"Exported to {path}")

    def _report(
        self, write: Callable[[], Path | None], success: Callable[[Path | None], str]
    ) -> None:
        try:
            self._say(success(write()))
        except HalfsecondError as error:
            self._say(f"Not saved. {error}")

    def _write_menu(self, page: Page) -> None:
        then, sandbox = self._popover.then, self._sandbox
        page.text("The lab", theme.TITLE, theme.BRIGHT)
        page.heading("Play on against the computer")
        write_buttons(
            page,
            [
                Button(f"As {name}", then(partial(self._play_on, side)))
                for side, name in enumerate(sandbox.view.sides)
            ],
            min(3, len(sandbox.view.sides)),
            36,
        )
        page.heading("This position")
        survivors = partial(open_survivors, self._screen.window, self._popover, sandbox)
        reset = partial(self._screen.attempt, partial(figures.reset_clock, sandbox))
        buttons = [
            Button("Save as a scenario", self._ask_title, "content_save"),
            Button(
                "Reset the clock", then(reset), "restart", "Everyone stays put, whole and ready"
            ),
            Button(
                "Pack for a friend", partial(self._ask_title, True), "package_variant_closed", _PACK
            ),
            Button("Open a picture or map", self._browser.open, "file_image"),
            Button("Keep the survivors", survivors, "account_group", "As a roster"),
            Button("Export a picture", then(self.export_picture), "camera", "PNG: F12"),
            Button("Export an animation", then(self.export_animation), "filmstrip", _ANIMATION),
        ]
        if sandbox.state.setup.script:
            buttons.append(
                Button("Events so far", self.open_events, "bullhorn", "Which have fired")
            )
        write_buttons(page, buttons, 2, 36)
        page.heading("Elsewhere")
        elsewhere = [
            *(Button(each.label, then(each.click), each.icon) for each in self._more),
            Button("Rules", then(self._screen.open_rules), "book_open_variant"),
            Button("Help", self.open_help, "help"),
            Button("Title screen", then(self._navigator.show_title), "home"),
        ]
        write_buttons(page, elsewhere, 2, 36)

    def _play_on(self, side: int) -> None:
        if self._sandbox.decision is None:
            self._say("The battle is over. Step back, edit it, or reset the clock.")
        else:
            players = seated(len(self._sandbox.view.sides), side, _OPPONENT)
            self._navigator.play(self._sandbox.as_battle(), players)

    def _ask_title(self, packing: bool = False) -> None:
        def save() -> None:
            self._popover.close()
            write = partial(scenario_export.save_scenario, self._sandbox, entry.text)
            if packing:
                self._report(
                    lambda: scenario_export.pack_saved(write()), lambda path: f"Packed as {path}"
                )
            else:
                self._report(write, lambda path: f"Saved as {path}")

        def write(page: Page) -> None:
            page.text(
                "Pack for a friend" if packing else "Save as a scenario", theme.TITLE, theme.BRIGHT
            )
            page.text("It keeps the ground and the figures as they are, on a fresh clock.")
            page.gap(8)
            page.add(36, partial(text_field, page.canvas, entry=entry, placeholder="Title"))
            page.gap(8)
            buttons = [
                Button("Cancel", self._popover.close),
                Button("Pack" if packing else "Save", save, chosen=True),
            ]
            write_buttons(page, buttons, height=36)

        entry = TypedText(self._sandbox.title, entered=lambda _: save())
        self._popover.open(write, 460)
        self._screen.window.type_in(entry)


_PACK = "Saves it as a scenario, and puts that in one file with its map, art and rules"
_ANIMATION = (
    "GIF: Shift+F12\nThe play since the last edit or, if you have stepped back, from here on"
)


def _write_help(page: Page) -> None:
    page.text("The lab", theme.TITLE, theme.BRIGHT)
    page.text(
        "In Set up, moving a figure is free. In Play, you give every side its orders and the "
        "rules charge for them. Every number comes from the engine that runs the battles."
    )
    page.heading("Controls")
    for shortcut, keys in _HELP:
        page.row(shortcut, keys)
