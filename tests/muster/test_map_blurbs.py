from game import api
from game.data import read_asset
from game.muster.sites import about


def test_every_shipped_map_has_a_setting_a_grid_and_a_size():
    maps = api.maps()
    assert read_asset("maps.toml", dict[str, str]).keys() == maps.keys()
    assert about(maps["ford"]) == "A river with one bridge  ·  Hex, 23×14"
    assert about(maps["alley"]).endswith("Square, 22×12")


def test_a_players_own_map_is_listed_without_being_opened(tmp_path):
    assert about(tmp_path / "ford.tmx") == "Your own"
