"""Those who come through a battle can fight another."""

from msgspec.structs import replace

import game
from game.content.catalogue import prepare
from game.engine.components import Health
from game.lab.opening import open_lab
from game.lab.survivors import save_survivors
from game.muster.rosters import load_roster, rosters_for
from game.ui.replay.entrances import open_report
from tests.support.play import play_out
from tests.ui.input_driver import Hands

YARD = """
title = "Yard"
ruleset = "impulses"
sketch = "A B C D E . b"
armoury.weapons.akm.name = "Old faithful"

[[sides]]
name = "Police"
figures = [
    { name = "Dead", at = "A" },
    { name = 'Søren "Red"', type = "scout", weapon = "akm", at = "B" },
    { name = "Away", type = "officer", at = "C" },
    { name = "Clerk", conduct = "cower", at = "D" },
    { name = "Still held", held = true, at = "E" },
]

[[sides]]
figures = [{ type = "irregular", at = "b" }]
"""


def test_survivors_keep_their_names_gear_and_parts_in_a_scenario_and_a_custom_battle(tmp_path):
    (path := tmp_path / "yard.toml").write_text(YARD, encoding="utf-8")
    sandbox, first = open_lab(path), prepare(path).setup
    state = sandbox.draft()
    for figure, fate in zip(state.figures(), ("dead", "down", "gone"), strict=False):
        state.put(figure, replace(state.get(figure, Health), state=fate))
    sandbox.edit(state)
    roster = save_survivors(sandbox, 0)
    sides = f'[{{ roster = "{roster.stem}" }}, {{ figures = [{{}}] }}]'
    path.write_text(f'title = "Next"\nruleset = "impulses"\nmap = "ford"\nsides = {sides}')
    second, company = prepare(path).setup, load_roster(roster, "impulses", 0)
    wanted = [(each.name, each.traits, each.conduct) for each in first.recruits[1:4]]
    assert [(e.name, e.traits, e.conduct) for e in second.recruits if e.side == 0] == wanted
    assert [(each.name, each.traits, each.conduct) for each in company.figures] == wanted
    assert second.armoury["weapons"]["akm"]["name"] == "Old faithful"


def test_the_report_saves_the_winners():
    battle = play_out(game.start("duel_of_masters", seed=1), ("charger", "charger"))
    winners, hands = battle.state.setup.sides[battle.result.winner], Hands()
    open_report(hands.window, hands.app, battle)
    hands.window.draw()
    hands.tap("Survivors", f"Save {winners}")
    assert list(rosters_for(battle.state.rules.id).values()) == [winners]
