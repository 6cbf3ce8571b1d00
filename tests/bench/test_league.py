from itertools import product
from random import Random

import msgspec
import pytest
import tomli

from benchmarks.league import tune
from benchmarks.league.__main__ import main
from benchmarks.league.fixtures import paired
from benchmarks.league.places import WITH_POSITIONS, places_in
from benchmarks.league.tricks import TRICKS, Trickster
from game.ai.weights import Weights
from game.data import ASSETS
from tests.support.sketch import sketch


def first_order(trick, ruleset, rows, **figures):
    battle = sketch(ruleset, rows, **figures)
    seat = battle.seat(battle.decision.side)
    command = Trickster(TRICKS[trick], 0).choose(seat)
    return seat.decision.option(command.option).intent, seat.forecast(command)


@pytest.mark.parametrize("ruleset", WITH_POSITIONS)
def test_every_trick_gives_a_legal_order(ruleset):
    for trick in TRICKS:
        assert first_order(trick, ruleset, "A . . . . b")[1].refusal is None, trick


def test_a_camper_fires_in_the_first_impulse_or_else_lies_flat():
    intent, told = first_order("camp", "impulses", "A . . . . b")
    assert (intent, told.done_at) == ("attack", 1)
    assert first_order("camp", "impulses", "A . . # . b")[1].pose.stance == "prone"


def test_each_seed_is_played_from_both_sides_at_one_place():
    assert list(paired("xy", 4)) == [("x", 0, 0), ("x", 0, 1), ("y", 1, 0), ("y", 1, 1)]


@pytest.mark.parametrize("ruleset", WITH_POSITIONS)
def test_no_place_that_is_kept_out_is_tuned_on(ruleset):
    assert {*places_in(ruleset, ["tuning"])}.isdisjoint(places_in(ruleset, ["kept-out"]))


def test_the_tuner_changes_a_figure_in_its_table_and_nothing_else():
    text = "# Why.\ncaution = 0.9  # So.\nfoes = 4\n\n[facing]\ncaution = 0.3\n"
    assert tune.tunable(text) == {"caution": 0.9, "facing.caution": 0.3}
    assert tune.rewritten(text, {"facing.caution": 0.5}) == text.replace("0.3", "0.5")


def test_a_level_with_every_weight_moved_still_reads():
    text = (ASSETS / "ai" / "elite.toml").read_text(encoding="utf-8")
    usual = tune.tunable(text)
    tuned = tune.rewritten(text, tune.moved(usual, [-0.5] * len(usual)))
    assert all(value < usual[name] for name, value in tune.tunable(tuned).items())
    assert msgspec.convert(tomli.loads(tuned), Weights).caution < usual["caution"]


def test_an_unknown_place_is_refused_before_any_battle(capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["--places", "nowhere"])
    assert stopped.value.code == 2 and "nowhere" in capsys.readouterr().err


def test_the_tuner_shares_a_few_battles_among_all_the_rulesets_and_plays_both_sides():
    battles = list(tune.schedule(WITH_POSITIONS, ["veteran", "camp"], 8, Random(1)))
    assert sorted((rules, side) for rules, *_, side in battles) == sorted(
        product(WITH_POSITIONS, (0, 1))
    )
    assert all(place in places_in(rules, ["tuning"]) for rules, place, *_ in battles)
