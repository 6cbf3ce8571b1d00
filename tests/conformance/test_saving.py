"""Any pause can be saved, and the same seed gives the same battle."""

import pytest

import game
from game.engine.components import Pace
from tests.support.play import decisions, play_out

PLAYERS = ("charger", "random")


def ask_about_everything(battle):
    for figure in battle.state.figures():
        view = battle.seat(battle.state.side_of(figure)).view
        for standing in view.figure(figure).look.standing:
            if "always" in [choice.id for choice in standing.choices]:
                battle.set_standing(figure, standing.id, "always")


@pytest.mark.parametrize("typed_dice", [False, True])
def test_a_battle_reloaded_at_every_pause_goes_the_same_way(skirmish, tmp_path, typed_dice):
    straight, reloaded = (skirmish(pace=Pace(typed_dice=typed_dice)) for _ in range(2))
    ask_about_everything(straight)
    ask_about_everything(reloaded)
    for number, (decision, command) in enumerate(decisions(straight, PLAYERS)):
        if number < 40 or decision.kind == "reaction":
            reloaded.save(tmp_path / "pause.json")
            reloaded = game.load(tmp_path / "pause.json")
        assert reloaded.decision == decision
        reloaded.submit(command)
    assert reloaded.digest() == straight.digest()


def test_the_seed_decides_the_battle(skirmish):
    first, again, other = (play_out(skirmish(seed=seed), PLAYERS) for seed in (7, 7, 8))
    assert first.seat(0).log == again.seat(0).log != other.seat(0).log
    assert first.digest() == again.digest()


def test_undo_restores_the_battle_exactly(skirmish):
    battle, players, undone = skirmish(), [game.player("random", 1)] * 2, 0
    while battle.decision and undone < 8:
        side, before = battle.decision.side, battle.digest()
        command = players[side].choose(battle.seat(side))
        battle.submit(command)
        if battle.can_undo(side):
            battle.undo(side)
            assert battle.digest() == before
            battle.submit(command)
            undone += 1
    assert undone
