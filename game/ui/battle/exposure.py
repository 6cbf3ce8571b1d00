"""Who would be behind a figure that stood in a given place, and what the enemy overlooks."""

from collections.abc import Iterable, Iterator
from itertools import islice

from game.board.arcs import aspect
from game.board.field import sight_mask
from game.board.rays import Mask
from game.protocol.decision import FigureId
from game.protocol.seat import Seat
from game.protocol.view import FigureView, Pose
from game.ui.board.regions import threatened

_NEAR = 4  # Steps within which an enemy who cannot attack yet soon could.
_MOST_NAMES = 4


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
        yield sight_mask(view.board, enemy.pose.cell, enemy.pose.stance, stance)
        yield threatened(view, [enemy.id], ())


def _in_sight(seat: Seat) -> list[FigureView]:
    return [each for each in seat.view.enemies if each.state == "up" and each.last_seen is None]


def _overlooked(seat: Seat, enemy: FigureView, pose: Pose) -> Mask:
    return sight_mask(seat.view.board, enemy.pose.cell, enemy.pose.stance, pose.stance)
