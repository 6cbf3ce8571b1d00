"""What can be done on the spot, short of attacking."""

from collections.abc import Iterator

from game.ai.advice import Candidate
from game.ai.commands import options_for, takes, variants
from game.ai.moves import Moves
from game.ai.objectives import ObjectiveValue
from game.ai.position_value import PositionValue
from game.ai.rescue import is_nearest_to, is_safe_to_tend
from game.ai.waiting import expected_facing
from game.protocol.decision import CellInput, Command, FacingInput, FigureInput, Intent, Option
from game.protocol.forecast import Forecast
from game.protocol.view import Pose

# A change of weapon is trusted to pay for this share of the attacks to come.
_LASTING = 0.5
# With no blade near, it must add this share of an attack. Less comes and goes with each target.
_WORTH_A_CHANGE = 0.2
# A gain of this share of an attack is what makes the attack possible, as loading does.
_ENABLING = 0.7
# Nobody works on who stands to lose this much of himself in an exchange of blows.
_PERIL = 0.15
_READYING: dict[Intent, str] = {
    "continue": "to finish getting ready",
    "prepare": "to be ready",
    "equip": "to be better armed",
    "aid": "to help a friend",
    "defend": "to head off harm",
    "other": "as it pays to",
}
_STANCES = {
    "standing": "Stands up to fight",
    "kneeling": "Kneels, to be a smaller target",
    "prone": "Lies flat, to be hard to hit",
}


def _why_pose(option: Option, was: Pose, pose: Pose) -> str:
    if (was.stance, pose.stance) == ("prone", "kneeling"):
        return "Rises to one knee, for a shot"
    if option.intent == "lean":
        return "Leans out for a shot" if pose.lean else "Gets back behind the corner"
    return "Faces the enemy" if option.intent == "turn" else _STANCES[pose.stance]


class InPlaceActions:
    def __init__(
        self, position_value: PositionValue, objectives: ObjectiveValue, journeys: Moves
    ) -> None:
        self._position_value, self._situation = position_value, position_value.situation
        self._objectives, self._journeys = objectives, journeys

    def work(self, can_attack: bool) -> Iterator[Candidate]:
        """Whatever advances an objective: a task, or stopping the enemy's escape."""
        situation, position_value = self._situation, self._position_value
        here = situation.actor.pose
        if can_attack and self._objectives.task_can_wait and self._is_in_peril:
            return
        later = position_value.offence(here, situation.tempo)[0] - position_value.danger(here)
        later += self._objectives.at(here.cell, 0)
        for option, command, told in self._forecasts("work"):
            chance = told.odds.chance if told.odds else 1.0
            worth = self._objectives.at_work() * (chance + told.gain) / 2
            yield Candidate(command, later + worth, f"{option.label}, to gain the objective")
        if not situation.placed:
            for option, command, told in self._forecasts("guard"):
                if told.gain > 0:
                    worth = told.gain * situation.weights.duty
                    yield Candidate(command, later + worth, f"{option.label}, for the objective")

    @property
    def _is_in_peril(self) -> bool:
        situation = self._situation
        threats = self._position_value.threats(situation.actor.pose)
        near = (t for t in threats if t.onset <= situation.tempo and t.foe.last_seen is None)
        return sum(t.toll / t.period for t in near) * situation.tempo > _PERIL

    def poses(self, will_attack: bool) -> Iterator[Candidate]:
        """Turning, and changing stance."""
        situation, here = self._situation, self._situation.actor.pose
        threats = self._position_value.threats(here)
        under_fire = any(situation.shoots(threat.foe) for threat in threats)
        may_stay = situation.shoots(situation.actor) or self._objectives.at(here.cell, 0)
        if self._objectives.posts and not self._objectives.at(here.cell, 0):
            may_stay = may_stay and will_attack  # Or it would get up again at once, to go on.
        # Or it would lie down again as soon as its drill had got it up.
        charged = situation.room <= situation.rush and not situation.shoots(situation.actor)
        may_stay = may_stay and situation.room >= situation.weights.flat_beyond and not charged
        intents: list[Intent] = ["turn"] * (expected_facing(self._position_value) != here.facing)
        if here.stance != "standing" or (under_fire and may_stay):
            intents.append("stance")
        if situation.foes and (here.lean or situation.shoots(situation.actor)):
            intents.append("lean")
        for option, command, told in self._forecasts(*intents):
            if told.pose and told.pose != here:
                done = max(0, (told.done_at or 0) - situation.now)
                worth = self._journeys.worth(
                    told.pose, done, self._ready_after(told), [told.pose.eye]
                )
                yield Candidate(command, worth, _why_pose(option, here, told.pose))

    def stand_up(self) -> Command | None:
        changes = self._forecasts("stance")
        return next(
            (c for _, c, told in changes if told.pose and told.pose.stance == "standing"), None
        )

    def readying(self, afterwards: float, can_attack: bool) -> Iterator[Candidate]:
        """Whatever promises a gain, with the best other plan put off until it is done."""
        situation, position_value, actor = (
            self._situation,
            self._position_value,
            self._situation.actor,
        )
        idle, usual, scale = situation.ready(actor), 0.0, 1.0
        if target := position_value.offence(actor.pose, 0)[1] or next(iter(situation.foes), None):
            usual, scale = situation.face_to_face(actor, target).harm, situation.toll(target, 1, 0)
        for option, command, told in self._forecasts(*_READYING):
            if told.gain <= 0 or (option.intent == "continue" and told.harm):
                continue
            delay, gain = self._ready_after(told) - idle, told.gain
            if delay > situation.tempo and self._is_misplaced_aid(command, told):
                continue
            if not (idle or option.free) and (can_attack or gain < _ENABLING * usual):
                delay = max(delay, min(1.0, situation.period))
            if option.intent == "equip":
                if gain < _WORTH_A_CHANGE * usual and situation.room > situation.rush:
                    continue
                gain *= max(1.0, _LASTING * position_value.stream(0, situation.period))
            if option.intent in ("continue", "prepare", "equip"):
                gain *= scale
            # Help is had once it is given, and any other gain only with the next attack.
            given = max(0, (told.done_at or 0) - situation.now) if option.intent == "aid" else delay
            worth = position_value.later(delay) * afterwards + position_value.later(given) * gain
            worth -= position_value.danger(actor.pose, 0, delay)
            yield Candidate(command, worth, f"{option.label}, {_READYING[option.intent]}")

    def _is_misplaced_aid(self, command: Command, told: Forecast) -> bool:
        situation = self._situation
        patient = situation.view.figure(told.target or command.figure)
        if patient is None or patient.state != "down" or not situation.is_friend(patient):
            return False
        left_to_another = patient.look.revivable and not is_nearest_to(situation, patient)
        return left_to_another or not is_safe_to_tend(situation)

    def _ready_after(self, told: Forecast) -> float:
        situation = self._situation
        tick = max(told.done_at or 0, told.free_at or 0)
        return max(tick - situation.now, situation.ready(situation.actor))

    def _forecasts(self, *intents: Intent) -> Iterator[tuple[Option, Command, Forecast]]:
        """Each option on each figure and at each setting. One that needs a cell is passed over."""
        situation = self._situation
        for option in options_for(situation.decision, *intents):
            if takes(option, CellInput):
                continue
            figures = next((i.choices for i in option.inputs if isinstance(i, FigureInput)), [None])
            facing = expected_facing(self._position_value) if takes(option, FacingInput) else None
            for figure in figures[: situation.weights.foes]:
                for command in variants(option, Command(option.id, figure, facing=facing)):
                    if (told := situation.forecast(command)).refusal is None:
                        yield option, command, told
