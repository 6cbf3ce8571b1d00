import gzip
import json
import shutil
import zipfile

import pytest

from game import api
from game.content import packs
from game.content.catalogue import prepare
from tests.support.pictures import RED, picture, scenario, universal_vtt

SKETCH = b'title = "T"\nsketch = "A . b"\nsides = [{ figures = [{ %s }] }, { figures = [{}] }]\n'


def zipped(path, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def tiled(path):
    picture(path.parent / "tiles" / "sheet.png", (64, 32))
    size = 'width="4" height="4" tilewidth="32" tileheight="32"'
    path.write_text(
        f'<map orientation="orthogonal" {size}><tileset firstgid="1" name="t" tilewidth="32" '
        'tileheight="32" tilecount="2" columns="2"><image source="tiles/sheet.png"/></tileset>'
        f'<layer name="g" width="4" height="4"><data encoding="csv">{",".join("1" * 16)}</data>'
        "</layer></map>"
    )


def facts(staged):
    return api.begin(staged, 1).digest(), staged.art


@pytest.mark.parametrize("ground", ["picture", "tiled", "universal_vtt"])
def test_a_pack_is_the_same_battle_in_another_home(
    halfsecond, tmp_path, own_home, monkeypatch, ground
):
    own = tmp_path / "own"
    picture(own / "art" / "unused.png")
    picture(own / "art" / "House.png", ruled=(50, (0, 0)))
    picture(own / "art" / "Zoë.png", colour=RED)
    picture(own_home / "rosters" / "vic.jpg")
    universal_vtt(own / "art" / "tomb.dd2vtt", (8, 8), [[(4, 0), (4, 5)]])
    tiled(own / "art" / "river.tmx")
    (own_home / "ours.toml").write_text("terrain.wall.height = 2")
    (own_home / "smithy.toml").write_text("weapons.dagger.damage = 25")
    (own_home / "rosters" / "more.toml").write_text('figures.thug = { type = "swordsman" }')
    (own_home / "rosters" / "gang.toml").write_text(
        'ruleset = "moments"\nname = "Gang"\narmoury = "more.toml"\n'
        'figures = [{ type = "thug", picture = "vic.jpg" }]'
    )
    keys = {
        "picture": 'map = "../art/House.png"\ncell = 50',
        "tiled": 'map = "../art/river.tmx"',
        "universal_vtt": 'map = "../art/tomb.dd2vtt"',
    }[ground]
    keys += '\narmoury = "smithy"\npaint.wall = [[1, 1]]\nrules = "ours"'
    keys += '\nevents = [{ when.tick = 3, arrive = [{ side = 2, picture = "../art/House.png" }] }]'
    path = scenario(own / "games" / "raid.toml", keys, '{ picture = "../art/Zoë.png" }')
    path.write_text(
        path.read_text("utf-8").replace("{ figures = [{}] }", '{ roster = "gang" }'), "utf-8"
    )
    before = facts(prepare(path))

    assert halfsecond("pack", path).status == 0
    assert len(zipfile.ZipFile("raid.halfsecond").namelist()) == 9
    shutil.rmtree(own), shutil.rmtree(own_home)
    monkeypatch.setenv("HALFSECOND_HOME", str(tmp_path / "friend"))
    assert halfsecond("check raid.halfsecond --json").json["kind"] == "pack"
    assert not (tmp_path / "friend").exists()
    assert facts(prepare("raid.halfsecond")) == before
    assert facts(prepare("raid")) == before


def test_a_shipped_map_goes_by_its_name(halfsecond):
    assert halfsecond("pack crossroads -o c.halfsecond").status == 0
    assert zipfile.ZipFile("c.halfsecond").namelist() == ["scenario.toml"]


def test_a_pack_is_added_once_and_never_replaces_another(tmp_path):
    def opened(name, figure):
        return packs.unpack(zipped(tmp_path / name, {"scenario.toml": SKETCH % figure}))

    first = opened("Night Raid.halfsecond", b"")
    assert opened("Night Raid (1).halfsecond.zip", b"") == first
    opened("Night Raid.halfsecond", b'name = "Vic"')
    assert [s.name for s in api.scenarios() if s.title == "T"] == ["night_raid", "night_raid_2"]
    assert b"Vic" not in first.read_bytes()


@pytest.mark.parametrize(
    "name", ["../out.toml", "/out.toml", "..\\out.toml", "c:out.toml", "nul.toml", "a.tmx", "a.py"]
)
def test_a_pack_writes_nothing_outside_its_folder(halfsecond, tmp_path, own_home, name):
    pack = zipped(tmp_path / "p.halfsecond", {"scenario.toml": SKETCH % b"", name: b""})
    outcome = halfsecond("render -o x.png", pack)
    assert outcome.status == 2 and "which a pack cannot" in outcome.err
    assert not [*own_home.iterdir()]


@pytest.mark.parametrize("key", ["picture", "map", "armoury", "rules"])
def test_a_pack_reads_nothing_outside_its_folder(halfsecond, tmp_path, own_home, key):
    private = picture(tmp_path / "private.png").as_posix()
    (own_home / "mine.toml").write_text("")
    text = {
        "picture": SKETCH % f"picture = '{private}'".encode(),
        "map": (SKETCH % b"").replace(b'sketch = "A . b"', f"map = '{private}'".encode()),
        "armoury": SKETCH % b"" + b'armoury = "mine"',
        "rules": SKETCH % b"" + b'rules = "mine"',
    }[key]
    outcome = halfsecond(
        "render -o x.png", zipped(tmp_path / "p.halfsecond", {"scenario.toml": text})
    )
    assert outcome.status == 2 and "outside it" in outcome.err
    assert not (own_home / "packs").exists()


def test_a_pack_that_is_too_large_or_is_damaged_is_refused(halfsecond, tmp_path, monkeypatch):
    def refusal(members, method=zipfile.ZIP_DEFLATED, kept=None):
        pack = zipped(tmp_path / "p.halfsecond", {"scenario.toml": SKETCH % b""} | members, method)
        pack.write_bytes(pack.read_bytes()[:kept])
        outcome = halfsecond("check", pack)
        assert outcome.status == 2 and "p.halfsecond" in outcome.err
        return outcome.err

    monkeypatch.setattr(packs, "LARGEST_PACK", 1 << 20)
    assert "at most 1 MB" in refusal({"map.png": bytes(2 << 20)})
    assert "at most 500 files" in refusal({f"f{n}.png": b"" for n in range(500)})
    assert "which a pack cannot" in refusal({}, zipfile.ZIP_BZIP2)
    assert "damaged" in refusal({}, kept=-30)
    assert "scenario.toml, line 1, titel" in refusal({"scenario.toml": b'titel = "T"'})


def test_a_packed_map_that_has_been_tampered_with_is_refused(halfsecond, tmp_path):
    tiled(tmp_path / "river.tmx")
    halfsecond("pack", scenario(tmp_path / "s.toml", 'map = "river.tmx"'))
    with zipfile.ZipFile("s.halfsecond") as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    ground = json.loads(gzip.decompress(members["map.ground"]))
    ground["board"]["ground"][0] = 999
    members["map.ground"] = gzip.compress(json.dumps(ground).encode(), 1)
    outcome = halfsecond("check", zipped(tmp_path / "s.halfsecond", members))
    assert outcome.status == 2 and "map.ground: It is damaged" in outcome.err
