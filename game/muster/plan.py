"""Every choice that makes a custom battle, and the scenario that follows from them."""

from collections.abc import Sequence
from functools import cache, cached_property, reduce
from itertools import combinations, permutations
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game import api
from game.board.grid import Cell
from game.content.alarms import with_alarms
from game.content.armoury import overlaid
from game.content.catalogue import DEFAULT_SIZE, Staged, sheltered, stage_scenario
from game.content.library import moved_map
from game.content.scenario import (
    FILE_SIDES,
    Count,
    Force,
    Scenario,
    WrittenObjective,
    WrittenZone,
    written_side,
)
from game.content.spelling import legible
from game.content.staging import STOCK_SIDES
from game.content.text_file import is_file
from game.errors import BadInput
from game.generation import FightRecipe, GeneratedFight, generate_fight
from game.generation.missions import why_unplayable
from game.muster.forces import Company, standard_company
from game.muster.forms import Span, Values, spoken
from game.muster.ruleset_info import RulesetInfo, info
from game.muster.sites import Site, site
from game.rulesets import DEFAULT_RULESET
from game.storage.folders import home
from game.storage.saves import HUMAN
from game.wording import listed

MissionId = Literal["defeat", "hold", "task", "exit", "leader"]
BUDGET = 500
COUNTS = Span(1, 100_000)
SEEDS = Span(0, 999_999_999)
_FAR_SIDE = "far side"
_SHARE_OF_TIME = 6  # A hold or a task takes this fraction of the usual time limit.
_LEAST_COUNT = 3
_ONE_A_SIDE = Meta(min_length=FILE_SIDES, max_length=FILE_SIDES)


class Mission(Struct, frozen=True):
    label: str
    about: str
    briefing: str  # With places for {first}, {second}, {zone}, {count}, {unit} and {leaders}.
    counted: str = ""  # What its count is called, if it has one.
    zoned: bool = False
    needs_positions: bool = False


MISSIONS: dict[MissionId, Mission] = {
    "defeat": Mission(
        "Last side standing",
        "Put every enemy out of the fight.",
        "{first} and {second} meet, and only one will keep the field.",
    ),
    "hold": Mission(
        "Hold ground",
        "Stand in a zone for long enough.",
        "{first} and {second} both want the {zone}. It counts only while no enemy is seen in it.",
        "{unit}s to hold",
        zoned=True,
        needs_positions=True,
    ),
    "task": Mission(
        "Finish a task",
        "Be the first to do the work in a zone.",
        "There is work to do at the {zone}, and {first} and {second} each mean to finish it first.",
        "Work needed",
        zoned=True,
    ),
    "exit": Mission(
        "Break through",
        "The first side must reach the far zone in time.",
        "{first} must get {count} through to the far side. {second} have only to stop them "
        "until time runs out.",
        "Figures to get out",
    ),
    "leader": Mission(
        "Bring down the leader",
        "Fell the first figure of the other force.",
        "{leaders} lead {first} and {second}. Whichever falls first loses the day.",
    ),
}


class RulesChoices(Struct, frozen=True):
    """The choices that mean something in one ruleset only. None leaves it to the ruleset."""

    companies: Annotated[tuple[Company, ...], _ONE_A_SIDE]
    options: Values = {}
    fog: bool | None = None
    time_limit: Count | None = None
    counts: dict[MissionId, Count] = {}


class Plan(Struct, frozen=True, dict=True):
    """Changing the rules and changing back loses nothing, since each has its own `RulesChoices`."""

    ruleset: str = DEFAULT_RULESET
    map: str = "crossroads"  # A name from the library, or a path.
    mission: MissionId = "defeat"
    zone: str = ""
    budget: Count | None = BUDGET
    seed: Annotated[int, Meta(ge=0)] | None = None
    players: Annotated[tuple[str, ...], _ONE_A_SIDE] = api.DEFAULT_PLAYERS
    by_ruleset: dict[str, RulesChoices] = {}
    recipe: FightRecipe | None = None  # It stands in for the map and the mission.

    @property
    def book(self) -> RulesetInfo:
        return info(self.ruleset)

    @property
    def terms(self) -> RulesChoices:
        return self.by_ruleset.get(self.ruleset) or _usual_terms(self.ruleset)

    @property
    def fight(self) -> GeneratedFight | None:
        """None if the map is a file, as it is under rules that have no positions."""
        if self.recipe is None or why_unplayable(self.book.kind, self.recipe.mission):
            return None
        return generate_fight(replace(self.recipe, ruleset=self.ruleset))

    @cached_property
    def map_path(self) -> Path:
        path = api.maps().get(self.map) or Path(self.map)
        return path if is_file(path) else moved_map(self.map, home()) or path

    @property
    def map_name(self) -> str:
        # A file's name may hold bytes that are not text.
        return spoken(legible(Path(self.map).stem).encode(errors="replace").decode())

    @cached_property
    def site(self) -> Site:
        if fight := self.fight:
            return Site(fight.board, fight.map.art, (), (), ())
        return site(self.map_path, self.book.kind.starting_distance)

    @property
    def fog(self) -> bool:
        kind = self.book.kind
        return kind.has_positions and (
            kind.manifest.fog if self.terms.fog is None else self.terms.fog
        )

    @property
    def secret(self) -> bool:
        return self.fog and self.players.count(HUMAN) > 1

    @property
    def _usual_count(self) -> int:
        if self.mission == "exit":
            return max(1, (len(self.terms.companies[0].figures) + 1) // 2)
        return max(_LEAST_COUNT, self.book.kind.time_limit // _SHARE_OF_TIME)

    @property
    def prize(self) -> str:
        """The zone to hold or work in. It is empty if the map has none to offer."""
        prizes = self.site.prizes
        return self.zone if self.zone in prizes else next(iter(prizes), "")

    def with_terms(self, **changes: Any) -> "Plan":
        return replace(
            self, by_ruleset=self.by_ruleset | {self.ruleset: replace(self.terms, **changes)}
        )

    def with_company(self, side: int, company: Company) -> "Plan":
        before = self.terms.companies
        return self.with_terms(companies=(*before[:side], company, *before[side + 1 :]))

    def with_player(self, side: int, player: str) -> "Plan":
        return replace(self, players=(*self.players[:side], player, *self.players[side + 1 :]))

    def with_options(self, options: Values) -> "Plan":
        return self.with_terms(options=self.book.checked_options(options, self.site.board))

    def with_count(self, count: int) -> "Plan":
        return self.with_terms(counts=self.terms.counts | {self.mission: count})

    def fitted(self) -> tuple["Plan", str]:
        """Without the options that name what this map lacks, and those options in words."""
        plan, dropped = self.with_terms(options={}), []
        for key, value in self.terms.options.items():
            try:
                plan = plan.with_options(plan.terms.options | {key: value})
            except BadInput:
                dropped.append(key.replace("_", " "))
        return plan, " and ".join(dropped)

    def why_not(self, mission: Mission) -> str:
        if mission.needs_positions and not self.book.kind.has_positions:
            return f"Nobody has a position in {self.book.kind.name}, so no ground can be held."
        if mission.zoned and not self.prize:
            return "This map has no ground that both sides can reach."
        return ""

    def staged(self) -> Staged:
        """Raises `BadInput` with what must be put right first."""
        self._check()
        self.book.checked_options(self.terms.options, self.site.board)
        if fight := self.fight:
            return fight.staged(self.scenario())
        # The computer will move its figures about their shelter, so both sides must be in theirs.
        return sheltered(stage_scenario(self.scenario(), self.map_path), always=True)

    def scenario(self) -> Scenario:
        terms, zones = self.terms, list(self.site.added)
        forces = tuple(Force(each.name, each.written) for each in terms.companies)
        if fight := self.fight:
            return replace(
                fight.in_waves(fight.scenario(forces[0], forces[1], time_limit=terms.time_limit)),
                fog=self.fog,
                options=terms.options,
                armoury=_armoury(terms.companies),
            )
        if self.mission == "exit":
            zones.append(WrittenZone(name=_FAR_SIDE, cells=list(self.goal_cells)))
        scenario = Scenario(
            title=self.map_name,
            briefing=self.briefing,
            ruleset=self.ruleset,
            map=self.map_path.name,
            zones=zones,
            fog=self.fog,
            time_limit=terms.time_limit,
            on_time=2 if self.mission == "exit" else "strength",
            options=terms.options,
            armoury=_armoury(terms.companies),
            objectives=self._aims(),
            sides=forces,
        )
        return with_alarms(scenario) if self.fog else scenario

    @property
    def goal_cells(self) -> tuple[Cell, ...]:
        board = self.site.board
        if fight := self.fight:
            return fight.marked_cells
        if self.mission == "exit":
            return tuple(cell for cell in board.deployment(1) if cell not in board.deployment(0))
        zone = board.zone(self.prize) if MISSIONS[self.mission].zoned else None
        return zone.cells if zone else ()

    @property
    def briefing(self) -> str:
        attacker, *defenders = companies = self.terms.companies
        return MISSIONS[self.mission].briefing.format(
            first=attacker.name,
            second=listed(each.name for each in defenders),
            zone=self.prize.replace("_", " "),
            count=self.count,
            leaders=listed(f.name for each in companies for f in each.figures[:1]),
        )

    @property
    def count(self) -> int:
        return self.terms.counts.get(self.mission, self._usual_count)

    def _aims(self) -> list[WrittenObjective]:
        match self.mission:
            case "hold" | "task":
                return [WrittenObjective(self.mission, zone=self.prize, count=self.count)]
            case "exit":
                return [WrittenObjective("exit", 1, _FAR_SIDE, self.count)]
            case "leader":
                return [
                    WrittenObjective("leader", written_side(side), figure=enemy.figures[0].name)
                    for (side, _), (_, enemy) in permutations(enumerate(self.terms.companies), 2)
                ]
        return []

    def _check(self) -> None:
        companies = self.terms.companies
        if not self.fight and (why := self.why_not(MISSIONS[self.mission])):
            raise BadInput(f"{why} Pick another objective.")
        for one, other in combinations(companies, 2):
            if one.name == other.name:
                raise BadInput(f"Both sides are called {one.name}. Rename one of the forces.")
        for company in companies:
            if not company.figures:
                raise BadInput(f"{company.name} have no figures. Give them at least one.")
            if self.budget and (fault := company.out_of_bounds):
                fault = f"{company.name} have a barred figure." if self.secret else fault
                raise BadInput(f"{fault} Change it, or clear the budget.")
            if self.budget and (over := company.points - self.budget) > 0:
                problem = f"{company.name} are over the budget{f' by {over}' * (not self.secret)}"
                raise BadInput(f"{problem}. Trim the force, or raise the budget.")
        if _armoury(companies) != _armoury(companies[::-1]):
            raise BadInput("The two rosters' armouries differ over one entry. Rename it in one.")
        if not self.fight:
            self._check_count()

    def _check_count(self) -> None:
        first = self.terms.companies[0]
        if self.mission == "exit" and self.count > len(first.figures):
            problem = f"{first.name} have too few figures to get {self.count} out"
            raise BadInput(f"{problem}. Add some, or ask for fewer.")
        limit = self.terms.time_limit or self.book.kind.time_limit
        if self.mission == "hold" and self.count > limit:
            problem = f"Nobody can hold for {self.count} when the time limit is {limit}"
            raise BadInput(f"{problem}. Change one of the two.")


@cache
def _usual_terms(ruleset: str) -> RulesChoices:
    sides = enumerate(STOCK_SIDES[:FILE_SIDES])
    return RulesChoices(
        tuple(standard_company(ruleset, name, side, DEFAULT_SIZE) for side, name in sides),
        info(ruleset).kind.new_options(),
    )


def _armoury(companies: Sequence[Company]) -> Values:
    return reduce(overlaid, (each.armoury for each in companies))
