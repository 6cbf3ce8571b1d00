"""Going on with a campaign, or beginning one."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game import api
from game.campaign.campaign import Campaign, delete_campaign, saved_campaigns
from game.campaign.numbers import NUMBERS, Difficulty
from game.campaign.reading import CampaignInfo, campaigns
from game.campaign.views import PersonView, RouteStop, SavedCampaign
from game.errors import HalfsecondError
from game.ui.battle.dialogs import Item, write_columns, write_items
from game.ui.campaign.parts import beside_face, write_beside_face
from game.ui.campaign.route import draw_route
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.setup.form import Form, ListRow
from game.ui.setup.frame import MARGIN, FooterButton, SetupScreen
from game.wording import plural

_LIST_WIDTH, _DETAIL_WIDTH, _ROW = 400, 780, 56
_GUTTER = 24
_SINGLE = "There is no going back to an earlier step, and no quick load."
_SEVERAL = "It saves itself as you go, and you can go back to an earlier step."


class CampaignChoiceScreen(SetupScreen):
    def __init__(self, window: Window, navigator: Navigator) -> None:
        super().__init__(window, navigator.show_title)
        self._navigator, self._form = navigator, Form(self)
        self._scroll, self._detail_scroll = Scroll(), Scroll()
        infos, self._problems = campaigns()
        self._new = sorted(infos, key=lambda each: (each.any_ruleset, each.rivals))
        self._saved = saved_campaigns()
        self.difficulty: Difficulty = "normal"
        self.single_save, self._seed = False, Campaign.any_seed()
        self._people: tuple[PersonView, ...] | None = None
        self._route: tuple[RouteStop, ...] = ()
        going_on = (each for each in self._saved if not (each.is_over or each.problem))
        self._choose(next(going_on, self._new[0]))

    def open(self) -> None:
        self.window.show(self)
        if self._problems:
            self.window.say(self._problems[0])

    def footer_buttons(self) -> Sequence[FooterButton]:
        chosen = self.chosen
        if isinstance(chosen, CampaignInfo):
            return [FooterButton("Begin", "flag_variant", "return", partial(self._begin, chosen))]
        label = "Read its story" if chosen.is_over else "Continue"
        return [
            FooterButton("Delete", "delete", "delete", partial(self._ask_to_delete, chosen)),
            FooterButton(label, "play", "return", partial(self._go_on, chosen)),
        ]

    def update(self, seconds: float) -> bool:
        """Its people take a moment to make, so they come a frame after the rest."""
        if self._people is not None:
            return False
        self._people = ()
        try:
            self._people = self._company()
        except HalfsecondError as error:
            self.window.say(str(error))
        return True

    def handle(self, event: pygame.Event) -> None:
        free = event.type == pygame.KEYDOWN and not (
            self.modal.showing or self.window.keyboard_pointer
        )
        if free and (step := {pygame.K_UP: -1, pygame.K_DOWN: 1}.get(event.key)):
            every: list[CampaignInfo | SavedCampaign] = [*self._saved, *self._new]
            self._choose(every[(every.index(self.chosen) + step) % len(every)])
        else:
            super().handle(event)

    def draw_body(self, canvas: Canvas) -> None:
        room = self.draw_header(
            canvas, "Campaign", "One company, and many battles. The dead stay dead."
        )
        canvas.fill(FRect(0, room.y, _LIST_WIDTH, room.h), theme.PANEL)
        page = Page(canvas, _LIST_WIDTH - 2 * MARGIN)
        for heading, rows in (("Yours", self._saved), ("Begin a new one", self._new)):
            if rows:
                page.heading(heading)
            for each in rows:
                page.add(_ROW, partial(self._draw_row, canvas, each))
        page.draw(FRect(MARGIN, room.y + 8, page.width, room.h - 16), self._scroll)
        left = _LIST_WIDTH + 40
        detail = Page(canvas, max(1, min(_DETAIL_WIDTH, room.w - left - MARGIN)))
        self._form.begin()
        self._write_detail(detail)
        detail.draw(FRect(left, room.y + 16, detail.width, room.h - 24), self._detail_scroll)
        self.draw_footer(canvas)

    def _draw_row(self, canvas: Canvas, each: CampaignInfo | SavedCampaign, rect: FRect) -> None:
        rect = rect.inflate(8, -4)
        tag = each.path if isinstance(each, SavedCampaign) else each.title
        if canvas.spot(rect, partial(self._choose, each), tag=tag) or each == self.chosen:
            canvas.box(rect, theme.RAISED, edge=theme.TEXT if each == self.chosen else None)
        line = each.line if isinstance(each, SavedCampaign) else _in_short(each)
        canvas.text(
            each.title, (rect.x + 12, rect.y + 16), theme.STRONG, theme.BRIGHT, width=rect.w - 24
        )
        canvas.text(line, (rect.x + 12, rect.y + 36), theme.SMALL, theme.MUTED, width=rect.w - 24)

    def _write_detail(self, page: Page) -> None:
        chosen = self.chosen
        page.text(chosen.title, theme.TITLE, theme.BRIGHT)
        page.gap()
        page.text(chosen.blurb if isinstance(chosen, CampaignInfo) else chosen.line, theme.BODY)
        page.gap(14)
        if isinstance(chosen, SavedCampaign):
            page.text(chosen.problem, theme.BODY, theme.HARM_TEXT)
            page.add(40, partial(draw_route, page.canvas, self._route, align=0))
        else:
            self._write_options(page, chosen)
        if self._people:
            page.heading("The company")
        page.gap()
        self._write_people(page)

    def _write_options(self, page: Page, chosen: CampaignInfo) -> None:
        form = self._form
        if chosen.any_ruleset:
            kinds = (each for each in api.working_rulesets() if each.has_positions)
            rows = [ListRow(each.id, each.name, each.manifest.blurb) for each in kinds]
            form.pick(page, "Rules", "", self.rules, rows, self._set_rules)
        levels = [
            ListRow(id_, id_.title(), each.about) for id_, each in NUMBERS.difficulties.items()
        ]
        form.pick(
            page, "Difficulty", "", self.difficulty, levels, partial(setattr, self, "difficulty")
        )
        page.text(NUMBERS.difficulties[self.difficulty].about, colour=theme.MUTED)
        page.gap(8)
        for number, name in enumerate(self.names):
            label = f"Player {number + 1}'s company" if chosen.rivals else "The company's name"
            form.text(
                page, label, "", name, partial(self.names.__setitem__, number), self._usual[number]
            )
        form.flag(
            page, "Single save", _SINGLE, self.single_save, partial(setattr, self, "single_save")
        )
        page.text(_SINGLE if self.single_save else _SEVERAL, colour=theme.MUTED)

    def _write_people(self, page: Page) -> None:
        def introduced(person: PersonView) -> Page:
            words = beside_face(column := Page(page.canvas, (page.width - _GUTTER) / 2))
            words.text(f"{person.name}, {person.role.lower()}".strip(", "), theme.STRONG)
            words.text(person.tally if person.record else person.about, colour=theme.MUTED)
            write_beside_face(column, person, words)
            return column

        people = [*map(introduced, self._people or ())]
        for first in range(0, len(people), 2):
            write_columns(page, people[first : first + 2], _GUTTER)

    def _company(self) -> tuple[PersonView, ...]:
        chosen = self.chosen
        if isinstance(chosen, SavedCampaign):
            campaign = None if chosen.problem else Campaign.open(chosen.path)
            self._route = campaign.route() if campaign else ()
        else:
            campaign = Campaign.preview(chosen.path, self._rules_for(chosen), self._seed)
            self._usual = [each.name for each in campaign.camp.state.companies]
        return (
            tuple(campaign.person(each.id) for each in campaign.camp.company.those())
            if campaign
            else ()
        )

    def _choose(self, chosen: CampaignInfo | SavedCampaign) -> None:
        self.chosen = chosen
        self._people = None
        self._route = ()
        if isinstance(chosen, CampaignInfo):
            self.rules, self.names = chosen.ruleset, [""] * (1 + chosen.rivals)
            self._usual = [*self.names]

    def _set_rules(self, rules: str) -> None:
        self.rules, self._people = rules, None

    def _rules_for(self, info: CampaignInfo) -> str | None:
        return self.rules if info.any_ruleset else None

    def _begin(self, info: CampaignInfo) -> None:
        self.update(0)
        campaign = Campaign.start(
            info.path,
            self._seed,
            rules=self._rules_for(info),
            difficulty=self.difficulty,
            single_save=self.single_save,
            names=[
                typed.strip() or usual for typed, usual in zip(self.names, self._usual, strict=True)
            ],
        )
        self._navigator.show_campaign(campaign)

    def _go_on(self, saved: SavedCampaign) -> None:
        self._navigator.show_campaign(Campaign.open(saved.path))

    def _ask_to_delete(self, saved: SavedCampaign) -> None:
        def delete() -> None:
            self.modal.close()
            delete_campaign(saved.path)
            self._saved.remove(saved)
            self._choose(next(iter(self._saved), self._new[0]))

        def write(page: Page) -> None:
            page.text("Delete this campaign?", theme.TITLE, theme.BRIGHT)
            page.text(saved.line, theme.BODY)
            page.text(
                "Its battles stay in Battles. This cannot be undone.", theme.BODY, theme.MUTED
            )
            keep = Item("Keep it", self.modal.close, "Esc", chief=True)
            write_items(page, [keep, Item("Delete for good", partial(self.attempt, delete))], 2)

        self.modal.open(write, 480)


def _in_short(info: CampaignInfo) -> str:
    length = plural(info.battles, "battle") if info.battles else "Without end"
    rules = "any rules" if info.any_ruleset else info.ruleset.replace("-", " ").title()
    return f"{'Two players' if info.rivals else length} · {rules}"
