"""A player's hands: real events into the real window, with no display behind it."""

import pygame
from msgspec.structs import replace

from game import api
from game.board.grid import Cell
from game.content.catalogue import Staged, prepare
from game.host.direct import DirectTransport
from game.host.messages import Reply, decode, decode_request, encode
from game.protocol.decision import Command, NumberInput
from game.ui.app import App
from game.ui.battle.draft import settings_of
from game.ui.battle.screen import BattleScreen
from game.ui.battle.session import Session
from game.ui.battle.viewport import BOARD
from game.ui.crash_guard import CrashGuard
from game.ui.hud.pickers import ChoiceTag
from game.ui.kit import shapes
from game.ui.kit.theme import Point
from game.ui.kit.window import SMALLEST, Window

SOLO = ("human", "charger")
HOTSEAT = ("human", "human")


def foggy(seed: int = 1, without: int = 0) -> api.Battle:
    """Crossroads under fog, with the last few figures left out."""
    staged = prepare("crossroads", None, None)
    recruits = staged.setup.recruits[: len(staged.setup.recruits) - without]
    return api.begin(Staged(replace(staged.setup, fog=True, recruits=recruits), staged.art), seed)


class EncodingTransport(DirectTransport):
    """The host is called directly, but all that passes goes through the bytes of a real one."""

    def send(self, request):
        super().send(decode_request(encode(request)))

    def receive(self):
        return decode(encode(super().receive()), Reply)


class Hands:
    def __init__(self, size: tuple[int, int] = SMALLEST, hosting=EncodingTransport) -> None:
        self.window = Window(pygame.Surface(size))
        self.app = App(self.window, hosting)
        self.crash_guard = CrashGuard(self.app)

    @classmethod
    def at(cls, battle: api.Battle, players: tuple[str, str] = SOLO) -> "Hands":
        hands = cls()
        hands.app.play(battle, players)
        hands.settle()
        return hands

    @property
    def screen(self) -> BattleScreen:
        assert isinstance(self.window.screen, BattleScreen)
        return self.window.screen

    @property
    def session(self) -> Session:
        return self.screen.session

    @property
    def battle(self) -> api.Battle:
        """The host's own, which the screen cannot reach."""
        return self.session.host._transport.host.battle

    def kept(self, stem: str = "auto") -> api.Battle | None:
        """The autosave, or the quick save, of the battle on show, as it is on the disk."""
        folder = self.session.status.saving.folder
        path = folder and folder / f"{stem}.save"
        return api.load(path) if path and path.exists() else None

    def send(self, *events: pygame.Event) -> None:
        self.window.frame(events, 0)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * 20)):
            self.window.screen.update(0.05)
        self.window.draw()

    def settle(self) -> None:
        """Until the screen has nothing more to show by itself."""
        while self.window.screen.update(5):
            pass
        self.window.draw()
        self._finish_painting()

    def _finish_painting(self) -> None:
        for _ in range(16):  # A frame repaints only one figure.
            if self.window.canvas.unfinished:
                self.window.draw()

    def pixels(self) -> bytes:
        self._finish_painting()
        return pygame.image.tobytes(self.window.surface, "RGB")

    def mouse(self, kind: int, at: Point, **details: object) -> pygame.Event:
        scale = self.window.canvas.scale
        return pygame.Event(kind, pos=(at[0] * scale, at[1] * scale), rel=(0, 0), **details)

    def point(self, at: Point) -> None:
        self.send(self.mouse(pygame.MOUSEMOTION, at))

    def click(self, at: Point, release_at: Point | None = None, button: int = 1) -> None:
        self.send(
            self.mouse(pygame.MOUSEBUTTONDOWN, at, button=button),
            self.mouse(pygame.MOUSEBUTTONUP, release_at or at, button=button),
        )

    def tap(self, *tags: object) -> None:
        for tag in tags:
            self.click(self.find(tag))

    def hold(self, at: Point, button: int = 1) -> None:
        self.send(self.mouse(pygame.MOUSEBUTTONDOWN, at, button=button))

    def let_go(self, at: Point) -> None:
        self.send(self.mouse(pygame.MOUSEBUTTONUP, at, button=1))

    def drag(self, start: Point, *path: Point) -> None:
        self.hold(start)
        for point in path:
            self.point(point)
        self.let_go(path[-1])

    def press(self, key: int, mod: int = 0) -> None:
        self.send(
            pygame.Event(pygame.KEYDOWN, key=key, mod=mod), pygame.Event(pygame.KEYUP, key=key)
        )

    def find(self, tag: object) -> Point:
        """The middle of the button that is labelled so, or that stands for this."""
        return next(spot.rect.center for spot in self.window.canvas.spots[::-1] if spot.tag == tag)

    def over(self, cell: Cell) -> Point:
        """Where a cell is, after panning to it if it is out of sight or under a panel."""
        camera = self.screen.viewport.camera
        for _ in range(2):
            at = camera.centre(cell)
            if [spot.tag for spot in self.window.canvas.spots_at(at)][:1] == [BOARD]:
                break
            camera.pan((camera.port.centerx - at[0], camera.port.centery - at[1]))
            self.window.draw()
        return camera.centre(cell)

    def give(self, command: Command) -> None:
        """Enter a command as a person would: its button, its settings, then the board."""
        decision, view = self.session.decision, self.session.seat.view
        option = decision.option(command.option)
        if command == decision.default:
            self.press(pygame.K_SPACE)
            return
        if self.screen.controls.draft.selected != option:
            self.tap(option)
        for setting in settings_of(option):
            value = command.values.get(setting.name, setting.default)
            if isinstance(setting, NumberInput):
                self._step_to(option, setting, value)
            else:
                self.tap(ChoiceTag(setting.name, value))
        if self.session.decision is not decision:
            return
        if command.figure is not None:
            self.click(self.over(view.figure(command.figure).pose.cell))
        if command.cell or command.facing is not None:
            self._pick_cell(command.cell or view.figure(decision.actor).pose.cell, command.facing)
        elif command.figure is None:
            self.press(pygame.K_RETURN)
        if self.session.decision is decision and self.screen.controls.doubted:
            self.press(pygame.K_SPACE)

    def _step_to(self, option, setting, value: int) -> None:
        draft = self.screen.controls.draft
        while draft.focused(option) != setting:
            self.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=0))
            self.press(pygame.K_TAB)
            self.send(pygame.Event(pygame.KEYUP, key=pygame.K_LSHIFT))
        while (now := draft.value(option, setting)) != value:
            self.press(pygame.K_EQUALS if now == "" or now < value else pygame.K_MINUS)

    def _pick_cell(self, cell: Cell, facing: int | None) -> None:
        start, camera = self.over(cell), self.screen.viewport.camera
        ahead = cell if facing is None else camera.layout.grid.neighbour(cell, facing)
        self.click(start, shapes.between(start, camera.centre(ahead), 0.9))
