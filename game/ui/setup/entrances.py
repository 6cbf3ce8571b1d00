"""The ways in from the title screen, which does not wait for these screens to be imported."""

from collections.abc import Callable
from functools import partial

from game.errors import HalfsecondError
from game.muster.opening import Opening, quick_opening, scenario_opening
from game.ui.kit.window import Window
from game.ui.navigation import Navigator


def open_quick_fight(window: Window, navigator: Navigator) -> None:
    _brief(window, navigator, partial(quick_opening, window.settings.opponent))


def open_scenario(
    window: Window, navigator: Navigator, name: str, players: tuple[str, ...]
) -> None:
    _brief(window, navigator, partial(scenario_opening, name, players))


def open_custom(window: Window, navigator: Navigator) -> None:
    from game.ui.setup.custom import CustomScreen

    CustomScreen(window, navigator).open()


def _brief(window: Window, navigator: Navigator, opening: Callable[[], Opening]) -> None:
    from game.ui.setup.briefing import BriefingScreen

    try:
        window.show(BriefingScreen(window, navigator, opening(), navigator.show_title))
    except HalfsecondError as error:
        window.say(str(error))
