"""A lesson being taken: what is asked now, and whether the pupil has done it."""

from collections.abc import Sequence

from game.ai.commands import as_listed
from game.board.grid import Cell
from game.content.catalogue import stage_scenario
from game.content.ground import read_sketch
from game.engine.dice import Dice
from game.engine.legality import complete
from game.errors import Refused, look_up
from game.lab import figures
from game.lab.attack_branches import Branch, runs_from
from game.lab.lessons.script import Lesson, LessonStep, WantedOrder
from game.lab.opening import from_staged
from game.lab.stepping import idle_answer
from game.protocol.decision import Command, Decision, FigureId, NumberInput, OneOfInput
from game.protocol.view import Pose


class Course:
    """Only the step's own task is accepted, so that what the lesson says next is true."""

    def __init__(self, lesson: Lesson) -> None:
        script = lesson.script
        self.lesson, self.steps = lesson, script.steps
        self.marks = read_sketch(script.scenario.sketch, script.scenario.grid or "square")[1]
        staged = stage_scenario(script.scenario, lesson.path)
        self.sandbox = from_staged(staged, dice=Dice(1, loaded=script.dice))
        self.number = 0
        for name, value in script.standing.items():
            figure = self.figure(name)
            own = self.sandbox.seat(self.sandbox.state.side_of(figure)).view.figure(figure)
            assert own is not None
            orders = {c.id: each.id for each in reversed(own.look.standing) for c in each.choices}
            self.sandbox.set_standing(figure, look_up("standing order", value, orders), value)
        self._run(script.replies, 0)
        self._start, self._runs = self.sandbox.now, tuple[Branch, ...]()

    @property
    def step(self) -> LessonStep:
        return self.steps[self.number]

    @property
    def is_last(self) -> bool:
        return self.number == len(self.steps) - 1

    @property
    def has_task(self) -> bool:
        step = self.step
        return bool(step.order or step.place or step.point or step.clock)

    @property
    def subject(self) -> FigureId:
        return (
            self.figure(self.step.figure) if self.step.figure else self.sandbox.view.figures[0].id
        )

    @property
    def goal(self) -> Cell | None:
        """The cell to mark on the board."""
        order, place = self.step.order, self.step.place
        mark = self.step.point or (order and order.cell) or (place and place.at)
        return self.cell(mark) if mark else None

    @property
    def pointed(self) -> Cell | None:
        """What the step before had the pupil point at, which stays on show."""
        mark = self.steps[self.number - 1].point if self.number else ""
        return self.cell(mark) if mark else None

    def runs(self) -> tuple[Branch, ...]:
        """For a step that shows them: every way that the lesson's first order could go."""
        first = next((step.order for step in self.steps if step.order), None)
        if self.step.panel != "runs" or first is None:
            return ()
        self._runs = self._runs or runs_from(self._start, self.command(first))
        return self._runs

    def figure(self, name: str) -> FigureId:
        return look_up("figure", name, {each.name: each.id for each in self.sandbox.view.figures})

    def cell(self, mark: str) -> Cell:
        return look_up("mark on the sketch", mark, self.marks)

    def command(self, order: WantedOrder) -> Command:
        figure = self.figure(order.figure) if order.figure else None
        cell = self.cell(order.cell) if order.cell else None
        facing = self._facing(order.facing) if order.facing else None
        option = self.sandbox.decision.option(order.option) if self.sandbox.decision else None
        listed = as_listed(option, figure).values if option else {}
        return Command(order.option, figure, cell, facing, values=listed | order.values)

    def wanted_pose(self) -> tuple[FigureId, Pose] | None:
        if (place := self.step.place) is None:
            return None
        figure = self.figure(place.figure)
        now = self.sandbox.state.pose(figure)
        cell = self.cell(place.at) if place.at else now.cell
        facing = self._facing(place.facing) if place.facing else now.facing
        return figure, Pose(cell, facing, place.stance or now.stance)

    def give(self, command: Command) -> None:
        sandbox, step, decision = self.sandbox, self.step, self.sandbox.decision
        if step.order is None or decision is None:
            raise self._not_that()
        self._compare(decision, command, self.command(step.order))
        dice = sandbox.state.dice
        sandbox.state.dice = Dice(dice.seed, dice.rolled, step.dice)
        sandbox.submit(self.command(step.order))
        self._run(step.replies, self.number + 1)
        self._advance()

    def place(self, figure: FigureId, pose: Pose) -> None:
        if (figure, pose) != self.wanted_pose():
            raise self._not_that()
        figures.set_pose(self.sandbox, figure, pose)
        self._advance()

    def point(self, cell: Cell) -> None:
        if not self.step.point or cell != self.goal:
            raise self._not_that()
        self._advance()

    def turn_clock(self, way: str) -> None:
        if way != self.step.clock:
            raise self._not_that()
        (self.sandbox.step_back if way == "back" else self.sandbox.step_forward)()
        self._advance()

    def perform(self) -> None:
        """Do the step for the pupil or, if it is only to be read, go on."""
        step = self.step
        if step.order:
            self.give(self.command(step.order))
        elif placing := self.wanted_pose():
            self.place(*placing)
        elif step.clock:
            self.turn_clock(step.clock)
        else:
            self._advance()

    def earlier(self) -> "Course":
        """The same lesson, a step back."""
        course = Course(self.lesson)
        while course.number < self.number - 1:
            course.perform()
        return course

    def _advance(self) -> None:
        if not self.is_last:
            self.number += 1
            if self.step.order:
                self._run((), self.number)

    def _run(self, replies: Sequence[WantedOrder], first: int) -> None:
        """Answer for everyone until the pupil is asked for the order that is next in the lesson."""
        waiting = list(replies)
        coming = next((step.order for step in self.steps[first:] if step.order), None)

        def fits(order: WantedOrder, decision: Decision) -> bool:
            offered = any(option.id == order.option for option in decision.enabled)
            return offered and decision.actor == self.figure(order.by)

        def wanted(decision: Decision) -> bool:
            if waiting:
                return False
            if coming:
                return fits(coming, decision)
            return decision.kind == "order" and decision.actor == self.sandbox.view.figures[0].id

        def answer(decision: Decision) -> Command | None:
            scripted = waiting and fits(waiting[0], decision)
            return self.command(waiting.pop(0)) if scripted else idle_answer(decision)

        self.sandbox.idle_until(wanted, answer)

    def _compare(self, decision: Decision, given: Command, wanted: Command) -> None:
        """A move's facing is judged by where it leaves the figure, whether or not it was set."""
        sandbox, option = self.sandbox, decision.option(wanted.option)
        aims = [(each.option, each.figure, each.cell, each.via) for each in (given, wanted)]
        if option is None or aims[0] != aims[1]:
            raise self._not_that()
        ours, theirs = (complete(decision, each, sandbox.state.grid) for each in (wanted, given))
        for setting in option.inputs:
            if isinstance(setting, NumberInput | OneOfInput):
                value = ours.values[setting.name]
                if theirs.values[setting.name] != value:
                    choices = setting.choices if isinstance(setting, OneOfInput) else ()
                    label = next((each.label for each in choices if each.id == value), value)
                    raise Refused(f"Nearly. First set {setting.label} to {label}.")
        seat = sandbox.seat(decision.side)
        if seat.forecast(ours).pose != seat.forecast(theirs).pose:
            raise Refused(f"Nearly, but that ends facing the wrong way. {self.step.task}")

    def _facing(self, point: str) -> int:
        grid = self.sandbox.state.grid
        return look_up("facing", point, {grid.compass(each): each for each in range(grid.facings)})

    def _not_that(self) -> Refused:
        return Refused(f"Not yet. {self.step.task or 'Read the step, then go on.'}")
