"""The kinds of country that maps are made in. Each is a file that lists its steps."""

from functools import cache

from msgspec import Struct

from game.content.spelling import spelt
from game.data import ASSETS, read_data
from game.generation.draft import MapDraft
from game.generation.steps.country import Enclosures, Roadside
from game.generation.steps.decay import Decay
from game.generation.steps.growth import Litter, Screens, Woodland
from game.generation.steps.hills import Hills
from game.generation.steps.interior import Wings
from game.generation.steps.landmarks import Clearing, Homestead
from game.generation.steps.town import Streets
from game.generation.steps.ways import MainRoad, Pond, SideRoads, Stream

AnyMapStep = (
    Homestead | Clearing | Streets | Wings | MainRoad | SideRoads | Stream | Pond
    | Roadside | Enclosures | Screens | Woodland | Litter | Decay | Hills
)  # fmt: skip


class MapSetting(Struct, frozen=True, forbid_unknown_fields=True):
    number: int  # Its place in lists, and in a fight's code.
    about: str
    steps: tuple[AnyMapStep, ...]

    def draw(self, draft: MapDraft) -> None:
        chosen: dict[str, AnyMapStep] = {}
        for step in self.steps:
            if step.one_of and step.one_of not in chosen:
                rivals = [each for each in self.steps if each.one_of == step.one_of]
                chosen[step.one_of] = draft.chance.pick(rivals)
            if chosen.get(step.one_of, step) is step and draft.chance.happens(step.chance):
                step.apply(draft)


@cache
def map_settings() -> dict[str, MapSetting]:
    paths = (ASSETS / "generation" / "settings").glob("*.toml")
    found = {path.stem: read_data(path, MapSetting) for path in paths}
    return dict(sorted(found.items(), key=lambda each: each[1].number))


def setting_ids() -> tuple[str, ...]:
    return tuple(map_settings())


def setting_id(name: str) -> str:
    return spelt("setting", name, map_settings())
