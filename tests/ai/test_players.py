import pytest

import game
from game.ai import Advice, memory
from game.api import RULESET_IDS
from game.errors import BadInput
from game.protocol.events import Note
from tests.ai.asking import ROOMS, idle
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
    thinking = player.think(seat)
    assert next(thinking) is None
    with pytest.raises(StopIteration) as finished:
        next(thinking)
    told = finished.value.value
    assert isinstance(told, Advice)
    assert told.command == player.choose(seat)


@pytest.mark.parametrize(
    ("rules", "level"),
    [*((rules, "veteran") for rules in RULESET_IDS), ("moments", "recruit"), ("impulses", "elite")],
)
def test_a_player_with_no_past_answers_as_one_that_has_played_throughout(rules, level):
    """So a battle goes the same way after it is loaded. Every answer has a one-line reason."""
    battle = skirmish(rules)
    for number, (decision, command) in enumerate(decisions(battle, (level, "charger"), seed=2)):
        if decision.side == 0 and number % 3 == 0:
            told = game.player(level, 2).advise(battle.asked)
            assert told.command == command
            assert told.reason
            assert "\n" not in told.reason
    assert not battle.result.timed_out


def test_a_search_goes_on_the_same_way_after_loading(tmp_path):
    battle, player = sketch("impulses", ROOMS, fog=True), game.player("veteran")
    searches = 0
    while not battle.sees("A", "a"):
        if battle.decision.side == 1:
            battle.submit(idle(battle))
            continue
        battle.save(tmp_path / "battle.json")
        command, searches = player.choose(battle.asked), searches + 1
        assert game.player("veteran").choose(game.load(tmp_path / "battle.json").seat(0)) == command
        battle.submit(command)
    assert searches > 1


@pytest.mark.parametrize("rules", [each for each in RULESET_IDS if each != "challenges"])
@pytest.mark.parametrize("level", LEVELS)
def test_where_an_unseen_enemy_is_makes_no_difference(rules, level):
    def order(hideout):
        battle = sketch(rules, f"A . . . # {hideout}\n. . . . # . . .\n. . . . + . . .", fog=True)
        while battle.decision.side != 0:
            battle.order(next(o.id for o in battle.decision.enabled if o.intent == "wait"))
        return game.player(level).choose(battle.asked)

    assert order("a . .") == order(". . a")


def test_what_happened_before_a_restart_is_not_recent():
    log = [Note(tick=tick) for tick in (0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3)]
    assert [event.tick for event in memory.since(log, 2)] == [3, 2]
