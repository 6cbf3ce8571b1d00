"""The ways in from the title screen, which does not wait for these screens to be imported."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.errors import HalfsecondError
from game.muster.opening import Opening, quick_opening, scenario_opening
from game.storage.saves import HUMAN
from game.ui.kit.canvas import Action
from game.ui.kit.window import Window
from game.ui.navigation import Navigator


def open_quick_fight(window: Window, navigator: Navigator) -> None:
    _brief(window, navigator, partial(quick_opening, window.settings.opponent))


def open_scenario(
    window: Window, navigator: Navigator, name: str, players: tuple[str, ...], back: Action
) -> None:
    _brief(window, navigator, partial(scenario_opening, name, players), back)


def open_custom(
    window: Window, navigator: Navigator, back: Action | None = None, hotseat: bool = False
) -> None:
    from game.ui.setup.custom import CustomScreen

    screen = CustomScreen(window, navigator)
    screen.back = back or screen.back
    screen.open()
    if hotseat:
        screen.plan = replace(screen.plan, players=(HUMAN, HUMAN))


def _brief(
    window: Window, navigator: Navigator, opening: Callable[[], Opening], back: Action | None = None
) -> None:
    from game.ui.setup.briefing import BriefingScreen

    try:
        window.show(BriefingScreen(window, navigator, opening(), back or navigator.show_title))
    except HalfsecondError as error:
        window.say(str(error))
