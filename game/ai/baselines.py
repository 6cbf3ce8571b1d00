"""The two players that the others are measured against."""

from random import Random

from game.ai.advice import Advice, Thinker
from game.ai.civilians import endangers, for_civilian
from game.ai.commands import (
    at_each_figure,
    decision_of,
    dice_for,
    is_legal,
    random_command,
    takes,
)
from game.ai.errands import secure
from game.protocol.decision import ROLL_FOR_ME, CellInput, Command, Decision, Intent
from game.protocol.seat import Seat
from game.protocol.view import FigureView

_ATTEMPTS = 200


class RandomPlayer(Thinker):
    """Any option that is offered, with any inputs that it accepts."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def advise(self, seat: Seat) -> Advice:
        return Advice(any_command(seat, dice_for(seat, self._seed)), "Picks at random")


def any_command(seat: Seat, dice: Random) -> Command:
    if decision_of(seat).kind == "dice":
        return Command(ROLL_FOR_ME)
    options = decision_of(seat).enabled
    # Free options change nothing that seeds the dice, so they could be picked for ever.
    options = tuple(option for option in options if not option.free) or options
    for _ in range(_ATTEMPTS):
        command = random_command(seat, dice.choice(options), dice)
        if command and is_legal(seat, command) and not _is_reckless(seat, command):
            return command
    raise AssertionError(f"No legal answer to {decision_of(seat).prompt!r}")


def _is_reckless(seat: Seat, command: Command) -> bool:
    asked = decision_of(seat).kind == "order" and any(f.civilian for f in seat.view.figures)
    return asked and endangers(seat.view, seat.forecast(command, brief=True))


class Charger(Thinker):
    """Closes on the nearest known enemy and makes its best attack."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def advise(self, seat: Seat) -> Advice:
        return for_civilian(seat) or Advice(self._command(seat), "Goes for the nearest enemy")

    def _command(self, seat: Seat) -> Command:
        decision, dice = decision_of(seat), dice_for(seat, self._seed)
        actor = seat.view.figure(decision.actor)
        if decision.kind == "dice" or actor is None:
            return any_command(seat, dice)
        if decision.kind == "reaction" and decision.default:
            return decision.default
        if plan := secure(seat):
            return plan.command
        return (
            _best_attack(seat, decision, actor)
            or _first(seat, decision, "prepare")
            or _first(seat, decision, "work")
            or _rearm(seat, decision, actor)
            or _close_in(seat, decision, actor, dice)
            or _first(seat, decision, "wait")
            or any_command(seat, dice)
        )


def _enemies(seat: Seat, actor: FigureView) -> list[FigureView]:
    """The nearest first, and those who are up before those who are down."""
    grid, here = seat.view.board.grid, actor.pose.cell
    others = (f for f in seat.view.enemies if f.state in ("up", "down"))
    return sorted(others, key=lambda f: (f.state != "up", grid.range(here, f.pose.cell)))


def _best_attack(seat: Seat, decision: Decision, actor: FigureView) -> Command | None:
    attacks = [option for option in decision.enabled if option.intent == "attack"]
    commands = [command for option in attacks for command in at_each_figure(option)]
    commands = [command for command in commands if not _is_reckless(seat, command)]

    def rate(command: Command) -> float:
        forecast = seat.forecast(command, brief=True)
        ticks = (forecast.free_at or forecast.done_at or 0) - seat.view.tick
        return (forecast.harm + forecast.down) / max(1, ticks)

    for enemy in _enemies(seat, actor):
        best = max((c for c in commands if c.figure == enemy.id), key=rate, default=None)
        if best and rate(best) > 0:
            return best
    return None


def _first(seat: Seat, decision: Decision, intent: Intent) -> Command | None:
    commands = (Command(o.id) for o in decision.enabled if o.intent == intent and not o.free)
    return next((command for command in commands if is_legal(seat, command)), None)


def _rearm(seat: Seat, decision: Decision, actor: FigureView) -> Command | None:
    """Only when the weapon in hand has run out."""
    empty = any(meter.ammunition and not meter.value for meter in actor.look.meters)
    return _first(seat, decision, "equip") if empty else None


def _close_in(seat: Seat, decision: Decision, actor: FigureView, dice: Random) -> Command | None:
    """Towards the nearest enemy or marker or, knowing of none, anywhere."""
    move = next((o for o in decision.enabled if o.intent == "move" and takes(o, CellInput)), None)
    reach = seat.reach(Command(move.id)) if move else {}
    if move is None or not reach:
        return None
    grid, here, enemies = seat.view.board.grid, actor.pose.cell, _enemies(seat, actor)
    leads = [e for e in enemies if e.last_seen is None or grid.steps(here, e.pose.cell) > 1]
    if leads:
        there = leads[0].pose.cell
        cell = min(reach, key=lambda c: (max(1, grid.range(c, there)), reach[c].cost, c))
    elif decision.default:
        return decision.default
    else:
        cell = dice.choice(sorted(reach))
    command = Command(move.id, cell=cell)
    return command if is_legal(seat, command) else None
