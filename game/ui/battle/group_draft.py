"""One order for several figures. A move gives each its own place in a file or a line."""

import math
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.board import formations
from game.board.formations import Formation
from game.board.grid import Cell
from game.protocol.decision import Command, FigureId, NumberInput
from game.protocol.forecast import Forecast
from game.protocol.view import FigureView, Pose
from game.ui.battle.draft import Draft, settings_of


class GroupDraft(Draft):
    """The options are those of the first figure. `members` have their own seats."""

    def __init__(self, members: Sequence[Draft], formation: Formation) -> None:
        super().__init__(members[0].seat, members[0].decision)
        self._members = {each.actor.id: each for each in members if each.actor}
        self._formation = formation
        self._shares: dict[str, dict[FigureId, Command]] = {}

    def shares(self, command: Command) -> Mapping[FigureId, Command]:
        """Each one's part, the leader's first. Whoever cannot do it has none."""
        if (key := repr(command)) not in self._shares:
            parts = (
                self._marching(command)
                if self._is_move(command)
                else {f: command for f in self._members if not self._told(f, command).refusal}
            )
            self._shares[key] = {f: self._adapted(f, part) for f, part in parts.items()}
        return self._shares[key]

    def forecast(self, command: Command) -> Forecast:
        """The leader's."""
        for figure, share in self.shares(command).items():
            return self._members[figure].forecast(share)
        return super().forecast(command)

    def mover(self, command: Command) -> FigureView | None:
        leader = next(iter(self.shares(command)), None)
        return self.actor if leader is None else self._members[leader].actor

    def followers(self, command: Command) -> Sequence[FigureView]:
        shares = [*self.shares(command).items()][1:] if self._is_move(command) else ()
        ahead = self.forecast(command).pose
        return [
            replace(actor, pose=Pose(share.cell, _facing(share, ahead), ahead.stance))
            for figure, share in shares
            if (actor := self._members[figure].actor) and share.cell and ahead
        ]

    def _is_move(self, command: Command) -> bool:
        option = self.decision.option(command.option)
        return bool(option and option.intent == "move" and command.cell)

    def _told(self, figure: FigureId, command: Command) -> Forecast:
        return self._members[figure].seat.forecast(self._adapted(figure, command), brief=True)

    def _adapted(self, figure: FigureId, command: Command) -> Command:
        """Without the settings that this figure lacks, and with numbers within its limits."""
        values = {}
        for setting in settings_of(self._members[figure].decision.option(command.option)):
            value = command.values.get(setting.name)
            if isinstance(setting, NumberInput) and isinstance(value, int):
                value = min(setting.high, max(setting.low, value))
            if value is not None:
                values[setting.name] = value
        return replace(command, values=values)

    def _marching(self, command: Command) -> dict[FigureId, Command]:
        assert command.cell
        view, goal = self.seat.view, command.cell
        grid, told = view.board.grid, {f: self._told(f, command) for f in self._members}
        starts = {f: each.actor.pose.cell for f, each in self._members.items() if each.actor}

        def distance(figure: FigureId) -> tuple[float, int]:
            legs = [stride.leg.cost for stride in told[figure].route]
            return sum(legs) if legs else math.inf, grid.range(starts[figure], goal)

        leader, *_ = order = sorted(self._members, key=distance)
        if not (strides := told[leader].route):
            return {}
        route = [*dict.fromkeys([starts[leader], *(stride.leg.cell for stride in strides)])]
        facing = strides[-1].leg.facing
        cells = formations.places(
            view.board, self._formation, route, facing, [starts[f] for f in order], self._taken()
        )

        def share(cell: Cell) -> Command:
            way = facing if self._formation == "line" else command.facing
            if formations.is_shut_door(view.board, goal):
                way = grid.facing_towards(cell, goal)
            return replace(command, cell=cell, facing=way if view.facing else None)

        placed = zip(order, cells, strict=False)
        return {figure: share(cell) for figure, cell in placed if cell != starts[figure]}

    def _taken(self) -> set[Cell]:
        """Where everyone else stands, or is going to."""
        others = (f for f in self.seat.view.figures if f.id not in self._members)
        here = (f for f in others if f.state == "up" and f.last_seen is None)
        return {figure.route[-1] if figure.route else figure.pose.cell for figure in here}


def _facing(share: Command, leader: Pose) -> int:
    return leader.facing if share.facing is None else share.facing
