"""The engine's side of `Seat`: every answer is worked out from one side's knowledge."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property, partial

import numpy as np
from msgspec.structs import replace

from game.board.field import cells_at, cells_of, sight_mask, steps_from
from game.board.grid import Cell
from game.board.rays import Mask
from game.engine import blasts, fire, sittings
from game.engine.asking import AskOrder
from game.engine.attack_choice import AttackChooser
from game.engine.cast import display as cast
from game.engine.cast.rescue import leader_of
from game.engine.cast_components import Hostage
from game.engine.components import BATTLE, Health, LastSeen, Move, Outcome, Portrait, Turn
from game.engine.first_strike import first_strike
from game.engine.goals import goals
from game.engine.ground_milestones import milestones
from game.engine.knowledge import Knowledge
from game.engine.legality import complete
from game.engine.nerve import display as nerve
from game.engine.readiness import overwatch_of
from game.engine.rehearsal import Rehearsal
from game.engine.rulings import Adjustments, adjusted_forecast
from game.engine.scene import Scene
from game.engine.script.played import foretold
from game.engine.seeing import watched_cells
from game.engine.steps import Question
from game.errors import Refused
from game.protocol.blasts import Peril
from game.protocol.cards import Card
from game.protocol.decision import CellInput, Command, Decision, FigureId, NumberInput
from game.protocol.events import AnyEvent, Spent
from game.protocol.forecast import Forecast, Prospect, Reach
from game.protocol.queues import QueuePreview
from game.protocol.seat import Game
from game.protocol.sheet import Sheet
from game.protocol.timeline import Bar, Timeline
from game.protocol.view import FigureView, Look, Pose, View

# No ruleset leaves a mark that runs on for more ticks than this.
_LONGEST_MARK = 20
_ATTACKS = "attack", "suppress", "throw"


class TickPause(Question, frozen=True):
    """A pause between two ticks."""

    @abstractmethod
    def onward(self, known: Knowledge) -> Knowledge:
        """What the timeline's lanes are to be reckoned from."""


def own_look(known: Scene, figure: FigureId) -> Look:
    """The ruleset's, with the standing orders that are the engine's."""
    look, more = known.rules.display.look(known, figure), sittings.standing_orders(known, figure)
    return replace(look, standing=(*look.standing, *more)) if more else look


class SideSeat:
    def __init__(
        self,
        known: Knowledge,
        log: Sequence[AnyEvent],
        decision: Decision | None,
        question: Question | None,
        imagine: Callable[[int], Game],
        turns: tuple[Turn, ...] = (),
    ) -> None:
        self.side, self.decision = known.side, decision
        self._known, self._rules, self._question = known, known.rules, question
        self._log, self._heard, self._imagine = log, len(log), imagine
        self._turns = turns

    @cached_property
    def log(self) -> Sequence[AnyEvent]:
        return self._log[: self._heard]

    @property
    def cards(self) -> Mapping[str, Card]:
        return self._rules.cards()

    @property
    def glossary(self) -> Mapping[str, str]:
        return self._rules.manifest.glossary

    @cached_property
    def view(self) -> View:
        known, setup = self._known, self._known.setup
        outcome = known.find(BATTLE, Outcome)
        return View(
            side=self.side,
            sides=setup.sides,
            tick=known.tick,
            clock=self._rules.clock.heading(known.tick),
            board=known.board,
            figures=tuple(map(self._figure, known.figures())),
            goals=(*goals(known), *nerve.goals(known)),
            time_limit=setup.time_limit,
            fog=known.fog,
            facing=self._rules.uses_facing,
            areas=(*self._rules.display.areas(known), *fire.areas(known), *cast.areas(known)),
            result=outcome.result if outcome else None,
            light=self._rules.display.light(known),
            traits=self._rules.manifest.traits,
            relations=setup.relations,
            readiness=self._rules.uses_facing and self._rules.plays("readiness"),
            explosives=tuple(blasts.views(known)),
        )

    @cached_property
    def timeline(self) -> Timeline:
        known, rules = self._known, self._rules
        columns = tuple(rules.display.columns(known))
        past = defaultdict[FigureId, list[Bar]](list)
        for bar in self._past(min(column.tick for column in columns)):
            past[bar.figure].append(bar)
        onward = self._question.onward(known) if isinstance(self._question, TickPause) else known
        lanes = (
            replace(lane, bars=(*past[lane.figure], *lane.bars))
            for lane in (nerve.with_lane(onward, each) for each in rules.display.lanes(onward))
        )
        links = tuple(rules.display.links(known))
        lead, due = (
            rules.display.lead(known),
            (*blasts.fuses(known), *milestones(known), *foretold(known)),
        )
        return Timeline(known.tick, rules.unit, columns, tuple(lanes), links, lead, due)

    @cached_property
    def visible(self) -> frozenset[Cell] | None:
        known = self._known
        return cells_of(known.grid, watched_cells(known, self.side)) if known.fog else None

    def when(self, tick: int) -> str:
        return self._known.when(tick)

    def sheet(self, figure: FigureId) -> Sheet:
        sheet = self._rules.display.sheet(self._known, self._met(figure))
        return nerve.with_sheet(self._known, figure, blasts.with_sheet(self._known, figure, sheet))

    def forecast(self, command: Command, brief: bool = False) -> Forecast:
        told, asked = self._forecast(self.fitted(command), brief), self.decision
        if brief or told.refusal or not asked or asked.kind != "order" or asked.actor is None:
            return told
        told = blasts.with_warning(self._known, asked.actor, told)
        option = asked.option(command.option)
        if option and (option.intent in _ATTACKS or (option.intent == "continue" and told.harm)):
            return replace(told, first_strike=first_strike(self._known, asked.actor, told))
        return told

    def fitted(self, command: Command) -> Command:
        return self._chooser(self.decision).fitted(command) if self.decision else command

    def usual_attack(self, target: FigureId) -> Command | None:
        return self._chooser(self.decision).usual(target) if self.decision else None

    def _chooser(self, decision: Decision) -> AttackChooser:
        return AttackChooser(self._known, decision, partial(self._forecast, brief=True))

    def _forecast(self, command: Command, brief: bool) -> Forecast:
        if self.decision is None:
            return Forecast(refusal="It is not this side's turn.")
        try:
            command = complete(self.decision, command, self._known.grid)
        except Refused as refusal:
            return Forecast(refusal=str(refusal))
        known = self._known.briefly if brief else self._known
        told = self._question.forecast(known, command) if self._question else Forecast()
        return self._adjusted(self.decision, command, told) if known.each(Adjustments) else told

    def _adjusted(self, asked: Decision, command: Command, told: Forecast) -> Forecast:
        """With a game master's modifiers, in each point of its curve too."""
        option, question, known = asked.option(command.option), self._question, self._known
        if asked.actor is None or option is None or question is None:
            return told
        adjust = partial(
            adjusted_forecast, known, actor=asked.actor, defends=option.intent == "defend"
        )
        told = adjust(replace(told, target=told.target or command.figure))
        number = next((each for each in option.inputs if isinstance(each, NumberInput)), None)
        if number is None:
            return told
        curve = []
        for value, chance in told.curve:
            other = replace(command, values={**command.values, number.name: value})
            odds = adjust(question.forecast(known.briefly, other)).odds
            curve.append((value, odds.chance if odds else chance))
        return replace(told, curve=tuple(curve))

    def reach(self, command: Command) -> Mapping[Cell, Reach]:
        option = self.decision.option(command.option) if self.decision else None
        wanted = [each for each in option.inputs if isinstance(each, CellInput)] if option else []
        if self.decision is None or self._question is None or not wanted:
            return {}
        if wanted[0].choices is not None:
            return dict.fromkeys(wanted[0].choices, Reach(0, self._known.tick))
        try:
            command = complete(self.decision, replace(command, cell=(0, 0)), self._known.grid)
        except Refused:
            return {}
        return self._question.reach(self._known, command)

    def range_of(self, figure: FigureId, ticks: int | None = None) -> Mapping[Cell, Reach]:
        return self._rules.movement.range_of(self._known, self._met(figure), ticks)

    def prospect(
        self,
        attacker: FigureId,
        target: FigureId,
        attacker_at: Pose | None = None,
        target_at: Pose | None = None,
    ) -> Prospect:
        known = self._known
        attacker_at = attacker_at or known.pose(self._met(attacker))
        target_at = target_at or known.pose(self._met(target))
        return self._rules.combat.prospect(
            known, self._met(attacker), self._met(target), attacker_at, target_at
        )

    def chances(
        self, attacker: FigureId, target: FigureId, cells: Mask
    ) -> Iterator[tuple[Sequence[Cell], float]]:
        known = self._known
        at, there = known.pose(self._met(attacker)), known.pose(self._met(target))
        masks = [sight_mask(known.board, cell, at.stance, there.stance) for cell in at.cells]
        seen = np.flatnonzero(cells & np.any(masks, axis=0))
        nearest = seen[np.argsort(steps_from(known.grid, at.cell)[seen], kind="stable")]
        for cell in cells_at(known.grid, nearest):
            yield (
                (cell,),
                self.prospect(attacker, target, at, replace(there, cell=cell, lean=None)).chance,
            )

    def peril(self, figure: FigureId, at: Pose | None = None) -> Peril:
        return blasts.peril_from_all(self._known, self._met(figure), at)

    @cached_property
    def queues(self) -> Mapping[FigureId, Sequence[QueuePreview]]:
        if not any(map(self._known.queued, self._known.figures(self.side))):
            return {}
        return Rehearsal(self._known, self._turns, self._question).previews

    def looking_ahead(
        self, figures: Collection[FigureId], kept: int | None = None
    ) -> Mapping[FigureId, "SideSeat"]:
        rehearsal = Rehearsal(self._known, self._turns, self._question, figures, kept)
        if kept is None:
            self.queues = rehearsal.previews
        return {
            figure: SideSeat(each.known, (), each.decision, AskOrder(figure), self._imagine)
            for figure, each in rehearsal.ends.items()
        }

    def imagine(self, seed: int) -> Game:
        return self._imagine(seed)

    def _met(self, figure: FigureId) -> FigureId:
        if self._known.find(figure, Health) is None:
            raise Refused(f"This side knows of no figure {figure}.")
        return figure

    def _figure(self, figure: FigureId) -> FigureView:
        known = self._known
        move, lost = known.find(figure, Move), known.find(figure, LastSeen)
        look = own_look if known.side_of(figure) == self.side else self._rules.display.look
        return FigureView(
            figure,
            known.name(figure),
            known.side_of(figure),
            known.pose(figure),
            known.get(figure, Health).state,
            cast.with_look(known, figure, nerve.with_look(known, figure, look(known, figure))),
            tuple(cell for cell, _ in move.route) if move else (),
            lost.tick if lost else None,
            picture=known.get(figure, Portrait).png,
            throwing_at=blasts.throwing_at(known, figure),
            pin=watch.pin if (watch := overwatch_of(known, figure)) else None,
            civilian=known.is_civilian(figure),
            held=known.find(figure, Hostage) is not None,
            follows=leader_of(known, figure),
            suppressing=nerve.suppressing(known, figure),
            charge=blasts.charge_of(known, figure),
        )

    def _past(self, since: int) -> list[Bar]:
        """Marks from the log, with those that follow on from each other joined up."""
        marks: list[Bar] = []
        for index in range(self._heard - 1, -1, -1):
            event = self._log[index]
            if event.tick < since - _LONGEST_MARK:
                break
            if isinstance(event, Spent) and event.bar.end > since:
                marks.append(event.bar)
        joined: list[Bar] = []
        for bar in sorted(marks, key=lambda bar: (bar.figure, bar.track, bar.start)):
            last = joined[-1] if joined else None
            if (
                last
                and bar.kind != "attack"
                and last == replace(bar, start=last.start, end=bar.start)
            ):
                joined[-1] = replace(last, end=bar.end)
            elif bar != last:
                joined.append(bar)
        return joined
