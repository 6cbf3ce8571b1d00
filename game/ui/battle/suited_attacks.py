"""What a plain click on an enemy orders, and what an attack's settings start at."""

from collections.abc import Mapping

from game.protocol.decision import Command, Decision, FigureId, FigureInput, Option
from game.protocol.seat import Seat


class SuitedAttacks:
    """The seat's choices for one decision, kept because each takes dozens of forecasts."""

    def __init__(self, seat: Seat, decision: Decision, listed: bool) -> None:
        """With `listed`, it is the first attack at its listed settings, as lessons expect."""
        self._seat, self._decision, self._listed = seat, decision, listed
        self._options: dict[FigureId, Option | None] = {}
        self._settings: dict[tuple[str, FigureId], Mapping[str, int | str]] = {}
        self._target: FigureId | None = None

    def option_against(self, target: FigureId) -> Option | None:
        """Failing one that will do, one whose refusal says why not."""
        if target not in self._options:
            usual = None if self._listed else self._seat.usual_attack(target)
            option = self._decision.option(usual.option) if usual else None
            self._options[target] = option or self._first(target)
            if usual:
                self._settings[usual.option, target] = usual.values
        return self._options[target]

    def point_at(self, target: FigureId) -> None:
        self._target = target

    def settings(self, option: Option) -> Mapping[str, int | str]:
        """For the target that was last pointed at or, until there is one, the nearest."""
        targets = _targets(option)
        if self._listed or not targets:
            return {}
        target = min(targets, key=lambda each: (each != self._target, self._gap(each)))
        if (option.id, target) not in self._settings:
            self._settings[option.id, target] = self._seat.fitted(Command(option.id, target)).values
        return self._settings[option.id, target]

    def _gap(self, target: FigureId) -> int:
        view = self._seat.view
        actor, other = view.figure(self._decision.actor), view.figure(target)
        return view.board.grid.steps(actor.pose.cell, other.pose.cell) if actor and other else 0

    def _first(self, target: FigureId) -> Option | None:
        attacks = (
            option
            for option in self._decision.options
            if option.intent == "attack" and any(isinstance(i, FigureInput) for i in option.inputs)
        )
        return min(
            attacks, key=lambda o: (o.disabled is not None, target not in _targets(o)), default=None
        )


def _targets(option: Option) -> tuple[FigureId, ...]:
    return next((each.choices for each in option.inputs if isinstance(each, FigureInput)), ())
