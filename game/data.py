"""Finds the shipped assets and maps, in a checkout or in an installed wheel."""

import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = ROOT / "assets"
MAPS = ROOT / "maps"


def read_asset(name: str, shape: type[T]) -> T:
    """A shipped TOML file under `assets/`, checked against its shape."""
    return msgspec.convert(tomllib.loads((ASSETS / name).read_text(encoding="utf-8")), shape)
