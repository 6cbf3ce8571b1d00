import pytest

from game import api
from game.ui.board.ground import DimRegion
from game.ui.board.regions import landmarks


@pytest.mark.parametrize(("name", "light"), [("dusk_ambush", "dusk"), ("crossroads", "day")])
def test_the_ground_is_tinted_unless_it_is_day(name, light):
    view = api.start(name, seed=1).seat(0).view
    assert view.light == light
    assert any(isinstance(each, DimRegion) for each in landmarks(view)) == (light != "day")
