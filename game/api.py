"""Starting, saving and loading battles: what scripts, the command line and the window all use."""

import secrets
from pathlib import Path

import msgspec

from game.ai import PLAYERS, player
from game.content.catalogue import ScenarioInfo, Staged, maps, prepare, scenarios
from game.content.tiled import MapArt, art_for
from game.content.toml_file import at
from game.engine import codec
from game.engine.components import Pace
from game.engine.dice import Dice
from game.engine.referee import Referee, lay_table
from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.engine.table import Table
from game.rulesets import RULESET_IDS, ruleset
from game.storage.saves import Save, damaged, fingerprint, read_save, write_save

__all__ = [
    "PLAYERS",
    "RULESET_IDS",
    "Battle",
    "ScenarioInfo",
    "begin",
    "load",
    "maps",
    "player",
    "scenarios",
    "start",
]

DEFAULT_PLAYERS = ("human", "veteran")


class Battle(Referee):
    """A battle with what it takes to show it, save it and play it again."""

    def __init__(
        self, table: Table, art: MapArt | None = None, players: tuple[str, str] = DEFAULT_PLAYERS
    ) -> None:
        super().__init__(table)
        self._art, self.players = art, players

    @property
    def art(self) -> MapArt:
        """The map's own or, for a board that has no map, our tiles."""
        if self._art is None:
            self._art = art_for(self.table.setup.board)
        return self._art

    @property
    def title(self) -> str:
        return self.table.setup.title

    @property
    def briefing(self) -> str:
        return self.table.setup.briefing

    @property
    def ruleset_name(self) -> str:
        return self.table.rules.name

    @property
    def fog(self) -> bool:
        return self.table.setup.fog

    @property
    def seed(self) -> int:
        return self.table.dice.seed

    def digest(self) -> str:
        """A hash of the whole state, dice included."""
        return fingerprint([self.table.setup, codec.pack(self.table)])

    def save(self, path: str | Path) -> None:
        first, second = self.players
        save = Save(self.table.setup, codec.pack(self.table), (first, second), self._art)
        write_save(Path(path), save)

    def rematch(self, seed: int | None = None) -> "Battle":
        """The same fight from the start, with other dice."""
        battle = begin(Staged(self.table.setup, self._art), seed, self.pace)
        battle.players = self.players
        return battle


def start(
    target: str | Path,
    seed: int | None = None,
    *,
    rules: str | None = None,
    size: int | None = None,
) -> Battle:
    """A shipped scenario by name, a scenario file, or a quick fight on a Tiled map."""
    return begin(prepare(target, rules, size), seed)


def begin(staged: Staged, seed: int | None = None, pace: Pace | None = None) -> Battle:
    """For playing one scenario many times without reading it again."""
    dice = Dice(secrets.randbelow(1_000_000) if seed is None else seed)
    return Battle(lay_table(staged.setup, rules_of(staged.setup), dice, pace), staged.art)


def load(path: str | Path) -> Battle:
    save = read_save(Path(path))
    try:
        with at(path):
            table = codec.unpack(save.setup, rules_of(save.setup), save.state)
    except msgspec.ValidationError as error:
        raise damaged(Path(path), error) from None
    return Battle(table, save.art, save.players)


def rules_of(setup: Setup) -> Ruleset:
    return ruleset(setup.ruleset)(setup.armoury, setup.options)
