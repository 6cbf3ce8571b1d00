"""One of the company at full length: wounds, skills, gear and record."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.campaign.campaign import Campaign
from game.campaign.views import PersonView, SkillView, SlotView
from game.ui.battle.dialogs import write_columns
from game.ui.campaign.parts import beside_face, write_beside_face, write_deals, write_offer
from game.ui.hud import body
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.editing import TypedText
from game.ui.kit.fields import text_field
from game.ui.kit.page import Page

WIDTH = 1120
_GUTTER, _FACE, _LEAST_HEIGHT = 28, 44, 600
Act = Callable[..., None]  # Does something to the campaign, and shows how it then stands.


class PersonPage:
    def __init__(
        self, campaign: Campaign, person_id: int, act: Act, dismiss: Callable[[PersonView], None]
    ) -> None:
        self._campaign, self._id, self._act, self._dismiss = campaign, person_id, act, dismiss
        self._name = TypedText(left=self._rename, longest=40)
        self._slot = 0
        self._read()

    def __call__(self, page: Page) -> None:
        columns = [Page(page.canvas, (page.width - 2 * _GUTTER) / 3) for _ in range(3)]
        self._write_self(columns[0])
        self._write_gear(columns[1])
        write_history(columns[2], self._person)
        write_columns(page, columns, _GUTTER)
        page.gap(max(0, _LEAST_HEIGHT - page.height))  # Or it would jump as the slots are clicked.

    def _read(self) -> None:
        self._person, self._slots = self._campaign.person(self._id), self._campaign.slots(self._id)
        self._name.text = self._person.name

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
        page.heading(slot.name)
        for action, items in ((campaign.unequip, slot.carried), (campaign.equip, slot.offered)):
            for item in items:
                count = f" ×{item.count}" * (item.count > 1)
                click, tag = self._do(action, slot.id, item.id), (action.__name__, item.id)
                write_offer(page, item.name + count, item.about, item.deal, click, tag)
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
