import pytest

from tests.support.campaign import started, text_of, written

DUELS = text_of().replace("squad = 2", "squad = 1").replace("points = 260", "points = 50")


def test_a_campaign_is_simulated_to_its_end_and_nothing_is_kept(halfsecond, own_home):
    path = written(DUELS.replace("points = 200", "points = 50"))
    line = "campaign short --simulate 1 --players veteran,recruit --seed 3 --jobs 1 --json"
    report = halfsecond(line).json
    assert (report["runs"], report["won"] + report["lost"], report["unfinished"]) == (1, 1, 0)
    assert 3 <= report["battles"] <= 4 and report["deaths"] <= report["battles"]
    assert [each for each in own_home.rglob("*") if each.is_file()] == [path]


def test_list_and_check_know_campaigns_and_their_saves(halfsecond):
    listed = halfsecond("list --json").json["campaigns"][0]
    assert [*listed] == ["name", "ruleset", "path", "title"]
    assert halfsecond("check --json", listed["name"]).json["battles"] == 9
    facts = halfsecond("check --json", started(going=()).path).json
    assert (facts["kind"], facts["phase"], facts["day"]) == ("campaign save", "camp", 1)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("campaign winter_pie", "Did you mean 'winter_pay'?"),
        ("campaign nowhere.toml", "There is no such file"),
        ("campaign winter_pay --rules beats", "It is written for moments. Drop --rules."),
        ("campaign winter_pay --json", "--json is only for a simulation"),
        ("campaign winter_pay --difficulty herd", "Did you mean 'hard'?"),
        ("campaign winter_pay --simulate 0", "--simulate"),
        ("campaign winter_pay --simulate 1 --players veteran", "two names and a comma"),
        ("campaign company --rules challenges", "positions"),
    ],
)
def test_bad_input_gets_one_message(halfsecond, line, message):
    outcome = halfsecond(line)
    assert outcome.status == 2 and message in outcome.err


def test_a_name_goes_on_with_the_game_under_way_unless_another_is_asked_for(
    halfsecond, monkeypatch
):
    opened, first = [], started(going=()).path
    monkeypatch.setattr("game.ui.launch.run_campaign", opened.append)
    halfsecond("campaign short")
    halfsecond("campaign short --new")
    assert [each.path == first for each in opened] == [True, False]


def test_a_save_goes_on_as_it_was_begun_and_is_no_battle(halfsecond):
    path = started(going=()).path
    assert "Drop --seed" in halfsecond("campaign --seed 2", path).err
    for each in (path, written(text_of())):
        assert "halfsecond campaign" in halfsecond("play", each).err
