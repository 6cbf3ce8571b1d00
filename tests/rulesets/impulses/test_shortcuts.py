"""The quick ways to bars, routes and the victims of a burst give what the long ways do."""

from itertools import islice

import pytest

from game.board.field import cells_of
from game.engine.components import Order
from game.protocol.decision import Command
from game.rulesets.impulses import cover
from game.rulesets.impulses.actions.base import planned_of
from tests.support.play import decisions
from tests.support.sketch import sketch


def test_a_lane_shows_the_bars_of_the_forecast_for_carrying_on():
    seen = set()
    for seed in range(6):
        battle = sketch("impulses", "A . . = . . . . a\nB . . . . . = . b")
        for _ in islice(decisions(battle, seed=seed), 40):
            known = battle.state.known(0)
            for figure, order in known.each(Order):
                action, asked = planned_of(known, order), (known, figure, order.command)
                assert action.remaining_bars(*asked) == action.remainder(*asked).bars
                seen.add(order.command.option)
    assert seen >= {"move", "fire", "watch", "hold"}


@pytest.mark.parametrize("kind", ["hex", "square"])
@pytest.mark.parametrize("sweep", [0, 2, 4, 30])
def test_those_at_risk_from_a_burst_are_those_in_its_area(kind, sweep):
    crowd = ". . . B C D .\n. E F G H I .\nA J K L . . a\n. M N O P Q .\n. . . R S T ."
    battle = sketch("impulses", crowd, grid=kind)
    known, shooter = battle.state.known(0), battle.id("A")
    values = {"aim": 2, "sweep": sweep, "hold": "hip", "shots": "1"}
    command = Command("burst", battle.id("a"), values=values)
    told = known.rules.actions_by_id["burst"].forecast(known, shooter, command)
    inside = {friend for friend in known.figures(0) if known.cell(friend) in told.area}
    assert {figure for figure, _ in told.at_risk} == inside > {battle.id("J")}


@pytest.mark.parametrize("pen", [0.1, 17])
def test_a_bullet_reaches_one_cell_as_it_does_among_all(pen):
    state = sketch("impulses", "A . = . .\n. ^ . # .\n. + . . b").state
    board, at = state.board, state.pose(state.figures()[0])
    reached = {cell for cell in board.grid.cells() if not cover.out_of_reach(board, at, pen, cell)}
    assert reached == cells_of(board.grid, cover.within_reach(board, at, pen))
    assert 1 < len(reached) < len(board.ground)


def test_brief_forecasts_of_one_first_shot_still_tell_whether_more_will_follow():
    battle = sketch("impulses", "A . . . a")
    commands = (battle.command("fire", "a", shots=shots) for shots in ("keep", "1", "keep"))
    assert [battle.asked.forecast(c, brief=True).repeats for c in commands] == [True, False, True]


@pytest.mark.parametrize("weapon", ["akm", "m92f", "m24"])
@pytest.mark.parametrize("stance", ["standing", "kneeling", "prone"])
@pytest.mark.parametrize(
    "row", ["A . . . . . . . . a", "A = . . . . . . . a", "A . . ^ . . . . = a"]
)
def test_a_prospect_is_the_forecast_of_the_usual_aimed_shot(row, stance, weapon):
    shooter = {"weapon": weapon, "facing": "east"}
    battle = sketch("impulses", row, fog=False, A=shooter, a={"stance": stance, "facing": "west"})
    seen = battle.asked.prospect(battle.id("A"), battle.id("a"))
    told = battle.forecast("fire", "a", aim=4)
    assert (seen.harm, seen.down) == pytest.approx((told.harm, told.down))
    assert seen.chance == pytest.approx(told.odds.chance if told.odds else 0)
