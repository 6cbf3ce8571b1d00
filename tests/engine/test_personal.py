from itertools import islice, permutations

from game.engine.components import BATTLE, Clock, Health
from game.engine.knowledge import Knowledge
from game.engine.scene import personal
from tests.support.play import decisions
from tests.support.sketch import sketch


def test_a_reading_is_worked_out_again_only_when_its_figure_or_the_tick_has_changed():
    table, calls = sketch("moments", "A . b").table, []

    @personal
    def damage(scene, figure):
        calls.append(figure)
        return scene.get(figure, Health).damage

    figure, other = table.figures()
    assert damage(table.known(0), figure) == 0
    table.put(other, Health(damage=5))
    assert (damage(table.known(0), figure), len(calls)) == (0, 1)
    table.put(figure, Health(damage=3))
    assert (damage(table.known(0), figure), len(calls)) == (3, 2)
    table.put(BATTLE, Clock(table.tick + 1))
    assert (damage(table.known(0), figure), len(calls)) == (3, 3)


def test_answers_that_were_handed_on_give_the_prospects_of_fresh_knowledge():
    battle, harms = sketch("moments", "A a .\nB . b"), set()
    for _ in islice(decisions(battle, seed=1), 60):
        table = battle.table
        scenes = table.known(0), Knowledge(table, table.world.contents(), 0)
        for pair in permutations(table.figures(), 2):
            kept, fresh = (table.rules.prospect(s, *pair, *map(s.pose, pair)) for s in scenes)
            assert kept == fresh
            harms.add(kept.harm)
    assert len(harms) > 3
