"""Every name that the manual has shown to a script's author still means something."""

import inspect
from pkgutil import resolve_name

import pytest
from typer.main import get_command

import game
from game.cli.app import app

NAMES = """
    game:start game:load game:player game:Command game:BadInput game:Refused game.api:begin
    game:Battle.submit game:Battle.submit_because game:Battle.seat game:Battle.save
    game:Battle.digest game:Battle.record game:Battle.result
    game.simulation:simulate game.simulation:bouts game.simulation:Match game.simulation:Tally
    game.muster.opening:custom_opening game.muster.plan:Plan.with_options
    game.review.reel:Reel.track game.review.reel:Reel.take_over game.review.report:report_on
    game.review.stills:develop
    game.content.scenario:read_scenario game.content.scenario:write_scenario
    game.content.scenario:Scenario game.content.roster:Roster
    game.content.roster:read_roster game.content.roster:write_roster
    game.content.catalogue:stage_scenario game.content.tiled:art_for game.content.tiled:repainted
    game.ai:Adviser game.ai:Advice game.ui.saves.reproduce game.protocol.events
    game.protocol.seat:Seat.forecast game.protocol.seat:Seat.range_of
    game.protocol.seat:Seat.chances game.protocol.seat:Seat.imagine
"""
COMMANDS = {
    "play": "--players --seed --rules --size",
    "lab": "--rules",
    "replay": "",
    "simulate": "--players --battles --seed --swap --jobs --log --plot --json --rules --size",
    "render": "-o --plain --overlay",
    "check": "--json --rules",
    "list": "--json",
    "bench": "--only --json",
}


@pytest.mark.parametrize("name", NAMES.split())
def test_a_documented_name_can_be_imported(name):
    assert resolve_name(name) is not None


@pytest.mark.parametrize(("command", "options"), COMMANDS.items())
def test_a_documented_command_takes_its_options(command, options):
    taken = {each for param in get_command(app).commands[command].params for each in param.opts}
    assert taken >= set(options.split())


@pytest.mark.parametrize("name", ["random", "charger", "recruit", "veteran", "elite"])
def test_each_player_still_thinks_as_a_generator(name):
    battle = game.start("duel_of_masters", seed=1)
    assert inspect.isgenerator(game.player(name).think(battle.seat(battle.decision.side)))
