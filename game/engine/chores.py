"""Changing stance and working a door, for the rulesets in which each takes a share of a move."""

from abc import abstractmethod

from msgspec.structs import replace

from game.board.sight import POSTURES, Posture
from game.engine import doors
from game.engine.facing import change_share
from game.engine.orders import Action
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import Choice, Command, FigureId, OneOfInput, Option
from game.protocol.forecast import Forecast

_VERBS: dict[Posture, tuple[str, str]] = {
    "standing": ("Stand", "stands up"),
    "kneeling": ("Kneel", "kneels"),
    "prone": ("Lie prone", "lies flat"),
}


class Chore(Action):
    """The kinds below say what is done. A ruleset mixes in when, on its own clock."""

    rule: str
    cost: str  # For the action bar.

    @abstractmethod
    def share(self, scene: Scene, actor: FigureId, command: Command) -> float: ...

    @abstractmethod
    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast: ...

    @abstractmethod
    def perform(self, table: Table, actor: FigureId, command: Command) -> None: ...


class StanceChore(Chore):
    id = "stance"
    rule = "board.stance"

    def postures(self, scene: Scene, actor: FigureId) -> tuple[Posture, ...]:
        return POSTURES

    def share(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return change_share(scene.pose(actor).stance, posture_in(command))

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        others = [each for each in self.postures(scene, actor) if each != scene.pose(actor).stance]
        if not scene.rules.uses_facing or not others:
            return None
        choices = tuple(Choice(each, _VERBS[each][0]) for each in others)
        inputs = (OneOfInput("stance", "Stance", choices, others[0]),)
        hint = "Lower is harder to shoot, but slower and worse in melee."
        return Option(self.id, "Stance", "stance", "human", "k", self.rule, self.cost, hint, inputs)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        posture = posture_in(command)
        forecast = self.timing(scene, actor, command, _VERBS[posture][0])
        return replace(forecast, pose=replace(scene.pose(actor), stance=posture))

    def perform(self, table: Table, actor: FigureId, command: Command) -> None:
        posture = posture_in(command)
        text = f"{table.name(actor)} {_VERBS[posture][1]}."
        table.place(actor, replace(table.pose(actor), stance=posture), text, self.rule)


class DoorChore(Chore):
    id = doors.ORDER
    rule = doors.RULE

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        return doors.option(scene, actor, self.cost)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        return self.timing(scene, actor, command, doors.summary(scene, command))

    def perform(self, table: Table, actor: FigureId, command: Command) -> None:
        doors.work(table, actor, command)


def posture_in(command: Command) -> Posture:
    return next(each for each in POSTURES if each == command.choice("stance"))
