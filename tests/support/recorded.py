"""Recorded battles, one for each ruleset."""

from functools import cache

import game

SCENARIOS = {
    "moments": "crossroads",
    "impulses": "street_fight",
    "action-points": "warehouse",
    "beats": "spectre",
    "challenges": "the_debate",
}


def play(battle, orders=5000, name="charger"):
    """So many orders, each with its reason. Gives the digest before each."""
    player, digests = game.player(name, 1), []
    while battle.decision and len(digests) < orders:
        digests.append(battle.digest())
        advice = player.advise(battle.seat(battle.decision.side))
        battle.submit_because(advice.command, advice.reason)
    return digests


@cache
def fought(scenario):
    """A finished battle, which no test may change, and its digest before each order."""
    battle = game.start(scenario, seed=1)
    battle.players = ("human", "charger")
    return battle, play(battle)
