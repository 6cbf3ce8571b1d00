"""A side's knowledge borrows from the last that it had, and must be none the worse for it."""

from itertools import islice

from game.engine.knowledge import Knowledge
from game.rulesets import ruleset
from tests.support.play import decisions
from tests.support.sketch import sketch


def test_knowledge_is_what_it_would_be_if_built_from_nothing(rules):
    battle = sketch(
        rules, "A . . # . a\n. . . # . .\nB . . . . b", fog=ruleset(rules).has_positions
    )
    state = battle.state
    for _ in islice(decisions(battle, ("charger", "random")), 60):
        for side in battle.state.setup.side_numbers:
            fresh = Knowledge.learned(state, state.world.contents(), side)
            assert state.known(side).contents() == fresh.contents()
