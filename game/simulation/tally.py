"""Adds up a match's battles as they come in."""

import math
from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import NormalDist, fmean, median
from typing import TypeVar

import numpy as np

from game.rulesets import ruleset
from game.simulation.bout import Bout, Match, Scores, SideRecord
from game.simulation.report import FigureScore, Length, Rate, Report, Thinking, WeaponScore

T = TypeVar("T")

_Z = NormalDist().inv_cdf(0.975)


class _PlayerRecord:
    def __init__(self) -> None:
        self.wins = 0
        self.think_ms = array("f")
        self.orders: list[int] = []
        self.reactions: list[int] = []
        self.before_blow: list[float] = []

    def add(self, record: SideRecord, figures: int, came_to_blows: bool) -> None:
        self.think_ms.extend(record.think_ms)
        self.orders.append(len(record.think_ms))
        self.reactions.append(record.reactions)
        if came_to_blows and figures:
            self.before_blow.append(record.orders_before_blow / figures)


class Tally:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._players = [_PlayerRecord() for _ in match.players]
        self._forces = Counter(
            recruit.side for recruit in (*match.setup.recruits, *match.setup.reinforcements)
        )
        self._side_wins = [0] * len(match.setup.sides)
        self._decided = self._unfinished = self._timed_out = self._given_up = 0
        self._ticks: list[int] = []
        self._scores = Scores.empty()

    def add(self, bout: Bout) -> None:
        seated = {side: self._players[n] for side, n in self._match.seating(bout.number).items()}
        result = bout.result
        for side, player in seated.items():
            player.add(bout.sides[side], self._forces[side], bout.came_to_blows)
        self._ticks.append(bout.ticks)
        self._scores.add(bout.scores)
        if result is None:
            self._unfinished += 1
            return
        self._timed_out += result.timed_out
        if result.winner is not None:
            self._decided += 1
            self._given_up += bout.given_up
            for side in self._match.setup.relations.alliance(result.winner):
                self._side_wins[side] += 1
                if side in seated:
                    seated[side].wins += 1

    def report(self) -> Report:
        match, setup, battles = self._match, self._match.setup, len(self._ticks)
        decided, (figures, weapons) = self._decided, self._scores
        return Report(
            title=setup.title,
            ruleset=setup.ruleset,
            players=match.players,
            sides=setup.sides,
            seed=match.seed,
            swap=match.swap,
            battles=battles,
            interrupted=battles < match.battles,
            wins=self._each(lambda player: player.wins),
            draws=battles - decided - self._unfinished,
            unfinished=self._unfinished,
            timed_out=self._timed_out,
            given_up=self._given_up,
            win_rate=self._each(lambda player: wilson(player.wins, battles)),
            decided_share=self._each(lambda player: wilson(player.wins, decided)),
            side_wins=tuple(self._side_wins),
            side_win_rate=tuple(wilson(wins, battles) for wins in self._side_wins),
            length=_length(ruleset(setup.ruleset).unit, self._ticks),
            orders=self._each(lambda player: median(player.orders or [0])),
            reactions=self._each(lambda player: median(player.reactions or [0])),
            orders_before_first_blow=self._each(
                lambda player: round(median(player.before_blow), 2) if player.before_blow else None
            ),
            think_ms=self._each(lambda player: _thinking(player.think_ms)),
            figures=[
                FigureScore(side=side, name=name, **_plain(figures[side, name]))
                for side, name in sorted(figures, key=lambda figure: figure[0])
            ],
            weapons=[WeaponScore(name=name, **_plain(weapons[name])) for name in sorted(weapons)],
        )

    def _each(self, measure: Callable[[_PlayerRecord], T]) -> tuple[T, ...]:
        return tuple(map(measure, self._players))


def wilson(successes: int, trials: int) -> Rate:
    """Unlike the normal approximation, it holds up at no wins and at all."""
    if not trials:
        return Rate(0, 0, 1)
    centre = (successes + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    shares = successes / trials, max(0, centre - reach), min(1, centre + reach)
    return Rate(*(round(share, 6) for share in shares))


def _plain(counts: Counter[T]) -> dict[str, int]:
    return {str(measure): count for measure, count in counts.items()}


def _length(unit: str, ticks: list[int]) -> Length:
    counts, ticks = sorted(Counter(ticks).items()), ticks or [0]
    return Length(unit, median(ticks), round(fmean(ticks), 2), min(ticks), max(ticks), counts)


def _thinking(milliseconds: Sequence[float]) -> Thinking:
    times = np.array(milliseconds or [0.0], dtype=float)
    figures = times.mean(), np.percentile(times, 95), times.max()
    return Thinking(*(round(float(each), 3) for each in figures))
