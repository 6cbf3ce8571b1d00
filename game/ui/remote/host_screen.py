"""Choosing who sits where, and how they will reach this machine. Nothing listens yet."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game import api
from game.muster.forms import Span
from game.muster.opening import Opening
from game.protocol.relations import HUMAN
from game.remote.gathering import unguessable_seed
from game.remote.invitation import checked_address
from game.remote.seating import Seating, own_addresses, usual_seating
from game.remote.table import Table
from game.remote.wire import GUEST
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.setup.form import Form, ListRow
from game.ui.setup.frame import MARGIN, FooterButton, SetupScreen
from game.ui.setup.player_rows import PLAYER_ROWS
from game.ui.setup.preview import preview_of

_FORM_WIDTH = 470
_PORTS = Span(0, 65535)
_ROWS = [
    ListRow(HUMAN, "You", "At this screen."),
    ListRow(GUEST, "A guest", "On another machine, with an invitation."),
    *(row for row in PLAYER_ROWS if row.value != HUMAN),
]
_REACH = (
    "Guests on your network or VPN need only the invitation. For a guest elsewhere, forward this "
    "port on your router, and type the address that the internet knows you by."
)


class HostScreen(SetupScreen):
    def __init__(
        self,
        window: Window,
        navigator: Navigator,
        source: Opening | api.Battle,
        kept: Seating | None,
        back: Action,
    ) -> None:
        super().__init__(window, back)
        self._navigator, self._source, self._is_kept = navigator, source, kept is not None
        self._setup = source.staged.setup if isinstance(source, Opening) else source.state.setup
        self._form, self._scroll, self._addresses = Form(self), Scroll(), own_addresses()
        self.seating = kept or usual_seating(self._setup, source.players)
        if self.seating.bind not in self._addresses:
            self.seating = replace(self.seating, bind=next(iter(self._addresses)))

    def footer_buttons(self) -> Sequence[FooterButton]:
        opening = FooterButton("Open the table", "access_point", "return", self._open)
        if isinstance(self._source, Opening) or not self._is_kept:
            return [opening]
        tip = "Go on with everybody at this screen"
        here = partial(self._navigator.take_up, self._source)
        return [FooterButton("Play it here", "monitor", "p", here, tip), opening]

    def draw_body(self, canvas: Canvas) -> None:
        room = self.draw_header(
            canvas, f"Host: {self._setup.title}", "For friends on other machines"
        )
        panel = FRect(0, room.y, _FORM_WIDTH + 2 * MARGIN, room.h)
        stage = FRect(panel.right + 16, room.y, max(1, room.w - panel.w - 16 - MARGIN), room.h)
        preview_of(self._source.art).draw(canvas, stage, self._setup.board, [], [])
        canvas.fill(panel, theme.PANEL)
        page = Page(canvas, _FORM_WIDTH)
        self._form.begin()
        self._write_seats(page)
        self._write_reach(page)
        page.draw(panel.inflate(-2 * MARGIN, -16), self._scroll)
        self.draw_footer(canvas)

    def _write_seats(self, page: Page) -> None:
        page.heading("Who plays")
        for side in sorted(self._setup.fielded):
            name, player = self._setup.sides[side], self.seating.players[side]
            if self._setup.own_players.get(side, HUMAN) == HUMAN:
                self._form.pick(page, name, "", player, _ROWS, partial(self._seat, side))
        advice = "Take no side, and you are the referee."
        if self.seating.own_side is None:
            advice = "You are the referee: you see everything, and can change anything."
        page.text(f"{advice} Others can be invited to watch.", theme.SMALL, theme.MUTED)
        page.gap(8)

    def _write_reach(self, page: Page) -> None:
        form, seating = self._form, self.seating
        page.heading("How they reach you")
        places = [ListRow(ip, ip, adapter) for ip, adapter in self._addresses.items()]
        form.pick(page, "Listen at", "", seating.bind, places, lambda ip: self._change(bind=ip))
        form.number(page, "Port", "", seating.port, _PORTS, lambda n: self._change(port=n))
        form.text(page, "Public address", "", seating.address, self._set_address, "None", 253)
        page.text(_REACH, theme.SMALL, theme.MUTED)
        page.gap(8)
        if self._is_kept:
            page.text("Last time's invitations still work, at the same address and port.")
        page.text("The link is encrypted. Nothing listens until you open the table.")

    def _change(self, **changes: object) -> None:
        self.seating = replace(self.seating, **changes)

    def _set_address(self, typed: str) -> None:
        self._change(address=typed.strip() and checked_address(typed))

    def _seat(self, side: int, player: str) -> None:
        """Taking one side leaves the last to a guest."""
        players = [GUEST if p == player == HUMAN else p for p in self.seating.players]
        players[side] = player
        self._change(players=tuple(players))

    def _open(self) -> None:
        self._form.check()
        source = self._source
        if isinstance(source, Opening) and (source.plan is None or source.plan.seed is None):
            source = replace(source, seed=unguessable_seed())
        self._navigator.open_table(Table(self.seating, source))
