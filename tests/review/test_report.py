"""The report's figures follow from the events."""

import pytest

import game
from game.engine.components import Health
from game.protocol import events as ev
from game.review.credits import Credit, credits_in
from game.review.reel import Reel
from game.review.report import attack_rolls, report_on
from tests.support.play import play_out


def roll(figure, chance, success):
    return ev.Roll("", (), "", chance, (1,), success, figure)


def swing(attacker, target, hit):
    return ev.Attacked("swing", attacker, (0, 0), target, (1, 0), hit, "axe")


def test_an_attack_goes_with_its_own_roll_and_never_with_a_defence():
    log = [
        roll(1, 0.7, True),
        ev.Note(2, text="Something comes between."),
        swing(1, 2, True),
        roll(2, 0.3, False),
        ev.Defended(2, "parry", False),
        swing(2, 1, True),
        swing(1, 2, True),
    ]
    assert [each and each.chance for _, each in attack_rolls(log)] == [0.7, None, None]


def test_a_figure_is_felled_by_the_last_blow_before_it_fell():
    log = [
        ev.Harmed(3, 5, 0.5, source=1, weapon="axe"),
        ev.Harmed(3, 5, 0.0, source=2, weapon="bow"),
        ev.Changed(3, "down"),
        ev.Harmed(3, 9, 0.0, source=1, weapon="axe"),
    ]
    felled = [each for each in credits_in(log, [3]) if each.kind == "felled"]
    assert felled == [Credit(2, "bow", "felled")]


def test_the_report_agrees_with_the_field(fought):
    battle, _ = fought
    report, state = report_on(battle), battle.state
    assert [each.figure.id for each in report.showings] == state.figures()
    for showing in report.showings:
        health = state.get(showing.figure.id, Health)
        assert [each.amount for each in showing.wounds] == [each.amount for each in health.wounds]
        assert (showing.fate in ("Down", "Dead", "Beaten")) == (health.state in ("down", "dead"))
        assert 0 <= showing.expected <= showing.attacks
    events = state.history.since(0)
    attacks = [each for each in events if isinstance(each, ev.Attacked)]
    assert sum(each.attacks for each in report.showings) == len(attacks) > 0
    assert sum(each.hits for each in report.showings) == sum(each.hit for each in attacks)
    assert report.result == battle.result


def test_expected_hits_are_the_chances_that_were_known_before_the_rolls():
    battle = game.start("spectre", seed=4)
    player, known = game.player("charger"), 0.0
    while battle.decision:
        events = battle.submit(player.choose(battle.seat(battle.decision.side)))
        known += sum(
            e.chance for e in events if isinstance(e, ev.Roll) and e.rule == "beats.attack"
        )
    assert sum(each.expected for each in report_on(battle).showings) == pytest.approx(known)
    assert known > 1


def test_after_a_restart_the_report_is_of_the_last_attempt():
    battle, answers = game.start("airlock", seed=2), iter(("restart", "accept"))
    while asked := battle.decision:
        battle.submit(game.Command("end" if asked.kind == "order" else next(answers)))
    report, log = report_on(battle), Reel(battle).track(None).log
    assert report.attempt == 2
    for showing in report.showings:
        wounds = battle.state.get(showing.figure.id, Health).wounds
        assert [each.amount for each in showing.wounds] == [each.amount for each in wounds]
    assert [log[turn.index].text for turn in report.turns] == [turn.text for turn in report.turns]
    assert len(report.turns) == len(report.showings)


def test_a_figure_that_came_wounded_is_not_called_unhurt(tmp_path):
    (path := tmp_path / "hurt.toml").write_text("""
        title = "Hurt"
        sketch = "A . # . b"
        time_limit = 1
        [[sides]]
        figures = [{ at = "A", condition.health.wounds = [{ location = "chest", amount = 9 }] }]
        [[sides]]
        figures = [{ at = "b" }]
    """)
    report = report_on(play_out(game.start(path, seed=1)))
    assert [each.fate for each in report.showings] == ["Wounded", "Unhurt"]


def test_there_is_no_report_to_lift_the_fog_of_a_battle_in_play():
    with pytest.raises(game.Refused, match="until the battle is over"):
        report_on(game.start("farmhouse", seed=1))
