"""Gathers what a scenario needs into a pack, and nothing else."""

from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content import library
from game.content.assembly import assemble
from game.content.ground import map_file_of
from game.content.map_file import is_picture
from game.content.packs import write_pack
from game.content.pictures import portraits
from game.content.pictures.figure_pictures import renamed, with_pictures
from game.content.pictures.grid_fit import UVTT_SUFFIXES
from game.content.roster import read_roster
from game.content.scenario import Force, Scenario
from game.content.text_file import read_bytes
from game.content.tiled import limits
from game.content.tiled.packed import PACKED_SUFFIX, packed_map
from game.content.toml_file import read_toml
from game.content.toml_writing import as_toml
from game.data import MAPS


def pack_scenario(path: Path, output: Path) -> None:
    """Raises `BadInput`, and then writes nothing."""
    source = read_toml(path)
    scenario, folder, packer = source.read(Scenario), path.parent, _Packer()
    assemble(scenario, source)  # Its faults are blamed on the player's own files.
    scenario = with_pictures(scenario, partial(packer.portrait, folder))
    scenario = replace(
        packer.with_map(scenario, folder),
        armoury=packer.tables("armoury", scenario.armoury, folder),
        rules=packer.tables("rules", scenario.rules, folder),
        sides=tuple(packer.with_roster(force, folder) for force in scenario.sides),
    )
    write_pack(output, {library.PACKED_SCENARIO: _text(scenario), **packer.members})


class _Packer:
    """Members are named for what they are, so that no name of the player's own goes with them."""

    def __init__(self) -> None:
        self.members: dict[str, bytes] = {}

    def with_map(self, scenario: Scenario, folder: Path) -> Scenario:
        if not scenario.map:
            return scenario
        file = map_file_of(scenario, folder)
        path, suffix = file.path, file.path.suffix.lower()
        if path.resolve().parent == MAPS and not is_picture(path):
            return replace(scenario, map=path.stem)
        if is_picture(path):
            from game.content.pictures.image_file import without_metadata

            content, suffix = without_metadata(read_bytes(path, limits.FILE_BYTES))
        elif suffix in UVTT_SUFFIXES:
            content = read_bytes(path, limits.FILE_BYTES)
        else:  # Its tilesets may hold far more than it shows.
            game_map = file.read()
            content, suffix = packed_map(game_map.board, game_map.art), PACKED_SUFFIX
        return replace(scenario, map=self._add("map", suffix, content), terrain=None)

    def with_roster(self, force: Force, folder: Path) -> Force:
        if not force.roster:
            return force
        path = library.named_file("roster", force.roster, folder, library.toml_files())
        roster = read_roster(path)
        figures = renamed(roster.figures, partial(self.portrait, path.parent))
        armoury = self.tables("armoury", roster.armoury, path.parent)
        content = _text(replace(roster, figures=figures, armoury=armoury))
        return replace(
            force, name=force.name or roster.name, roster=self._add("roster", ".toml", content)
        )

    def tables(
        self, what: str, written: str | dict[str, Any], folder: Path
    ) -> str | dict[str, Any]:
        """For a key that holds its tables or names their file."""
        if not (written and isinstance(written, str)):
            return written
        path = library.named_file(what, written, folder, library.toml_files())
        return self._add(what, ".toml", read_bytes(path, limits.FILE_BYTES))

    def portrait(self, folder: Path, written: str) -> str:
        content = portraits.read_portrait(library.named_picture(written, folder))
        return self._add("figure", portraits.SUFFIX, content)

    def _add(self, what: str, suffix: str, content: bytes) -> str:
        names = (f"{what}{f'_{number}' * (number > 1)}{suffix}" for number in count(1))
        return next(name for name in names if self.members.setdefault(name, content) == content)


def _text(written: object) -> bytes:
    return as_toml(written).encode(errors="replace")
