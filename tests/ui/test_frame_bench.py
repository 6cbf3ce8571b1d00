from game import api
from game.storage.folders import autosave_path
from game.ui import frame_bench


def test_measuring_plays_real_frames_and_leaves_the_players_autosave_alone():
    battle = api.start("crossroads", seed=1)
    before = battle.digest()
    times = frame_bench.fighting(battle, (1280, 720), frames=30)
    assert times.median <= times.p99 <= times.worst
    assert battle.digest() != before
    assert not autosave_path().exists()
