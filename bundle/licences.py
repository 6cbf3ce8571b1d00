"""The licence of everything in the download. The build stops at anything that has none."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from fnmatch import fnmatch
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path, PurePath

from msgspec import Struct

from bundle.contents import HERE, ROOT
from game.data import read_data

NATIVE = HERE / "native"
_LICENCE = re.compile(r"(licen[cs]e|copying|notice|lgpl)(?!.*\.pyc?$)", re.IGNORECASE)
_ALWAYS = ("pyinstaller",)  # Its program starts the game.
# These packages' own licences list the libraries that they bring.
_SELF_DESCRIBED = ("numpy.libs", "scipy.libs", "pillow.libs")


class NativeLibrary(Struct, frozen=True):
    name: str
    licence: str
    files: tuple[str, ...] = ()
    source: str = ""


def write_licences(folder: Path, modules: Iterable[str], binaries: Iterable[str]) -> None:
    """For these Python modules, and the native libraries at these paths in the download."""
    libraries = read_data(NATIVE / "libraries.toml", dict[str, list[NativeLibrary]])["libraries"]
    if unknown := [each for each in binaries if not _is_known(PurePath(each), libraries)]:
        sys.exit(f"Add a licence to {NATIVE / 'libraries.toml'} for: {', '.join(unknown)}")
    shutil.copytree(NATIVE, folder / "native", ignore=shutil.ignore_patterns("*.toml"))
    shutil.copy(ROOT / "LICENSE", folder / "halfsecond.txt")
    shutil.copy(_pythons_licence(), folder / "python.txt")
    lines = ["Halfsecond: halfsecond.txt", f"Python {sys.version.split()[0]}: python.txt"]
    lines += ["", "Packages and fonts, each with a folder here:", ""]
    for package in _packages_of(modules):
        _copy_licences(package, folder / package.name)
        lines.append(f"{package.name} {package.version}")
    lines += ["", "Native libraries, of which each system's download has some:", ""]
    for each in libraries:
        source = f" (source: {each.source})" if each.source else ""
        lines.append(f"{each.name}: native/{each.licence}{source}")
    lines += ["", (HERE / "notices.txt").read_text(encoding="utf-8")]
    (folder / "README.txt").write_text("\n".join(lines), encoding="utf-8")


def _is_known(binary: PurePath, libraries: list[NativeLibrary]) -> bool:
    name = binary.name.lower().removeprefix("lib")
    patterns = ("python3*", *(pattern for each in libraries for pattern in each.files))
    return binary.parts[0] in _SELF_DESCRIBED or any(fnmatch(name, each) for each in patterns)


def _packages_of(modules: Iterable[str]) -> list[Distribution]:
    owners = packages_distributions()
    tops = (re.split(r"[./\\]", each)[0] for each in modules)  # A compiled one goes by its path.
    names = {name for each in tops for name in owners.get(each, ())}
    return [*map(distribution, sorted({*_ALWAYS, *names} - {"halfsecond"}, key=str.lower))]


def _copy_licences(package: Distribution, folder: Path) -> None:
    texts = [each for each in package.files or () if _LICENCE.match(each.name)]
    if not texts:
        sys.exit(f"The package {package.name} has no licence among its files.")
    folder.mkdir()
    for number, text in enumerate(texts, 1):  # Several may have one name.
        name = f"{number}-" * (len(texts) > 1) + text.name.removesuffix(".txt")
        shutil.copy(text.locate(), folder / f"{name}.txt")


def _pythons_licence() -> Path:
    """It is beside the program on Windows, and in the standard library elsewhere."""
    places = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    return next(path for place in places for path in place.glob("LICENSE*.txt"))
