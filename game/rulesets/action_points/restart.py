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
from game.engine.nerve import components as nerve
from game.engine.new_battle import before_play
from game.engine.scene import Scene
from game.engine.script.effects import rewind
from game.engine.script.played import arrived
from game.engine.setup import Recruit
from game.engine.state import BattleState
from game.engine.steps import Question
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


def offer(state: BattleState, fallen: FigureId) -> None:
    """A pending step comes before the victory system, so the battle waits for the answer."""
    if restarts_left(state) and fallen in party(state) and is_wiped_out(state):
        state.push(AskRestart(fallen))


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

    def answer(self, state: BattleState, command: Command) -> None:
        if command.option == RESTART:
            _begin_again(state)


def _begin_again(state: BattleState) -> None:
    state.tell(Note(text="The encounter begins again.", rule=card("party_kill")))
    state.stack.clear()
    rewind(state)
    for entity, _ in (*state.each(Attack), *state.each(Harm)):
        state.delete(entity)
    for side, memory in enumerate(state.get(BATTLE, Memories).sides):
        for sighting in memory.sightings:
            state.tell_sides(Lost(sighting.figure, rule="board.fog"), [side])
    were_open = {cell for cell, now in state.get(BATTLE, Ground).changes if now == DOORWAY}
    state.put(BATTLE, *before_play(state.setup), Restarts(state.get(BATTLE, Restarts).used + 1))
    for cell in state.setup.open_doors:
        state.set_terrain(cell, DOORWAY)
    for cell in () if state.setup.fog else sorted(were_open ^ set(state.setup.open_doors)):
        state.tell(DoorMoved(cell, cell not in were_open, rule="board.doors"))
    recruits = state.setup.numbered_recruits
    for figure in state.figures():
        if figure not in arrived(state):
            _restore(state, figure, recruits.get(figure))
    initiative.begin(state)


def _restore(state: BattleState, figure: FigureId, recruit: Recruit | None) -> None:
    """A figure that was added during the battle starts again where it is."""
    pose = recruit.pose if recruit else state.pose(figure)
    state.end_order(figure)
    state.drop(figure, News, Watch, Primed, Mana, Dashes, *nerve.COMPONENTS)
    gear = figures.outfit(figures.armoury(state), figures.traits(state, figure))
    was = state.get(figure, Health)
    state.put(figure, Health(), *gear)
    state.put(figure, *components_of(state.rules, recruit.condition) if recruit else ())
    now = state.get(figure, Health)
    if was.state != now.state:
        state.tell(Changed(figure, now.state), figure)
    if was.damage != now.damage:
        state.tell(Harmed(figure, 0, state.rules.combat.health(state, figure)), figure)
    state.place(figure, pose if state.rules.uses_facing else replace(pose, stance="standing"))
    if state.board.terrain(pose.cell).movement == "door":
        state.set_terrain(pose.cell, DOORWAY)
