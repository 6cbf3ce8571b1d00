"""What recording, saving and scrubbing cost: python benchmarks/recording.py [--memory]"""

import gc
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

import game
from game import api
from game.content.catalogue import prepare
from game.review.reel import Reel
from game.review.stills import develop_one
from game.storage.lines import AUTOSAVE

SCENARIOS = ("crossroads", "farmhouse", "warehouse", "turf_war", "alley_brawl")
BATTLES = 1000


def developing(battle: api.Battle) -> Iterator[float]:
    worked = process_time()
    while develop_one(battle):
        yield process_time() - worked
        worked = process_time()


def costs(scenario: str, path: Path) -> str:
    battle, player = game.start(scenario, seed=1), game.player("charger", 1)
    line = battle.line
    kept = line.autosave(battle.as_save(), battle.summary()) / AUTOSAVE
    work, waits, stills = [], [], list[float]()
    while battle.decision:
        battle.submit(player.choose(battle.seat(battle.decision.side)))
        stills += developing(battle)
        began, worked = perf_counter(), process_time()
        line.autosave(battle.as_save(), battle.summary())
        work.append(process_time() - worked)
        waits.append(perf_counter() - began)
    battle.save(path)
    size, track, seeks = path.stat().st_size, Reel(game.load(path)).track(None), []
    for stop in track.stops:
        worked = process_time()
        seat = track.seat(stop)
        _ = seat.view, seat.timeline
        seeks.append(process_time() - worked)
    frames, battle.recording = len(battle.recording.frames) if battle.recording else 0, None
    battle.save(path)
    return (
        f"{scenario:12} {frames:4} frames, {(size - path.stat().st_size) // 1000:4} of "
        f"{size // 1000:4} kB alone, {kept.stat().st_size // 1000} kB kept; "
        f"autosave {1000 * median(work):.1f} ms of processor, "
        f"{1000 * median(waits):.1f} ms in all; seek {1000 * median(seeks):.1f} ms; "
        f"a still {1000 * median(stills):.1f} ms, at most {1000 * max(stills):.0f}"
    )


def blocks_held() -> list[int]:
    """After each quarter of many short recorded battles."""
    staged, held = prepare("spectre"), []
    for seed in range(1, BATTLES + 1):
        battle, player = api.begin(staged, seed), game.player("charger", seed)
        battle.record()
        while battle.decision:
            battle.submit(player.choose(battle.seat(battle.decision.side)))
        if seed % (BATTLES // 4) == 0:
            del battle, player
            gc.collect()
            held.append(sys.getallocatedblocks())
    return held


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HALFSECOND_HOME"] = folder
        for name in SCENARIOS:
            print(costs(name, Path(folder) / "alone.json"), flush=True)
    if "--memory" in sys.argv:
        print(f"Memory blocks over {BATTLES} battles: {blocks_held()}")
