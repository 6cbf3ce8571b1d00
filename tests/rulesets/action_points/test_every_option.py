"""Random play with everything switched on, which the conformance suite's plain fight leaves off."""

import msgspec
import pytest

import game
from tests.support.cards import cited_rules
from tests.support.play import decisions, play_out
from tests.support.sketch import YARD, sketch

CAST = dict(
    zip("ABCabc", ("druid", "detective", "fighter", "bruiser", "poacher", "wizard"), strict=True)
)


def melee(grid, seed):
    figures = {letter: {"type": kind, "hp": 12} for letter, kind in CAST.items()}
    options = {"facing": True, "restarts": 1, "order": "pairs"}
    return sketch(
        "action-points",
        YARD,
        grid=grid,
        seed=seed,
        fog=True,
        time_limit=6,
        options=options,
        **figures,
    )


@pytest.mark.parametrize("grid", ["hex", "square"])
@pytest.mark.parametrize("players", [("random", "charger"), ("charger", "random")])
def test_every_pause_can_be_shown_saved_and_imagined(grid, players, tmp_path):
    battle = melee(grid, seed=1)
    for number, (decision, command) in enumerate(decisions(battle, players)):
        for seat in (battle.seat(0), battle.seat(1)):
            sheets = [seat.sheet(figure.id) for figure in seat.view.figures]
            shown = [decision, seat.forecast(command), seat.view.figures, seat.timeline, sheets]
            assert set(cited_rules(msgspec.to_builtins(shown))) <= set(seat.cards)
        if decision.kind == "reaction" or number % 20 == 0:
            battle.save(tmp_path / "pause.json")
            assert game.load(tmp_path / "pause.json").digest() == battle.digest()
            assert battle.asked.imagine(1).decision.prompt == decision.prompt
    assert set(cited_rules(msgspec.to_builtins(battle.seat(0).log))) <= set(battle.seat(0).cards)


def test_a_battle_imagined_under_fog_plays_to_an_end():
    battle = game.start("warehouse", 1)
    for number, (decision, _) in enumerate(decisions(battle, ("charger", "charger"))):
        if number in (0, 12):
            assert play_out(battle.seat(decision.side).imagine(1), ("charger", "random")).result
