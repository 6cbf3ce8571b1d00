"""The opponent."""

from game.ai.advice import Advice, Thinker, Work
from game.ai.baselines import Charger
from game.ai.commands import at_each_figure, decision_of
from game.protocol.seat import Seat


class Veteran(Thinker):
    def __init__(self, seed: int) -> None:
        self._fallback = Charger(seed)

    def think(self, seat: Seat) -> Work[Advice]:
        best, advice = 0.0, None
        for option in decision_of(seat).enabled:
            for command in at_each_figure(option) if option.intent == "attack" else ():
                forecast, target = seat.forecast(command), seat.view.figure(command.figure)
                assert target is not None
                toll = forecast.harm / max(0.1, target.look.health) + forecast.down
                worth = toll * 0.75 ** ((forecast.done_at or 0) - seat.view.tick)
                if worth > best:
                    best, advice = worth, Advice(command, f"Attacks {target.name}")
                yield
        return advice or (yield from self._fallback.think(seat))
