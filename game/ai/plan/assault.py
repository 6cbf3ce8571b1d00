"""Going at the enemy: by hidden ways, together, and with something sent in first."""

import math
from collections.abc import Sequence

from game.ai import drills, explosives, memory
from game.ai.advice import Advice
from game.ai.commands import options_for, variants
from game.ai.plan.approach import WayIn
from game.ai.plan.holding import Holding
from game.ai.plan.marching import face, march, take_stance
from game.ai.plan.side_plan import MEETING, SidePlan, is_fit
from game.ai.plan.suspects import Suspect
from game.ai.standpoint import heading
from game.board.board import OPEN_DOOR
from game.board.corners import opening_at
from game.board.grid import Cell
from game.board.sight import sight
from game.protocol.decision import Command
from game.protocol.view import FigureView

# In cells.
_LONGEST_WAIT = 30  # The longest walk that is waited for.
_LEAD = 4  # What a figure takes over its team.
_LAST_STEPS = 2
_BOUNDS = 18  # From its place, at which a team begins to move by turns.
_UPON_HIM = 4

_DISTRACTED = 4  # How many times the risk a gun will run while a friend has the enemy's attention.
_AT_THE_END = 2  # The place that it will fire from counts for as many cells of the way.


class Assault:
    def __init__(self, plan: SidePlan) -> None:
        self._plan, self._situation = plan, plan.situation
        self._approaches, self._actor = plan.approaches, plan.situation.actor
        self._shoots = plan.situation.shoots(self._actor)

    def order(self) -> Advice | None:
        situation = self._situation
        excused = not is_fit(self._actor) and situation.comrades and situation.patience == 1
        if excused or (mine := self._approaches.of(self._actor)) is None:
            return None
        target = mine.target
        if not mine.way:
            return None if target.seen else self._look(target)
        if self._plan.intention == "receive" and target.bite < 1:
            return None
        if advice := self._wait_for_the_rest(mine) or self._cover(mine):
            return advice
        at_the_corner = mine.is_poised and self._plan.is_hidden and not target.seen
        if at_the_corner and (thrown := self._send_one_in(mine)):
            return thrown
        if self._is_too_dear(mine):
            holding = Holding(self._plan)
            if move := holding.shift() or holding.spread_out():
                return move
            why = f"Keeps watch, rather than walk into {target.name}'s fire"
            return self._plan.stand(target.cell, why) if self._may_stay else None
        if target.seen and self._is_nearly_there(mine):
            return None
        return (self._lean(target) if at_the_corner else None) or self._advance(mine)

    def _advance(self, mine: WayIn) -> Advice | None:
        situation, way, target = self._situation, mine.way, mine.target
        if situation.comrades or not (self._shoots and target.seen):
            way = way[: mine.hidden] or way
        if not self._shoots and self._plan.intention == "attack" and (others := self._longest_way):
            way = way[: max(2, self._head_start + len(mine.way) - others)]
        hurry = not self._plan.is_hidden
        if command := march(situation, way, self._approaches.tolls, target.cell, hurry):
            return Advice(command, self._part(mine))
        if target.seen or self._has_waited():
            return None
        if friend := self._in_front_of(self._actor, way):
            return self._plan.stand(target.cell, f"Stacks up behind {friend.name}", 1)
        if self._has_waited(_LONGEST_WAIT / 3):
            return None
        return self._plan.stand(target.cell, "Waits for the way to clear", 1)

    def _in_front_of(self, figure: FigureView, way: Sequence[Cell]) -> FigureView | None:
        """The friend who stands in the next cells of the way of one who has stopped."""
        own = () if figure.route else (self._actor, *self._situation.comrades)
        return next((f for f in own if not f.route and f.pose.cell in way[:_LEAD]), None)

    def _part(self, mine: WayIn) -> str:
        name, going_in = mine.target.name, mine.is_poised
        if not self._shoots:
            return f"{'Goes in' if going_in else 'Advances'} with the assault on {name}"
        if len(self._approaches.teams) == 1:
            return f"{'Goes in' if going_in else 'Works forward'} against {name}"
        if self._approaches.team_of(self._actor):
            return f"{'Breaks in on' if going_in else 'Works round to'} the flank of {name}"
        return f"{'Steps out' if going_in else 'Moves up'} to fix {name} while the rest close in"

    def _wait_for_the_rest(self, mine: WayIn) -> Advice | None:
        """For its own team on the way and, at the last hidden place, for the whole side."""
        plan, situation, approaches = self._plan, self._situation, self._approaches
        if plan.intention == "pile in" or situation.time_left < 0.15:
            return None
        if (self._shoots and (plan.has_begun or not plan.is_hidden)) or self._has_waited():
            return None
        enemy = mine.target.cell
        for friend in filter(is_fit, situation.comrades):
            together = approaches.team_of(friend) == approaches.team_of(self._actor)
            theirs = (
                approaches.of(friend) if together or (mine.is_poised and self._shoots) else None
            )
            if theirs is None or theirs.hidden > _LONGEST_WAIT:
                continue
            if self._shoots and self._in_front_of(friend, theirs.way):
                continue
            behind = len(theirs.way) - len(mine.way) - self._head_start
            late = theirs.hidden - max(2, situation.pace / 2)
            if mine.is_poised and late > 0 and (plan.is_hidden or behind > -2):
                return plan.stand(enemy, f"Waits for {friend.name}, to go in together", late / 2)
            if together and behind > 0:
                return plan.stand(enemy, f"Covers {friend.name}, who is closing up", behind)
            if together and friend.route and self._moves_by_turns(mine):
                return plan.stand(enemy, f"Covers {friend.name}'s bound", len(friend.route))
        return None

    def _moves_by_turns(self, mine: WayIn) -> bool:
        """Near an unseen enemy, one watches while another moves. They go in together."""
        situation = self._situation
        near = not (mine.target.seen or mine.is_poised) and len(mine.way) <= _BOUNDS
        return near and self._shoots and situation.weights.fieldcraft and situation.time_left > 0.5

    def _cover(self, mine: WayIn) -> Advice | None:
        """A friend who is walking into danger, and will be there long before the actor."""
        plan, situation = self._plan, self._situation
        ends = (heading(f) for f in situation.comrades if 0 < len(f.route) < mine.hidden)
        bold = any(plan.exposure(end) or plan.gap(end) <= _UPON_HIM for end in ends)
        guard = drills.covering(situation) if bold else None
        return Advice(guard.command, guard.reason) if guard else None

    def _is_too_dear(self, mine: WayIn) -> bool:
        """Whether the next steps lead into more fire than the side has yet to put up with."""
        plan, situation = self._plan, self._situation
        hurried = situation.must_attack or plan.objectives.posts
        if hurried or not (self._shoots and situation.weights.audacity and situation.patience):
            return False
        if mine.hidden and not plan.exposure(mine.way[min(mine.hidden, _LAST_STEPS) - 1]):
            return False
        ahead = [*map(plan.exposure, mine.way[: mine.hidden] or mine.way)]
        risk = math.fsum(ahead) + _AT_THE_END * ahead[-1]
        allowed = situation.weights.audacity / situation.patience**2
        return risk > allowed * (_DISTRACTED if plan.has_begun else 1)

    @property
    def _may_stay(self) -> bool:
        return self._plan.is_hidden or not self._situation.foes

    def _is_nearly_there(self, mine: WayIn) -> bool:
        """The last steps are a matter for the figure, as are any that it has just given up."""
        situation, gap = self._situation, self._plan.gap(self._actor.pose.cell)
        if self._shoots:
            return len(mine.way) <= max(_LAST_STEPS, situation.pace)
        lately = situation.now - math.ceil(situation.tempo)
        trail = memory.trails(situation.seat.log, lately).get(self._actor.id)
        backed_off = trail and self._plan.gap(trail[0]) < gap <= MEETING * situation.rush
        return bool(backed_off) or gap <= situation.rush + 1

    def _has_waited(self, cells: float = _LONGEST_WAIT) -> bool:
        """In one place, for as long as it takes to walk so far."""
        situation = self._situation
        since = memory.last_step(situation.seat.log, self._actor.id)
        return (situation.now - since) * situation.pace > cells

    @property
    def _head_start(self) -> int:
        return max(_LEAD, round(self._situation.pace))

    @property
    def _longest_way(self) -> int:
        """Of the others in the actor's team who are waited for."""
        approaches = self._approaches
        team = approaches.teams[approaches.team_of(self._actor)]
        others = (each for each in team if each is not self._actor and is_fit(each))
        ways = (len(each.way) for each in map(approaches.of, others) if each)
        return max((cells for cells in ways if cells <= 2 * _LONGEST_WAIT), default=0)

    def _send_one_in(self, mine: WayIn) -> Advice | None:
        """A mere guess is worth a grenade only at a doorway, or on ground that must be taken."""
        situation, target = self._situation, mine.target
        ahead = (self._actor.pose.cell, *mine.way[:3])
        doorway = any(opening_at(situation.board, cell) in ("door", "window") for cell in ahead)
        if target.is_a_hunch and not (doorway or situation.must_attack):
            return None
        thrown = explosives.clear_out(situation, target.cell, target.name)
        return Advice(thrown.command, thrown.reason) if thrown else self._open_up(mine.way[0])

    def _open_up(self, door: Cell) -> Advice | None:
        """With a grenade to hand, it does not walk through a shut door."""
        situation = self._situation
        shut = opening_at(situation.board, door) == "door"
        if not shut or situation.board.terrain(door).kind == OPEN_DOOR:
            return None
        for option in options_for(situation.decision, "door") * explosives.has_a_grenade(situation):
            if situation.forecast(command := Command(option.id, cell=door)).refusal is None:
                return Advice(command, "Opens the door, with a grenade ready")
        return None

    def _lean(self, target: Suspect) -> Advice | None:
        situation = self._situation
        for option in options_for(situation.decision, "lean") * (not self._actor.pose.lean):
            for command in variants(option, Command(option.id)):
                pose = situation.forecast(command).pose
                if pose and sight(situation.board, pose.eye, target.cell, pose.stance).clear:
                    return Advice(command, f"Leans out to look for {target.name}")
        return None

    def _look(self, target: Suspect) -> Advice | None:
        command = face(self._situation, target.cell) or take_stance(self._situation, "standing")
        return Advice(command, f"Looks for {target.name}") if command else None
