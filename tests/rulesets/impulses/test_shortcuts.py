"""The quick ways to a lane's bars and to a short route give what the long ways do."""

from itertools import islice

import pytest

from game.engine import routes
from game.engine.components import Order
from game.protocol.decision import Command
from game.rulesets.impulses.actions.conduct import conduct_of
from game.rulesets.impulses.movement import tariff_of
from tests.support.play import decisions
from tests.support.sketch import sketch


def test_a_lane_shows_the_bars_of_the_forecast_for_carrying_on():
    seen = set()
    for seed in range(6):
        battle = sketch("impulses", "A . . = . . . . a\nB . . . . . = . b")
        for _ in islice(decisions(battle, seed=seed), 40):
            known = battle.table.known(0)
            for figure, order in known.each(Order):
                conduct, asked = conduct_of(known, order), (known, figure, order.command)
                assert conduct.remaining_bars(*asked) == conduct.remainder(*asked).bars
                seen.add(order.command.option)
    assert seen >= {"move", "fire", "watch", "hold"}


@pytest.mark.parametrize("likely", [1, 4, 100])
def test_a_route_is_the_same_whatever_it_was_likely_to_cost(likely):
    table = sketch("impulses", "A # . .\n. # . .\n. # . .\n. . . b").table
    figure, command = table.figures()[0], Command("move", cell=(2, 0))
    way = table, figure, tariff_of(table, figure, "standing"), command
    assert routes.cost_of(routes.plan(*way)) > 4
    assert routes.plan(*way, likely) == routes.plan(*way)
