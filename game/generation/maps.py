"""Draws a map from a setting and a seed, again and again until one passes its checks."""

from functools import cache, cached_property, lru_cache
from typing import Literal

from msgspec import Struct

from game.board.board import Board
from game.board.grid import GridKind
from game.content.tiled import MapArt
from game.content.tiled.stock.map_plan import MapPlan, ZonePlan, stock_grid
from game.data import read_asset
from game.errors import BadInput
from game.generation.chance import Chance
from game.generation.checks import GOAL, POST, faults, starts
from game.generation.draft import Landmark, MapDraft, Unsound
from game.generation.plots import Plot
from game.generation.settings import map_settings, setting_id
from game.generation.steps.base import landmark_of

MapSize = Literal["small", "medium", "large"]

SMALLEST, LARGEST = (24, 16), (128, 128)
SIZES: dict[MapSize, tuple[int, int]] = {"small": (34, 24), "medium": (42, 28), "large": (54, 36)}

_MOST_DRAFTS = 200


class GeneratedNames(Struct, frozen=True):
    places: tuple[str, ...]
    people: tuple[str, ...]


class GeneratedMap(Struct, frozen=True, eq=False, dict=True):
    name: str  # Of the place: "Harrow Farm".
    plan: MapPlan
    board: Board
    landmark: Landmark
    rejected: tuple[str, ...]  # What was wrong with each earlier draft.

    @cached_property
    def art(self) -> MapArt:
        return self.plan.art()


@lru_cache(maxsize=8)
def generate_map(
    setting: str, seed: int, size: tuple[int, int] = SIZES["medium"], grid: GridKind = "hex"
) -> GeneratedMap:
    setting, rejected = setting_id(setting), list[str]()
    if not all(least <= n <= most for least, n, most in zip(SMALLEST, size, LARGEST, strict=True)):
        span = "from {}x{} to {}x{}".format(*SMALLEST, *LARGEST)
        raise BadInput(f"A map cannot be {size[0]}x{size[1]}. Choose a size {span}.")
    for attempt in range(_MOST_DRAFTS):
        draft = MapDraft(stock_grid(grid, *size), Chance(setting, seed, attempt))
        try:
            map_settings()[setting].draw(draft)
            plan, board = _checked(draft)
        except Unsound as fault:
            rejected.append(str(fault))
            continue
        landmark = landmark_of(draft)
        name = landmark.title.format(Chance(setting, seed).pick(stock_names().places))
        return GeneratedMap(name, plan, board, landmark, tuple(rejected))
    problem = f"No {setting} of {size[0]}x{size[1]} passed its checks: in the last, {rejected[-1]}"
    raise BadInput(f"{problem}. Try another size or seed.")


def _checked(draft: MapDraft) -> tuple[MapPlan, Board]:
    landmark, stagger = landmark_of(draft), 0.5 * (draft.grid.kind == "hex")

    def area(plot: Plot) -> tuple[float, float, float, float]:
        return plot.left, plot.top, plot.right + stagger, plot.bottom

    bare = draft.plan().board()
    homes = starts(bare, landmark.post, draft.starts)
    plan = draft.plan(
        [
            *(ZonePlan(area(plot), side) for side, plot in enumerate(homes, 1)),
            ZonePlan(area(landmark.goal), objective=GOAL),
            ZonePlan(area(landmark.post), objective=POST),
        ]
    )
    board = plan.zoned(bare)
    if fault := next(faults(bare, board.zones), None):  # Sight on the bare board is known by now.
        raise Unsound(fault)
    return plan, board


@cache
def stock_names() -> GeneratedNames:
    return read_asset("generation/names.toml", GeneratedNames)
