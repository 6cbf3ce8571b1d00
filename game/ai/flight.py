"""Whether a side runs or fights, where getting away wins and there are no places to weigh.

Those who go leave the rest outnumbered, so it is one choice for all. Every figure comes to the
same answer from the same view.
"""

import math

from game.ai.commands import options_for
from game.ai.plans import Candidate
from game.ai.situation import Situation
from game.protocol.decision import Command
from game.protocol.view import FigureView


def escape(situation: Situation) -> Candidate | None:
    if situation.placed or not _side_runs(situation):
        return None
    for option in options_for(situation.decision, "escape"):
        if situation.forecast(Command(option.id)).gain > 0:
            return Candidate(Command(option.id), 0, f"{option.label}, as the whole side is running")
    return None


def _side_runs(situation: Situation) -> bool:
    side, view = situation.actor.side, situation.view
    meters = (g.progress for g in view.goals if g.kind == "exit" and g.side in (None, side))
    wanted = min((meter.maximum - meter.value for meter in meters if meter), default=None)
    own = [f for f in view.figures if f.side == side and f.state == "up"]
    if wanted is None or len(own) < wanted:
        return False
    if any(f.side == side and f.state == "gone" for f in view.figures):
        return True
    theirs = [enemy for enemy in situation.enemies if enemy.state == "up"]
    ours = _might(situation, own, theirs)
    return ours < situation.weights.resolve * _might(situation, theirs, own)


def _might(situation: Situation, side: list[FigureView], enemies: list[FigureView]) -> float:
    """The harm that a side does in a tick times the harm that it can take: Lanchester's measure."""
    marks = enemies[: situation.weights.foes]
    blows = [situation.face_to_face(each, mark) for each in side for mark in marks]
    rate = math.fsum(blow.harm / blow.period for blow in blows) / max(1, len(marks))
    return rate * math.fsum(figure.look.health for figure in side)
