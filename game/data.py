"""Finds the shipped assets and maps, in a checkout or an installed wheel, and a plug-in's data."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

import msgspec

from game.errors import BadInput

T = TypeVar("T")

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = ROOT / "assets"
MAPS = ROOT / "maps"

_STAND_INS: dict[Path, object] = {}


def read_asset(name: str, shape: type[T]) -> T:
    """A shipped TOML file under `assets/`, checked against its shape."""
    return read_data(ASSETS / name, shape)


def read_data(path: Path, shape: type[T]) -> T:
    """A TOML file that came with the game or with a ruleset, checked against its shape."""
    try:
        if path in _STAND_INS:
            return msgspec.convert(_STAND_INS[path], shape)
        return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), shape)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from None
    except ValueError as error:
        raise BadInput(f"{path}: {error}.") from None


@contextmanager
def standing_in(path: Path, data: object) -> Iterator[None]:
    """Meanwhile, `read_data` finds this in the file. It is how house rules reach a ruleset."""
    _STAND_INS[path] = data
    try:
        yield
    finally:
        del _STAND_INS[path]


def ruleset_folder(module: str, ruleset_id: str) -> Path:
    """Where the ruleset in this module keeps its data. Nothing is imported."""
    package = module.partition(".")[0]
    if package == __package__:
        return ASSETS / "rules" / ruleset_id
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise BadInput(f"There is no Python package called {package!r}.")
    return Path(next(iter(spec.submodule_search_locations)), "data", ruleset_id)
