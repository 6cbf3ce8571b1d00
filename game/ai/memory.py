"""What a side remembers. All of it is read from the log, so a saved battle loses none."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.board.arcs import in_arc
from game.board.grid import Cell
from game.board.sight import sight
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent, Attacked, Blasted, Harmed, Moved, Sighted
from game.protocol.view import FigureView, Pose, View

# How far along its bearing an unseen attacker is taken to be, in cells.
_GUESSED_RANGE = 8


def since(log: Sequence[AnyEvent], tick: int) -> Iterator[AnyEvent]:
    """The newest first. The log is not sorted, as a restart puts the clock back."""
    return takewhile(lambda event: event.tick >= tick, reversed(log))


def last_blood(log: Sequence[AnyEvent], earliest: int) -> int:
    """The tick in which somebody was last hurt, looking back no further than the earliest."""
    return next((e.tick for e in since(log, earliest) if isinstance(e, Harmed)), max(0, earliest))


def latest_targets(log: Sequence[AnyEvent], tick: int) -> dict[FigureId, FigureId]:
    """Whom each figure has last attacked, since a tick."""
    targets: dict[FigureId, FigureId] = {}
    for event in since(log, tick):
        if isinstance(event, Attacked) and None not in (event.attacker, event.target):
            assert event.attacker is not None and event.target is not None
            targets.setdefault(event.attacker, event.target)
    return targets


def trails(log: Sequence[AnyEvent], tick: int) -> dict[FigureId, list[Cell]]:
    """The cells that each figure has been seen to leave since a tick, the earliest first."""
    found: dict[FigureId, list[Cell]] = {}
    for event in since(log, tick):
        if isinstance(event, Moved) and event.before and event.before.cell != event.pose.cell:
            found.setdefault(event.figure, []).insert(0, event.before.cell)
    return found


def setting_out(log: Sequence[AnyEvent], tick: int, figure: FigureId) -> Cell | None:
    """Where a figure has come from in this tick, since it last attacked or saw anybody new."""
    start = None
    for event in since(log, tick):
        if isinstance(event, Sighted) or (isinstance(event, Attacked) and event.attacker == figure):
            break
        if isinstance(event, Moved) and event.figure == figure and event.before:
            start = event.before.cell if event.before.cell != event.pose.cell else start
    return start


def first_cell(log: Sequence[AnyEvent], figure: FigureView) -> Cell:
    moves = (e for e in log if isinstance(e, Moved) and e.figure == figure.id)
    return next(((move.before or move.pose).cell for move in moves), figure.pose.cell)


def last_newcomer(log: Sequence[AnyEvent]) -> int:
    """The latest tick in which somebody was sighted for the first time."""
    firsts = {e.figure: e.tick for e in reversed(log) if isinstance(e, Sighted)}
    return max(firsts.values(), default=0)


def last_step(log: Sequence[AnyEvent], figure: FigureId) -> int:
    """The tick in which a figure last changed its cell."""
    moves = (e for e in reversed(log) if isinstance(e, Moved) and e.figure == figure)
    return next((e.tick for e in moves if not e.before or e.before.cell != e.pose.cell), 0)


def speed(view: View, log: Sequence[AnyEvent], figure: FigureView) -> float:
    """Cells a tick, from where a figure began to where it is."""
    way = view.board.grid.steps(first_cell(log, figure), figure.pose.cell)
    return way / max(1, last_step(log, figure.id))


def fighting(log: Sequence[AnyEvent], tick: int) -> set[FigureId | None]:
    """Those who have attacked or been attacked since a tick."""
    blows = (e for e in since(log, tick) if isinstance(e, Attacked))
    return {figure for blow in blows for figure in (blow.attacker, blow.target)}


def given_away(view: View, log: Sequence[AnyEvent], tick: int) -> list[Cell]:
    """Where friends have fired from, or been fired at, since a tick."""
    own, cells = {figure.id for figure in view.friends}, []
    for blow in (e for e in since(log, tick) if isinstance(e, Attacked)):
        cells += [blow.origin] * (blow.attacker in own) + [blow.cell] * (blow.target in own)
    return [*dict.fromkeys(filter(None, cells))]


def fired_on(view: View, log: Sequence[AnyEvent], tick: int) -> list[Cell]:
    """Where the attacks of others than friends have fallen since a tick."""
    own = {figure.id for figure in view.friends}
    blows = (e for e in since(log, tick) if isinstance(e, Attacked) and e.attacker not in own)
    return [blow.cell for blow in blows if blow.cell]


def graves(view: View, log: Sequence[AnyEvent]) -> list[Cell]:
    """Where friends have fallen to somebody who, for all that the side knows, is still up."""
    fallen = {f.id: f.pose.cell for f in view.friends if f.state in ("down", "dead")}
    killers = {e.figure: e.source for e in log if isinstance(e, Harmed)} if fallen else {}
    avenged = {figure.id for figure in view.figures if figure.state != "up"}
    return [cell for f, cell in fallen.items() if f in killers and killers[f] not in avenged]


def has_left(marker: FigureView, view: View, log: Sequence[AnyEvent]) -> bool:
    """Whether somebody has looked at a marker's cell since, and found it empty."""
    assert marker.last_seen is not None
    board, there = view.board, marker.pose
    own = {figure.id: figure for figure in view.friends}

    def looks(pose: Pose, width: float) -> bool:
        faces = not view.facing or in_arc(board.grid, pose.cell, pose.facing, there.cell, width)
        return faces and sight(board, pose.cell, there.cell, pose.stance, there.stance).clear

    def width(figure: FigureView) -> float:
        return next((arc.width for arc in figure.look.arcs if arc.kind == "view"), 360)

    if any(looks(each.pose, width(each)) for each in own.values() if each.state == "up"):
        return True
    moves = (e for e in since(log, marker.last_seen + 1) if isinstance(e, Moved))
    usual = view.traits.field_of_view
    return any(looks(move.pose, usual) for move in moves if move.figure in own)


def heard(view: View, log: Sequence[AnyEvent], tick: int) -> Cell | None:
    """A guess at where the latest attack from an unseen enemy came from, since a tick."""
    grid = view.board.grid
    for event in since(log, tick):
        if isinstance(event, Attacked) and event.bearing is not None and event.cell is not None:
            offs = [
                abs((grid.angle(f) - event.bearing + 180) % 360 - 180) for f in range(grid.facings)
            ]
            cell, facing = event.cell, offs.index(min(offs))
            for _ in range(_GUESSED_RANGE):
                cell = ahead if (ahead := grid.neighbour(cell, facing)) in grid else cell
            return cell
    return None


def blasted(cell: Cell, log: Sequence[AnyEvent], tick: int) -> bool:
    """Whether a blast has swept a cell since a tick."""
    blasts = (each for each in since(log, tick) if isinstance(each, Blasted))
    return any(each.style != "smoke" and cell in each.area for each in blasts)
