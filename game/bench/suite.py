"""Every part of the benchmark, by the name that `--only` takes."""

from collections.abc import Callable, Iterator

from game.bench import battles, frames, geometry
from game.bench.figure import Figure

PARTS: dict[str, Callable[[], Iterator[Figure]]] = {
    "sight": geometry.field_of_view,
    "paths": geometry.path_costs,
    "frames": frames.frames,
    "veteran": battles.thinking,
    "elite": battles.looking_ahead,
    "large": battles.large_battles,
    "memory": battles.memory,
}
