import pytest

from game.engine.components import Health, Position, Weapon
from game.engine.lasting import lasting
from tests.support.sketch import sketch


def counted():
    calls = []

    @lasting
    def damage(scene, figure):
        calls.append(figure)
        return scene.get(figure, Health).damage

    return damage, calls


def test_a_reading_is_worked_out_again_only_when_what_it_read_has_changed():
    table, (damage, calls) = sketch("moments", "A . b").table, counted()
    figure = table.figures()[0]
    assert damage(table, figure) == 0
    table.put(figure, Position((1, 0), 0))
    assert (damage(table, figure), damage(table.known(0), figure), len(calls)) == (0, 0, 1)
    table.put(figure, Health(damage=3))
    assert (damage(table, figure), len(calls)) == (3, 2)


def test_a_side_is_not_given_an_answer_that_was_worked_out_from_what_it_cannot_know():
    table, (damage, _) = sketch("impulses", "A # b", fog=True).table, counted()
    [hidden] = table.figures(1)
    table.put(hidden, Health(damage=3))
    assert (damage(table, hidden), damage(table.known(0), hidden)) == (3, 0)


def test_a_reading_within_a_reading_passes_on_what_it_read():
    table, (damage, _) = sketch("moments", "A . b").table, counted()
    figure, doubled = table.figures()[0], lasting(lambda scene, each: 2 * damage(scene, each))
    assert (damage(table, figure), doubled(table, figure)) == (0, 0)
    table.put(figure, Health(damage=3))
    assert doubled(table, figure) == 6


def test_a_reading_of_every_entity_is_refused_since_it_could_not_be_rechecked():
    with pytest.raises(TypeError, match="must name the entities"):
        lasting(lambda scene: scene.each(Weapon))(sketch("moments", "A . b").table)
