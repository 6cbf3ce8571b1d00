"""A total party kill: the deaths stand, or the encounter begins again."""

from msgspec.structs import replace

from game.engine.components import (
    BATTLE,
    Attack,
    Ground,
    Harm,
    Health,
    Memories,
    News,
)
from game.engine.condition import components_of
from game.engine.doors import DOORWAY
from game.engine.laying import before_play
from game.engine.scene import Scene
from game.engine.setup import Recruit
from game.engine.steps import Question
from game.engine.table import Table
from game.protocol.decision import Command, Decision, FigureId, Option
from game.protocol.events import Changed, DoorMoved, Harmed, Lost, Note
from game.protocol.forecast import Forecast
from game.rulesets.action_points import figures, initiative
from game.rulesets.action_points.components import Dashes, Mana, Primed, Restarts, Watch
from game.rulesets.action_points.numbers import card
from game.wording import plural

ACCEPT, RESTART = "accept", "restart"


def party(scene: Scene) -> list[FigureId]:
    return scene.figures(figures.options(scene).party - 1)


def is_wiped_out(scene: Scene) -> bool:
    """Nobody of the party is standing, and nobody got away."""
    states = {scene.get(figure, Health).state for figure in party(scene)}
    return bool(states) and states <= {"down", "dead"}


def restarts_left(scene: Scene) -> int:
    return figures.options(scene).restarts - scene.get(BATTLE, Restarts).used


def offer(table: Table, fallen: FigureId) -> None:
    """A pending step comes before the victory system, so the battle waits for the answer."""
    if restarts_left(table) and fallen in party(table) and is_wiped_out(table):
        table.push(AskRestart(fallen))


class AskRestart(Question, frozen=True, tag="action-points.ask_restart"):
    last: FigureId

    def side(self, scene: Scene) -> int:
        return scene.side_of(self.last)

    def ask(self, scene: Scene) -> Decision:
        rule, left = card("party_kill"), f"{plural(restarts_left(scene), 'restart')} left"
        end, again = "The party is lost for good.", "Play the encounter again from the start."
        options = (
            Option(ACCEPT, "Accept it", "other", "grave_stone", "a", rule, hint=end),
            Option(RESTART, "Restart", "other", "restart", "r", rule, left, again),
        )
        prompt, why = "Do the deaths stand?", "Total party kill."
        return Decision(
            self.side(scene), self.last, "reaction", prompt, options, why, default=Command(ACCEPT)
        )

    def forecast(self, scene: Scene, command: Command) -> Forecast:
        return Forecast(summary="Begin again" if command.option == RESTART else "End the battle")

    def answer(self, table: Table, command: Command) -> None:
        if command.option == RESTART:
            _begin_again(table)


def _begin_again(table: Table) -> None:
    table.tell(Note(text="The encounter begins again.", rule=card("party_kill")))
    table.stack.clear()
    for entity, _ in (*table.each(Attack), *table.each(Harm)):
        table.delete(entity)
    for side, memory in enumerate(table.get(BATTLE, Memories).sides):
        for sighting in memory.sightings:
            table.tell_sides(Lost(sighting.figure, rule="board.fog"), [side])
    were_open = {cell for cell, now in table.get(BATTLE, Ground).changes if now == DOORWAY}
    table.put(BATTLE, *before_play(table.setup), Restarts(table.get(BATTLE, Restarts).used + 1))
    for cell in table.setup.open_doors:
        table.set_terrain(cell, DOORWAY)
    for cell in () if table.setup.fog else sorted(were_open ^ set(table.setup.open_doors)):
        table.tell(DoorMoved(cell, cell not in were_open, rule="board.doors"))
    recruits = dict(enumerate(table.setup.recruits, BATTLE + 1))
    for figure in table.figures():
        _restore(table, figure, recruits.get(figure))
    initiative.begin(table)


def _restore(table: Table, figure: FigureId, recruit: Recruit | None) -> None:
    """A figure that was added during the battle starts again where it is."""
    pose = recruit.pose if recruit else table.pose(figure)
    table.end_order(figure)
    table.drop(figure, News, Watch, Primed, Mana, Dashes)
    gear = figures.outfit(figures.armoury(table), figures.traits(table, figure))
    was = table.get(figure, Health)
    table.put(figure, Health(), *gear)
    table.put(figure, *components_of(table.rules, recruit.condition) if recruit else ())
    now = table.get(figure, Health)
    if was.state != now.state:
        table.tell(Changed(figure, now.state), figure)
    if was.damage != now.damage:
        table.tell(Harmed(figure, 0, table.rules.combat.health(table, figure)), figure)
    table.place(figure, pose if table.rules.uses_facing else replace(pose, stance="standing"))
    if table.board.terrain(pose.cell).movement == "door":
        table.set_terrain(pose.cell, DOORWAY)
