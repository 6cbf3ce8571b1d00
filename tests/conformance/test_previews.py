"""What is shown before an order is what happens after it."""

from msgspec.structs import replace

from game.engine.checks import throws
from game.engine.components import Pace
from game.protocol.decision import Command
from game.protocol.events import Changed, Harmed, Moved, Roll
from tests.support.play import decisions
from tests.support.sketch import sketch


def only_turns(poses, moved):
    """Whether the figure stays where and as it was, which matters to no bystander."""
    before, poses[moved.figure] = poses.get(moved.figure), moved.pose
    return before and (before.cell, before.stance) == (moved.pose.cell, moved.pose.stance)


def test_the_odds_shown_are_the_odds_rolled(skirmish):
    """For a roll that is made when it was expected, with nobody moved or hurt meanwhile."""
    compared = 0
    for seed in (1, 2, 3):
        battle, expected, told = skirmish(seed=seed), {}, 0
        poses = {figure: battle.state.pose(figure) for figure in battle.state.figures()}
        for decision, command in decisions(battle, ("charger", "charger")):
            for event in battle.state.history.since(told):
                if isinstance(event, Moved) and only_turns(poses, event):
                    expected = {
                        key: (forecast, parties)
                        for key, (forecast, parties) in expected.items()
                        if event.figure not in parties
                    }
                elif isinstance(event, Moved | Harmed | Changed):
                    expected.clear()
                elif isinstance(event, Roll) and (event.figure, event.rule) in expected:
                    forecast, _ = expected.pop((event.figure, event.rule))
                    if forecast.done_at == event.tick:
                        assert forecast.odds.modifiers == event.modifiers
                        assert forecast.odds.chance == event.chance
                        compared += 1
            told, forecast = len(battle.state.history.records), battle.asked.forecast(command)
            if forecast.odds:
                parties = decision.actor, command.figure, decision.about
                if command.figure is None:
                    parties = tuple(poses)
                expected[decision.actor, forecast.odds.rule] = forecast, parties
    assert compared


def test_a_chance_is_the_share_of_the_faces_that_succeed(skirmish):
    battle, checked = skirmish(pace=Pace(typed_dice=True)), set()
    for decision, _ in decisions(battle, ("charger", "charger")):
        inputs, rule = decision.options[0].inputs, decision.options[0].rule
        if (
            decision.kind != "dice"
            or rule in checked
            or not hasattr(battle.state.stack[-1], "check")
        ):
            continue
        checked.add(rule)
        pause, rolls = battle.state.snapshot(), []
        for faces in throws(tuple((die.low, die.high) for die in inputs)):
            values = {die.name: face for die, face in zip(inputs, faces, strict=True)}
            events = battle.submit(Command("dice", values=values))
            rolls.append(next(event for event in events if isinstance(event, Roll)))
            battle.state.restore(pause)
            battle.resume()
        assert {roll.chance for roll in rolls} == {sum(r.success for r in rolls) / len(rolls)}
        if len(checked) == 3:
            break
    assert checked


def test_a_brief_forecast_lacks_only_what_is_for_showing(rules):
    def essence(forecast):
        drawn = replace(forecast, curve=(), bars=(), crosses=(), area=())
        return replace(drawn, cost="", notes=(), supposing="", first_strike=None)

    battle = sketch(rules, "A . . = . . a\nB . . . . . b")
    for _, command in decisions(battle, ("charger", "random")):
        brief, full = battle.asked.forecast(command, brief=True), battle.asked.forecast(command)
        assert essence(brief) == essence(full)
        assert command.figure in (None, full.target)
