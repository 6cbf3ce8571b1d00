"""An order as it is being put together: the chosen option, its inputs and its forecast."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from game.board.arcs import aspect
from game.board.field import sight_mask
from game.board.grid import Cell
from game.board.rays import Mask
from game.protocol.decision import (
    CellInput,
    Command,
    Decision,
    DieInput,
    FacingInput,
    FigureId,
    FigureInput,
    Intent,
    NumberInput,
    OneOfInput,
    Option,
)
from game.protocol.forecast import Forecast, Reach
from game.protocol.seat import Seat
from game.protocol.view import FigureView, Pose
from game.ui.battle.suited_attacks import SuitedAttacks
from game.ui.board.regions import reach_rings, ring_tops, threatened
from game.ui.board.stamps import Region

T = TypeVar("T")
Setting = NumberInput | OneOfInput
Rings = tuple[list[Region], dict[int, Cell]]

_RANGE_TICKS = 3
_LONGEST_FACE = 9999
EMPTY = ""  # The value of a die that has yet to be typed.
_NEAR = 4  # Steps within which an enemy who cannot attack yet soon could.
_MOST_NAMES = 4


def input_of(option: Option | None, kind: type[T]) -> T | None:
    return (
        next((each for each in option.inputs if isinstance(each, kind)), None) if option else None
    )


def settings_of(option: Option | None) -> list[Setting]:
    return [each for each in option.inputs if isinstance(each, Setting)] if option else []


@dataclass(frozen=True)
class Pointed:
    """What the player is pointing at on the board."""

    cell: Cell | None = None
    figure: FigureId | None = None
    facing: int | None = None


@dataclass(frozen=True)
class Preview:
    option: Option
    command: Command
    forecast: Forecast


class Draft:
    def __init__(self, seat: Seat, decision: Decision, listed: bool = False) -> None:
        self.seat, self.decision = seat, decision
        self.actor = seat.view.figure(decision.actor)
        self.selected: Option | None = None
        self.picked: FigureId | None = None  # The first click of an option that takes two.
        self.via: list[Cell] = []
        self.focus = 0  # The number input that the keys change.
        self._typing = False
        self._values: dict[tuple[str, str], int | str] = {}
        self._suited = SuitedAttacks(seat, decision, listed)
        self._rings: dict[int, Rings] = {}
        self._behind: dict[Pose, str] = {}
        self._forecasts: dict[str, Forecast] = {}
        self._reaches: dict[str, Mapping[Cell, Reach]] = {}
        self.can_deselect = len(decision.options) > 1 and decision.kind != "dice"
        if not self.can_deselect and decision.enabled and decision.options[0].inputs:
            self.selected = decision.options[0]

    def select(self, option: Option | None) -> None:
        self.selected, self.picked, self.via, self.focus = option, None, [], 0
        self._typing = False

    def first(self, intent: Intent, kind: type) -> Option | None:
        fitting = (each for each in self.decision.enabled if each.intent == intent)
        return next((each for each in fitting if input_of(each, kind)), None)

    @property
    def naming(self) -> Option | None:
        """Where nothing attacks, the only option that picks a figure: what a click must mean."""
        picking = [each for each in self.decision.enabled if input_of(each, FigureInput)]
        ordinary = self.seat.view.traits.positions or self.first("attack", FigureInput)
        return picking[0] if len(picking) == 1 and not ordinary else None

    def option_for(self, aim: Pointed) -> Option | None:
        """The selected option, or else what a click there would naturally mean."""
        figure = self.seat.view.figure(aim.figure)
        if self.selected:
            return self.selected
        if figure is None or figure.last_seen is not None or figure.state == "dead":
            return self.first("move", CellInput)
        if figure is self.actor:
            return self.first("turn", FacingInput) if aim.facing is not None else None
        hostile = self.seat.view.is_enemy(figure)
        return (self._suited.option_against(figure.id) or self.naming) if hostile else None

    def value(self, option: Option, setting: Setting) -> int | str:
        usual = EMPTY if isinstance(setting, DieInput) else setting.default
        if setting.fitted:
            usual = self._suited.settings(option).get(setting.name, usual)
        return self._values.get((option.id, setting.name), usual)

    def set_value(self, option: Option, setting: Setting, value: int | str) -> None:
        if isinstance(setting, NumberInput) and value != EMPTY:
            value = min(setting.high, max(setting.low, int(value)))
        if setting.fitted:  # The rest then stay as they are shown, whoever is pointed at.
            self._values |= {
                (option.id, s.name): self.value(option, s) for s in settings_of(option)
            }
        self._values[option.id, setting.name] = value
        self._typing = False

    def type_digit(self, option: Option, number: NumberInput, digit: int) -> None:
        """Digits run on into one number for as long as it stays in range."""
        if isinstance(number, DieInput):
            self._type_face(option, number, digit)
            return
        longer = int(self.value(option, number)) * 10 + digit
        runs_on = self._typing and longer <= number.high
        self.set_value(option, number, longer if runs_on else digit)
        self._typing = self.value(option, number) in (digit, longer)

    def _type_face(self, option: Option, die: DieInput, digit: int) -> None:
        """Whatever is typed stands, to be refused if need be: a die is never corrected."""
        typed = int(f"{self.value(option, die) if self._typing else EMPTY}{digit}")
        if typed <= _LONGEST_FACE:
            self._values[option.id, die.name], self._typing = typed, True

    def erase_digit(self, option: Option, die: DieInput) -> None:
        rest = str(self.value(option, die))[:-1]
        self._values[option.id, die.name], self._typing = int(rest) if rest else EMPTY, True

    def face_fits(self, option: Option, die: DieInput) -> bool:
        return self.value(option, die) in range(die.low, die.high + 1)

    def focus_next(self) -> None:
        self.focus, self._typing = self.focus + 1, False

    def focus_on(self, option: Option, setting: Setting) -> None:
        numbers = [each for each in settings_of(option) if isinstance(each, NumberInput)]
        if setting in numbers:
            self.focus, self._typing = numbers.index(setting), False

    def focused(self, option: Option | None) -> NumberInput | None:
        numbers = [each for each in settings_of(option) if isinstance(each, NumberInput)]
        return numbers[self.focus % len(numbers)] if numbers else None

    def command(self, option: Option, aim: Pointed) -> Command | None:
        """None until the aim supplies everything that the option needs."""
        figure = cell = facing = None
        if wanted := input_of(option, FigureInput):
            figure = self.picked if self.picked is not None else aim.figure
            if figure is None and aim.cell is None and len(wanted.choices) == 1:
                figure = wanted.choices[0]
            if figure is None:
                return None
            self._suited.point_at(figure)
        if (cells := input_of(option, CellInput)) and not ((cell := aim.cell) or cells.optional):
            return None
        if turn := input_of(option, FacingInput):
            facing = aim.facing
            elsewhere = self.actor and aim.cell not in (None, self.actor.pose.cell)
            if facing is None and (not turn.optional or (option.intent == "guard" and elsewhere)):
                if not (self.actor and aim.cell):
                    return None
                facing = self.seat.view.board.grid.facing_towards(self.actor.pose.cell, aim.cell)
        return Command(option.id, figure, cell, facing, self._via(option), self._settings(option))

    def preview(
        self, option: Option, aim: Pointed, trying: Mapping[str, int | str] | None = None
    ) -> Preview | None:
        """`trying` holds values that are being pointed at but are not yet chosen."""
        command = self.command(option, aim)
        if command is None:
            return None
        command.values.update(trying or {})
        return Preview(option, command, self.forecast(command))

    def forecast(self, command: Command) -> Forecast:
        key = repr(command)
        if key not in self._forecasts:
            self._forecasts[key] = self.seat.forecast(command)
        return self._forecasts[key]

    def shares(self, command: Command) -> Mapping[FigureId, Command]:
        """Whom it is for, and what each is to do."""
        return {self.actor.id: command} if self.actor else {}

    def mover(self, command: Command) -> FigureView | None:
        """The figure that `forecast` speaks of."""
        return self.actor

    def followers(self, command: Command) -> Sequence[FigureView]:
        """Any others who go too, as they would end."""
        return ()

    def behind(self, command: Command) -> str:
        """The names of the enemies that a move or a turn would leave at the actor's back."""
        option, pose = self.decision.option(command.option), self.forecast(command).pose
        if not (option and option.intent in ("move", "turn") and pose and self.actor):
            return ""
        if pose not in self._behind:
            self._behind[pose] = roll_call(enemies_behind(self.seat, self.actor.id, pose))
        return self._behind[pose]

    def reach(self, option: Option) -> Mapping[Cell, Reach]:
        command = Command(
            option.id, self.picked, via=self._via(option), values=self._settings(option)
        )
        key = repr(command)
        if key not in self._reaches:
            self._reaches[key] = self.seat.reach(command)
        return self._reaches[key]

    def range_of(self, figure: FigureId) -> Mapping[Cell, Reach]:
        key = f"figure {figure}"
        if key not in self._reaches:
            self._reaches[key] = self.seat.range_of(figure, _RANGE_TICKS)
        return self._reaches[key]

    def rings(self, reach: Mapping[Cell, Reach], figure: FigureView) -> Rings:
        """The outlines of one of this draft's own reaches, and where to number them."""
        if id(reach) not in self._rings:
            outlines = reach_rings(reach, figure, self.seat.view.board)
            self._rings[id(reach)] = outlines, ring_tops(reach, figure.pose.cell)
        return self._rings[id(reach)]

    def _via(self, option: Option) -> tuple[Cell, ...]:
        wanted = input_of(option, CellInput)
        return tuple(self.via) if wanted and wanted.waypoints else ()

    def _settings(self, option: Option) -> dict[str, int | str]:
        values = {setting.name: self.value(option, setting) for setting in settings_of(option)}
        return {name: value for name, value in values.items() if value != EMPTY}


def enemies_behind(seat: Seat, figure: FigureId, pose: Pose) -> Iterator[FigureView]:
    """Those in sight that are close, or that could attack it from where they are. Nearest first."""
    grid, here = seat.view.board.grid, pose.cell
    enemies = _in_sight(seat) if seat.view.facing else []
    for enemy in sorted(enemies, key=lambda each: grid.steps(here, each.pose.cell)):
        there = enemy.pose.cell
        if there == here or aspect(grid, here, pose.facing, there) == "front":
            continue
        if grid.steps(here, there) <= _NEAR or (
            _overlooked(seat, enemy, pose)[grid.index(here)]
            and seat.prospect(enemy.id, figure, target_at=pose).chance > 0
        ):
            yield enemy


def roll_call(figures: Iterable[FigureView]) -> str:
    """The first few names. The rest are not even looked for."""
    names = [figure.name for figure in islice(figures, _MOST_NAMES + 1)]
    return ", ".join(names[:_MOST_NAMES]) + (" and others" if names[_MOST_NAMES:] else "")


def survey(seat: Seat) -> Iterator[object]:
    """Work out what each enemy overlooks, one at a time. The board keeps the answers.

    A route's preview needs them all, and in a crowd they come to a fifth of a second.
    """
    view, asked = seat.view, seat.decision
    actor = view.figure(asked.actor if asked else None)
    stance = actor.pose.stance if actor else "standing"
    for enemy in _in_sight(seat):
        yield sight_mask(view.board, enemy.pose.eye, enemy.pose.stance, stance)
        yield threatened(view, [enemy.id], ())


def _in_sight(seat: Seat) -> list[FigureView]:
    return [each for each in seat.view.enemies if each.state == "up" and each.last_seen is None]


def _overlooked(seat: Seat, enemy: FigureView, pose: Pose) -> Mask:
    return sight_mask(seat.view.board, enemy.pose.eye, enemy.pose.stance, pose.stance)
