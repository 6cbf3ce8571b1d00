"""The pages that open over the camp: resting, the stores, and finding more people."""

from functools import partial

from msgspec.structs import replace

from game.campaign.campaign import Campaign
from game.campaign.views import CampView, Deal
from game.ui.campaign.parts import Act, beside_face, write_beside_face, write_deals, write_offer
from game.ui.kit import theme
from game.ui.kit.canvas import Action
from game.ui.kit.page import Page
from game.wording import plural

WIDTH = 600
_FACE = 20


def write_rest(page: Page, campaign: Campaign, view: CampView, act: Act, close: Action) -> None:
    def rest(days: int) -> None:
        close()
        act(campaign.rest, days)

    _write_title(page, "Rest and care", view)
    for person in view.people:
        if person.wounds:
            words, tend = beside_face(page, _FACE), partial(act, campaign.tend, person.id)
            write_offer(
                words, person.name, person.state, (person.tend, tend, ("Care", person.name))
            )
            write_beside_face(page, person, words, _FACE)
    if not view.rests:
        page.text("Nobody is hurt, so there is nothing to wait for.", theme.BODY)
        return
    page.heading("All wait, while the enemy gathers")
    for days, deal in view.rests:
        choice = replace(deal, label="Rest"), partial(rest, days), ("Rest", days)
        write_offer(page, plural(days, "day"), deal.refusal or deal.about, choice)


def write_stores(page: Page, campaign: Campaign, view: CampView, act: Act) -> None:
    _write_title(page, "Stores", view)
    page.text("To buy something, or give it to somebody, click that person.", colour=theme.MUTED)
    page.gap()
    for item in view.stores:
        name = item.name + f" ×{item.count}" * (item.count > 1)
        sell = partial(act, campaign.sell, item.id)
        write_offer(page, name, item.about, (item.deal, sell, ("Sell", item.id)))
    page.text("" if view.stores else "The stores are empty.", theme.BODY)
    page.gap()
    about = "After each battle while the money lasts, or only from each person's page."
    automatic = Deal(f"Buy ammunition: {'always' if view.resupplies else 'when told'}", about)
    switch = partial(act, campaign.resupply_automatically, not view.resupplies)
    write_deals(
        page,
        [
            (view.hand_out, partial(act, campaign.hand_out), "Hand out"),
            (view.sell_all, partial(act, campaign.sell_all), "Sell all"),
            (automatic, switch, "Resupply"),
        ],
    )


def write_recruits(page: Page, campaign: Campaign, view: CampView, act: Act) -> None:
    _write_title(page, "Recruit", view)
    for heading, people in (
        ("Prisoners of the enemy", view.captives),
        ("Willing to join", view.recruits),
    ):
        if people:
            page.heading(heading)
        for person in people:
            words = beside_face(page)
            action = campaign.ransom if person.ransom else campaign.hire
            about, deal = f"{person.role} · {person.points} points", person.ransom or person.hire
            take = deal, partial(act, action, person.id), ("Take", person.name)
            write_offer(words, person.name, about, take)
            words.text(person.about)
            skills = ", ".join(f"{each.name} {each.level}" for each in person.skills[:3])
            for line in (person.state * bool(person.wounds), skills, person.gear):
                words.text(line, colour=theme.MUTED)
            write_beside_face(page, person, words)
    if not (view.captives or view.recruits):
        page.text("Nobody is to be had here. There may be after the next job.", theme.BODY)


def _write_title(page: Page, title: str, view: CampView) -> None:
    page.text(title, theme.TITLE, theme.BRIGHT)
    page.text(f"{view.day} · {view.money}", theme.STRONG, theme.GOAL)
    page.gap()
