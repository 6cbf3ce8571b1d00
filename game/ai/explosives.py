"""Throwing explosives, and getting out of the way of those that are live."""

import math
from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.ai import memory
from game.ai.advice import Candidate
from game.ai.attacks import GOOD_SHOT
from game.ai.commands import each_throw, options_for, settings, takes, variants, with_value
from game.ai.position_value import PositionValue
from game.ai.situation import Situation
from game.ai.standpoint import WIDEST_BLAST, heading
from game.board.blast_lines import blast_area
from game.board.grid import Cell
from game.protocol.blasts import BlastForecast, ExplosiveView, Peril
from game.protocol.decision import CellInput, Command, NumberInput, OneOfInput, Option
from game.protocol.forecast import Forecast
from game.protocol.view import FigureView, Pose

# In figures of ordinary worth: what an explosive must promise, since there are so few.
_WORTH_ONE = 0.3
_DAZZLE = 0.035  # What a tick of doing nothing costs a figure.
_SAFE = 0.04  # The most that friends may stand to lose by a throw, and too little to run from.
_FALLEN = 0.2  # What hurting a friend who is down already counts for.
_LURKING = 0.7  # The trust that somebody who was last seen in a place is still there.
# The share of the enemy that gets clear for each cell that it has time to run, and at most.
_ESCAPES, _MOST_ESCAPE = 0.07, 0.5
_NOT_RETURNED = 0.4  # The trust that an enemy with a whole turn in hand does not throw it back.
_REFUGES = 8
_STAYS_CLEAR = 30  # A bombed place is left alone for the time it takes to walk this many cells.


class _Throw(Struct, frozen=True):
    command: Command
    gain: float
    rate: float  # For each tick that it takes, allowing for falling first.
    mark: FigureView


def _loss(peril: Peril) -> float:
    return peril.harm + peril.down + _DAZZLE * peril.dazzled


def live(situation: Situation) -> list[ExplosiveView]:
    return [each for each in situation.view.explosives if each.harmful and each.goes_off]


def leads_into_a_blast(situation: Situation, plan: Candidate) -> bool:
    """Whether a move would take the figure into a blast that it is now clear of."""
    told, here = situation.forecast(plan.command), situation.actor.pose.cell
    for each in live(situation):
        assert each.goes_off is not None
        by_then = [stride.leg.cell for stride in told.route if stride.tick <= each.goes_off]
        if by_then and by_then[-1] in each.area and here not in each.area:
            return True
    return False


def evade(position_value: PositionValue) -> Candidate | None:
    """The least harmful of running, throwing it back and lying flat, if it is in a blast."""
    situation = position_value.situation
    seat, actor = situation.seat, situation.actor
    throwers = {friend.id for friend in situation.friends if friend.throwing_at}
    near = [e for e in live(situation) if actor.pose.cell in e.area and e.holder not in throwers]
    if not near or (at_stake := _loss(seat.peril(actor.id))) <= _SAFE:
        return None
    first = min(near, key=lambda each: each.goes_off or 0)
    assert first.goes_off is not None
    if first.holder == actor.id and (carry_on := situation.decision.default):
        return Candidate(carry_on, 0, "Goes on with the throw")
    ways = [
        *_throwing_back(situation, first),
        *_carrying_on(situation, first.goes_off),
        *_running(position_value, first.goes_off),
        *_lying_flat(situation, first.goes_off),
    ]
    best = max(ways, key=lambda way: round(way.worth, 2), default=None)
    if best is None or -best.worth > at_stake - _SAFE / 2:
        return None
    return replace(best, reason=best.reason.format(first.name.lower()))


def _left_at(situation: Situation, told: Forecast, due: int) -> Pose:
    """Where an order has got the figure by the end of a tick."""
    pose = situation.actor.pose
    if told.pose and (told.done_at or 0) <= due:
        return told.pose
    steps = [stride.leg for stride in told.route if stride.tick <= due]
    return Pose(steps[-1].cell, steps[-1].facing) if steps else pose


def _risk(situation: Situation, command: Command, due: int) -> float:
    told = situation.forecast(command)
    if told.refusal:
        return math.inf
    return _loss(situation.seat.peril(situation.actor.id, _left_at(situation, told, due)))


def _carrying_on(situation: Situation, due: int) -> Iterator[Candidate]:
    for option in options_for(situation.decision, "continue"):
        told = situation.forecast(command := Command(option.id))
        if told.blast and (told.blast.returned or (told.done_at or 0) < due - 1):
            yield Candidate(command, _return_value(situation, told.blast), "Gets rid of the {}")
        elif told.route:
            yield Candidate(command, -_risk(situation, command, due), "Keeps clear of the {}")


def _running(position_value: PositionValue, due: int) -> Iterator[Candidate]:
    situation = position_value.situation
    actor, moves = situation.actor, options_for(situation.decision, "move")
    taken = situation.occupied | {heading(friend) for friend in situation.friends}
    reach = situation.seat.range_of(actor.id, due - situation.now + 1)
    risks = {
        cell: round(_loss(situation.seat.peril(actor.id, Pose(cell, 0))), 2)
        for cell in reach
        if cell not in taken and cell not in situation.board.burning
    }
    refuges = sorted(risks, key=lambda cell: (risks[cell], reach[cell].cost))[:_REFUGES]
    refuges.sort(key=lambda cell: risks[cell] + position_value.danger(Pose(cell, 0)) / _REFUGES)
    for cell in refuges[:2]:
        for option in (each for each in moves if takes(each, CellInput)):
            for command in variants(option, Command(option.id, cell=cell)):
                risk = _risk(situation, command, due)
                yield Candidate(command, -risk, "Runs from the {}")
                if risk <= risks[cell] + _SAFE / 2:
                    return


def _lying_flat(situation: Situation, due: int) -> Iterator[Candidate]:
    for option in options_for(situation.decision, "stance"):
        for command in variants(option, Command(option.id)):
            yield Candidate(command, -_risk(situation, command, due), "Gets down, for the {}")


def _throwing_back(situation: Situation, first: ExplosiveView) -> Iterator[Candidate]:
    """At an enemy, or else as far as it will go. The live one is the order's default."""
    grid, here = situation.grid, situation.actor.pose.cell
    if grid.steps(here, first.cell) > 1:
        return
    for option in options_for(situation.decision, "throw"):
        reach = situation.seat.reach(Command(option.id))
        friends = [here, *(friend.pose.cell for friend in situation.friends)]
        away = max(reach, key=lambda c: min(grid.range(c, f) for f in friends), default=None)
        foes = [foe.pose.cell for foe in situation.foes if foe.pose.cell in reach]
        for cell in (*foes[:2], *filter(None, [away])):
            told = situation.forecast(command := Command(option.id, cell=cell))
            if told.blast and told.blast.returned:
                yield Candidate(command, _return_value(situation, told.blast), "Throws the {} back")


def _return_value(situation: Situation, blast: BlastForecast) -> float:
    """Harm to the enemy is only a tie-break: staying alive comes first."""
    gain, cost = _tolls(situation, blast)
    return gain / 10 - cost


def _tolls(situation: Situation, blast: BlastForecast) -> tuple[float, float]:
    """What it takes from the enemy, and from everyone else."""
    gain = cost = 0.0
    for figure_id, peril in blast.perils:
        figure = situation.figures[figure_id]
        if not situation.is_enemy(figure):
            loss = _loss(peril) + _FALLEN * peril.hurt * (figure.state == "down")
            cost += loss * (situation.standing_of(figure) if figure.civilian else 1)
        elif figure.state == "up":
            toll = situation.toll(figure, peril.harm, peril.down) + _DAZZLE * peril.dazzled
            gain += toll * _trust(situation, figure)
    return gain, cost


def _trust(situation: Situation, enemy: FigureView) -> float:
    if enemy.last_seen is None:
        return 1.0
    return 0.0 if memory.has_left(enemy, situation.view, situation.seat.log) else _LURKING


def throw(position_value: PositionValue, attacks: Sequence[Candidate]) -> Candidate | None:
    """At whoever cannot be shot, or at a group, if it promises more than the best attack."""
    situation = position_value.situation
    options = options_for(situation.decision, "throw")
    if not (options and situation.weights.drilled):
        return None
    for option in options_for(situation.decision, "continue"):
        told = situation.forecast(command := Command(option.id))
        if told.blast and not attacks and _is_harmless(situation, told.blast):
            return Candidate(command, 0, "Goes on with the throw")
        found = _weighed(situation, command, situation.actor) if told.blast else None
        if found and found.rate > _best_rate(situation, attacks):
            return Candidate(command, 0, "Goes on with the throw")
    marks = [mark for mark in _marks(situation) if not _is_better_shot(situation, mark, attacks)]
    best = max(_throws(situation, options[0], marks), key=lambda each: each.rate, default=None)
    if best is None:
        return None if attacks else _clearing(situation)
    if best.rate <= (shooting := _best_rate(situation, attacks)):
        return None
    best = _refined(situation, options[0], best)
    kept = _NOT_RETURNED if _may_come_back(situation, options[0], best) else 1.0
    if kept * best.gain < _WORTH_ONE * _LURKING or kept * best.rate <= shooting:
        return None
    blast = situation.forecast(best.command).blast
    assert blast is not None
    where = "at" if best.mark.last_seen is None else "where it last saw"
    return Candidate(best.command, 0, f"Lobs the {blast.name.lower()} {where} {best.mark.name}")


def _may_come_back(situation: Situation, option: Option, best: _Throw) -> bool:
    """Whether its mark will act before it goes off, where the fuse cannot be burnt down first."""
    told = situation.forecast(best.command)
    if told.blast is None or takes(option, NumberInput) or situation.traits.whole_turns:
        return False  # `_weighed` has allowed for whole turns.
    due = told.blast.goes_off
    return due - (told.done_at or situation.now) > 2 and best.mark.look.ready_at < due


def _clearing(situation: Situation) -> Candidate | None:
    """One goes ahead into ground that must be taken, and that the enemy has only to keep."""
    view = situation.view
    if not situation.must_attack or any(foe.last_seen is None for foe in situation.foes):
        return None
    if (seen := situation.seat.visible) is None:
        return None
    for goal in (g for g in view.goals if g.kind in ("hold", "task") and view.is_ours(g)):
        unseen = [cell for cell in goal.cells if cell not in seen]
        if 2 * len(unseen) <= len(goal.cells):
            continue
        cell = unseen[len(unseen) // 2]
        if plan := _sent_ahead(situation, cell, goal.cells, since=0):
            return plan
    return None


def clear_out(situation: Situation, cell: Cell, name: str) -> Candidate | None:
    """One goes ahead to where a watcher is expected, if it is likely to land by him."""
    lately = situation.now - math.ceil(_STAYS_CLEAR / situation.pace)
    plan = _sent_ahead(situation, cell, [cell, *situation.grid.within(cell, 2)], lately)
    return plan and replace(plan, reason=f"{plan.reason}, where {name} may be waiting")


def has_a_grenade(situation: Situation) -> bool:
    """One to throw at an enemy, which smoke and a charge are not."""
    around = filter(situation.board.passable, situation.grid.neighbours(situation.actor.pose.cell))
    throws = (command for cell in around for command in each_throw(situation.decision, cell))
    blasts = (situation.forecast(command).blast for command in throws)
    return any(blast and not (blast.smoke or blast.breaches) for blast in blasts)


def _sent_ahead(
    situation: Situation, cell: Cell, near_enough: Collection[Cell], since: int
) -> Candidate | None:
    """At a cell that no blast has swept since a tick."""
    if _is_being_bombed(situation, cell) or memory.blasted(cell, situation.seat.log, since):
        return None
    for command in each_throw(situation.decision, cell):
        blast = situation.forecast(command).blast
        if blast and not (blast.smoke or blast.returned or blast.breaches):
            near = sum(chance for fall, chance in blast.landings if fall in near_enough)
            if near >= _LURKING and _is_harmless(situation, blast):
                return Candidate(command, 0, f"Sends a {blast.name.lower()} in first")
    return None


def _is_harmless(situation: Situation, blast: BlastForecast) -> bool:
    """To friends, where they are and where they are going."""
    aimed, _ = blast.landings[0]
    ends = (heading(friend) for friend in situation.friends if friend.route)
    if not set(ends).isdisjoint(blast_area(situation.board.clear_air, aimed, WIDEST_BLAST)):
        return blast.smoke
    return _tolls(situation, blast)[1] <= _SAFE


def _is_being_bombed(situation: Situation, cell: Cell) -> bool:
    places = [each.cell for each in live(situation)]
    places += (friend.throwing_at for friend in situation.friends if friend.throwing_at)
    return any(situation.grid.range(cell, place) <= WIDEST_BLAST for place in places)


def _marks(situation: Situation) -> Iterator[FigureView]:
    """The nearest enemies. A marker tells nothing of what a blast did, so it gets only one."""
    up = [each for each in situation.enemies if each.state == "up"]
    own = situation.actor, *situation.friends
    for enemy in up[: situation.weights.marks]:
        there, lost = enemy.pose.cell, enemy.last_seen
        if any(situation.grid.steps(there, each.pose.cell) <= 1 for each in own):
            continue  # Armour may take the blast, but not the fire or the fright.
        done = lost is not None and memory.blasted(there, situation.seat.log, lost)
        if not (done or _is_being_bombed(situation, there)) and _trust(situation, enemy):
            yield enemy


def _is_better_shot(situation: Situation, mark: FigureView, attacks: Sequence[Candidate]) -> bool:
    """One who stands alone, and whom an attack from here would badly hurt."""
    steps, there = situation.grid.steps, mark.pose.cell
    others = (each for each in situation.enemies if each.state == "up" and each is not mark)
    if any(steps(each.pose.cell, there) <= WIDEST_BLAST for each in others):
        return False
    shots = (situation.forecast(each.command) for each in attacks if each.on_the_spot)
    return any(told.target == mark.id and told.harm >= GOOD_SHOT for told in shots)


def _throws(situation: Situation, option: Option, marks: Sequence[FigureView]) -> Iterator[_Throw]:
    """At the usual settings or, if that will not do, with the most care that can be taken."""
    what = next(each for each in option.inputs if isinstance(each, OneOfInput))
    care = next((each for each in option.inputs if isinstance(each, NumberInput)), None)
    for choice in (each for each in what.choices if not each.disabled):
        for mark in marks:
            command = Command(option.id, cell=mark.pose.cell, values={what.name: choice.id})
            if (blast := situation.forecast(command).blast) and blast.smoke:
                break
            found = _weighed(situation, command, mark)
            if blast and care and not found:
                found = _weighed(situation, with_value(command, care.name, care.high), mark)
            if found:
                yield found


def _refined(situation: Situation, option: Option, best: _Throw) -> _Throw:
    numbers = {each.name for each in option.inputs if isinstance(each, NumberInput)}
    for name, values in settings(option):
        for value in values if name in numbers else ():
            found = _weighed(situation, with_value(best.command, name, value), best.mark)
            if found and found.gain * found.rate**0.25 > best.gain * best.rate**0.25:
                best = found
    return best


def _weighed(situation: Situation, command: Command, mark: FigureView) -> _Throw | None:
    told = situation.forecast(command)
    blast = told.blast
    if blast is None or blast.returned or blast.breaches:
        return None
    gain, _ = _tolls(situation, blast)
    if gain < _WORTH_ONE or not _is_harmless(situation, blast):
        return None
    let_go = told.done_at or situation.now
    warning = blast.goes_off - let_go
    gain *= 1 - min(_MOST_ESCAPE, _ESCAPES * warning * situation.pace)
    if warning and situation.traits.whole_turns:
        gain *= _NOT_RETURNED
    ticks = let_go - situation.now + 1
    return _Throw(command, gain, gain * _survival(situation, ticks - 1) / ticks, mark)


def _survival(situation: Situation, ticks: int) -> float:
    """Of standing there so long, in view of whoever can attack."""
    actor, chance = situation.actor, 1.0
    for foe in situation.foes if ticks else ():
        if foe.state == "up" and foe.last_seen is None:
            blow = situation.prospect(foe, actor, foe.pose, actor.pose)
            chance *= math.pow(1 - min(0.99, blow.down), ticks / blow.period)
    return chance


def _best_rate(situation: Situation, attacks: Sequence[Candidate]) -> float:
    best = max(attacks, key=lambda plan: plan.worth, default=None)
    told = situation.forecast(best.command) if best else None
    target = situation.figures.get(told.target or 0) if told else None
    if told is None or target is None:
        return 0.0
    ticks = (told.done_at or situation.now) - situation.now + 1
    return situation.toll(target, told.harm, told.down) * _survival(situation, ticks - 1) / ticks
