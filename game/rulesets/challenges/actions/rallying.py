"""Giving a shaken friend back some composure."""

from game.engine.dice import Faces
from game.engine.orders import target_of
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import CheckStep
from game.protocol.decision import Command, FigureId, Option
from game.protocol.events import Note
from game.protocol.forecast import Forecast, Modifier
from game.rulesets.challenges import character
from game.rulesets.challenges.actions.base import OnTheCount, aimed
from game.rulesets.challenges.contest import Challenge, challenge
from game.rulesets.challenges.numbers import NUMBERS

_RALLY = "challenges.rally"


class Rally(OnTheCount):
    id, kind = "rally", "social"

    def option(self, scene: Scene, actor: FigureId) -> Option | None:
        why_not = {
            friend: None if _regained(scene, friend) else f"{scene.name(friend)} is not shaken."
            for friend in character.comrades(scene, actor)
            if friend != actor
        }
        shaken = None in why_not.values()
        # In a fight it is rarely wanted, so it appears only when it is.
        if not scene.enemies(actor) or (character.rules_of(scene).scene.violent and not shaken):
            return None
        hint = f"Give a friend back {NUMBERS.rally.levels} composure."
        option = Option(self.id, "Rally", "aid", "account_heart", "r", _RALLY, hint=hint)
        return aimed(option, "Friend", why_not, "No friend is shaken.")

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        friend, tried = target_of(command), rally_check(scene, actor)
        before, levels = character.condition(scene, friend), _regained(scene, friend)
        forecast = Forecast(
            summary=self.activity(scene, command),
            odds=tried.odds,
            gain=tried.chance * (before.after("composure", -levels).share - before.share),
            notes=(f"A win gives back {levels} composure.",),
        )
        return self.timed(scene, actor, forecast, "busy")

    def activity(self, scene: Scene, command: Command) -> str:
        return f"Rally: {scene.name(target_of(command))}"

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.end_order(actor)
        state.push(Hearten(actor, target_of(command)))


def _regained(scene: Scene, friend: FigureId) -> int:
    return character.condition(scene, friend).regained


def rally_check(scene: Scene, actor: FigureId) -> Challenge:
    against = Modifier("Difficulty", NUMBERS.rally.difficulty, _RALLY)
    return challenge("Social", _RALLY, character.terms(scene, actor, NUMBERS.rally), [against])


class Hearten(CheckStep, frozen=True, tag="challenges.hearten"):
    actor: FigureId
    friend: FigureId

    decides = "whether {0} rallies {1}"

    def figures(self) -> tuple[FigureId, ...]:
        return self.actor, self.friend

    def owners(self, state: BattleState) -> tuple[str, ...]:
        return state.name(self.actor), "Difficulty"

    def check(self, state: BattleState) -> Challenge:
        return rally_check(state, self.actor)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        levels, friend = _regained(state, self.friend), state.name(self.friend)
        phrase = f"gives {friend} back {levels} composure" if success else f"cannot rally {friend}"
        score = self.as_made(state, self.check(state)).trial.score(faces)
        text = f"{state.name(self.actor)} {phrase}, {score}."
        state.tell(Note(self.actor, text=text, rule=_RALLY))
        if success:
            character.restore(state, self.friend, "composure", levels)
