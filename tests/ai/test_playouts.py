"""The elite's playing out of fights with no places."""

from random import Random

import numpy as np
import pytest

import game
from game.ai.judgement import judgement
from game.ai.matchups import Matchups
from game.ai.playout import Playout
from game.ai.script import scripted
from game.protocol.affray import ROUND, Affray, Fighter, Ploy
from game.protocol.decision import Command
from game.rulesets.challenges.armoury import KINDS
from game.work import finish
from tests.ai.asking import a, advice
from tests.ai.test_attrition import hurt
from tests.support.sketch import sketch

HITS = np.array([[[0, 0], [1, 0]]])  # One stage, and one throw of the two ends it.
SURE = np.array([[[0, 0], [0, 0]]])


def duellist(figure, at, *targets, late=0, results=HITS, has_acted=False):
    ploys = tuple(
        Ploy(Command("hit", each), at + late, np.arange(2), results, True) for each in targets
    )
    return Fighter(figure, 1, np.array([0.0, 1.0]), np.zeros(2, int), at, has_acted, ploys)


def share_won(own, foes, marks=()):
    matchups = Matchups(Affray((*own, *foes), np.arange(2)), own)
    script = finish(scripted(matchups, judgement("elite").playouts, dict(marks)))
    playout = Playout(script, own[0].ploys[:1], 20_000, np.random.default_rng(1))
    return finish(playout.wins(20)).mean()


@pytest.mark.parametrize(
    ("actor", "foe", "share"),
    [
        # Turn about at evens: p = 1/2 + p/4.
        (duellist(1, 10, 2), duellist(2, 20, 1), 2 / 3),
        # After the actor's blow and the foe's, each round goes to the dice: 1/2 + 1/4 of a half.
        (duellist(1, 10, 2), duellist(2, 10, 1), 5 / 8),
        # A blow that falls later in the round, or in the next, lets the foe strike first.
        (duellist(1, 10, 2, late=20), duellist(2, 20, 1), 1 / 3),
        (duellist(1, 10, 2, late=ROUND), duellist(2, 20, 1), 1 / 3),
        (duellist(1, 10, 2, late=20), duellist(2, 20, 1, has_acted=True), 2 / 3),
        # Two blows before the first slow one falls, and then turn about: 3/4 + 1/4 of a third.
        (duellist(1, 10, 2), duellist(2, 20, 1, late=ROUND), 5 / 6),
    ],
)
def test_a_duel_is_won_as_often_as_its_odds_say(actor, foe, share):
    assert share_won([actor], [foe]) == pytest.approx(share, abs=0.012)


@pytest.mark.parametrize(("mark", "share"), [(1, 0), (2, 1)])
def test_a_foe_keeps_to_the_target_that_he_has(mark, share):
    """The actor's sure blow falls after the foe's, and its friend is harmless."""
    harmless = np.array([[[0, 0], [1, 1]]])
    own = [duellist(1, 10, 3, late=20, results=SURE), duellist(2, 40, 3, results=harmless)]
    assert share_won(own, [duellist(3, 20, 1, 2, results=SURE)], {3: mark}) == share


def test_the_elite_shoots_the_bruiser_whom_its_friends_can_hardly_hurt():
    """A bruiser parries at 8 and takes a shot at 6. The gunhand dodges everything at 7."""
    kinds = map(a, ("gunhand", "bruiser", "knife_fighter") * 2)
    battle = sketch("challenges", "A B C . a b c", **dict(zip("ABCabc", kinds, strict=True)))
    hurt(battle, "b", "lethal", 2)
    assert advice(battle, level="elite").command.figure == battle.id("b")


def test_the_elite_does_not_argue_with_a_man_whom_a_friend_is_stabbing():
    """Wounded, it is likelier to win an argument than to hit, but the two tracks do not add up."""
    friends = {"A": a("gunhand"), "B": a("knife_fighter")}
    battle = sketch("challenges", "A B . a", a=a("knife_fighter"), **friends)
    hurt(battle, "A", "lethal", 4)
    assert advice(battle, level="veteran").command.option == "mental"
    assert advice(battle, level="elite").command.option == "ranged"


def test_the_elite_asks_to_choose_again_and_says_how_often_it_would_win():
    battle = sketch("challenges", "A . a b", A=a("gunhand"), a=a("mage"), b=a("courier"))
    given = advice(battle, level="elite")
    assert not battle.asked.forecast(given.command).repeats
    assert given.reason.endswith("% of imagined fights")
    assert given == finish(game.player("elite", seed=7).think(battle.asked))


def test_an_objective_comes_before_playing_the_fight_out():
    battle = game.start("alley_brawl", 1)
    elite, reasons = game.player("elite"), []
    while battle.decision:
        given = finish(elite.think(battle.seat(battle.decision.side)))
        reasons.append(given.reason)
        battle.submit(given.command)
    assert reasons
    assert not any("imagined" in reason for reason in reasons)


def odd_figure(dice):
    names = ("offense", "dexterity", "stamina", "wits", "willpower", "brawl", "dodge", "occult")
    return {
        **{name: dice.choice((0, 2, 10)) for name in names},
        "initiative": {kind: dice.choice((1, 8.5, 15.99)) for kind in KINDS},
        "melee_weapon": dice.choice(("", "knife", "maul")),
        "rotes": dice.sample(("lightning", "mend", "doom", "sidestep"), dice.randrange(3)),
    }


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(6))
def test_any_figures_can_be_played_out(seed):
    dice = Random(seed)
    armoury = {
        "weapons": {
            "maul": {"name": "maul", "use": "melee", "damage": 20},
            "dread": {"name": "dread", "use": "rote", "damage": 1, "harm": "composure"},
        },
        "rotes": {"doom": {"name": "Doom", "effect": "harm", "weapon": "dread", "paradox": 20}},
    }
    letters = "ABC"[: dice.randint(1, 3)] + "abcd"[: dice.randint(1, 4)]
    figures = {letter: odd_figure(dice) for letter in letters}
    battle = sketch("challenges", " ".join(letters), seed=seed, armoury=armoury, **figures)
    elite, reasons = game.player("elite"), []
    while battle.decision and len(reasons) < 8:
        given = finish(elite.think(battle.asked))
        reasons.append(given.reason)
        battle.submit(given.command)
    assert any("imagined" in reason for reason in reasons)
