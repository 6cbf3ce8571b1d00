"""A figure's part in the side's plan. Once it is in the fight, it weighs its own orders."""

import math
from functools import cached_property
from random import Random

from game.ai import drills, explosives, memory, nerve, waiting
from game.ai.advice import Advice
from game.ai.commands import options_for, variants
from game.ai.errands import has_a_charge
from game.ai.ground import EffortMap
from game.ai.objectives import ObjectiveValue
from game.ai.plan import holding
from game.ai.plan.approach import Approaches, WayIn
from game.ai.plan.intention import Intention, intention, is_coming
from game.ai.plan.marching import face, march, take_stance
from game.ai.plan.suspects import Suspect, suspects
from game.ai.position_value import PositionValue
from game.ai.rescue import places_of_need
from game.ai.scouting import SearchHistory
from game.ai.situation import heading
from game.board.corners import opening_at
from game.board.grid import Cell
from game.board.sight import Posture, sight
from game.protocol.decision import Command, FigureId
from game.protocol.view import FigureView

# In cells: the longest walk that is waited for, and the lead that a figure takes over its team.
_LONGEST_WAIT, _LEAD = 30, 4
_AT_THE_POST = 6  # An enemy so near an objective must be dealt with on the way to it.
_MEETING = 1.6  # How much further off a blade is heeded when the enemy is coming on.
_IN_TOUCH, _ABREAST, _LAST_STEPS = 4, 2, 2
_UNSEEN = 4.0  # The steps that a figure walks, on its way to wait, to avoid one in view.
_BOUNDS = 18  # The cells from its place at which a team begins to move by turns.
_HALE = 0.35
_WORTH_A_SHOT = 0.03


class Squad:
    def __init__(
        self,
        position_value: PositionValue,
        objectives: ObjectiveValue,
        history: SearchHistory,
        seed: int,
    ) -> None:
        self._position_value, self._situation = position_value, position_value.situation
        self._objectives, self._history, self._seed = objectives, history, seed

    def order(self) -> Advice | None:
        """None leaves the figure to itself."""
        if not self._applies or self._is_engaged or not self._suspects:
            return None
        if self._objectives.posts and not self._must_fight_for_it:
            return None
        if any(nerve.rallying_places(self._situation)) or any(places_of_need(self._situation)):
            return None
        match self._intention:
            case "attack" | "pile in":
                return self._attack()
            case "fall back":
                return self._fall_back()
            case "hold" | "lie in wait":
                return self._hold()
            case "receive":
                return self._receive()

    @cached_property
    def is_charging(self) -> bool:
        """Whether it is a blade that has been sent in, and is not to turn aside for cover."""
        if not self._is_a_blade or self._situation.actor.look.health < _HALE:
            return False
        if self._intention == "attack":
            here = self._situation.actor.pose.cell
            return self._lead(here) <= _ABREAST and not is_coming(self._situation)
        return self._intention == "pile in"

    def admits(self, end: Cell) -> bool:
        """Whether a blade may move there: not out ahead on its own, nor away from the rest."""
        situation, here = self._situation, self._situation.actor.pose.cell
        if not (self._is_a_blade and situation.comrades) or self._objectives.posts:
            return True
        if situation.actor.look.health < _HALE or situation.patience < 1:
            return True
        was, now = (
            min(situation.grid.steps(cell, heading(f)) for f in situation.comrades)
            for cell in (here, end)
        )
        if now > max(was, _IN_TOUCH) and self._gap(end) >= self._gap(here):
            return False
        ahead = self._gap(end) < self._gap(here) and self._lead(end) > _ABREAST
        return not (ahead and self._intention in ("receive", "hold") and self._gap(end) > 1)

    @cached_property
    def _is_a_blade(self) -> bool:
        situation = self._situation
        return self._applies and not situation.shoots(situation.actor) and bool(self._suspects)

    def _gap(self, cell: Cell) -> int:
        return min(self._situation.grid.steps(cell, each.cell) for each in self._suspects)

    def _lead(self, cell: Cell) -> int:
        """How much nearer the enemy it is than the next of the side."""
        gaps = (self._gap(heading(friend)) for friend in self._situation.comrades)
        return min(gaps, default=0) - self._gap(cell)

    @property
    def _applies(self) -> bool:
        situation = self._situation
        neutral = situation.view.side in situation.view.relations.neutral
        return situation.weights.planned and situation.placed and not (neutral or situation.is_lost)

    @cached_property
    def _suspects(self) -> list[Suspect]:
        return suspects(self._situation, self._history)

    @cached_property
    def _intention(self) -> Intention:
        if self._objectives.posts and not self._situation.can_wait:
            return "attack"
        return intention(self._situation, self._suspects, self._dice("wait"))

    @cached_property
    def _approaches(self) -> Approaches:
        situation = self._situation
        losses = sum(each.state != "up" for each in situation.view.friends)
        return Approaches(situation, self._suspects, self._dice(f"wing {losses}"))

    def _dice(self, question: str) -> Random:
        return Random(f"{self._seed}:{self._situation.view.side}:{question}")

    @property
    def _is_engaged(self) -> bool:
        """With a blade at hand or, for a shooter, with somebody to trade shots with."""
        situation = self._situation
        for foe in (each for each in situation.foes if each.last_seen is None):
            if not (situation.shoots(foe) and situation.shoots(situation.actor)):
                gap = situation.grid.steps(situation.actor.pose.cell, foe.pose.cell)
                meeting = gap <= _MEETING * situation.rush and not situation.shoots(foe)
                if gap <= situation.rush or (meeting and is_coming(situation)):
                    return True
        if not situation.shoots(situation.actor):
            return False
        # One who has only just slipped out of sight is likely to show himself again.
        lately = situation.now - situation.tempo
        return any(
            each.toll > _WORTH_A_SHOT
            and each.onset <= 1
            and (each.foe.last_seen or math.inf) > lately
            for each in self._position_value.openings(situation.actor.pose)
        ) or (situation.actor.id in self._fighting and situation.view.fog and bool(situation.foes))

    @property
    def _must_fight_for_it(self) -> bool:
        """Whether the enemy is at the actor's objective, and there is time to turn him out."""
        situation, posts = self._situation, self._objectives.posts
        meters = [g.progress for g in situation.view.goals if g.kind != "nerve" and g.progress]
        if situation.can_wait or situation.time_left < 0.5:
            return False
        if any(meter.value > meter.maximum / 3 for meter in meters):
            return False
        if has_a_charge(situation):
            return False
        here, grid = situation.actor.pose.cell, situation.grid
        if any(post.kind == "exit" or here in post.cells for post in posts):
            return False
        cells = [min(post.cells) for post in posts]
        guards = (each for each in self._suspects if each.bite)
        return any(grid.steps(g.cell, cell) <= _AT_THE_POST for g in guards for cell in cells)

    def _attack(self) -> Advice | None:
        situation, actor = self._situation, self._situation.actor
        wounded = actor.look.health < _HALE and situation.comrades and situation.patience == 1
        approach = None if wounded else self._approaches.of(actor)
        if approach is None:
            return None
        target = approach.target
        if not approach.way:
            return None if target.seen else self._look(target)
        if pause := self._pause(approach):
            return pause
        if self._is_too_late(approach) and (cover := drills.covering(situation)):
            return Advice(cover.command, cover.reason)
        if approach.is_poised and self._is_hidden and not target.seen:
            doorway = any(
                opening_at(situation.board, c) for c in (actor.pose.cell, *approach.way[:3])
            )
            likely = doorway or situation.must_attack or not target.is_a_hunch
            if likely and (thrown := explosives.clear_out(situation, target.cell, target.name)):
                return Advice(thrown.command, thrown.reason)
            if look := self._lean(target):
                return look
        shoots, way = situation.shoots(actor), approach.way
        if target.seen and self._is_nearly_there(approach):
            return None
        if not (shoots and target.seen and not situation.comrades):
            way = way[: approach.hidden] or way
        if not shoots and self._intention == "attack" and (others := self._longest_way):
            way = way[: max(2, self._head_start + len(approach.way) - others)]
        command = march(situation, way, self._approaches.tolls, target.cell, not self._is_hidden)
        if command:
            return Advice(command, self._part(approach))
        if target.seen or self._has_waited(_LONGEST_WAIT / 3):
            return None
        return self._stand(target.cell, "Waits for the way to clear", 1)

    def _has_waited(self, cells: float) -> bool:
        """In one place, for as long as it takes to walk so far."""
        situation = self._situation
        since = memory.last_step(situation.seat.log, situation.actor.id)
        return (situation.now - since) * situation.pace > cells

    def _is_nearly_there(self, approach: WayIn) -> bool:
        """The last steps are a matter for the figure, as are any that it has just given up."""
        situation, here = self._situation, self._situation.actor.pose.cell
        lately = situation.now - math.ceil(situation.tempo)
        trail = memory.trails(situation.seat.log, lately).get(situation.actor.id, [here])
        near = self._gap(here) <= _MEETING * situation.rush
        if situation.shoots(situation.actor):
            return len(approach.way) <= max(_LAST_STEPS, situation.pace)
        backed_off = near and self._gap(trail[0]) < self._gap(here)
        return backed_off or self._gap(here) <= situation.rush + 1

    @property
    def _head_start(self) -> int:
        return max(_LEAD, round(self._situation.pace))

    def _is_too_late(self, approach: WayIn) -> bool:
        """Whether a friend is walking into danger, and will be there long before the actor."""
        exposure, index = self._approaches.exposure, self._situation.grid.index
        ahead = (f for f in self._situation.comrades if 0 < len(f.route) < len(approach.way))
        ends = map(heading, ahead)
        return any(exposure[index(end)] or self._gap(end) <= _IN_TOUCH for end in ends)

    @property
    def _longest_way(self) -> int:
        """Of those in the actor's team who are waited for."""
        approaches = self._approaches
        team = approaches.teams[approaches.team_of(self._situation.actor)]
        others = (each for each in team if each is not self._situation.actor and _is_free(each))
        ways = (len(each.way) for each in map(approaches.of, others) if each)
        return max((cells for cells in ways if cells <= 2 * _LONGEST_WAIT), default=0)

    @cached_property
    def _is_hidden(self) -> bool:
        here = self._situation.grid.index(self._situation.actor.pose.cell)
        return not self._approaches.exposure[here]

    def _part(self, approach: WayIn) -> str:
        situation, name = self._situation, approach.target.name
        teams, number = self._approaches.teams, self._approaches.team_of(situation.actor)
        if not situation.shoots(situation.actor):
            return f"{'Goes in' if approach.is_poised else 'Advances'} with the assault on {name}"
        if len(teams) == 1:
            return f"{'Goes in against' if approach.is_poised else 'Works forward against'} {name}"
        if number:
            return f"{'Breaks in on' if approach.is_poised else 'Works round'} {name}'s flank"
        return f"{'Steps out' if approach.is_poised else 'Moves up'} to fix {name} from the front"

    def _pause(self, approach: WayIn) -> Advice | None:
        """For its own team on the way, and at the last hidden place for the whole side."""
        situation, approaches = self._situation, self._approaches
        if self._has_waited(_LONGEST_WAIT) or situation.time_left < 0.15:
            return None
        shoots = situation.shoots(situation.actor)
        if self._intention == "pile in" or (shoots and not self._is_hidden):
            return None
        if shoots and self._has_begun:
            return None
        poised, enemy = approach.is_poised and (self._is_hidden or not shoots), approach.target.cell
        for friend in filter(_is_free, situation.comrades):
            together = approaches.team_of(friend) == approaches.team_of(situation.actor)
            theirs = approaches.of(friend) if together or (poised and shoots) else None
            if theirs is None or theirs.hidden > _LONGEST_WAIT:
                continue
            behind = len(theirs.way) - len(approach.way) - self._head_start
            late = theirs.hidden - max(2, situation.pace / 2)
            if poised and late > 0 and (self._is_hidden or behind > -2):
                return self._stand(enemy, f"Waits for {friend.name}, to go in together", late)
            if together and behind > 0:
                return self._stand(enemy, f"Covers {friend.name}, who is closing up", behind)
            if together and friend.route and self._moves_by_turns(approach):
                return self._stand(enemy, f"Covers {friend.name}'s bound", len(friend.route))
        return None

    def _moves_by_turns(self, approach: WayIn) -> bool:
        """Near an unseen enemy, one watches while another moves. They go in together."""
        situation = self._situation
        near = not (approach.target.seen or approach.is_poised) and len(approach.way) <= _BOUNDS
        unhurried = situation.weights.bounding and situation.time_left > 0.5
        return near and unhurried and situation.shoots(situation.actor)

    def _look(self, target: Suspect) -> Advice | None:
        situation = self._situation
        command = face(situation, target.cell) or take_stance(situation, "standing")
        return Advice(command, f"Looks for {target.name}") if command else None

    def _lean(self, target: Suspect) -> Advice | None:
        situation = self._situation
        for option in options_for(situation.decision, "lean") * (not situation.actor.pose.lean):
            for command in variants(option, Command(option.id)):
                pose = situation.forecast(command).pose
                if pose and sight(situation.board, pose.eye, target.cell, pose.stance).clear:
                    return Advice(command, f"Leans out to look for {target.name}")
        return None

    def _hold(self) -> Advice | None:
        situation, enemy = self._situation, self._suspects[0]
        if not situation.shoots(situation.actor):
            return None
        why = "Holds its ground, as time is on its side"
        why = why if self._intention == "hold" else f"Lies in wait for {enemy.name}"
        home, exposure = situation.home, self._approaches.exposure
        if not situation.enemies and (ground := holding.killing_ground(situation, home, enemy)):
            post = holding.firing_post(situation, self._ways, exposure, ground, enemy)
            if post and (move := self._go(post, ground, "Takes up good ground, to meet the enemy")):
                return move
        return self._settle(enemy.cell) or self._stand(enemy.cell, why)

    def _receive(self) -> Advice | None:
        """A gun that is out of sight of deadly ones lets them walk into its own."""
        situation, enemy = self._situation, self._suspects[0]
        hidden = situation.shoots(situation.actor) and self._is_hidden
        if hidden and enemy.bite == 1 and not self._has_begun and is_coming(situation):
            return self._stand(enemy.cell, f"Lets {enemy.name} walk into its sights")
        return None

    @property
    def _has_begun(self) -> bool:
        """Whether a friend is trading blows or shots."""
        return any(friend.id in self._fighting for friend in self._situation.comrades)

    @cached_property
    def _fighting(self) -> set[FigureId | None]:
        situation = self._situation
        return memory.fighting(situation.seat.log, situation.now - math.ceil(situation.tempo))

    def _fall_back(self) -> Advice | None:
        enemy, exposure = self._suspects[0], self._approaches.exposure
        cell = holding.refuge(self._situation, self._ways, exposure, self._suspects)
        if exposure[self._situation.grid.index(cell)]:
            return None
        move = self._go(cell, enemy.cell, "Falls back, as the side is beaten")
        return move or self._stand(enemy.cell, "Makes a stand where it has fallen back to")

    @cached_property
    def _ways(self) -> EffortMap:
        situation = self._situation
        tolls = _UNSEEN * (self._approaches.exposure > 0)
        return EffortMap(situation.board, situation.actor.pose.cell, situation.occupied, tolls)

    def _go(self, cell: Cell, watching: Cell, reason: str) -> Advice | None:
        way = self._ways.path(cell) if math.isfinite(self._ways.effort(cell)) else []
        tolls = self._approaches.exposure
        command = march(self._situation, way, tolls, watching) if way else None
        return Advice(command, reason) if command else None

    def _settle(self, source: Cell) -> Advice | None:
        """As low as it can get and still see the way in."""
        situation, here = self._situation, self._situation.actor.pose
        pin = waiting.watched_for(situation, source)
        if not situation.view.facing or here.stance != "standing" or situation.room < math.inf:
            return None
        stances: tuple[Posture, ...] = ("prone", "kneeling")
        for stance in stances:
            clear = sight(situation.board, here.eye, pin, stance).clear
            if clear and (command := take_stance(situation, stance)):
                return Advice(command, "Gets down, to cover the way in")
        return None

    def _stand(self, source: Cell, reason: str, cells: float | None = None) -> Advice | None:
        """For as long as it takes to walk so many cells."""
        ticks = None if cells is None else max(1.0, cells / self._situation.pace)
        command = waiting.wait(self._position_value, source, ticks)
        if command and not command.cell and command.facing is None and self._situation.view.facing:
            command = face(self._situation, source) or command
        return Advice(command, reason) if command else None


def _is_free(figure: FigureView) -> bool:
    """Whether it can be counted on to play its part."""
    state = figure.look.nerve.state if figure.look.nerve else None
    return figure.look.health >= _HALE and state not in ("pinned", "running")
