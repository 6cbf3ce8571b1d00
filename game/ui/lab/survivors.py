"""The page that saves a side's survivors as a roster."""

from functools import partial

from game.errors import HalfsecondError
from game.lab.sandbox import Sandbox
from game.lab.survivors import save_survivors, survivor_names
from game.ui.kit import theme
from game.ui.kit.modal import Modal
from game.ui.kit.page import Page
from game.ui.kit.window import Window
from game.ui.lab.forms import Button, write_buttons
from game.wording import listed


def open_survivors(window: Window, modal: Modal, sandbox: Sandbox) -> None:
    sides = sandbox.view.sides
    names = [survivor_names(sandbox, side) for side in range(len(sides))]

    def save(side: int) -> None:
        modal.close()
        try:
            window.say(f"Saved as {save_survivors(sandbox, side)}")
        except HalfsecondError as error:
            window.say(f"Not saved. {error}")

    def write(page: Page) -> None:
        page.text("Keep the survivors", theme.TITLE, theme.BRIGHT)
        page.text("As a roster for a custom battle or a scenario: healed, and with their gear.")
        for side, name in enumerate(sides):
            page.heading(name)
            page.text(listed(names[side]) if names[side] else "Nobody is left.", theme.BODY)
            page.gap(4)
            if names[side]:
                write_buttons(page, [Button(f"Save {name}", partial(save, side), "content_save")])

    modal.open(write, 480)
