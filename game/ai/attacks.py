"""Every attack on every target, with the best few tried at other settings."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice, takewhile

from msgspec import Struct

from game.ai import memory
from game.ai.advice import Candidate
from game.ai.civilians import endangers
from game.ai.commands import as_listed, at_each_figure, options_for, settings, takes, with_value
from game.ai.moves import Moves
from game.ai.objectives import ObjectiveValue
from game.ai.position_value import PositionValue
from game.ai.readiness import is_behind_a_door
from game.ai.situation import Situation
from game.board.grid import Cell
from game.protocol.decision import (
    CellInput,
    Command,
    FigureId,
    FigureInput,
    NumberInput,
    OneOfInput,
    Option,
)
from game.protocol.events import Attacked
from game.protocol.forecast import Forecast, percent
from game.protocol.view import FigureView

# An attack that would take more than this off later rolls is left to the next plan.
TIRING = 0.1
GOOD_SHOT = 0.4  # The harm of an attack that is not put off for a grenade or smoke.
# No setting makes up for doing less than this share of the harm that the best attack does.
_OUTCLASSED = 0.2
# What harm to composure counts for in a fight, where it is wasted if wounds get there first.
_MERE_WORDS = 0.35
_BLIND_SHOTS = 2  # At one marker.


class _Attack(Struct, frozen=True, gc=False):
    """Most are passed over, so none is put into words until it becomes a plan."""

    option: Option
    command: Command
    mark: FigureView  # Whom it is meant for, unless the forecast names another.
    forecast: Forecast
    worth: float


class Attacks:
    def __init__(
        self, position_value: PositionValue, objectives: ObjectiveValue, journeys: Moves
    ) -> None:
        self._position_value, self._situation = position_value, position_value.situation
        self._objectives, self._journeys = objectives, journeys

    def plans(self) -> list[Candidate]:
        found: list[_Attack] = []
        for option in options_for(self._situation.decision, "attack"):
            for command, target in self._aimed(option):
                if attack := self._weighed(option, command, target):
                    found.append(attack)
        found.sort(key=lambda attack: -attack.worth)
        tried: set[str] = set()
        for rank, attack in enumerate(found):
            if attack.option.id not in tried and len(tried) < self._situation.weights.refined:
                tried.add(attack.option.id)
                if attack.forecast.harm >= _OUTCLASSED * found[0].forecast.harm:
                    found[rank] = self._refined(attack)
        if tried:
            best = max(range(len(found)), key=lambda rank: found[rank].worth)
            found[best] = self._unhurried(found[best])
        return [self._plan(attack) for attack in found]

    def _aimed(self, option: Option) -> Iterator[tuple[Command, FigureView]]:
        situation = self._situation
        choices = next((i.choices for i in option.inputs if isinstance(i, FigureInput)), None)
        if choices is not None:
            foes = [foe for foe in self._marks if foe.id in choices and self._near(foe)]
            standing = (e for e in situation.enemies if e.state == "up")
            others = (e for e in standing if e.id in choices and self._near(e))
            foes = foes[: situation.weights.marks] or [*islice(others, 1)]
            yield from ((as_listed(option, foe.id), foe) for foe in foes)
        elif takes(option, CellInput):
            yield from self._at_cells(option)
        elif target := self.likely_target():
            yield Command(option.id), target

    def _at_cells(self, option: Option) -> Iterator[tuple[Command, FigureView]]:
        """At the best foe, at the ground amid several or, with none in sight, at a marker."""
        situation = self._situation
        marks = [foe for foe in self._marks if not is_behind_a_door(situation, foe)]
        seen = [foe for foe in marks if foe.last_seen is None]
        lost = (foe for foe in marks if situation.weights.drilled and self._is_worth_raking(foe))
        for foe in seen[:1] or islice(lost, 1):
            yield Command(option.id, cell=foe.pose.cell), foe
        if situation.weights.drilled and (cell := _amid(situation, seen)):
            # It harms nobody there unless some setting widens it.
            widened = (
                with_value(Command(option.id, cell=cell), wanted.name, 1)
                for wanted in option.inputs
                if isinstance(wanted, NumberInput) and wanted.widens and wanted.high
            )
            yield from ((command, seen[0]) for command in widened)

    def _is_worth_raking(self, marker: FigureView) -> bool:
        """A marker tells nothing of what fire has done, so the side gives it only so much."""
        situation, cell = self._situation, marker.pose.cell
        own = {each.id for each in situation.view.friends}
        events = memory.since(situation.seat.log, (marker.last_seen or 0) + 1)
        shots = (e for e in events if isinstance(e, Attacked) and e.attacker in own)
        return sum(shot.cell == cell for shot in shots) < _BLIND_SHOTS

    @cached_property
    def _marks(self) -> list[FigureView]:
        """The foes, with the best of those in reach first and then the nearest."""
        openings = self._position_value.openings(self._situation.actor.pose)
        tolls = {o.foe.id: o.toll + o.edge for o in openings if o.onset <= 1}
        return sorted(self._situation.foes, key=lambda foe: -tolls.get(foe.id, 0.0))

    def likely_target(self, named: FigureId | None = None) -> FigureView | None:
        """For an order that takes no figure: whoever its forecast names, or else the best."""
        situation = self._situation
        if named is not None and named in situation.figures:
            return situation.figures[named]
        _, target = self._position_value.offence(situation.actor.pose, 0)
        return target or next(iter(situation.foes), None)

    def _near(self, foe: FigureView) -> bool:
        """A longer approach is made as a move, which stops to think on the way."""
        situation = self._situation
        gap = situation.grid.steps(situation.actor.pose.cell, foe.pose.cell)
        gap -= situation.reach(situation.actor)
        stride = max(situation.weights.stride, math.ceil(situation.pace))
        return gap <= stride or not self._journeys.options

    def _refined(self, best: _Attack) -> _Attack:
        """Of equal attacks, one that stops to think again, where a target may take cover."""
        endless = best.forecast.repeats and self._situation.placed
        for name, values in settings(best.option):
            for value in values:
                other = self._weighed(best.option, with_value(best.command, name, value), best.mark)
                needed = -1e-9 if endless and other and not other.forecast.repeats else 1e-9
                if other is None or other.worth <= best.worth + needed:
                    break
                best = other
        return best

    def _unhurried(self, best: _Attack) -> _Attack:
        """With the time that is left in its tick put to use, as on a better hold or more aim."""
        inputs, due = best.option.inputs, best.forecast.done_at or 0
        care = next((i for i in inputs if isinstance(i, NumberInput) and i.fitted), None)
        hold = next((i for i in inputs if isinstance(i, OneOfInput) and i.fitted), None)
        if care is None:
            return best
        choices = [(hold.name, c.id) for c in hold.choices if not c.disabled] if hold else []
        for way in [with_value(best.command, *choice) for choice in choices] or [best.command]:
            tries = (with_value(way, care.name, n) for n in range(care.low, care.high + 1))
            in_time = takewhile(lambda c: (self._situation.forecast(c).done_at or 0) <= due, tries)
            for command in [*in_time][-1:]:
                other = self._weighed(best.option, command, best.mark)
                if other and other.forecast.harm > best.forecast.harm:
                    best = max(other, best, key=lambda attack: attack.worth)
        return best

    def _weighed(self, option: Option, command: Command, mark: FigureView) -> _Attack | None:
        forecast = self._situation.forecast(command)
        if forecast.refusal or forecast.strain > TIRING or not (forecast.harm or forecast.down):
            return None
        if forecast.route and self._situation.actor.look.casts:
            return None  # A caster strikes whoever comes, but does not go looking for a brawl.
        victim = self._victim(forecast, mark)
        if victim.id in self._situation.spared or endangers(self._situation.view, forecast):
            return None
        worth = self.worth(forecast, victim)
        return _Attack(option, command, mark, forecast, worth)

    def _victim(self, forecast: Forecast, mark: FigureView) -> FigureView:
        named = forecast.target
        return mark if named is None else self._situation.figures.get(named, mark)

    def _plan(self, attack: _Attack) -> Candidate:
        forecast, target = attack.forecast, self._victim(attack.forecast, attack.mark)
        shown = forecast.odds if target.last_seen is None else None
        odds = f" at {percent(shown.chance)}" if shown else ""
        reason = f"{attack.option.label}: {target.name}{odds}, {self._why(target)}"
        return Candidate(attack.command, attack.worth, reason, not forecast.route)

    def worth(self, forecast: Forecast, target: FigureView) -> float:
        situation, position_value = self._situation, self._position_value
        falls = max(0, (forecast.done_at or 0) - situation.now)
        again = max((forecast.free_at or 0) - situation.now, falls + min(1.0, situation.period))
        if not situation.traits.positions and again > situation.period:
            again -= again % situation.period  # Coming early in a turn brings no more turns.
        pose, way = forecast.pose or situation.actor.pose, [s.leg.cell for s in forecast.route]
        arrives = forecast.route[-1].tick - situation.now if way else 0
        first = self.toll(forecast, target)
        if target.id in situation.hopes and falls >= situation.period:
            wasted = 1 - situation.hopes[target.id]
            first -= wasted * situation.toll(target, forecast.harm, forecast.down)
        first *= position_value.later(falls)
        rest, _ = position_value.offence(pose, again)
        if situation.placed and situation.shoots(situation.actor):
            # Each later shot will take its aiming too, so the rest go by more of the same.
            cycle = max(again - situation.ready(situation.actor), min(1.0, situation.period))
            same = max(0.0, first) * position_value.stream(cycle, cycle)
            rest = min(same, (same + rest) / 2)
        gain = first + rest + self._objectives.at(pose.cell, arrives)
        return gain - self._journeys.risk(pose, arrives, way)

    def toll(self, forecast: Forecast, target: FigureView) -> float:
        """What it does to the target and to everyone else who may be hit."""
        situation = self._situation
        toll = situation.toll(target, forecast.harm, forecast.down) * situation.certainty(target)
        if forecast.verbal and not forecast.down and self._can_wound:
            toll *= _MERE_WORDS
        toll += forecast.gain
        if not forecast.at_risk:
            return toll
        chance = max(0.05, forecast.odds.chance if forecast.odds else 1.0)
        harm, down = min(1.0, forecast.harm / chance), min(1.0, forecast.down / chance)
        for figure, odds in forecast.at_risk:
            other = situation.figures.get(figure)
            if other is None or other is target or other.state != "up":
                continue
            if other is situation.actor and forecast.gain < 0:
                toll -= forecast.gain * situation.weights.daring
                continue
            weight = 1.0 if situation.is_enemy(other) else -situation.weights.friendly_fire
            toll += weight * odds * situation.toll(other, harm, down)
        return toll

    @cached_property
    def _can_wound(self) -> bool:
        situation = self._situation
        options = options_for(situation.decision, "attack")
        firsts = (command for option in options for command in islice(at_each_figure(option), 1))
        return any(told.harm and not told.verbal for told in map(situation.forecast, firsts))

    def _why(self, target: FigureView) -> str:
        situation = self._situation
        if target.last_seen is not None:
            return "who was last seen there"
        if target.state != "up":
            standing = any(enemy.state == "up" for enemy in situation.enemies)
            return "who is about to get up" if standing else "who would get up again"
        if target.look.preparing:
            return "who is preparing an attack"
        if target.look.health < 0.4:
            return "who is nearly out"
        if situation.pressed[target.id]:
            return "whom a friend is fighting too"
        return "who is recovering" if situation.ready(target) > 1 else "the best target"


def _amid(situation: Situation, foes: list[FigureView]) -> Cell | None:
    """The empty cell that most foes stand beside, if that is several."""
    cells = (
        c for foe in foes if foe.state == "up" for c in situation.grid.neighbours(foe.pose.cell)
    )
    crowded = Counter(cell for cell in cells if cell not in situation.occupied).most_common(1)
    return next((cell for cell, count in crowded if count > 1), None)
