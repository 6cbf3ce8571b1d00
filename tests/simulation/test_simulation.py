import json
import multiprocessing

import pytest
from msgspec.structs import replace
from scipy.stats import binomtest

import game
from game.engine.components import Health
from game.protocol.events import Attacked, Changed, Harmed
from game.simulation import Match, Tally, bout, bouts, fight, simulate
from game.simulation.bout import score
from game.simulation.chart import SIZE, draw_chart
from game.simulation.tally import wilson
from tests.support.play import decisions
from tests.support.sketch import sketch

DUEL = "A . . . b\nB . . . ."


def match_of(players=("charger", "random"), battles=4, text=DUEL, given=None, **keys):
    return Match(sketch("moments", text, **given or {}).state.setup, players, battles, **keys)


def report_of(match, played=None):
    tally = Tally(match)
    for each in bouts(match, 1) if played is None else played:
        tally.add(each)
    return tally.report()


@pytest.mark.parametrize(("wins", "battles"), [(0, 10), (10, 10), (81, 263), (1, 1)])
def test_intervals_agree_with_scipy(wins, battles):
    expected, rate = binomtest(wins, battles).proportion_ci(method="wilson"), wilson(wins, battles)
    assert (rate.low, rate.high) == pytest.approx(tuple(expected), abs=1e-6)


def test_any_number_of_jobs_gives_the_same_results():
    match = match_of(battles=6, swap=True, logged=True)
    alone, shared = (list(bouts(match, jobs)) for jobs in (1, 2))
    assert [each.log for each in alone] == [each.log for each in shared]
    assert len({each.log for each in alone}) == 6
    first, second = (replace(report_of(match, each), think_ms=None) for each in (alone, shared))
    assert first == second


def test_stopping_early_leaves_no_process_and_reports_what_there_is():
    match = match_of(battles=100_000)
    played = bouts(match, 2)
    report = report_of(match, [next(played), next(played)])
    played.close()
    assert (report.battles, report.interrupted) == (2, True)
    assert not multiprocessing.active_children()


def test_a_battle_is_counted_as_a_person_would_count_it():
    players = ("charger", "random")
    report = simulate("crossroads", players, battles=1, seed=3)
    battle, asked, opening = game.start("crossroads", seed=3_000_000), [], []
    for decision, _ in decisions(battle, players, seed=3_000_000):
        asked.append((decision.side, decision.kind))
        if not any(isinstance(event, Attacked) for event in battle.seat(0).log):
            opening.append(decision.side)
    for side in (0, 1):
        assert report.reactions[side] == asked.count((side, "reaction"))
        assert report.orders[side] == asked.count((side, "order")) + report.reactions[side]
        assert report.orders_before_first_blow[side] == opening.count(side) / 4
    assert report.wins[battle.result.winner] == 1
    assert report.length.median == battle.result.tick


def test_swapping_credits_the_player_and_not_the_side():
    walled_off = {"time_limit": 1, "on_time": 2}
    report = report_of(match_of(battles=5, text="A # b", given=walled_off, swap=True))
    assert (report.side_wins, report.wins, report.timed_out) == ((0, 5), (2, 3), 5)
    assert report.orders_before_first_blow == (None, None)


def test_swapped_players_change_sides():
    match = match_of(swap=True, logged=True)
    openings = [json.loads(fight(match, n).log.splitlines()[0]) for n in (0, 1)]
    assert [each["players"] for each in openings] == [["charger", "random"], ["random", "charger"]]


def test_a_battle_stopped_by_the_cap_is_unfinished_and_not_a_draw(monkeypatch):
    monkeypatch.setattr(bout, "MOST_DECISIONS_A_FIGURE_A_TICK", 0)
    report = report_of(match_of())
    assert (report.unfinished, report.draws, report.wins) == (4, 0, (0, 0))


def test_a_casualty_is_credited_to_the_blow_that_felled_it():
    battle = sketch("moments", DUEL)
    first, second, victim = map(battle.id, "ABb")
    battle.state.put(victim, replace(battle.get("b", Health), state="dead"))
    events = [
        Attacked("swing", first, None, victim, None, False, "axe"),
        Attacked("swing", first, None, victim, None, True, "axe"),
        Harmed(victim, 30, 0.1, source=first, weapon="axe"),
        Changed(victim, "down"),
        Attacked("swing", second, None, victim, None, True, "knife"),
        Harmed(victim, 5, 0, source=second, weapon="knife"),
        Changed(victim, "dead"),
    ]
    figures, weapons = score(battle.state, events)
    assert weapons["axe"] == {"attacks": 2, "hits": 1, "damage": 30, "felled": 1}
    assert figures[0, "B"] == {"fielded": 1, "attacks": 1, "hits": 1, "damage": 5}
    assert figures[1, "b"] == {"fielded": 1, "casualties": 1}


def test_the_chart_follows_the_report():
    match = match_of()
    played = list(bouts(match, 1))
    charts = [draw_chart(report_of(match, played[:count])) for count in (0, 1, 4, 4)]
    assert {each.size for each in charts} == {SIZE}
    empty, one, four, again = (each.get_buffer().raw for each in charts)
    assert empty != one != four == again
