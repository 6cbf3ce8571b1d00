"""The part of the odds card that says what a blast will do."""

from game.protocol.blasts import BlastForecast, Peril
from game.protocol.forecast import percent
from game.protocol.view import View
from game.ui.kit import theme
from game.ui.kit.page import Page


def write_perils(page: Page, blast: BlastForecast, view: View) -> None:
    """Friends first, and then the worst off."""
    page.row("Goes off", "as it lands" if blast.at_once else f"end of {blast.when}")
    if blast.smoke:
        return
    page.heading("At risk, if they stay put" if blast.perils else "Nobody known is at risk")
    known = [(figure, peril) for each, peril in blast.perils if (figure := view.figure(each))]
    known.sort(key=lambda each: (view.is_enemy(each[0]), -each[1].down))
    for figure, peril in known:
        friend, enemy = (
            view.allied(figure.side, view.side) or figure.civilian,
            view.is_enemy(figure),
        )
        who = "friend" if friend else "last seen" if figure.last_seen is not None else ""
        who = "civilian" if figure.civilian else who or ("" if enemy else "neutral")
        name = f"{figure.name} ({who})" if who else figure.name
        page.row(name, _fate(peril), colour=theme.HARM_TEXT if friend else theme.TEXT)


def _fate(peril: Peril) -> str:
    fates = [f"{percent(peril.hurt)} hurt"] * bool(peril.hurt)
    fates += [f"{percent(peril.down)} down"] * bool(peril.down)
    fates += [f"dazzled for {max(1, round(peril.dazzled))}"] * bool(peril.dazzled)
    return ", ".join(fates)
