from game.storage import slots
from game.storage.folders import saves_folder


def test_every_name_gets_a_plain_file_of_its_own():
    names = ["auto", "Auto", "../up", "a/b", "a\\b", "CON", "戦い", "معركة", "x" * 300, "."]
    paths = {saves_folder() / slots.file_name(name) for name in names}
    assert len({path.name.lower() for path in paths}) == len(names)
    assert all(path.parent == saves_folder() and path.name.isascii() for path in paths)
    assert max(len(path.name) for path in paths) < 60
