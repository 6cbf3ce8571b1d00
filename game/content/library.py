"""The files that can be found by name: shipped, in the player's own folder, or a plug-in's."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from game.content.map_file import MAP_SUFFIXES
from game.content.pictures.grid_fit import PICTURE_SUFFIXES
from game.content.spelling import legible, same_as, shown, spelt
from game.content.text_file import beside, is_file
from game.data import ASSETS, MAPS
from game.errors import BadInput
from game.rulesets import INSTALLED
from game.storage.folders import campaigns_folder, home, packs_folder

PACKED_SCENARIO = "scenario.toml"  # In a pack, and in the folder that it is unpacked to.

_SUBFOLDERS = ("scenarios", "maps", "rosters", "armouries", "")
_TOML = (".toml",)


def maps() -> dict[str, Path]:
    return _shipped_then_own(MAP_SUFFIXES)


def toml_files() -> dict[str, Path]:
    """Scenarios, rosters and armouries alike: only reading one tells which it is."""
    found = _shipped_then_own(_TOML)
    for path in sorted(packs_folder().glob(f"[!.]*/{PACKED_SCENARIO}")):
        name = legible(path.parent.name)
        found[f"packs/{name}" if name in found else name] = path
    return found


def campaign_files() -> dict[str, Path]:
    """The shipped ones, the player's and plug-ins', named as their other files are."""
    found = _in_folder(ASSETS / "campaigns", _TOML)
    folders = [("campaigns", campaigns_folder())]
    folders += [(ruleset_id, each.folder / "campaigns") for ruleset_id, each in INSTALLED.items()]
    return _added(found, folders, _TOML)


def named_file(what: str, written: str, folder: Path, by_name: dict[str, Path]) -> Path:
    """What one file means by naming another: a path from its folder, or else a name."""
    suffixes = MAP_SUFFIXES if what == "map" else _TOML
    if what == "map" and written.lower().endswith(PICTURE_SUFFIXES):
        return named_picture(written, folder)
    for suffix in ("", *suffixes):
        if path := beside(folder, written + suffix):
            return path
    if what == "map" and (path := moved_map(written, folder)):
        return path
    typed = Path(written.replace("\\", "/"))
    known = _in_folder(folder / typed.parent, suffixes)
    if len(typed.parts) <= 1:
        known = by_name | known
    elif name := same_as(typed.as_posix(), by_name):
        return by_name[name]
    elif not known:
        place = f"{shown(written)}, from {folder.absolute()}"
        raise BadInput(f"There is no {what} at {place}. Check the path.")
    if typed.suffix.lower() in suffixes:
        known = {legible(path.name): path for path in known.values()}
    return known[spelt(what, typed.name, known)]


def named_picture(written: str, folder: Path) -> Path:
    """Only shipped pictures go by name: most of those in a player's folder are tilesets."""
    endings = ("", *PICTURE_SUFFIXES)
    found = next(filter(None, (beside(folder, written + each) for each in endings)), None)
    shipped = _in_folder(MAPS, PICTURE_SUFFIXES).values()
    found = found or next((each for each in shipped if same_as(written, [each.name])), None)
    if found := found or moved_map(written, folder):
        return found
    typed = Path(written.replace("\\", "/"))
    near = _in_folder(folder / typed.parent, PICTURE_SUFFIXES).values()
    if known := {legible(path.name): path for path in near}:
        return known[spelt("picture", typed.name, known)]
    place = f"{shown(written)}, from {folder.absolute()}"
    raise BadInput(f"There is no picture at {place}. Check the path.")


def map_reference(path: Path, folder: Path) -> str:
    """What a file in this folder calls a map, to find it after an upgrade or on another machine."""
    real = path.resolve()
    name = real.name if real.suffix in PICTURE_SUFFIXES else real.stem
    if real.parent == MAPS and named_file("map", name, folder, maps()) == real:
        return name
    with suppress(ValueError):  # No relative path leads to another drive.
        real = Path(os.path.relpath(real, folder.resolve()))
    return real.as_posix()


def moved_map(written: str, folder: Path) -> Path | None:
    """Where a map now is that was named by its whole path in another installation or home."""
    old = PureWindowsPath(written)  # It reads the paths of every system.
    if not old.root:
        return None
    places = [folder, home() / "maps", home()]
    if old.parent.name == MAPS.name:
        places = [MAPS] if old.parent.parent.name == "_data" else [*places, MAPS]
    return next(filter(None, (beside(place, old.name) for place in places)), None)


def _shipped_then_own(suffixes: Collection[str]) -> dict[str, Path]:
    """A player's file whose name is taken goes by its place in their folder: maps/ford.

    A plug-in's come last, so that installing one changes no name, and likewise go by its id.
    """
    found = _in_folder(MAPS, suffixes)
    folders = [(subfolder or "home", home() / subfolder) for subfolder in _SUBFOLDERS]
    folders += [(ruleset_id, each.folder / "scenarios") for ruleset_id, each in INSTALLED.items()]
    return _added(found, folders, suffixes)


def _added(
    found: dict[str, Path], folders: list[tuple[str, Path]], suffixes: Collection[str]
) -> dict[str, Path]:
    for subfolder, folder in folders:
        for name, path in _in_folder(folder, suffixes).items():
            found[f"{subfolder}/{name}" if name in found else name] = path
    return found


def _in_folder(folder: Path, suffixes: Collection[str]) -> dict[str, Path]:
    try:
        paths = sorted(folder.iterdir())
    except (OSError, ValueError):
        return {}
    visible = (path for path in paths if not path.name.startswith("."))
    return {legible(p.stem): p for p in visible if p.suffix.lower() in suffixes and is_file(p)}
