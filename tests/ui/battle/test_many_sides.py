import pygame
import pytest

from game import BadInput, api
from game.cli.play import play
from game.ui.kit import theme
from tests.support.sketch import sketch
from tests.ui.input_driver import Hands

FIELD = "A . . . B\n. . . . .\n. . C . ."


def shows(hands, colour):
    return pygame.mask.from_threshold(hands.window.surface, colour, (6, 6, 6)).count() > 100


@pytest.mark.parametrize("players", [("charger", "charger", "human"), ("human",) * 3])
def test_a_three_sided_battle_is_drawn_and_played_to_its_report(players):
    battle = sketch("moments", FIELD, sides="ABC", time_limit=12)
    hands, adviser, played = Hands.at(battle, players), api.player("charger"), set()
    assert [shows(hands, colour) for colour in theme.SIDE_COLOURS[:3]] == [True] * 3
    while decision := hands.session.decision:
        played.add(decision.side)
        command = adviser.choose(hands.session.seat)
        if decision.kind == "reaction":
            command = decision.default
        hands.give(command)
        hands.settle()
        assert hands.session.decision is not decision
    assert played == {side for side, player in enumerate(players) if player == "human"}
    assert hands.session.seat.view.result
    hands.press(pygame.K_RETURN)
    hands.settle()
    assert len(hands.window.screen.report.strength) == 3


def test_the_play_command_takes_a_player_for_each_side_of_a_save(tmp_path, monkeypatch):
    path, seated = tmp_path / "three.save", []
    sketch("moments", FIELD, sides="ABC").save(path)
    monkeypatch.setattr("game.ui.launch.run_battle", lambda battle, players: seated.append(players))
    play(str(path))
    play(str(path), "elite,human,human")
    assert seated == [("human", "veteran", "veteran"), ("elite", "human", "human")]
    with pytest.raises(BadInput, match="3 names"):
        play(str(path), "human,elite")


def test_a_figure_s_sheet_says_whether_it_is_an_ally_an_enemy_or_neutral():
    given = {"sides": "ABCD", "alliances": ((0, 1),), "neutral": (2,)}
    battle = sketch("moments", "A . . B . . C . . D", options={"initiative": "ambush"}, **given)
    hands = Hands.at(battle, ("human",) * 4)
    for letter, words in (("B", "Orange, ally"), ("C", "Violet, neutral"), ("D", "Aqua, enemy")):
        hands.click(hands.over(battle.marks[letter]), button=3)
        hands.window.draw()
        assert any(words in str(spot.tip) for spot in hands.window.canvas.spots)
