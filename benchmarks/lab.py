"""Drags a figure about a 64x64 map under each overlay: `python benchmarks/lab.py [SIZE [RULES]]`.

Frames are drawn off screen, through the real window's event loop. The clock is the process's own
processor time, so that other work on the machine does not count. A frame that is done early is
taken to wait for the next sixtieth of a second.
"""

import os
import random
import statistics
import sys
import time

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
time.perf_counter = time.process_time  # The overlays' slices go by the same clock.

import pygame  # noqa: E402

from game.content.catalogue import stage_scenario  # noqa: E402
from game.content.scenario import Force, Scenario  # noqa: E402
from game.lab.opening import PRACTICE_GROUND, from_staged  # noqa: E402
from game.lab.overlays import KINDS  # noqa: E402
from game.ui.app import App  # noqa: E402
from game.ui.kit.window import Window, settle_memory  # noqa: E402
from game.ui.lab.wash import in_view  # noqa: E402

SIDE, FRAME, CELLS_DRAGGED, FRAMES_A_CELL = 64, 1 / 60, 8, 6
OVERLAYS = ("arcs", "reach", "sight", "hit", "threat", "aspect", "spread")
SHOOTERS = {"impulses": "rifleman", "moments": "archer"}
STREWN = "." * 55 + "#=,^%"
# The ground and whether all is in view. Bare ground is the most work, having no shadows.
VIEWS = {"as opened": (STREWN, False), "whole map": (STREWN, True), "all, bare": (".", True)}


def field(things, rules):
    """Cells are drawn from these signs, but for the row that is dragged along."""
    chance = random.Random(1)
    rows = (
        " ".join("." if row == 32 else chance.choice(things) for _ in range(SIDE))
        for row in range(SIDE)
    )
    sides = tuple(
        Force(figures=[{"type": SHOOTERS[rules], "at": (column, 32)}]) for column in (26, 40)
    )
    scenario = Scenario(
        title="Field", ruleset=rules, grid="hex", sketch="\n".join(rows), sides=sides
    )
    return from_staged(stage_scenario(scenario, PRACTICE_GROUND))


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
        x, y = screen.vantage.camera.centre((column, 32))
        at = x * window.canvas.scale, y * window.canvas.scale
        return pygame.Event(event, pos=at, rel=(0, 0), button=pygame.BUTTON_LEFT)

    screen.kind = KINDS[kind]
    window.draw()
    catch_up(window)
    catch_up(window, mouse(pygame.MOUSEBUTTONDOWN, 26))
    steps = range(CELLS_DRAGGED * FRAMES_A_CELL)
    frames = [frame(window, mouse(pygame.MOUSEMOTION, 27 + n // FRAMES_A_CELL)) for n in steps]
    jumps = [catch_up(window, mouse(pygame.MOUSEMOTION, column)) for column in (35, 36, 37)]
    assert screen.lens.finding.probe.me.pose.cell == (37, 32)
    catch_up(window, mouse(pygame.MOUSEBUTTONUP, 26))
    return frames, max(sum(max(FRAME, each) for each in jump) for jump in jumps)


def main():
    size = tuple(map(int, (sys.argv[1:] or ["1280x720"])[0].split("x")))
    rules = (sys.argv[2:] or ["impulses"])[0]
    pygame.display.init()
    window = Window(pygame.Surface(size))
    print("view       overlay  median ms  p95 ms  frames/s  caught up, ms")
    for view, (things, whole) in VIEWS.items():
        App(window).lab.open(field(things, rules))
        window.draw()
        settle_memory()  # As a running window does for each new screen.
        if whole:
            window.screen.show_whole()
        for kind in OVERLAYS:
            frames, wait = drag(window, kind)
            camera = window.screen.vantage.camera
            assert not whole or len(in_view(camera, camera.layout.grid.cells())[0]) == SIDE**2
            median, p95 = statistics.median(frames), statistics.quantiles(frames, n=20)[-1]
            rate = 1 / statistics.mean(max(FRAME, each) for each in frames)
            times = f"{median * 1e3:9.1f}  {p95 * 1e3:6.1f}"
            print(f"{view}  {kind:7}  {times}  {rate:8.1f}  {wait * 1e3:13.0f}")


if __name__ == "__main__":
    main()
