"""A mission on a generated map, and the scenario that it makes of two forces."""

import re
from collections.abc import Collection
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.board.board import Board, Zone
from game.board.grid import Cell, GridKind
from game.content.alarms import with_alarms
from game.content.armoury import armoury_for
from game.content.assembly import Staged, assemble, ruleset_named
from game.content.deployment import middle
from game.content.ground import LoadedMap
from game.content.scenario import Force, Scenario, WrittenCondition, WrittenEvent, WrittenObjective
from game.content.spelling import spelt
from game.content.toml_file import Document
from game.errors import BadInput
from game.generation.chance import Chance
from game.generation.checks import GOAL, POST, standing_room
from game.generation.maps import SIZES, MapSize, generate_map, stock_names
from game.generation.missions import (
    mission_id,
    mission_kinds,
    mission_odds,
    terms_of,
    why_unplayable,
)
from game.generation.posts import posts
from game.generation.settings import setting_id
from game.wording import plural

WAY_OUT, REAR = "way_out", "rear"
MOST_RECRUITS = 12  # On the first side of a fight that has a code.

_SENTENCE_START = re.compile(r"(^|[.!?] )([a-z])")


class FightRecipe(Struct, frozen=True, kw_only=True):
    """All that it takes to make the same fight again."""

    setting: str
    mission: str
    ruleset: str
    seed: int
    grid: GridKind = "hex"
    size: MapSize | None = None  # This and the next are the ruleset's usual, if they are None.
    figures: Annotated[int, Meta(ge=1, le=MOST_RECRUITS)] | None = None

    def settled(self) -> "FightRecipe":
        """With every name spelt right, and nothing left to the ruleset."""
        rules = ruleset_named(self.ruleset)
        mission, terms = mission_id(self.mission), terms_of(rules)
        if why := why_unplayable(rules, mission):
            raise BadInput(f"{why} Choose other rules.")
        spelt("size", self.size or terms.size, SIZES)
        return replace(
            self,
            setting=setting_id(self.setting),
            mission=mission,
            ruleset=rules.id,
            size=self.size or terms.size,
            figures=self.figures or terms.figures,
        )


class GeneratedFight:
    """Get one from `generate_fight`. The mission is always the first side's."""

    def __init__(self, recipe: FightRecipe) -> None:
        self.recipe, self.rules = recipe, ruleset_named(recipe.ruleset)
        self.kind, self._terms = mission_kinds()[recipe.mission], terms_of(self.rules)
        size = SIZES[recipe.size or self._terms.size]
        self.map = generate_map(recipe.setting, recipe.seed, size, recipe.grid)
        self.place = self.map.name
        self.title = self.kind.title.format(place=self.place)
        self.odds = mission_odds(self.rules, recipe.mission)
        stretch = self.kind.time * size[0] / SIZES[self._terms.size][0]
        self.time_limit = _rounded(self._terms.time_limit * stretch)

        chance, terms = self._chance("words"), self._terms
        self.side_names = chance.pick(terms.ours), chance.pick(terms.theirs)
        self.charge = chance.pick(stock_names().people) if self.kind.charge else ""
        self._role, self._thing = chance.pick(terms.roles), chance.pick(terms.things)
        self._briefing = chance.pick(self.kind.briefings)

    @cached_property
    def board(self) -> Board:
        """The map's, with the zones of this mission."""
        kind, board = self.kind, self.map.board
        named = {"west": "west", "east": "east", GOAL: GOAL, WAY_OUT: kind.way_out}
        named[REAR] = "east" if "west" in kind.starts[1] else "west"
        zones = [Zone(name, "objective", self._cells(at)) for name, at in named.items() if at]
        for side, starts in enumerate(kind.starts):
            cells = tuple(cell for start in starts for cell in self._cells(start))
            zones.append(Zone(f"side {side + 1}", "deployment", cells, side))
        return replace(board, zones=tuple(zones))

    @property
    def marked_cells(self) -> tuple[Cell, ...]:
        """The zones that its objectives are about."""
        names = {aim.zone for aim in self.kind.objectives}
        return tuple(c for zone in self.board.zones if zone.name in names for c in zone.cells)

    def standard_scenario(self) -> Scenario:
        rules = self.rules(armoury_for(self.rules), self.rules.new_options())
        ours = self.recipe.figures or self._terms.figures
        counts = ours, max(1, int(ours * self.odds + 0.5))
        first, second = map(Force, self.side_names, map(rules.standard_force, counts))
        return self.in_waves(self.scenario(first, second))

    def scenario(
        self,
        ours: Force,
        theirs: Force,
        charge: str = "",
        thing: str = "",
        time_limit: int | None = None,
        story: str = "",
    ) -> Scenario:
        """`charge` and `thing` name its civilian and its prize, and a `story` replaces its own.

        Stage it with `staged`.
        """
        taken = {each.get("name") for force in (ours, theirs) for each in force.figures}
        spare = (name for name in (self.charge, *stock_names().people) if name not in taken)
        spell = _rounded(self._terms.spell * self.kind.spell)
        words = {
            "ours": _within_a_sentence(ours.name or self.side_names[0]),
            "theirs": _within_a_sentence(theirs.name or self.side_names[1]),
            "place": self.place,
            "landmark": self.map.landmark.noun,
            "heart": self.map.landmark.heart,
            "charge": charge or next(spare, "The Stranger"),
            "role": self._role,
            "thing": (thing or self._thing).removeprefix("the "),
            "half": str(half := (len(ours.figures) + 1) // 2),
            "spell": plural(spell, self.rules.unit),
            "limit": plural(time_limit := time_limit or self.time_limit, self.rules.unit),
        }
        ours, theirs = (self._posted(side, force) for side, force in enumerate((ours, theirs)))
        if self.kind.charge:
            ours = replace(ours, figures=[*ours.figures, self._civilian(words["charge"])])
        briefing = self.kind.orders if story else self._briefing
        if words["landmark"] in self.place.lower():  # Not "the abbey at Vesper Abbey".
            briefing = briefing.replace("the {landmark} at {place}", "{place}")
        briefing = _SENTENCE_START.sub(
            lambda found: found[1] + found[2].upper(), briefing.format_map(words)
        )
        scenario = Scenario(
            title=self.title,
            briefing=f"{story} {briefing}".strip(),
            ruleset=self.rules.id,
            time_limit=time_limit,
            on_time=self.kind.on_time,
            options=self.rules.new_options(),
            objectives=[self._objective(aim, words, spell, half) for aim in self.kind.objectives],
            sides=(ours, theirs),
        )
        return with_alarms(scenario)

    def in_waves(self, scenario: Scenario) -> Scenario:
        """With some of the second side still to come, if the mission has a second wave."""
        (ours, theirs), wave = scenario.sides, self.kind.wave
        if wave is None or not (late := int(len(theirs.figures) * wave.share)):
            return scenario
        event = WrittenEvent(
            when=WrittenCondition(tick=1 + int((scenario.time_limit or 0) * wave.after)),
            say=wave.say,
            foretell=wave.foretell,
            arrive=[each | {"side": 2, "zone": wave.zone} for each in theirs.figures[-late:]],
        )
        return replace(
            scenario,
            briefing=f"{scenario.briefing} {wave.briefing}",
            sides=(ours, replace(theirs, figures=theirs.figures[:-late])),
            events=[event, *scenario.events],
        )

    def staged(self, scenario: Scenario | None = None, art: bool = True) -> Staged:
        """With no scenario, it is between standard forces. A battle with no window needs no art."""
        ground = LoadedMap(self.board, self.map.art if art else None)
        scenario = scenario or self.standard_scenario()
        return assemble(scenario, Document(Path(self.title)), ground)

    def _chance(self, *purpose: object) -> Chance:
        return Chance(self.recipe.setting, self.recipe.mission, self.recipe.seed, *purpose)

    def _cells(self, place: str) -> tuple[Cell, ...]:
        board = self.map.board
        if place in ("west", "east"):
            return board.deployment(("west", "east").index(place))
        cells = (cell for zone in board.zones if zone.name == place for cell in zone.cells)
        return tuple(cell for cell in cells if board.passable(cell) and cell not in board.doors)

    @cached_property
    def _prize_cell(self) -> Cell:
        return middle(self.map.board, standing_room(self.map.board, self._cells(GOAL)))

    def _posted(self, side: int, force: Force) -> Force:
        """A force at one end of the map is left to form up as it would in any scenario."""
        starts, board = self.kind.starts[side], self.map.board
        if starts in (("west",), ("east",)):
            return force
        danger, figures = (
            middle(board, self._cells(self.kind.starts[1 - side][0])),
            [*force.figures],
        )
        taken: Collection[Cell] = {self._prize_cell, *(_cell_of(each) for each in figures)}
        waiting = [number for number, each in enumerate(figures) if "at" not in each]
        for turn, start in enumerate(starts):
            party, chance = waiting[turn :: len(starts)], self._chance(POST, side, turn)
            cells = posts(board, self._cells(start), danger, len(party), taken, chance)
            for number, cell in zip(party, cells, strict=False):
                figures[number] = figures[number] | {"at": cell}
        return replace(force, figures=figures)

    def _civilian(self, name: str) -> dict[str, Any]:
        if self.kind.charge == "hostage":
            return {"name": name, "held": True, "at": self._prize_cell}
        return {"name": name, "conduct": "follow"}

    def _objective(
        self, aim: WrittenObjective, words: dict[str, str], spell: int, half: int
    ) -> WrittenObjective:
        return replace(
            aim,
            count=1 if aim.figure else {"hold": spell, "exit": half}.get(aim.kind, 1),
            figure=aim.figure.format_map(words),
            text=aim.text.format_map(words),
            thing=aim.thing.format_map(words),
            at=self._prize_cell if aim.thing else None,
        )


@lru_cache(maxsize=8)
def generate_fight(recipe: FightRecipe) -> GeneratedFight:
    return GeneratedFight(recipe.settled())


def _cell_of(figure: dict[str, Any]) -> Cell:
    column, row = figure.get("at") or (-1, -1)
    return column, row


def _rounded(ticks: float) -> int:
    """A long time is a round number."""
    return int(ticks / 10 + 0.5) * 10 if ticks > 40 else max(1, int(ticks + 0.5))


def _within_a_sentence(name: str) -> str:
    return f"the {name[4:]}" if name.startswith("The ") else name
