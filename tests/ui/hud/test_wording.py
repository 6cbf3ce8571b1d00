import pytest

from game import api
from tests.support.firefight import fight
from tests.support.play import play_out


@pytest.mark.parametrize("grid", ["hex", "square"])
def test_a_soldiers_sheet_counts_in_cells_on_either_grid(grid):
    battle = fight("A . . a", grid)
    rows = battle.seat(0).sheet(battle.id("A")).sections[1].rows
    assert {row.name.split()[-1] for row in rows if row.name.startswith("At ")} == {"cells"}


def test_whoever_loses_a_debate_is_beaten_and_not_asleep():
    battle = play_out(api.start("the_debate", seed=2), ("charger", "charger"))
    assert {f.look.doing for f in battle.seat(0).view.figures if f.state == "down"} == {"Beaten"}
