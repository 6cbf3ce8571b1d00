"""Drags a figure about a 64x64 map under each overlay: `python benchmarks/lab.py [SIZE|RULES ...]`.

With no arguments it covers every ruleset at both sizes. Each row has the worst of three views.

Frames are drawn off screen, through the real window's event loop. The clock is the process's own
processor time, so that other work on the machine does not count. A frame that is done early is
taken to wait for the next sixtieth of a second.
"""

import os
import random
import statistics
import sys
import time
from collections import defaultdict
from functools import partial

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
time.perf_counter = time.process_time  # The overlays' slices go by the same clock.

import pygame  # noqa: E402

from game.content.catalogue import stage_scenario  # noqa: E402
from game.content.scenario import Force, Scenario  # noqa: E402
from game.lab import outfitting, terrain  # noqa: E402
from game.lab.kept_work import KeptWork  # noqa: E402
from game.lab.opening import PRACTICE_GROUND, from_staged  # noqa: E402
from game.lab.overlays import KINDS  # noqa: E402
from game.rulesets import ruleset  # noqa: E402
from game.ui.app import App  # noqa: E402
from game.ui.kit.window import Window, freeze_heap  # noqa: E402
from game.ui.lab import framing  # noqa: E402
from game.ui.lab.overlay_paint import in_view  # noqa: E402
from game.ui.lab.screen import LabScreen  # noqa: E402

SIDE, FRAME, CELLS_DRAGGED, FRAMES_A_CELL = 64, 1 / 60, 4, 6
SIZES = ("1280x720", "3840x2160")
SHOOTERS = {
    "impulses": "rifleman",
    "moments": "archer",
    "action-points": "gunman",
    "beats": "marksman",
    "challenges": "marksman",
}
STREWN = "." * 55 + "#=,^%"
# Bare ground has no shadows, and so the most cells to mark.
GROUNDS = (STREWN, ".")


def field(things):
    """Cells are drawn from these signs, but for the row that is dragged along."""
    chance = random.Random(1)
    rows = (
        " ".join("." if row == 32 else chance.choice(things) for _ in range(SIDE))
        for row in range(SIDE)
    )
    sides = tuple(Force(figures=[{"at": (column, 32)}]) for column in (26, 40))
    scenario = Scenario(title="Field", grid="hex", sketch="\n".join(rows), sides=sides)
    return from_staged(stage_scenario(scenario, PRACTICE_GROUND))


def change_rules(sandbox, rules):
    terrain.set_rules(sandbox, rules)
    for figure in sandbox.state.figures():
        outfitting.retype(sandbox, figure, SHOOTERS[rules])


def frame(window, *events):
    began = time.process_time()
    window.frame(events, FRAME)
    return time.process_time() - began


def catch_up(window, *events):
    """Each frame until the overlay is on show."""
    frames = [frame(window, *events)]
    while window.screen.lens.busy:
        frames.append(frame(window))
    return frames


def drag(window, kind):
    """The frames of a steady drag, and how long the overlay takes after each of several jumps."""
    screen = window.screen

    def mouse(event, column):
        x, y = screen.viewport.camera.centre((column, 32))
        at = x * window.canvas.scale, y * window.canvas.scale
        return pygame.Event(event, pos=at, rel=(0, 0), button=pygame.BUTTON_LEFT)

    screen.kind = KINDS[kind]
    window.draw()
    catch_up(window)
    catch_up(window, mouse(pygame.MOUSEBUTTONDOWN, 26))
    steps = range(CELLS_DRAGGED * FRAMES_A_CELL)
    frames = [frame(window, mouse(pygame.MOUSEMOTION, 27 + n // FRAMES_A_CELL)) for n in steps]
    jumps = [catch_up(window, mouse(pygame.MOUSEMOTION, column)) for column in (36, 37)]
    assert screen.lens.finding.probe.me.pose.cell == (37, 32)
    frame(window, mouse(pygame.MOUSEBUTTONUP, 26))
    return frames, max(sum(max(FRAME, each) for each in jump) for jump in jumps)


def measure(window, screens, rules):
    """For each overlay: its frames in each view, and its longest wait."""
    frames, waits = defaultdict(list), defaultdict(float)
    # With no positions, every overlay is the same one sentence.
    kinds = KINDS if ruleset(rules).has_positions else ["arcs"]
    for screen, whole in ((screens[0], False), (screens[0], True), (screens[1], True)):
        screen.attempt(partial(change_rules, screen.sandbox, rules))
        window.show(screen)
        window.draw()
        camera = screen.viewport.camera
        framing.frame_board(screen.viewport, screen.sandbox.view)
        if whole:
            framing.show_whole(camera)
        assert whole == (len(in_view(camera, camera.layout.grid.cells())[0]) == SIDE**2)
        assert screen.sandbox.state.rules.id == rules
        freeze_heap()  # As a running window does for each new screen.
        for kind in kinds:
            dragged, wait = drag(window, kind)
            frames[kind].append(dragged)
            waits[kind] = max(waits[kind], wait)
    return [(kind, frames[kind], waits[kind]) for kind in kinds]


def main():
    asked = sys.argv[1:]
    sizes = [each for each in asked if each not in SHOOTERS] or SIZES
    pygame.display.init()
    print("size       rules          overlay  median ms  longest ms  frames/s  caught up, ms")
    for size in sizes:
        window = Window(pygame.Surface([int(side) for side in size.split("x")]))
        screens = [LabScreen(window, App(window), KeptWork(field(things))) for things in GROUNDS]
        for rules in [each for each in asked if each in SHOOTERS] or SHOOTERS:
            for kind, views, wait in measure(window, screens, rules):
                median, longest = max(map(statistics.median, views)), max(map(max, views))
                rate = min(1 / statistics.mean(max(FRAME, each) for each in view) for view in views)
                times = f"{median * 1e3:9.1f}  {longest * 1e3:10.1f}  {rate:8.1f}"
                print(f"{size:9}  {rules:13}  {kind:7}  {times}  {wait * 1e3:13.0f}", flush=True)


if __name__ == "__main__":
    main()
