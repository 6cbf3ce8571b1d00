import game
from game.rulesets.action_points import lanes


def test_the_timeline_stands_at_whoever_is_acting_after_an_ambush_has_changed_the_order():
    battle, player = game.start("the_witness", seed=2), game.player("veteran", 2)
    while battle.state.tick < 2:
        decision, state = battle.decision, battle.state
        if decision.kind == "order":
            start, end = lanes.present(state)
            assert start < state.tick + lanes.middle(state, decision.actor) < end
        battle.submit(player.choose(battle.seat(decision.side)))
    assert "Garrick" in map(battle.state.name, battle.state.figures())
