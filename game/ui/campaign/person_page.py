"""One of the company at full length: wounds, skills, gear and record."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.campaign.campaign import Campaign
from game.campaign.views import PersonView, SkillView, SlotView
from game.ui.battle.dialogs import write_columns
from game.ui.campaign.parts import (
    Act,
    beside_face,
    draw_person,
    write_beside_face,
    write_deals,
    write_offer,
)
from game.ui.hud import body
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.editing import TypedText
from game.ui.kit.fields import text_field
from game.ui.kit.page import Page

WIDTH = 1160
_GUTTER, _FACE, _LEAST_HEIGHT, _TAB = 28, 44, 640, 44
_SHARES = 0.3, 0.43, 0.27  # Of the width, for each column.


class PersonPage:
    def __init__(
        self, campaign: Campaign, person_id: int, act: Act, dismiss: Callable[[PersonView], None]
    ) -> None:
        self._campaign, self._act, self._dismiss = campaign, act, dismiss
        self._name = TypedText(left=self._rename, longest=40)
        self._slot = 0
        self._turn_to(person_id)

    def __call__(self, page: Page) -> None:
        page.add(_TAB + 4, partial(self._draw_company, page.canvas))
        columns = [Page(page.canvas, (page.width - 2 * _GUTTER) * share) for share in _SHARES]
        self._write_self(columns[0])
        self._write_gear(columns[1])
        write_history(columns[2], self._person)
        write_columns(page, columns, _GUTTER)
        page.gap(max(0, _LEAST_HEIGHT - page.height))  # Or it would jump as the slots are clicked.

    def _turn_to(self, person_id: int) -> None:
        self._id = person_id
        self._read()

    def _read(self) -> None:
        campaign = self._campaign
        self._company = [campaign.person(each.id) for each in campaign.camp.company.those()]
        self._person, self._slots = campaign.person(self._id), campaign.slots(self._id)
        self._name.text = self._person.name

    def _draw_company(self, canvas: Canvas, rect: FRect) -> None:
        camp, y = self._campaign.camp, rect.y + _TAB / 2 - 2
        money = camp.money(camp.company.money)
        used = canvas.text(money, (rect.right - 8, y), theme.HEADING, theme.GOAL, 1, rect.w / 3)
        step = min(_TAB, (rect.w - used - 20) / len(self._company))
        for number, person in enumerate(self._company):
            place = FRect(rect.x + number * step, rect.y, step, _TAB - 4)
            turn = partial(self._turn_to, person.id)
            if canvas.spot(place, turn, person.name, ("Turn to", person.name)) or (
                person.id == self._id
            ):
                canvas.disc(place.center, 20, theme.BRIGHT)
            draw_person(canvas, person, place.center, 17)

    def _do(self, action: Callable[..., None], *more: object) -> Action:
        def do() -> None:
            self._act(action, self._id, *more)
            self._read()

        return do

    def _rename(self, name: str) -> None:
        if name != self._person.name:
            self._do(self._campaign.rename, name)()

    def _write_self(self, page: Page) -> None:
        person, campaign, words = self._person, self._campaign, beside_face(page, _FACE)
        page.gap(8)
        words.add(36, lambda rect: text_field(page.canvas, rect, self._name, tip="Click to rename"))
        words.gap(4)
        words.text(f"{person.role} · {person.points} points", colour=theme.MUTED)
        words.text(person.state, theme.STRONG, theme.HARM_TEXT if person.wounds else theme.TEXT)
        write_beside_face(page, person, words, _FACE)
        page.text(person.about, theme.BODY)
        page.text(person.short_of, theme.LABEL, theme.HARM_TEXT)
        page.gap()
        write_deals(
            page,
            [
                (person.send, self._do(campaign.send, not person.going), "Send"),
                (person.tend, self._do(campaign.tend), "Care"),
                (person.remedy, self._do(campaign.remedy), "Remedy"),
                (person.resupply, self._do(campaign.resupply), "Resupply"),
                (person.dismiss, partial(self._dismiss, person), "Dismiss"),
            ],
        )
        for heading, lines in (("Wounds", person.wounds), ("Scars", person.scars)):
            if lines:
                page.heading(heading)
            for line in lines:
                page.text(line)
        if parts := person.sheet.parts:
            page.heading("Armour and wounds")
            page.add(
                body.HEIGHT, partial(body.draw_body, page.canvas, parts, person.figure.look.body)
            )

    def _write_gear(self, page: Page) -> None:
        page.heading("Gear")
        for number, slot in enumerate(self._slots):
            page.add(28, partial(self._draw_slot, page.canvas, number, slot))
        if not self._slots:
            return
        slot, campaign = self._slots[self._slot], self._campaign
        stored = [each for each in slot.offered if each.count]
        for heading, items, action in (
            ("Carried", slot.carried, campaign.unequip),
            ("In the stores", stored, campaign.equip),
            ("For sale", [each for each in slot.offered if not each.count], campaign.equip),
        ):
            if items:
                page.heading(heading)
            for item in items:
                name = item.name + f" ×{item.count}" * (item.count > 1)
                chief = item.deal, self._do(action, slot.id, item.id), (action.__name__, item.id)
                wield = item.wield, self._do(campaign.equip, slot.id, item.id), ("wield", item.id)
                write_offer(page, name, item.about, chief, wield, gain=item.gain)
        if not (slot.carried or slot.offered):
            page.text("There is nothing to be had.", colour=theme.MUTED)

    def _draw_slot(self, canvas: Canvas, number: int, slot: SlotView, rect: FRect) -> None:
        chosen = number == self._slot
        if canvas.spot(rect, partial(setattr, self, "_slot", number), tag=slot.name) or chosen:
            canvas.box(rect.inflate(8, -2), theme.RAISED, 4, theme.MUTED if chosen else None)
        held = ", ".join(each.name + f" ×{each.count}" * (each.count > 1) for each in slot.carried)
        used = canvas.text(slot.name, (rect.x + 4, rect.centery), theme.SMALL, theme.MUTED)
        at, room = (rect.right - 4, rect.centery), max(1, rect.w - used - 20)
        canvas.text(held or "None", at, theme.LABEL, theme.TEXT if held else theme.FAINT, 1, room)


def write_history(page: Page, person: PersonView) -> None:
    if person.skills:
        page.heading("Skills")
    for skill in person.skills:
        page.add(22, partial(_draw_skill, page.canvas, skill))
        page.text(skill.next, colour=theme.MUTED)
        page.gap(4)
    page.heading("Record")
    page.text(person.tally, theme.LABEL)
    for deed in person.deeds:
        page.text(deed, colour=theme.GOAL)
    for line in reversed(person.record):
        page.text(line, colour=theme.MUTED)


def _draw_skill(canvas: Canvas, skill: SkillView, rect: FRect) -> None:
    canvas.text(f"{skill.name} {skill.level}", rect.midleft, theme.LABEL, width=rect.w - 110)
    widgets.gauge(canvas, FRect(rect.right - 100, rect.centery - 4, 100, 8), skill.progress)
    canvas.spot(rect, tip=f"{skill.name}\n{skill.progress:.0%} of the way to its next step")
