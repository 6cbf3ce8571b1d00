"""What goes into the download, and what stays out."""

import sys
from fnmatch import fnmatch
from importlib.metadata import files
from pathlib import Path, PurePath
from pkgutil import iter_modules

import pygame
import pymupdf_fonts
from PIL import Image

from game.ui.kit.icon import game_icon

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
FOLDER = "Halfsecond"

# Windows gives a program a console always or never, so there it takes two.
WINDOWED = "Halfsecond.exe" if sys.platform == "win32" else None
COMMAND = "halfsecond-cli.exe" if WINDOWED else "halfsecond"

# Something in the download mentions each of these, and the game never comes to import it.
UNUSED_MODULES = [
    *("_pytest", "cma", "hypothesis", "mypy", "pkg_resources", "pytest", "setuptools", "tcod"),
    *("_curses", "_uuid", "readline", "sqlite3", "tkinter"),
    *("PIL._avif", "PIL._imagingft", "PIL._imagingtk", "zstandard.backend_cffi", "zstandard._cffi"),
    *(
        f"scipy.{each}"
        for each in ("fft", "integrate", "interpolate", "optimize", "spatial", "stats")
    ),
    *(
        f"pymupdf_fonts.{each.name}"
        for each in iter_modules(pymupdf_fonts.__path__)
        if each.name not in ("FiraGO_Regular", "FiraGO_Bold")
    ),
]
_UNUSED_FILES = (
    "font_source_sans_pro/*.otf",
    "font_source_sans_pro/*It.ttf",
    "pygame/freesansbold.ttf",
    "game/_data/assets/scripts/*",
    "*.dist-info/direct_url.json",  # It names the builder's own folders.
    "*.dist-info/RECORD",
    # A Linux desktop's graphics drivers need its own of these, which may be newer.
    "libstdc++.so*",
    "libgcc_s.so*",
    # These are part of Windows 10.
    "ucrtbase.dll",
    "api-ms-win-*",
)
_ICON_SIZES = (256, 64, 48, 32, 24, 16)


def modules() -> list[str]:
    """All of the game's, since rulesets are imported by name, and tomli's compiled half."""
    own = (each.relative_to(ROOT).with_suffix("") for each in (ROOT / "game").rglob("*.py"))
    compiled = (each.name.partition(".")[0] for each in files("tomli") or ())
    return [
        *(".".join(each.parts).removesuffix(".__init__") for each in own),
        *(name for name in compiled if name.endswith("__mypyc")),
    ]


def data() -> list[tuple[str, str]]:
    """Each folder, and where it goes: the same place as in a wheel."""
    return [(str(ROOT / name), f"game/_data/{name}") for name in ("assets", "maps")]


def is_wanted(name: str, kind: str) -> bool:
    """A zip file would turn a link into a second copy, and the libraries are found without them."""
    path = PurePath(name).as_posix()
    return kind != "SYMLINK" and not any(fnmatch(path, pattern) for pattern in _UNUSED_FILES)


def write_icon(path: Path) -> None:
    largest, *others = (
        Image.frombytes("RGBA", (size, size), pygame.image.tobytes(game_icon(size), "RGBA"))
        for size in _ICON_SIZES
    )
    largest.save(path, sizes=[(size, size) for size in _ICON_SIZES], append_images=others)
