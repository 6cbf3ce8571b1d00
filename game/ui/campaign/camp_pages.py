"""The pages that open over the camp: resting, the stores, and finding more people."""

from functools import partial

from game.campaign.campaign import Campaign
from game.campaign.views import CampView, Deal
from game.ui.campaign.parts import beside_face, write_beside_face, write_deals, write_offer
from game.ui.campaign.person_page import Act
from game.ui.kit import theme
from game.ui.kit.canvas import Action
from game.ui.kit.page import Page

WIDTH = 560


def write_rest(page: Page, campaign: Campaign, view: CampView, act: Act, close: Action) -> None:
    def rest(days: int) -> None:
        close()
        act(campaign.rest, days)

    _write_title(page, "Rest", view)
    for person in view.people:
        if person.wounds:
            page.row(person.name, person.state)
    if not any(person.wounds for person in view.people):
        page.text("Nobody is hurt.", theme.BODY)
    page.gap(10)
    for days, deal in view.rests:
        write_deals(page, [(deal, partial(rest, days), ("Rest", days))])
        page.text(deal.refusal or deal.about, colour=theme.MUTED)
        page.gap()


def write_stores(page: Page, campaign: Campaign, view: CampView, act: Act) -> None:
    _write_title(page, "Stores", view)
    page.text("To buy something, or give it to somebody, click that person.", colour=theme.MUTED)
    page.gap()
    for item in view.stores:
        name, sell = (
            item.name + f" ×{item.count}" * (item.count > 1),
            partial(act, campaign.sell, item.id),
        )
        write_offer(page, name, item.about, item.deal, sell, ("Sell", item.id))
    nothing = "" if view.stores else "The stores are empty."
    page.text(nothing, theme.BODY)
    page.gap()
    hand_out = Deal("Hand out", "Gives each thing to whoever gains most by it.", nothing)
    about = "Ammunition is bought after each battle, while the money lasts."
    automatic = Deal(f"Resupply unasked: {'on' if view.resupplies else 'off'}", about)
    switch = partial(act, campaign.resupply_automatically, not view.resupplies)
    write_deals(
        page,
        [(hand_out, partial(act, campaign.hand_out), "Hand out"), (automatic, switch, "Resupply")],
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
            write_offer(
                words,
                person.name,
                about,
                deal,
                partial(act, action, person.id),
                ("Take", person.name),
            )
            words.text(
                " · ".join(
                    filter(None, (person.gear, *(f"{s.name} {s.level}" for s in person.skills[:3])))
                )
            )
            write_beside_face(page, person, words)
    if not (view.captives or view.recruits):
        page.text("Nobody is to be had here. There may be after the next job.", theme.BODY)


def _write_title(page: Page, title: str, view: CampView) -> None:
    page.text(title, theme.TITLE, theme.BRIGHT)
    page.text(f"{view.day} · {view.money}", theme.STRONG, theme.GOAL)
    page.gap()
