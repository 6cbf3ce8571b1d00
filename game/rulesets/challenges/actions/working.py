"""Working at a task: challenges against a difficulty rather than an enemy."""

from game.engine import objectives
from game.engine.dice import Faces
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import CheckStep
from game.protocol.decision import Command, FigureId, Option
from game.protocol.events import Note
from game.protocol.forecast import Forecast, Modifier
from game.rulesets.challenges import character
from game.rulesets.challenges.actions.base import OnTheCount
from game.rulesets.challenges.armoury import Approach
from game.rulesets.challenges.components import Commitment, Insight
from game.rulesets.challenges.contest import Challenge, challenge
from game.rulesets.challenges.numbers import Pool

_TASK = "challenges.tasks"
_KEYS = "otui"


class Work(OnTheCount):
    """It goes on until a roll fails or teaches something."""

    def __init__(self, number: int, approach_id: str, way: Approach) -> None:
        self.id, self.kind, self.key = f"work.{approach_id}", way.kind, _KEYS[number]
        self.approach_id, self.way = approach_id, way

    def option(self, scene: Scene, actor: FigureId) -> Option | None:
        if not objectives.tasks_of(scene, actor):
            return None
        way = self.way
        useful = way.progress or _learned(scene, actor, way)
        why_not = None if useful else "There is nothing more to learn."
        return Option(
            self.id, way.label, "work", way.icon, self.key, _TASK, "", way.hint, (), why_not
        )

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        """Its gain is the share of the task that it is expected to do."""
        way, tried, task = self.way, _task_check(scene, actor, self.way), _task(scene, actor)
        whole, done = scene.objectives[task].count, _done(scene, actor)
        ahead, back = min(way.progress, whole - done), min(way.setback, done)
        learned = _learned(scene, actor, way)
        # A point of insight turns about one roll in six, on all the work that is left.
        eased = learned * (whole - done) / 6
        notes = (
            ahead and f"A win does {ahead} of the {whole - done} left.",
            learned and f"A win adds {learned} to all later work.",
            back and f"A loss undoes {back}.",
        )
        forecast = Forecast(
            summary=way.label,
            odds=tried.odds,
            gain=(tried.chance * (ahead + eased) - (1 - tried.chance) * back) / whole,
            notes=tuple(note for note in notes if note),
        )
        return self.timed(scene, actor, forecast, "busy")

    def activity(self, scene: Scene, command: Command) -> str:
        return self.way.label

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.put(actor, Commitment("work"))
        state.push(Toil(actor, self.approach_id))


def insight(scene: Scene, side: int) -> int:
    return sum(scene.get(figure, Insight).points for figure in scene.figures(side))


def _task(scene: Scene, actor: FigureId) -> int:
    """Finishing any one task wins, so a figure works at the shortest."""
    return min(objectives.tasks_of(scene, actor), key=lambda n: scene.objectives[n].count)


def _done(scene: Scene, actor: FigureId) -> int:
    return objectives.progress(scene, _task(scene, actor), scene.side_of(actor))


def _learned(scene: Scene, actor: FigureId, way: Approach) -> int:
    most = character.rules_of(scene).options.most_insight
    return min(way.insight, most - insight(scene, scene.side_of(actor)))


def _task_check(scene: Scene, actor: FigureId, way: Approach) -> Challenge:
    own = character.terms(scene, actor, Pool(attribute=way.attribute, ability=way.ability))
    if known := insight(scene, scene.side_of(actor)):
        own += (Modifier("Insight", known, _TASK),)
    against = Modifier("Difficulty", way.difficulty, _TASK)
    return challenge(way.kind.capitalize(), _TASK, own, [against])


class Toil(CheckStep, frozen=True, tag="challenges.toil"):
    actor: FigureId
    approach: str

    decides = "whether {0}'s work succeeds"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.actor,)

    def owners(self, state: BattleState) -> tuple[str, ...]:
        return state.name(self.actor), "Difficulty"

    def check(self, state: BattleState) -> Challenge:
        return _task_check(state, self.actor, self._way(state))

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        actor, way = self.actor, self._way(state)
        score = self.as_made(state, self.check(state)).trial.score(faces)
        task, done, side = _task(state, actor), _done(state, actor), state.side_of(actor)
        whole = state.objectives[task].count
        change = min(way.progress, whole - done) if success else -min(way.setback, done)
        learned = _learned(state, actor, way) if success else 0
        objectives.advance(state, task, side, change)
        state.put(actor, Insight(state.get(actor, Insight).points + learned))
        result = f": {done + change} of {whole} done" if change else ""
        result += f": insight is now +{insight(state, side)}" if learned else ""
        text = f"{state.name(actor)} {way.success if success else way.failure}, {score}{result}."
        state.tell(Note(actor, text=text, rule=_TASK))
        if not success:
            state.alert(actor, text)
        elif learned:
            for friend in character.combatants(state, side):
                state.alert(friend, text, actor)

    def _way(self, scene: Scene) -> Approach:
        return character.rules_of(scene).armoury.approaches[self.approach]
