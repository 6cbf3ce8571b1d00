"""Taking a roll back, and changing its dice. All that followed it is undone."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.rulings import RULE
from game.errors import Refused
from game.lab.refereeing.battle import RefereedBattle
from game.lab.sandbox import Sandbox
from game.protocol.decision import Command, DieInput
from game.protocol.events import Draw, Note, Roll


class MadeRoll(NamedTuple):
    event: Roll | Draw
    audience: tuple[int, ...]
    length: int  # Of the battle's `past`, just before it.
    orders_since: int

    @property
    def faces(self) -> str:
        return _written(self.event.dice)


def rolls_made(battle: RefereedBattle) -> Iterator[MadeRoll]:
    """The latest first."""
    orders = 0
    for length in range(len(battle.past) - 1, 0, -1):
        point, before = battle.past[length], battle.past[length - 1]
        if point.setup.recruits is not before.setup.recruits:
            return  # The clock was started afresh.
        if point.answer and point.answer.kind == "dice":
            record = next(
                each
                for each in point.records[before.snapshot.told : point.snapshot.told]
                if isinstance(each.event, Roll | Draw)
            )
            assert isinstance(record.event, Roll | Draw)
            yield MadeRoll(record.event, record.audience, length, orders)
        orders += bool(point.answer and point.answer.kind == "order")


def dice_of(battle: RefereedBattle, roll: MadeRoll) -> list[DieInput]:
    asked = Sandbox(battle.past[roll.length - 1]).decision
    assert asked
    return [each for each in asked.options[0].inputs if isinstance(each, DieInput)]


def take_back(battle: RefereedBattle, roll: MadeRoll) -> None:
    """The battle then waits for it to be typed or rolled again."""
    _go_back(battle, roll, f"The referee takes back a roll of {roll.faces} ({roll.event.title}).")


def retype(battle: RefereedBattle, roll: MadeRoll, written: str) -> None:
    """`written` has a number for each die."""
    dice, words = dice_of(battle, roll), written.replace(",", " ").split()
    if len(words) != len(dice) or not all(word.isdecimal() and len(word) < 6 for word in words):
        wanted = f"{len(dice)} numbers with spaces between" if dice[1:] else "one number"
        raise Refused(f"Type {wanted}, such as {roll.faces}.")
    faces = tuple(map(int, words))
    for die, face in zip(dice, faces, strict=True):
        if not die.low <= face <= die.high:
            raise Refused(f"A die that runs from {die.low} to {die.high} cannot show {face}.")
    change = f"from {roll.faces} to {_written(faces)}"
    _go_back(battle, roll, f"The referee changes a roll {change} ({roll.event.title}).")
    assert battle.decision
    values: dict[str, int | str] = {die.name: face for die, face in zip(dice, faces, strict=True)}
    battle.submit(Command(battle.decision.options[0].id, values=values))


def _go_back(battle: RefereedBattle, roll: MadeRoll, text: str) -> None:
    """A side that saw only what came of the roll is told why that is undone, and no more."""
    undone = battle.state.history.records[battle.past[roll.length - 1].snapshot.told :]
    noticed = {side for each in undone if each.event.text for side in each.audience}
    battle.rewind_to(roll.length)
    state = battle.now.state()
    state.tell_sides(Note(text=text, rule=RULE), roll.audience)
    vaguely = Note(text="The referee goes back to an earlier roll.", rule=RULE)
    state.tell_sides(vaguely, sorted(noticed - set(roll.audience)), echo=True)
    # A die follows from how many have been rolled, so the same would come up again.
    state.dice = replace(state.dice, rolled=state.dice.rolled + len(roll.event.dice))
    battle.edit_before_roll(state)


def _written(faces: tuple[int, ...]) -> str:
    return ", ".join(map(str, faces))
