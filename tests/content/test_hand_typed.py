"""An untidy file reads as a clean one does, and a wrong one gets its line and its cure."""

import unicodedata

import msgspec
import pytest

from game.content.catalogue import prepare
from game.content.toml_file import LARGEST_FILE
from game.errors import BadInput


def setup_of(path):
    return msgspec.json.decode(msgspec.json.encode(prepare(path).setup))


def test_the_clean_file_says_what_was_typed(folder):
    setup = prepare(folder / "raid.toml").setup
    rene, archer, zoe = setup.recruits
    assert (rene.name, rene.pose.cell, zoe.pose.cell) == ("René", (0, 0), (6, 1))
    assert setup.board.grid.compass(rene.pose.facing) == "south-east"
    assert archer.traits["skills"] == {"long_bow": 90, "short_sword": 60, "parry": 40, "dodge": 40}
    assert setup.armoury["weapons"]["long_sword"]["damage"] == 45
    assert setup.armoury["weapons"]["long_sword"]["speed"] == 3
    assert (setup.on_time, setup.objectives[1].side) == (1, 0)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_editors_encoding(folder, encoding, newline):
    text = (folder / "raid.toml").read_text(encoding="utf-8")
    (folder / "other.toml").write_bytes(text.replace("\n", newline).encode(encoding))
    assert setup_of(folder / "other.toml") == setup_of(folder / "raid.toml")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "last",
    ["# Иван".encode("cp1251"), "# Łukasz".encode("cp1250"), "# Ida’s".encode("cp1252")],
)
@pytest.mark.parametrize("start", ["utf-8", "utf-8-sig"])
def test_another_code_page_is_refused_at_its_line(tmp_path, start, last, newline):
    lines = newline.join(['title = "Søren"', 'map = "ford"', ""])
    (tmp_path / "old.toml").write_bytes(lines.encode(start) + last)
    with pytest.raises(BadInput, match=r"old\.toml: line 3: .* save it as UTF-8"):
        prepare(tmp_path / "old.toml")


@pytest.mark.parametrize(
    "change",
    [
        ("title =", "TITLE ="),
        ("time_limit = 40", '" Time-Limit " = " 40 "'),
        ("time_limit = 40", "time limit = 40.0"),
        ("time_limit = 40", "time_limit\u00a0=\u00a040"),
        ("on_time = 2", 'on_time = "2"'),
        ("fog = false", "fog = False"),
        ("fog = false", 'fog = "No"'),
        ('"moments"', '" Moments"'),
        ('"moments"', "“moments”"),
        ('initiative = "figures"', 'Initiative = "FIGURES"'),
        ("low_wall = [[1, 0]]", 'Low Wall = [["1", 0]]'),
        (
            "[armoury.weapons.long_sword]\ndamage = 45",
            '[Armoury.Weapons.Long Sword]\nDamage = "45"',
        ),
        ('zone = "old well"', 'zone = "Old_Well"'),
        ('figure = "Zoë"', 'figure = "ZOË "'),
        ("René", unicodedata.normalize("NFD", "René")),
        ('type = "swordsman"', 'Type = "Swordsman "'),
        ('"south-east"', '"South East"'),
        ('"south-east"', '"SE"'),
        ("{ long_bow = 90 }", "{\n  long_bow = 90,\n}"),
        ('"kneeling"', '"Kneeling"'),
        ("{ long_bow = 90 }", '{ Long Bow = "90" }'),
        ('["battle_axe", "dagger"]', '["Battle Axe", " DAGGER"]'),
        ('race = "dwarf"', 'race = "Dwarf"'),
        ('race = "dwarf"', "race = ‘dwarf’"),  # noqa: RUF001
    ],
    ids=lambda change: ascii(change[1]),
)
def test_a_slip_that_can_mean_only_one_thing(folder, edited, change):
    assert setup_of(edited("raid.toml", change)) == setup_of(folder / "raid.toml")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("count = 5", "count = 41", "held for 41, but time is up at 40"),
        ('"hold"', '"exit"', "Raiders must get 5 away, but has 2"),
        ("[paint]", "[armoury.figures.archr]\n[paint]", "To change 'archer', spell it so."),
        ("[paint]", "[armoury.figures.archer_2]\n[paint]", None),
        ("count = 5", "count = 40", None),
    ],
)
def test_what_can_be_played_but_was_hardly_meant_gets_a_warning(edited, old, new, words):
    warnings = prepare(edited("raid.toml", (old, new))).warnings
    assert [words in each for each in warnings] == ([True] if words else [])


def test_an_armourys_figure_can_start_from_another(edited):
    captain = '[armoury.figures.captain]\nType = "archer"\nhealth = 99\n[paint]'
    path = edited("raid.toml", ('"archer"', '"captain"'), ("[paint]", captain))
    traits = prepare(path).setup.recruits[1].traits
    assert (traits["health"], traits["weapons"][0]) == (99, "long_bow")


def test_a_table_may_be_spelt_in_several_ways(tmp_path):
    text = """
        title = "x"
        sketch = ". . . ."
        briefing = '''
        [[SIDES]]'''
        Paint.brush = [
            [0, 0]
        ]
        paint.road = [[1, 0]]
        [armoury.weapons.mace]
        damage = 1
        [Armoury.WEAPONS.Long Sword]
        damage = 2
        [[sides]]
        name = "First"
        [Sides.Figures]  # One table, where a list of them was meant.
        Skills.dodge = 3
        skills.parry = 4
        [[ Sides ]]
        name = "first"
        figures = [{}]
    """
    (tmp_path / "mixed.toml").write_text(text, encoding="utf-8")
    staged = prepare(tmp_path / "mixed.toml")
    setup, weapons = staged.setup, staged.setup.armoury["weapons"]
    assert (setup.sides, setup.briefing) == (("First", "first"), "[[SIDES]]")
    assert [setup.board.terrain((column, 0)).kind for column in (0, 1)] == ["brush", "road"]
    assert (weapons["mace"]["damage"], weapons["long_sword"]["damage"]) == (1, 2)
    assert setup.recruits[0].traits["skills"] == {"dodge": 3, "parry": 4}
    assert staged.warnings == ("Both sides are called First. Give one another `name`.",)


def test_a_stock_name_is_never_one_that_was_typed(edited):
    recruits = prepare(edited("raid.toml", ("René", "Birch"))).setup.recruits
    assert len({each.name for each in recruits}) == 3


def test_what_a_ruleset_refuses_as_the_battle_begins_is_blamed_on_the_file(tmp_path):
    text = 'title = "x"\nruleset = "impulses"\nsketch = ". # ."\noptions.smoke = [[1, 0]]\n'
    text += "sides = [{ figures = [{ at = [0, 0] }] }, { figures = [{ at = [2, 0] }] }]"
    (tmp_path / "bad.toml").write_text(text, encoding="utf-8")
    with pytest.raises(BadInput, match=r"bad\.toml.*Smoke needs open ground"):
        prepare(tmp_path / "bad.toml")


def test_free_text_keeps_its_spelling_when_a_name_is_respelt(edited):
    path = edited("raid.toml", ('race = "dwarf"', 'race = "Dwarf"\nrole = "Dwarf"'))
    traits = prepare(path).setup.recruits[2].traits
    assert (traits["race"], traits["role"]) == ("dwarf", "Dwarf")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("time_limit", "time_limt", "Did you mean 'time_limit'?"),
        ("time_limit = 40", "time_limit = 0", "It is 0. Make it a whole number from 1 to 100,000."),
        ("time_limit = 40", "time_limit = nan", "It is nan."),
        ("time_limit = 40", 'time_limit = "1,000"', "Make it a whole number"),
        ("time_limit = 40", 'time_limit = "1.000"', "Make it a whole number"),
        ('"Raid on the Café"', '" "', "Make it some text"),
        ("count = 5", "fog = true", "move it above the first [table]"),
        ("health = 85", "fog = true", "move it above the first [table]"),
        ('figure = "Zoë"', 'count = 2\nfigure = "Zoë"', "has no count"),
        ("weapons.long_sword]", "weapons.long_swrod]", "To change 'long_sword', spell it so."),
        ("time_limit = 40", "time_limit = true", "It is true."),
        ("time_limit = 40", "time_limit = 2026-01-01", "It is 2026-01-01."),
        ("fog = false", "Time_Limit = 3", "given twice"),
        ("side = 1", "side = -1", "It is -1. Make it one of 1, 2, 3, 4, 5, 6, 7, 8."),
        ('"moments"', '"momnets"', "Did you mean 'moments'?"),
        ('"figures"', '"figure"', "options.initiative: There is no choice called 'figure'."),
        ("damage = 45", 'Name = " "', "armoury.weapons.long_sword.Name: It is empty."),
        ("weapons.long_sword]", 'weapons.""]', "armoury.weapons: An entry has nothing for its"),
        ("damage = 45", "damge = 45", "armoury.weapons.long_sword.damge: There is no key"),
        ("health = 85", "helth = 85", "side 2, figure 1, helth: There is no key called 'helth'."),
        ("health = 85", "health = -5", "from 1 to 1,000"),
        ("health = 85", "health = 8.5", "a whole number"),
        ('"dagger"', '"dager"', "figure 1, weapon 2: There is no weapon called 'dager'."),
        ('"archer"', '"archr"', "side 1, figure 2, type: There is no type of figure"),
        ("long_bow = 90", "long_bo = 90", "Did you mean 'long_bow'?"),
        ("at = [0, 2]", "at = [3, 0]", "[3, 0] is in the wall."),
        ("at = [0, 2]", "at = [7, 0]", "off the map. Cells run from [0, 0] to [6, 3]."),
        ("at = [0, 2]", "at = [0, 0]", "René is at [0, 0] already."),
        ("at = [0, 2]", "at = [0, 2, 1]", "It is a list of 3. Make it a list of 2."),
        ('at = "b"', 'at = "z"', "no mark on the sketch called 'z'"),
        ('"south-east"', "8", "a number from 0 to 7, not 8"),
        ('zone = "old well"', 'zone = "old wel"', "Did you mean 'old well'?"),
        ('figure = "Zoë"', 'figure = "Zoe"', "Did you mean 'Zoë'?"),
        ("low_wall = [[1, 0]]", "low_wal = [[1, 0]]", "Did you mean 'low_wall'?"),
        ("low_wall = [[1, 0]]", "low_wall = [[9, 9]]", "off the map"),
        ("[[6, 3], [6, 2]]", "[[3, 0]]", "Nobody can stand"),
        ('race = "dwarf"', "race = dwarf", "Put text in quotes"),
        ("health = 85", "health = 8,5", "Give one value, such as 6, 9.7"),
    ],
)
def test_a_fault_gets_its_file_its_line_and_its_cure(folder, edited, old, new, words):
    text = (folder / "raid.toml").read_text(encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    path = edited("raid.toml", (old, new))
    with pytest.raises(BadInput) as refusal:
        prepare(path)
    assert str(refusal.value).startswith((f"{path}, line {line},", f"{path}: line {line},"))
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"#" * (LARGEST_FILE + 1), "over the limit of 4 MB"),
        (b"a = " + b"[" * 100_000, "nested more than 32 deep"),
        (b"a" + b".a" * 100_000 + b" = 1", "nested more than 32 deep"),
        (b"a = " + b"9" * 10_000, "too long"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "not text"),
        (b'title = "x"\nmap = "ford"\nsides = [{figures = [%b]}, {}]' % (b"{}," * 201), "most 200"),
        (b'title = "x"\nsketch = "%b"\nsides = [{}, {}]' % (b". " * 1025), "1,024 cells"),
        (b'title = "x"\nsketch = "..#."\nsides = [{}, {}]', "Put spaces between cells"),
        (b'title = "x"\nmap = "ford"\nsides = [{figures = [{}]}, {}]', "'Orange' has no figures"),
        (b'title = "x"\nsides = [{}, {}]', "Add a `map` or a `sketch`"),
        (b'title = "Torn', "missing quotation mark"),
        (b"", "The key 'title' is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_past_a_limit_or_lacking_is_refused(tmp_path, content, words):
    (tmp_path / "bad.toml").write_bytes(content)
    with pytest.raises(BadInput, match=words):
        prepare(tmp_path / "bad.toml")
