"""The ways in from the title screen, which does not wait for these screens to be imported."""

from msgspec.structs import replace

from game.errors import HalfsecondError
from game.muster.opening import scenario_opening
from game.storage.saves import HUMAN
from game.ui.kit.canvas import Action
from game.ui.kit.window import Window
from game.ui.navigation import Navigator


def open_quick_fight(window: Window, navigator: Navigator) -> None:
    from game.muster.quick_fight import last_quick_fight
    from game.ui.setup.quick import QuickFightScreen

    try:
        window.show(QuickFightScreen(window, navigator, last_quick_fight().another()))
    except HalfsecondError as error:
        window.say(str(error))


def open_scenario(
    window: Window, navigator: Navigator, name: str, players: tuple[str, ...], back: Action
) -> None:
    from game.ui.setup.briefing import BriefingScreen

    try:
        window.show(BriefingScreen(window, navigator, scenario_opening(name, players), back))
    except HalfsecondError as error:
        window.say(str(error))


def open_custom(
    window: Window, navigator: Navigator, back: Action | None = None, hotseat: bool = False
) -> None:
    from game.ui.setup.custom import CustomScreen

    screen = CustomScreen(window, navigator)
    screen.back = back or screen.back
    screen.open()
    if hotseat:
        screen.plan = replace(screen.plan, players=(HUMAN, HUMAN))
