import pytest
from msgspec.structs import replace

from game import api
from game.errors import BadInput
from game.muster.forces import standard_company
from game.muster.plan import Plan
from game.muster.rosters import load_roster, roster_folder, roster_path, rosters_for, save_roster


@pytest.mark.parametrize("ruleset", api.RULESET_IDS)
def test_a_saved_roster_comes_back_the_same(ruleset):
    company = standard_company(ruleset, 'Стража "<b>"', 0, 3).renamed(1, "[red]Søren")
    save_roster(company, roster_path(company))
    assert rosters_for(ruleset) == {roster_path(company): company.name}
    assert load_roster(roster_path(company), ruleset, 1) == company


@pytest.mark.parametrize("name", ["../../up", "/", "con:*?", "名" * 40])
def test_any_name_is_saved_inside_the_roster_folder(name):
    company = standard_company("beats", name, 0, 1)
    save_roster(company, roster_path(company))
    assert list(roster_folder().iterdir()) == [roster_path(company)]


def test_a_roster_brings_its_armoury_into_battle_and_leaves_its_places_behind(tmp_path):
    (tmp_path / "forge.toml").write_text(
        '[weapons.maul]\nname = "maul"\nskill = "melee"\nmultiplier = 9'
    )
    path = tmp_path / "smiths.toml"
    path.write_text(
        'ruleset = "beats"\nname = "Smiths"\narmoury = "forge.toml"\n'
        'figures = [{ type = "thug", weapons = ["maul"], at = [900, 900] }]'
    )
    plan = Plan("beats").with_company(0, load_roster(path, "beats", 0))
    smith = plan.staged().setup.recruits[0]
    assert (smith.name, smith.traits["weapons"]) == ("Ash", ["maul"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('ruleset = "beats"\nname = "A"\nfigures = [{}]', "It is for Beats, not Moments"),
        ('ruleset = "moments"\nname = "A"\nfigures = [{ race = "ork" }]', "Did you mean 'orc'"),
        ('title = "A"', "not a roster"),
        ("figures = [", "line 1"),
    ],
)
def test_a_file_that_will_not_do_says_why(tmp_path, text, message):
    (tmp_path / "a.toml").write_text(text)
    with pytest.raises(BadInput, match=message):
        load_roster(tmp_path / "a.toml", "moments", 0)


def test_a_broken_roster_is_listed_so_that_its_owner_can_learn_why():
    roster_folder().mkdir(parents=True)
    (roster_folder() / "torn.toml").write_text("figures = [")
    assert list(rosters_for("beats").values()) == ["torn.toml (cannot be read)"]


def test_an_empty_force_is_not_saved():
    company = replace(standard_company("beats", "Blue", 0, 1), figures=())
    with pytest.raises(BadInput, match="nobody to save"):
        save_roster(company, roster_path(company))
