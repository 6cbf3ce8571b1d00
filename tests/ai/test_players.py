import pytest

import game
from game.ai import Advice
from game.ai.advice import finish
from game.api import RULESET_IDS
from game.errors import BadInput
from tests.support.play import decisions
from tests.support.sketch import sketch

LEVELS = ("recruit", "veteran", "elite")
YARD = """
    . . . , . # . . . . . .
    . A . . = # . . . . a .
    . B . . . + . = . . b .
    . . . . % . . . . . . .
"""


def skirmish(rules, **given):
    return sketch(rules, YARD, fog=rules != "challenges", **given)


def test_an_unknown_player_is_refused_by_name():
    with pytest.raises(BadInput, match="general"):
        game.player("general")


@pytest.mark.parametrize("name", game.api.PLAYERS)
def test_thinking_pauses_and_ends_in_the_same_command_as_choosing(name):
    seat, player = skirmish("moments").asked, game.player(name, 3)
    assert next(player.think(seat)) is None
    told = finish(player.think(seat))
    assert isinstance(told, Advice)
    assert told.command == player.choose(seat)


@pytest.mark.parametrize("rules", RULESET_IDS)
@pytest.mark.parametrize("level", LEVELS)
def test_a_player_with_no_past_answers_as_one_that_has_played_throughout(rules, level):
    """So a battle goes the same way after it is loaded. Every answer has a one-line reason."""
    battle = skirmish(rules)
    for number, (decision, command) in enumerate(decisions(battle, (level, "charger"), seed=2)):
        if decision.side == 0 and number % 3 == 0:
            told = finish(game.player(level, 2).think(battle.asked))
            assert told.command == command
            assert told.reason
            assert "\n" not in told.reason
    assert not battle.result.timed_out


def test_a_search_goes_on_the_same_way_after_loading(tmp_path):
    battle = game.start("farmhouse", seed=1)
    playing = decisions(battle, ("veteran", "veteran"))
    for _ in range(20):
        _, command = next(playing)
    battle.save(tmp_path / "battle.json")
    loaded = game.load(tmp_path / "battle.json")
    assert game.player("veteran", 1).choose(loaded.seat(loaded.decision.side)) == command


@pytest.mark.parametrize("rules", [each for each in RULESET_IDS if each != "challenges"])
@pytest.mark.parametrize("level", LEVELS)
def test_where_an_unseen_enemy_is_makes_no_difference(rules, level):
    def order(hideout):
        battle = sketch(rules, f"A . . . # {hideout}\n. . . . # . . .\n. . . . + . . .", fog=True)
        while battle.decision.side != 0:
            battle.order(next(o.id for o in battle.decision.enabled if o.intent == "wait"))
        return game.player(level).choose(battle.asked)

    assert order("a . .") == order(". . a")


def test_the_veteran_uses_every_kind_of_action():
    used = set()
    for name in ("warehouse", "the_chase", "beasts_in_the_camp", "spectre", "the_bomb"):
        battle = game.start(name, seed=1)
        for decision, command in decisions(battle, ("veteran", "veteran")):
            used.add(decision.option(command.option).intent)
    kinds = {"move", "attack", "stance", "prepare", "equip", "guard", "wait", "defend", "escape"}
    assert used >= kinds | {"work", "continue"}
