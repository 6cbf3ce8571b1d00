"""A defender is asked about a blow without being told who struck it, or from where."""

from game.protocol.decision import Command
from game.rulesets.moments.blows import Impact
from game.rulesets.moments.reactions import AskDefence
from game.rulesets.moments.resolution import Hit
from tests.support.sketch import sketch
from tests.support.wire import Wire

NIMBLE = {"facing": "east", "skills": {"dodge": 3}}


def struck_by(letter):
    battle = sketch("moments", "a . b . # . A . .", fog=True, A=NIMBLE)
    attacker = battle.id(letter)
    hit = Hit(attacker, battle.id("A"), "long_sword", Impact(10), battle.state.cell(attacker))
    battle.state.push(AskDefence(hit))
    battle.resume()
    wire = Wire(battle, 0)
    return wire.seat(), wire.sent


def test_the_question_tells_only_the_quarter_that_an_unseen_blow_comes_from():
    (seat, far), (_, near) = struck_by("a"), struck_by("b")
    assert far == near
    assert seat.decision.why.startswith("An unseen enemy connects")
    modifiers = seat.forecast(Command("dodge")).odds.modifiers
    assert "From the rear" in [each.name for each in modifiers]
