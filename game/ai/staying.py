"""What can be done on the spot, short of attacking."""

from collections.abc import Iterator

from game.ai.appraisal import Appraisal
from game.ai.duty import Duty
from game.ai.journeys import Journeys
from game.ai.plans import Plan, takes, variants
from game.ai.scouting import leads
from game.protocol.decision import (
    CellInput,
    Command,
    FacingInput,
    FigureInput,
    NumberInput,
    Option,
)
from game.protocol.forecast import Forecast

# A change of weapon is trusted to pay for this share of the attacks to come.
_LASTING = 0.5
_READYING = ("prepare", "equip", "aid", "defend", "other")


class Staying:
    def __init__(self, appraisal: Appraisal, duty: Duty, journeys: Journeys) -> None:
        self._appraisal, self._situation = appraisal, appraisal.situation
        self._duty, self._journeys = duty, journeys

    def wait(self) -> Plan | None:
        """On guard if an enemy is expected, or else for as short a time as will do."""
        situation, here = self._situation, self._situation.actor.pose
        worth = self._journeys.worth(here, 0, max(1, situation.ready(situation.actor)))
        _, target = self._appraisal.offence(here, 0)
        in_sight = [foe for foe in situation.foes if foe.last_seen is None]
        coming = target and not situation.pressed and not situation.shoots(target)
        coming = coming and situation.distance(in_sight[0]) > 1 if in_sight else True
        for intent in ("guard", "wait") if coming else ("wait", "guard"):
            for option in self._options(intent):
                command = self._briefly(option)
                if not situation.seat.forecast(command).refusal:
                    return Plan(command, worth, self._why_wait())
        return None

    def _why_wait(self) -> str:
        situation, cell = self._situation, self._situation.actor.pose.cell
        if post := next((post for post in self._duty.posts if cell in post.cells), None):
            return post.reason if post.kind == "hold" else "Stays at the task"
        if situation.ready(situation.actor):
            return "Waits until ready to attack again"
        if situation.foes:
            return f"Lets {situation.foes[0].name} come"
        return "Keeps watch"

    def _briefly(self, option: Option) -> Command:
        situation = self._situation
        hurried = situation.foes or not situation.can_wait
        numbers = (wanted for wanted in option.inputs if type(wanted) is NumberInput)
        values: dict[str, int | str] = {n.name: n.low for n in numbers} if hurried else {}
        facing, cell = self._expected(), None
        if takes(option, CellInput):
            cell = situation.grid.neighbour(situation.actor.pose.cell, facing)
        return Command(
            option.id, None, cell, facing if takes(option, FacingInput) else None, (), values
        )

    def _expected(self) -> int:
        """The way that trouble is likeliest to come from."""
        situation, here = self._situation, self._situation.actor.pose
        _, target = self._appraisal.offence(here, 0)
        cells = [foe.pose.cell for foe in (target, *situation.foes) if foe]
        cell = cells[0] if cells else next((cell for cell, _, _ in leads(situation)), here.cell)
        return here.facing if cell == here.cell else situation.grid.facing_towards(here.cell, cell)

    def work(self) -> Iterator[Plan]:
        """Whatever advances an objective: a task, getting away, or stopping the enemy's."""
        situation, appraisal, here = self._situation, self._appraisal, self._situation.actor.pose
        later = appraisal.offence(here, situation.tempo)[0] - appraisal.danger(here)
        for option in (o for intent in ("work", "escape", "guard") for o in self._options(intent)):
            for command in (
                self._commands(option) if option.intent != "guard" or not option.inputs else ()
            ):
                told = situation.seat.forecast(command)
                if told.refusal or (option.intent != "work" and told.gain <= 0):
                    continue
                if option.intent == "work":
                    chance = told.odds.chance if told.odds else 1.0
                    worth = self._duty.at_work() * (chance + told.gain) / 2
                else:
                    worth = told.gain * situation.judgement.duty
                yield Plan(command, later + worth, told.summary or option.label)

    def poses(self) -> Iterator[Plan]:
        """Turning, and changing stance."""
        situation, here = self._situation, self._situation.actor.pose
        if (facing := self._expected()) != here.facing:
            for option in self._options("turn"):
                if takes(option, FacingInput):
                    yield from self._posed(Command(option.id, facing=facing), "Turns to the enemy")
        threats = self._appraisal.threats(here)
        under_fire = any(situation.shoots(threat.foe) for threat in threats)
        may_stay = situation.shoots(situation.actor) or self._duty.at(here.cell, 0)
        if here.stance != "standing" or (under_fire and may_stay):
            for option in self._options("stance"):
                for command in self._commands(option):
                    yield from self._posed(command, "")

    def _posed(self, command: Command, reason: str) -> Iterator[Plan]:
        situation, told = self._situation, self._situation.seat.forecast(command)
        if told.refusal is None and told.pose and told.pose != situation.actor.pose:
            done, ready = self._times(told)
            worth = self._journeys.worth(told.pose, done, ready)
            yield Plan(command, worth, reason or _STANCES[told.pose.stance])

    def stand_up(self) -> Command | None:
        seat = self._situation.seat
        for option in self._options("stance"):
            for command in self._commands(option):
                pose = seat.forecast(command).pose
                if pose and pose.stance == "standing":
                    return command
        return None

    def readying(self, afterwards: float) -> Iterator[Plan]:
        """Whatever promises a gain, with the best other plan put off until it is done."""
        situation, appraisal = self._situation, self._appraisal
        for option in (option for intent in _READYING for option in self._options(intent)):
            for command in self._commands(option):
                told = situation.seat.forecast(command)
                if told.refusal or told.gain <= 0:
                    continue
                idle = situation.ready(situation.actor)
                delay = max(self._times(told)[1] - idle, 0 if idle else min(1.0, situation.period))
                delay *= not option.free
                gain = told.gain
                if option.intent == "equip":
                    gain *= max(1.0, _LASTING * appraisal.stream(0, situation.period))
                worth = appraisal.later(delay) * (afterwards + gain)
                worth -= appraisal.danger(situation.actor.pose, 0, delay)
                yield Plan(command, worth, told.summary or option.label)

    def _times(self, told: Forecast) -> tuple[float, float]:
        now = self._situation.now
        done, ready = max(0, (told.done_at or 0) - now), (told.free_at or 0) - now
        return done, max(done, ready, self._situation.ready(self._situation.actor))

    def _options(self, intent: str) -> list[Option]:
        return [option for option in self._situation.decision.enabled if option.intent == intent]

    def _commands(self, option: Option) -> Iterator[Command]:
        """An option on each figure and at each setting. One that needs a cell is passed over."""
        if takes(option, CellInput):
            return
        choices = next((i.choices for i in option.inputs if isinstance(i, FigureInput)), (None,))
        facing = self._expected() if takes(option, FacingInput) else None
        for figure in choices[: self._situation.judgement.foes]:
            yield from variants(option, Command(option.id, figure, facing=facing))


_STANCES = {
    "standing": "Stands up to fight",
    "kneeling": "Kneels, to be a smaller target",
    "prone": "Lies flat, to be hard to hit",
}
