"""Getting away, and standing in the way."""

from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, Option
from game.protocol.events import Note
from game.protocol.forecast import Forecast, percent
from game.rulesets.challenges import character, flight
from game.rulesets.challenges.actions.base import OnTheCount
from game.rulesets.challenges.components import Commitment, Flight
from game.rulesets.challenges.wording import names

_LABELS = {"leave": "Leave", "force": "Break out", "outrun": "Outrun", "chase": "Run"}
_HINTS = {
    "leave": "Nobody can follow: just go.",
    "force": "Force a way past {} with Offense now, then outrun them next turn.",
    "outrun": "Outrun {} with Dexterity and get away, or else start over.",
    "chase": "Outrun {}. Whoever is beaten falls behind. A tie goes to the pursuer.",
}
_BREAKING_OUT = "challenges.breaking_out"


def may_leave(scene: Scene, figure: FigureId) -> bool:
    """Walking out of a debate is no choice worth a button, unless it wins."""
    violent = character.rules_of(scene).scene.violent
    wanted = flight.has_way_out(scene, scene.side_of(figure))
    return violent or wanted or not character.is_in(scene, figure)


def worth_of_escape(scene: Scene, figure: FigureId) -> float:
    """A whole figure if getting out is the side's objective. If not, it only loses a fighter."""
    return 1.0 if flight.has_way_out(scene, scene.side_of(figure)) else 0.0


class Escape(OnTheCount):
    id, kind, for_outsiders = "escape", "physical", True

    def option(self, scene: Scene, actor: FigureId) -> Option | None:
        if not may_leave(scene, actor):
            return None
        faced = flight.hurdle(scene, actor)
        label, hint = _LABELS[faced.kind], _hint(scene, faced)
        return Option(self.id, label, "escape", "exit_run", "e", faced.rule, hint=hint)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        faced, chance = flight.hurdle(scene, actor), flight.chance_to_escape(scene, actor)
        notes = [_hint(scene, faced)]
        if faced.kind == "force":
            notes.append(f"{percent(chance)} to win both, if no blow lands in between.")
        forecast = Forecast(
            summary=_LABELS[faced.kind],
            odds=flight.check(scene, actor, faced).odds if faced.against else None,
            gain=chance * worth_of_escape(scene, actor),
            notes=tuple(notes),
        )
        return self.timed(scene, actor, forecast, "move")

    def activity(self, scene: Scene, command: Command) -> str:
        return "Run"

    def break_off(self, state: BattleState, actor: FigureId) -> None:
        """A runner keeps its lead, and a close fight must be broken out of."""

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        flight.attempt(state, actor)


def _hint(scene: Scene, faced: flight.Hurdle) -> str:
    return _HINTS[faced.kind].format(names(scene, faced.against) if faced.against else "")


class Block(OnTheCount):
    id, kind = "block", "physical"

    def option(self, scene: Scene, actor: FigureId) -> Option | None:
        if not character.rules_of(scene).scene.violent or not scene.enemies(actor):
            return None
        why_not = None
        if character.distance(scene, actor):
            why_not = f"{scene.name(actor)} is too far off."
        elif not _blockable(scene, actor):
            why_not = "There is nobody to get in front of."
        hint = "Every enemy who is not yet running must force a way past before it can run."
        return Option(
            self.id,
            "Block exit",
            "guard",
            "hand_back_left",
            "g",
            _BREAKING_OUT,
            "",
            hint,
            (),
            why_not,
        )

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        """Its gain is the chance of holding the enemy who has most to lose by it."""
        barrier = flight.Hurdle("force", (actor,))
        held = (
            (1 - flight.check(scene, enemy, barrier).chance)
            * flight.chance_to_escape(scene, enemy)
            * worth
            for enemy in _blockable(scene, actor)
            if (worth := worth_of_escape(scene, enemy))
        )
        forecast = Forecast(summary="Block the exit", gain=max(held, default=0.0))
        return self.timed(scene, actor, forecast, "guard")

    def activity(self, scene: Scene, command: Command) -> str:
        return "Block the exit"

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.put(actor, Commitment("block"))
        state.tell(Note(actor, text=f"{state.name(actor)} blocks the exit.", rule=_BREAKING_OUT))


def _blockable(scene: Scene, blocker: FigureId) -> list[FigureId]:
    return [
        enemy
        for enemy in character.opponents(scene, blocker)
        if scene.find(enemy, Flight) is None and not character.distance(scene, enemy)
    ]
