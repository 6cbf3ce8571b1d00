"""What it is worth to be somewhere: the attacks that can be made from there, less those taken.

Both are streams of blows that begin when a weapon is ready and its wielder is in reach, and a blow
counts for less the further off it is.
"""

import math
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from game.ai.readiness import ambushes, is_unseen
from game.ai.situation import Situation
from game.ai.standpoint import heading
from game.board.arcs import FRONT_HALF, degrees_off
from game.board.grid import Cell
from game.board.sight import sight
from game.protocol.forecast import Prospect
from game.protocol.view import FigureView, Pose

# How much of the way to an enemy friends are trusted to come, in the time that the actor takes.
_SUPPORT = 0.5
# The harm expected of fire and the like, in the time of an exchange of blows.
_HAZARD = 0.3
# The chance that a foe who is busy with somebody else faces the same way an exchange later.
_STILL_TURNED = 0.6


class Danger(Struct, frozen=True, gc=False):
    """Blows that take `toll` each, one every `period` from `onset` on."""

    foe: FigureView
    toll: float
    period: float
    onset: float
    edge: float = 0.0  # What the first blow gains by coming from behind.


class PositionValue:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self._threats: dict[Pose, list[Danger]] = {}
        self._openings: dict[Pose, list[Danger]] = {}
        self._spared: dict[Pose, list[Danger]] = {}
        self._victims: dict[int, tuple[FigureView, Prospect, float] | None] = {}
        self._attention: dict[tuple[int, Cell], float] = {}
        self._distractions: dict[tuple[int, int], float] = {}
        self._rivals: dict[int, list[tuple[float, float]]] = {}
        self._widths: dict[int, float] = {}
        self._offences: dict[tuple[Pose, float], tuple[float, FigureView | None]] = {}
        self._dangers: dict[tuple[Pose, float, float], float] = {}

    @cached_property
    def _decay(self) -> float:
        """Steeper under fire: a figure that may soon fall cannot count on later."""
        situation = self.situation
        weights, threats = situation.weights, self.threats(situation.actor.pose)
        peril = math.fsum(t.toll / t.period for t in threats if t.onset <= situation.tempo)
        return weights.haste / situation.tempo + weights.nerves * min(peril, 1.0)

    def later(self, ticks: float) -> float:
        """What a gain is worth for being so far off."""
        return math.exp(-self._decay * ticks)

    def stream(self, start: float, period: float, end: float = math.inf) -> float:
        """What a gain in every period is worth."""
        rate = -self._decay  # As in `later`, which is not called because this is so busy.
        span = math.exp(rate * start) - math.exp(rate * end)
        return span / (1 - math.exp(rate * period)) if span > 0 else 0.0

    @cached_property
    def stake(self) -> float:
        """What fighting from now on would be worth, as a yardstick."""
        situation = self.situation
        actor, found = situation.actor, [0.1 * self.stream(0, situation.tempo)]
        for foe in situation.foes[:1]:
            blow = situation.face_to_face(actor, foe)
            found.append(blow.harm * self.stream(0, blow.period))
        return max(found)

    def offence(self, pose: Pose, start: float) -> tuple[float, FigureView | None]:
        """The best stream of attacks that a pose offers, and on whom."""
        if (found := self._offences.get((pose, start))) is None:
            found = self._offences[pose, start] = self._offence(pose, start)
        return found

    def _offence(self, pose: Pose, start: float) -> tuple[float, FigureView | None]:
        best, target = 0.0, None
        for opening in self.openings(pose):
            first = max(start, opening.onset)
            worth = opening.toll * self.stream(first, opening.period)
            if opening.edge:
                unaware = _STILL_TURNED ** (first / self.situation.tempo)
                worth += opening.edge * self.later(first) * unaware
            if worth > best:
                best, target = worth, opening.foe
        return best, target

    def danger(self, pose: Pose, start: float = 0, end: float = math.inf) -> float:
        """What being in a pose for a time would cost."""
        if (found := self._dangers.get((pose, start, end))) is None:
            found = self._dangers[pose, start, end] = self._danger(pose, start, end)
        return found

    def _danger(self, pose: Pose, start: float, end: float) -> float:
        situation = self.situation
        streams = [
            threat.toll * self.stream(max(start, threat.onset), threat.period, end)
            for threat in self.threats(pose) + self._drawn_off(pose)
            if threat.onset < end
        ]
        danger = situation.weights.caution * situation.patience * math.fsum(streams)
        if pose.cell in situation.hazards:
            danger += _HAZARD * self.stream(start, situation.tempo, end)
        return danger

    def first_shots(self, way: Sequence[Cell]) -> float:
        """What it would cost to walk into the sectors that foes are seen to pin."""
        situation, tolls = self.situation, []
        for foe in ambushes(situation, way):
            # Face to face, since the door that he watches may still be shut.
            blow = situation.face_to_face(foe, situation.actor)
            tolls.append(situation.toll(situation.actor, blow.harm, blow.down))
        return situation.weights.caution * situation.patience * math.fsum(tolls)

    def threats(self, pose: Pose) -> list[Danger]:
        if (found := self._threats.get(pose)) is None:
            foes = [foe for foe in self.situation.foes if foe.state == "up"]
            found = self._threats[pose] = [t for foe in foes if (t := self._threat(foe, pose))]
        return found

    def _drawn_off(self, pose: Pose) -> list[Danger]:
        """The blows that friends are spared, which are a gain, when the actor takes them."""
        if pose not in self._spared:
            situation, found = self.situation, []
            for threat in self.threats(pose):
                foe = threat.foe
                if rival := self._likeliest_victim(foe):
                    friend, blow, onset = rival
                    share = self.attention(foe, pose.cell) * situation.certainty(foe)
                    toll = situation.toll(friend, blow.harm, blow.down) * share
                    toll = min(toll * situation.weights.loyalty, threat.toll)
                    found.append(Danger(foe, -toll, blow.period, max(onset, threat.onset)))
            self._spared[pose] = found
        return self._spared[pose]

    def _likeliest_victim(self, foe: FigureView) -> tuple[FigureView, Prospect, float] | None:
        """The friend whom a foe would attack but for the actor, with what and how soon."""
        if foe.id not in self._victims:
            situation, found = self.situation, None
            pulls = [seen / (1 + far) ** 2 for far, seen in self._rivals[foe.id]]
            if any(pulls):
                friend = situation.friends[pulls.index(max(pulls))]
                if situation.shoots(foe):
                    turned = situation.facing(foe.pose, friend.pose.cell)
                    blow = situation.prospect(foe, friend, turned, friend.pose)
                else:
                    blow = situation.face_to_face(foe, friend)
                found = friend, blow, max(situation.ready(foe), self._walk(foe, heading(friend)))
            self._victims[foe.id] = found
        return self._victims[foe.id]

    def openings(self, pose: Pose) -> list[Danger]:
        """The threats that the actor makes."""
        if (found := self._openings.get(pose)) is None:
            foes = self.situation.foes
            found = self._openings[pose] = [t for foe in foes if (t := self._opening(foe, pose))]
        return found

    def openings_in_sight(self) -> list[Danger]:
        openings = self.openings(self.situation.actor.pose)
        return [opening for opening in openings if opening.foe.last_seen is None]

    def _threat(self, foe: FigureView, pose: Pose) -> Danger | None:
        situation = self.situation
        actor, onset, walk = situation.actor, situation.ready(foe), self._walk(foe, pose.cell)
        if not walk:
            turned = situation.facing(foe.pose, pose.cell)
            blow = situation.prospect(foe, actor, turned, pose)
            if not (blow.harm or blow.down):
                return None
            onset += self._turning(foe, foe.pose, pose.cell)
            onset += situation.tempo * is_unseen(situation, foe, pose)  # To find the actor.
        elif situation.shoots(foe):
            return None
        else:
            blow, onset = situation.on_meeting(foe, actor, pose.cell), max(onset, walk)
        share = self.attention(foe, pose.cell) * situation.certainty(foe)
        if walk > situation.tempo:
            share *= situation.weights.ambush
        toll = situation.toll(actor, blow.harm, blow.down) * share
        return Danger(foe, toll, blow.period, onset) if toll else None

    def _opening(self, foe: FigureView, pose: Pose) -> Danger | None:
        situation, cell = self.situation, foe.pose.cell
        actor, trust, edge = situation.actor, situation.certainty(foe), 0.0
        if situation.grid.steps(pose.cell, cell) <= situation.reach(actor):
            at, on = situation.facing(pose, cell), foe.pose
            behind = degrees_off(situation.grid, cell, on.facing, pose.cell) > FRONT_HALF
            blow = situation.prospect(
                actor, foe, at, situation.facing(on, pose.cell) if behind else on
            )
            if not (blow.harm or blow.down):
                return None
            if behind and blow.harm and situation.view.facing:
                better = situation.prospect(actor, foe, at, on)
                edge = situation.toll(foe, better.harm - blow.harm, better.down - blow.down)
                edge *= situation.weights.guile * (1 - self.attention(foe, pose.cell))
            onset = self._turning(actor, pose, cell)
        elif situation.shoots(foe) or foe.state != "up":
            return None
        else:
            blow, onset = situation.on_meeting(actor, foe, pose.cell), self._walk(foe, pose.cell)
            trust *= situation.weights.ambush * situation.patience
            trust *= self.attention(foe, pose.cell)
        toll = situation.toll(foe, blow.harm, blow.down) * trust
        return Danger(foe, toll, blow.period, onset, edge * trust) if toll else None

    def _walk(self, figure: FigureView, cell: Cell) -> float:
        """The ticks that a figure needs to have a cell in reach."""
        situation = self.situation
        gap = situation.grid.steps(figure.pose.cell, cell) - situation.reach(figure)
        if gap <= 0:
            return 0.0
        # Whoever goes many cells in a tick loses next to nothing by the last of them.
        return math.ceil(gap / situation.pace) - 1 + min(1.0, situation.pace**-2)

    def _turning(self, figure: FigureView, pose: Pose, cell: Cell) -> float:
        situation = self.situation
        if figure.id not in self._widths:
            widths = (arc.width for arc in figure.look.arcs if arc.kind == "attack")
            self._widths[figure.id] = max(widths, default=360)
        off = degrees_off(situation.grid, pose.cell, pose.facing, cell)
        return 0.0 if off <= self._widths[figure.id] / 2 else min(1.0, 1 / situation.pace)

    def attention(self, foe: FigureView, cell: Cell) -> float:
        """The share of a foe's attacks that the actor would draw there, rather than its friends."""
        if (share := self._attention.get((foe.id, cell))) is None:
            gap, notice = self._draw(foe, cell)
            own = max(notice, 0.1) / (1 + gap) ** 2
            away = self.situation.grid.steps(self.situation.actor.pose.cell, cell)
            share = self._attention[foe.id, cell] = own / (own + self._distraction(foe, away))
        return share

    def _distraction(self, foe: FigureView, away: int) -> float:
        """The pull of the actor's friends on a foe, once the actor has gone so many cells."""
        if (pull := self._distractions.get((foe.id, away))) is None:
            situation = self.situation
            if foe.id not in self._rivals:
                self._rivals[foe.id] = [self._draw(foe, heading(f)) for f in situation.friends]
            come = _SUPPORT * max(0, away - situation.pace)
            pulls = [seen / (1 + max(0, far - come)) ** 2 for far, seen in self._rivals[foe.id]]
            pull = self._distractions[foe.id, away] = math.fsum(pulls)
        return pull

    def _draw(self, foe: FigureView, cell: Cell) -> tuple[float, float]:
        """How far a figure in the cell is from a foe's mind, and how plain it is to him."""
        situation, at = self.situation, foe.pose
        if not situation.placed:
            return 0, 1.0
        steps = situation.grid.steps(at.cell, cell)
        ahead = degrees_off(situation.grid, at.cell, at.facing, cell) <= FRONT_HALF
        notice = 1.0 if ahead or not situation.view.facing else 0.5
        if not situation.shoots(foe):
            return max(0, steps - situation.reach(foe)), notice
        line = sight(situation.board, at.cell, cell, at.stance, "standing")
        return steps + 2, notice * line.clear
