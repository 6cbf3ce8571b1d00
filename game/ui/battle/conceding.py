"""The page on which a player withdraws or surrenders."""

from functools import partial

from game.host.messages import Concede
from game.ui.battle import dialogs
from game.ui.battle.dialogs import Item
from game.ui.battle.session import Session
from game.ui.kit import theme
from game.ui.kit.canvas import Action
from game.ui.kit.page import Page

WIDTH = 440


def is_offered(session: Session) -> bool:
    asked = session.decision
    actor = session.seat.view.figure(asked.actor) if asked and asked.kind == "order" else None
    return actor is not None and actor.look.nerve is not None


def write(session: Session, close: Action, page: Page) -> None:
    def concede(give_up: bool) -> None:
        close()
        session.change(Concede(session.seat.side, give_up))

    page.text("Concede the fight", theme.TITLE, theme.BRIGHT)
    page.text(
        "Either way your side is out of the battle, and all who are standing live. If you withdraw,"
        " they get away, but for those with an enemy on top of them. This cannot be undone."
    )
    items = [
        Item("Withdraw", partial(concede, False)),
        Item("Fight on", close, "Esc", chief=True),  # In the middle, where a double click falls.
        Item("Surrender", partial(concede, True)),
    ]
    dialogs.write_items(page, items, columns=3)
