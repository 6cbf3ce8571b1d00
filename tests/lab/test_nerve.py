"""Setting nerve in the lab."""

from game.engine.nerve import reading
from game.lab import figures, outfitting
from game.lab.opening import practice_ground
from game.lab.overlays import KINDS
from game.lab.overlays.base import Query
from game.lab.probe import Probe
from game.lab.slices import finish


def test_a_game_master_can_shake_a_figure_see_its_odds_and_make_it_fearless():
    sandbox = practice_ground("beats")
    figure = sandbox.state.figures()[0]
    figures.set_nerve(sandbox, figure, 40)
    assert reading.state_of(sandbox.state, figure) == "shaken"
    overlay = finish(KINDS["nerve"].overlay(Probe(sandbox, figure), Query()))
    assert overlay.marks[sandbox.state.cell(figure)].text == "40%"
    outfitting.set_trait(sandbox, figure, "nerve", "fearless")
    assert reading.shaken_term(sandbox.state, figure).value == 0
