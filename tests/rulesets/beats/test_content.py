import pytest

import game
from game.rulesets.beats.ruleset import Beats
from game.ui.kit.fonts import has_icon
from tests.rulesets.beats.street import fight
from tests.support.play import decisions, play_out
from tests.support.sketch import sketch


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"A": {"weapons": ["batt"]}}, "Did you mean 'bat'"),
        ({"A": {"armour": "tinfoil"}}, "no armour called 'tinfoil'"),
        ({"A": {"agility": 0}}, "agility"),
        ({"A": {"speed": 3}}, "speed"),
        ({"options": {"stance": True}}, "stance"),
        ({"armoury": {"unarmed": "pistol"}}, "a gun"),
        ({"armoury": {"weapons": {"bat": {"range": 9}}}}, "'bat' is not a gun"),
        ({"armoury": {"weapons": {"bat": {"skill": "firearms"}}}}, "Give it `range`"),
    ],
)
def test_bad_input_names_its_cause(given, message):
    with pytest.raises(game.BadInput, match=message):
        fight(**given)


def test_every_weapon_has_an_icon():
    weapons = fight().state.rules.armoury.weapons.values()
    assert [weapon.icon for weapon in weapons if not has_icon(weapon.icon)] == []


@pytest.mark.parametrize("name", ["spectre", "turf_war"])
def test_a_scenario_starts_within_twelve_cells_and_is_fought_to_a_finish(name):
    battle = game.start(name, seed=1)
    state = battle.state
    for figure in state.figures():
        ranges = (
            state.grid.steps(state.cell(figure), state.cell(e)) for e in state.enemies(figure)
        )
        assert min(ranges) <= 12
    assert not play_out(battle, ("charger", "charger")).result.timed_out


@pytest.mark.parametrize("grid", ["hex", "square"])
@pytest.mark.parametrize("seed", [1, 2])
def test_every_option_at_once_plays_out_and_cites_its_cards(grid, seed):
    text = """
        A . . # . . a
        B . = + . , b
        C . . # % . c
    """
    kinds = ("spectre", "trooper", "bystander", "master", "marksman", "boss")
    figures = {letter: {"type": kind} for letter, kind in zip("ABCabc", kinds, strict=True)}
    settings = {"fog": True, "options": {"facing": True}, "time_limit": 48}
    battle = sketch("beats", text, grid=grid, seed=seed, **settings, **figures)
    for decision, _ in decisions(battle, ("random", "charger"), seed):
        assert all(has_icon(option.icon) for option in decision.options)
        assert {o.rule for o in decision.options} <= Beats.cards().keys()
        assert battle.asked.timeline.lanes
    assert {e.rule for e in battle.state.history.since(0) if e.text} <= Beats.cards().keys()
