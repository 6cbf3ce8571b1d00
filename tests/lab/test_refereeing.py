"""The referee's rulings, in a battle whose fog runs."""

import pytest
from msgspec.structs import replace

from game import api
from game.engine.checks import Trial, chance_of
from game.engine.components import Health
from game.errors import Refused
from game.lab import figures
from game.lab.kept_work import KeptWork, last_kept, taken_up
from game.lab.opening import open_lab
from game.lab.refereeing import figure_rulings, rolls
from game.lab.refereeing.opening import referee_battle, referee_position
from game.lab.scenario_draft import ScenarioDraft
from game.lab.stepping import idle_answer
from game.protocol.decision import ROLL_FOR_ME, Command
from game.protocol.events import Roll
from game.review.stills import develop
from game.rulesets import RULESET_IDS
from game.rulesets.impulses.components import Injuries
from game.storage.battles import last_unfinished
from tests.support.sketch import sketch

A, OPEN, HIDDEN = 1, 2, 3
YARD = """
A . . . a # . .
. . . . . # b .
. . . . . # . .
"""


@pytest.fixture(autouse=True)
def own_home(monkeypatch, tmp_path):
    monkeypatch.setenv("HALFSECOND_HOME", str(tmp_path))


def refereed(rules="impulses", text=YARD, typed=True, **given):
    state = sketch(rules, text, **given).state
    battle = referee_battle(api.Battle(state, players=("human", "human")))
    battle.set_pace(typed_dice=typed)
    return battle


def attack(battle):
    """Everyone else waits until A's first attack can be ordered. Gives the command."""
    for _ in range(60):
        asked, seat = battle.decision, battle.seat(0)
        command = asked.actor == A and asked.kind == "order" and seat.usual_attack(OPEN)
        if command and not seat.forecast(command).refusal:
            return command
        battle.submit(idle_answer(asked) or Command(ROLL_FOR_ME))
    raise AssertionError("A never gets to attack")


def up_to_the_dice(battle):
    battle.submit(attack(battle))
    while battle.decision.kind != "dice":
        battle.submit(idle_answer(battle.decision))


def enter(battle, face):
    option = battle.decision.options[0]
    battle.submit(Command(option.id, values={each.name: face for each in option.inputs}))


def told(battle, side):
    return [each.text for each in battle.seat(side).log if "referee" in each.text]


@pytest.mark.parametrize("rules", RULESET_IDS)
def test_a_modifier_is_in_the_preview_and_the_roll_and_is_then_used_up(rules):
    battle = refereed(rules, "A a . .", A={"facing": "east"})
    command = attack(battle)
    usual = battle.seat(0).forecast(command).odds
    figure_rulings.add_modifier(battle, A, " Grit in  the eye", "−2", lasting=False)
    odds = battle.seat(0).forecast(command).odds
    assert (odds.modifiers[-1].name, odds.modifiers[-1].value) == ("Grit in the eye", -2)
    assert odds.needs != usual.needs
    up_to_the_dice(battle)
    assert odds.needs in battle.decision.why
    battle.submit(Command(ROLL_FOR_ME))
    roll = next(each for each in battle.seat(0).log if isinstance(each, Roll) and each.figure == A)
    assert (roll.modifiers, roll.chance) == (odds.modifiers, odds.chance)
    assert figure_rulings.modifiers(battle, A) == []


def test_a_modifier_turns_a_miss_into_a_hit_and_a_lasting_one_stays():
    battle = refereed(text="A" + " ." * 30 + " a")
    needed = round(100 * battle.seat(0).forecast(attack(battle)).odds.chance) - 1  # On 00–99.
    up_to_the_dice(battle)
    figure_rulings.add_modifier(battle, A, "Blessed", "+3", lasting=True)
    enter(battle, needed + 3)
    *_, first = rolls.rolls_made(battle)
    assert first.event.success
    assert figure_rulings.modifiers(battle, A) == ["Blessed +3, lasting"]
    rolls.retype(battle, first, str(needed + 4))
    assert not [*rolls.rolls_made(battle)][-1].event.success


def test_a_defenders_modifier_counts_against_a_challenge():
    battle = refereed("challenges", "A a . .")
    command = attack(battle)
    figure_rulings.add_modifier(battle, OPEN, "Shield wall", "20", lasting=False)
    assert battle.seat(0).forecast(command).odds.chance == 0
    up_to_the_dice(battle)
    battle.submit(Command(ROLL_FOR_ME))
    assert next(rolls.rolls_made(battle)).event.chance == 0
    assert figure_rulings.modifiers(battle, OPEN) == []


@pytest.mark.parametrize("high", [True, False])
def test_a_plug_ins_own_trial_is_eased_whichever_way_it_reads(high):
    class Half(Trial, frozen=True):
        dice = ((1, 6),)

        def passes(self, faces):
            return (faces[0] > 3) == high

    assert chance_of(Half().eased(1)) == pytest.approx(4 / 6)


@pytest.mark.parametrize(
    ("name", "value"), [("", "1"), ("x" * 31, "1"), ("a", "1.5"), ("a", "101")]
)
def test_a_bad_modifier_is_refused(name, value):
    with pytest.raises(Refused, match="modifier"):
        figure_rulings.add_modifier(refereed(), A, name, value, lasting=True)


def test_a_roll_that_was_made_for_him_is_taken_back_and_comes_up_afresh():
    battle = refereed(typed=False, fog=True, seed=4)
    battle.submit(attack(battle))
    while not any(rolls.rolls_made(battle)):
        battle.submit(idle_answer(battle.decision))
    *_, shot = rolls.rolls_made(battle)
    rolls.take_back(battle, shot)
    assert (battle.decision.kind, battle.decision.actor) == ("dice", A)
    assert not any(isinstance(each, Roll) for each in battle.seat(0).log)
    assert told(battle, 0) == [
        f"The referee takes back a roll of {shot.faces} ({shot.event.title})."
    ]
    battle.submit(Command(ROLL_FOR_ME))
    assert [*rolls.rolls_made(battle)][-1].faces != shot.faces


@pytest.mark.parametrize("written", ["", "1 2", "100", "-1", "ten", "9" * 5000])
def test_bad_dice_change_nothing(written):
    battle = refereed()
    up_to_the_dice(battle)
    enter(battle, 99)
    before = battle.now
    with pytest.raises(Refused):
        rolls.retype(battle, next(rolls.rolls_made(battle)), written)
    assert battle.now is before


@pytest.mark.parametrize("rules", RULESET_IDS)
def test_removing_the_wound_that_felled_a_figure_leaves_the_other(rules):
    battle = refereed(rules, typed=False)
    place = battle.terms.wound.location or figures.wound_locations(battle, OPEN)[0]
    figures.wound(battle, OPEN, 1, place)
    scratched = battle.state.get(OPEN, Health)
    figures.wound(battle, OPEN, 5000, place)
    assert scratched.state == "up" != battle.state.get(OPEN, Health).state
    figure_rulings.remove_wound(battle, OPEN, 1)
    assert battle.state.get(OPEN, Health) == scratched


def test_a_limb_comes_back_with_its_wound():
    battle = refereed(typed=False)
    shin = next(each for each in figures.wound_locations(battle, OPEN) if "thigh bone" in each)
    figures.wound(battle, OPEN, 200, shin)
    assert battle.state.get(OPEN, Injuries).disabled
    figure_rulings.remove_wound(battle, OPEN, 0)
    assert not battle.state.get(OPEN, Injuries).disabled


def test_the_fog_runs_and_only_rulings_on_the_seen_are_told():
    battle = refereed(fog=True)
    assert battle.view.figure(HIDDEN)
    figure_rulings.add_modifier(battle, HIDDEN, "Patient", "5", lasting=True)
    figure_rulings.set_sight(battle, HIDDEN, "hidden")
    assert (battle.seat(0).view.figure(HIDDEN), told(battle, 0)) == (None, [])
    figure_rulings.set_sight(battle, HIDDEN, "revealed")
    assert battle.seat(0).view.figure(HIDDEN).last_seen is None
    figure_rulings.set_sight(battle, OPEN, "hidden")
    assert battle.seat(0).view.figure(OPEN).last_seen is not None
    assert told(battle, 0) == ["The referee reveals b to Blue.", "The referee hides a from Blue."]
    figures.set_pose(battle, OPEN, replace(battle.state.pose(OPEN), cell=(2, 1)))
    assert battle.seat(0).view.figure(OPEN).pose.cell == (4, 0)
    figure_rulings.set_sight(battle, OPEN, "by sight")
    assert battle.seat(0).view.figure(OPEN).pose.cell == (2, 1)


def test_rulings_are_saved_and_a_roll_can_be_taken_back_next_week():
    battle = refereed(fog=True)
    work = KeptWork(battle)
    figure_rulings.set_sight(battle, HIDDEN, "revealed")
    figure_rulings.add_modifier(battle, A, "Blessed", "3", lasting=True)
    up_to_the_dice(battle)
    enter(battle, 99)
    rolls.retype(battle, next(rolls.rolls_made(battle)), "98")
    battle.set_player(1, "elite")
    work.save()
    assert last_kept() is None  # The lab does not offer it to whoever sits down next.
    saved = api.load(last_unfinished().path)
    develop(saved)
    replayed = saved.recording.state_at(len(saved.recording.frames) - 1, saved.state)
    assert [e.text for e in replayed.history.logs[0] if "referee" in e.text] == told(battle, 0)
    again = taken_up(saved).sandbox
    assert (again.arrangement, again.digest()) == (battle.arrangement, battle.digest())
    rolls.take_back(again, next(rolls.rolls_made(again)))
    assert len(told(again, 0)) == 4


def test_from_the_lab_the_fog_comes_back_over_what_was_played_without_it():
    sandbox = open_lab("safe_house")
    for _ in range(2):
        battle = referee_position(sandbox)
        assert len(battle.seat(0).view.figures) < len(battle.view.figures)
        unseen = {
            each.id for each in battle.view.figures if figure_rulings.is_unseen(battle, each.id)
        }
        assert not unseen & {getattr(each, "figure", None) for each in battle.seat(0).log}
        figures.wound(sandbox, max(unseen), 1, "")


def test_editing_the_scenario_does_not_lift_the_fog():
    battle = refereed(fog=True)
    draft = ScenarioDraft(battle)
    draft.put(("title",), "Another")
    draft.check()
    assert battle.title == "Another"
    assert [each.name for each in battle.seat(0).view.figures] == ["A", "a"]
