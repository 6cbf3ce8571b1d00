"""Campaign files as a game master writes them."""

import pytest

from game.campaign.reading import campaigns, find_campaign, read_campaign
from game.errors import BadInput
from tests.support.campaign import GROUND, text_of, written

LEAST = 'title = "Least"\n[[chapters]]\ntitle = "All"\npoints = 300\njobs = 2\n'


@pytest.mark.parametrize(
    ("name", "ruleset"), [("long_way_back", "impulses"), ("winter_pay", "moments")]
)
def test_each_story_has_a_set_beginning_turning_point_and_end(name, ruleset):
    story = read_campaign(find_campaign(name))
    assert story.ruleset == ruleset
    assert 8 <= story.steps <= story.steps + story.chapters[-1].tries - 1 <= 12
    assert [len(chapter.battles) for chapter in story.chapters] == [2, 0, 2, 0, 2]
    assert all(job.won and job.lost for chapter in story.chapters for job in chapter.battles)


def test_a_file_needs_only_a_title_and_a_chapter():
    least = read_campaign(written(LEAST), "beats")
    assert (least.currency, len(least.company.figures)) == ("dollars", 7)
    assert least.jobs and least.enemies and least.chapters[0].tries == 1


def test_it_reads_the_same_as_people_really_type_it():
    clean = read_campaign(written(text_of()))
    sloppy = text_of().replace('leader = "Vex"', 'Leader = "vex"').replace("[[jobs]]", "[[Jobs]]")
    path = written("")
    path.write_text(sloppy.replace("points = 200", 'points = "200"'), "utf-16", newline="\r\n")
    assert read_campaign(path) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('leader = "Vex"', 'leader = "Vax"', r"line \d+, chapter 1, battle 1, leader: .*'Vex'\?"),
        ('troops = ["swordsman"]', 'troops = ["swordman"]', "troop 1: .*'swordsman'"),
        ('name = "Cy"', 'name = "Ada"', "figure 3, name: Somebody else is called Ada"),
        ('name = "Cy"', 'name = "Cy", at = [1, 1]', "only a name, an `about` and traits"),
        ("enemy_growth", "enemy_grwth", "economy.enemy_grwth: .*'enemy_growth'"),
        ("jobs = 1", "", "chapter 2: A chapter has either"),
        ('currency = "crowns"', "last_day = 6", "last_day: The quickest way through ends on day 7"),
        ('currency = "crowns"', "endless = true", "chapter 3: The last chapter goes on for ever"),
        ('currency = "crowns"', 'market = ["hlm"]', "market, item 1: .*'helm'"),
        ('"moments"', '"challenges"', "ruleset: A campaign needs a ruleset with positions"),
        (GROUND, 'mission = "rade"', "battle 1, mission: .*'raid'"),
        (GROUND, 'scenario = { map = "frod" }', r"line \d+, chapter 1, battle 1, scenario.*'ford'"),
        (GROUND, 'scenario = { map = "ford", sides = [] }', "The campaign gives this"),
        ("points = 200", "points = 1e9", "chapter 2, points: .*from 1 to 10,000"),
    ],
)
def test_a_fault_is_refused_with_its_place_and_its_cure(old, new, message):
    with pytest.raises(BadInput, match=f"short.toml, .*{message}"):
        read_campaign(written(text_of().replace(old, new, 1)))


def test_a_players_own_is_listed_and_a_broken_one_is_warned_of():
    path = written(text_of())
    path.with_name("broken.toml").write_text('title = "x"\nchapters = 3')
    found, problems = campaigns()
    assert [each.name for each in found] == [
        *("long_way_back", "winter_pay", "short", "company", "rivals")
    ]
    assert len(problems) == 1 and "broken.toml" in problems[0]
