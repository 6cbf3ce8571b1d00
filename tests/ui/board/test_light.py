import pytest
from msgspec.structs import replace

from game import api
from game.engine import fire
from game.ui.board.ground import DimRegion, GroundView
from game.ui.board.playback import Playback
from game.ui.board.regions import landmarks
from tests.support.sketch import sketch
from tests.ui.board.easel import Easel


@pytest.mark.parametrize(("name", "light"), [("dusk_ambush", "dusk"), ("crossroads", "day")])
def test_the_ground_is_tinted_unless_it_is_day(name, light):
    view = api.start(name, seed=1).seat(0).view
    assert view.light == light
    assert any(isinstance(each, DimRegion) for each in landmarks(view)) == (light != "day")


def brightness_of(battle, light, *cells):
    easel, view = (
        Easel(battle),
        replace(battle.seat(0).view, light=light, figures=(), board=battle.state.board),
    )
    easel.draw(view, Playback(view, 0))
    return [sum(easel.canvas.surface.get_at(easel.camera.centre(cell))[:3]) for cell in cells]


def test_by_night_a_fire_lights_the_ground_as_far_as_a_wall():
    battle = sketch("impulses", "A . . , # . a", fog=False, options={"breakage": True})
    near, behind = (1, 0), (5, 0)
    dark = brightness_of(battle, "no_moon", near, behind)
    fire.ignite(battle.state, [(3, 0)], 30)
    lit = brightness_of(battle, "no_moon", near, behind)
    assert (lit[0] > dark[0] + 10, lit[1] == dark[1]) == (True, True)


def test_a_tile_that_glows_is_a_lamp():
    battle = api.start("beasts_in_the_camp", seed=1)
    [lamp] = GroundView(battle.art).scenery.lamps
    assert (lamp.reach, battle.state.board.terrain(lamp.cell).kind) == (4, "rubble")
