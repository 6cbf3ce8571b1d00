"""Each rule, on a row of cells. Run these with the package installed."""

import pytest
from msgspec.structs import replace

import game
from game import Command
from game.rulesets import ruleset


@pytest.fixture
def fight(tmp_path):
    """A and B are the first side, and b the second. Each is a type of figure and its facing."""

    def start(sketch, dice=(), **figures):
        def side(letters):
            rows = (
                '{{ name = "{0}", at = "{0}", type = "{1}", facing = "{2}" }}'.format(
                    letter, *figures[letter].split()
                )
                for letter in letters
                if letter in figures
            )
            return f"{{ figures = [{', '.join(rows)}] }}"

        head = f'title = "Test"\nruleset = "windup"\ngrid = "square"\nsketch = """{sketch}"""'
        (path := tmp_path / "test.toml").write_text(f"{head}\nsides = [{side('AB')}, {side('b')}]")
        battle = game.start(path, seed=1)
        battle.state.dice = replace(battle.state.dice, loaded=dice)
        return battle

    return start


def figure(battle, name):
    return next(each for each in battle.seat(0).view.figures if each.name == name)


def swing(battle, target):
    battle.submit(Command("swing", figure(battle, target).id))


def pass_time(battle, until):
    """Everyone carries on, or else waits."""
    while battle.decision and battle.state.tick < until:
        battle.submit(battle.decision.default or Command("wait"))


def vigour(battle, name):
    return figure(battle, name).look.meters[0].value


def log(battle):
    return [event.text for event in battle.seat(0).log if event.text]


def test_a_blow_marks_the_ground_and_falls_after_its_wind_up(fight):
    battle = fight("A b .", dice=(90, 41), A="swordsman east", b="mauler west")
    swing(battle, "b")
    assert [area.cells for area in battle.seat(1).view.areas] == [((1, 0),)]
    assert battle.decision.why == "A's blow falls on b in pulse 3."
    pass_time(battle, 2)
    assert vigour(battle, "b") == 10
    pass_time(battle, 3)
    assert vigour(battle, "b") == 7


def test_a_parry_stops_a_hit_from_the_front(fight):
    battle = fight("A b .", dice=(90, 40), A="swordsman east", b="mauler west")
    shown = battle.seat(0).forecast(Command("swing", figure(battle, "b").id))
    assert shown.harm == pytest.approx(0.9 * 0.6 * 3 / 10)
    swing(battle, "b")
    pass_time(battle, 4)
    assert (vigour(battle, "b"), log(battle)[-1]) == (10, "b parries.")


def test_a_hit_from_behind_is_not_parried_and_does_more(fight):
    battle = fight("A b .", dice=(90, 1), A="swordsman east", b="mauler east")
    swing(battle, "b")
    pass_time(battle, 4)
    assert vigour(battle, "b") == 6


def test_a_quick_blow_catches_a_slow_one_open_and_spoils_it(fight):
    battle = fight("A b .", dice=(90, 1), A="mauler east", b="knifer west")
    swing(battle, "b")
    swing(battle, "A")
    pass_time(battle, 6)
    assert (vigour(battle, "A"), vigour(battle, "b")) == (8, 4)
    assert "A's swing is spoilt." in log(battle)


@pytest.mark.parametrize(("kind", "parried"), [("swordsman", False), ("mauler", True)])
def test_the_odds_count_a_parry_if_the_target_will_have_recovered(fight, kind, parried):
    battle = fight("A b .", A="swordsman east", b=f"{kind} west")
    swing(battle, "b")
    shown = battle.seat(1).forecast(Command("swing", figure(battle, "A").id))
    assert (shown.answer is not None, shown.notes) == (parried, ("A's blow falls first.",))


@pytest.mark.parametrize(("kind", "escapes"), [("knifer", True), ("mauler", False)])
def test_only_the_quick_can_step_out_of_a_blow(fight, kind, escapes):
    battle = fight("A b . .", A="swordsman east", b=f"{kind} west")
    swing(battle, "b")
    battle.submit(Command("move", cell=(2, 0)))
    pass_time(battle, 4)
    assert ("A swings at empty ground." in log(battle)) is escapes


def test_a_sweep_falls_on_a_friend_too(fight):
    figures = {"A": "mauler east", "B": "spearman east", "b": "swordsman west"}
    battle = fight("A b\n. B", dice=(100, 100), **figures)
    swing(battle, "b")
    pass_time(battle, 5)
    assert {"A's maul misses B.", "A's maul misses b."} <= set(log(battle))


def test_a_guard_swings_a_pulse_sooner(fight):
    battle = fight("A . . b", A="spearman east", b="knifer west")
    battle.submit(Command("guard"))
    battle.submit(Command("move", cell=(2, 0)))
    assert "A winds up from guard: the blow falls in pulse 3." in log(battle)


def test_the_veteran_beats_random_from_either_side():
    for seed in range(6):
        battle, veteran = game.start("the_pit", seed), seed % 2
        players = {side: game.player("veteran" if side == veteran else "random") for side in (0, 1)}
        while battle.decision:
            side = battle.decision.side
            battle.submit(players[side].choose(battle.seat(side)))
        assert battle.result.winner == veteran


def test_a_house_rule_changes_the_chance_to_hit(tmp_path):
    text = (ruleset("windup").folder / "scenarios" / "the_pit.toml").read_text("utf-8")
    (path := tmp_path / "ours.toml").write_text(f"rules.to_hit = 60\n{text}", "utf-8")
    ours, usual = game.start(path), game.start("the_pit")
    assert [each.state.rules.numbers.to_hit for each in (ours, usual)] == [60, 90]
    assert ours.seat(0).cards["windup.swing"].house[0].table == "60"
