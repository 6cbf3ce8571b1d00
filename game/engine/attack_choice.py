"""Which attack suits the range and the threat, and at what settings, judged by forecasts alone."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

from msgspec.structs import replace

from game.engine.first_strike import first_strike
from game.engine.scene import Scene
from game.protocol.decision import (
    CellInput,
    Command,
    Decision,
    FigureId,
    FigureInput,
    NumberInput,
    OneOfInput,
    Option,
)
from game.protocol.forecast import Forecast

_PATIENCE = 0.8  # What an attack is still worth, if it is put off by the time that one takes.
_MARGIN = 1.05  # An attack further down the bar must be this much better to be preferred.
_TIRING = 0.1  # No attack is chosen that takes more than this off the figure's later rolls.
_FRIENDLY_FIRE = 2  # The chance of hitting a friend counts this many times over.
_EVERY_NUMBER_TO = 8  # Beyond it, only every other number is tried.


@dataclass(frozen=True)
class AttackChooser:
    scene: Scene
    decision: Decision
    forecast: Callable[[Command], Forecast]  # Of a command just as it stands.

    def usual(self, target: FigureId) -> Command | None:
        best, needed = None, 0.0
        for option in self.decision.enabled:
            if option.intent == "attack" and _is_aimed_at(option, target):
                command = self.fitted(Command(option.id, target))
                worth = self.worth(command)
                if worth is not None and (best is None or worth > needed):
                    best, needed = command, worth * _MARGIN
        return best

    def fitted(self, command: Command) -> Command:
        option = self.decision.option(command.option)
        left_out = [
            wanted
            for wanted in (option.inputs if option else ())
            if isinstance(wanted, NumberInput | OneOfInput)
            and wanted.fitted
            and wanted.name not in command.values
        ]
        if not any(isinstance(wanted, NumberInput) for wanted in left_out):
            return command
        names = [wanted.name for wanted in left_out]
        trials = (
            replace(command, values=command.values | dict(zip(names, values, strict=True)))
            for values in product(*map(_values, left_out))
        )
        return max(trials, key=lambda trial: self.worth(trial) or 0.0)

    def worth(self, command: Command) -> float | None:
        """Roughly, the chance to win a duel by making this attack again and again.

        None for one that is refused, or that costs more than a plain click should.
        """
        scene, actor, told = self.scene, self.decision.actor, self.forecast(command)
        if actor is None or told.refusal or told.strain > _TIRING or told.gain < 0:
            return None
        if told.target is None or not (effect := (told.harm + told.down) / 2):
            return 0.0
        poses = scene.pose(actor), scene.pose(told.target)
        usual = math.ceil(scene.rules.combat.prospect(scene, actor, told.target, *poses).period)
        falls = max(0, (told.done_at or 0) - scene.tick)
        period = told.period or max(falls + 1, (told.free_at or 0) - scene.tick)
        # What is left of the prize after one usual attack's time, and as this one falls.
        lasting = self._unhurt(actor, Forecast(done_at=scene.tick + usual)) * _PATIENCE
        first = self._unhurt(actor, told) * _PATIENCE ** (falls / usual)
        wins: float = first * effect / (1 - (1 - effect) * lasting ** (period / usual))
        friends = sum(odds for other, odds in told.at_risk if not scene.are_enemies(actor, other))
        return wins * max(0.0, 1 - _FRIENDLY_FIRE * friends)

    def _unhurt(self, actor: FigureId, attack: Forecast) -> float:
        """The chance to be up as it falls, if the enemy's attacks are shared among the side."""
        scene = self.scene
        friends = sum(map(scene.is_up, scene.allied_figures(scene.side_of(actor))))
        return math.pow(1 - first_strike(scene, actor, attack).risk, 1 / max(1, friends))


def _is_aimed_at(option: Option, target: FigureId) -> bool:
    """With one click, and so with no cell to pick as well."""
    takes = (target in each.choices for each in option.inputs if isinstance(each, FigureInput))
    return any(takes) and not any(isinstance(each, CellInput) for each in option.inputs)


def _values(wanted: NumberInput | OneOfInput) -> Iterator[int | str]:
    """The default comes first, and so wins a tie."""
    yield wanted.default
    if isinstance(wanted, OneOfInput):
        yield from (c.id for c in wanted.choices if not c.disabled and c.id != wanted.default)
    else:
        numbers = range(wanted.low, wanted.high + 1)
        yield from (n for n in numbers if n <= _EVERY_NUMBER_TO or (wanted.high - n) % 2 == 0)
