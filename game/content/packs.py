"""A packed scenario is a zip file with no folders in it. Opening one unpacks it for good."""

import io
import os
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from game.content.assembly import Staged, assemble
from game.content.library import PACKED_SCENARIO
from game.content.places import at
from game.content.scenario import Scenario
from game.content.spelling import legible, shown
from game.content.text_file import is_file, read_bytes, reading_only
from game.content.toml_file import read_toml
from game.data import ASSETS, MAPS
from game.errors import BadInput
from game.rulesets import INSTALLED
from game.storage.files import patiently, write_whole, writing
from game.storage.folders import is_device, packs_folder, path_of, stem_for

PACK_SUFFIX = ".halfsecond"
LARGEST_PACK = 128 << 20  # Packed, and again unpacked.
MOST_MEMBERS = 500

Members = Mapping[str, bytes]

# No Tiled file, since reading one looks for its project in the folders above.
_MEMBER = re.compile(r"[a-z0-9_]{1,80}\.(toml|ground|png|jpe?g|webp|dd2vtt|df2vtt|uvtt)")
_AGAIN = "Ask for it to be packed again."


def is_pack(path: Path) -> bool:
    """Mail and browsers are apt to add `.zip`."""
    return path.suffix.lower() in (PACK_SUFFIX, ".zip")


def write_pack(path: Path, members: Members) -> None:
    """Only what would open again is written. The same members give the same bytes."""
    with at(path):
        _check_size(len(members), sum(map(len, members.values())))
    _checked(members, path)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    write_whole(path, file.getvalue())


def stage_pack(path: Path) -> Staged:
    """Nothing of it is kept."""
    return _checked(_members(path), path)


def unpack(path: Path) -> Path:
    """Its scenario, now among the player's own. A pack that is there already is not added twice."""
    members = _members(path)
    stem = stem_for(legible(path.stem).lower().removesuffix(PACK_SUFFIX), "pack")
    with writing(packs_folder()):
        for known in sorted(packs_folder().glob(f"[!.]*/{PACKED_SCENARIO}")):
            if all(_holds(known.parent / name, content) for name, content in members.items()):
                return known
        names = (packs_folder() / path_of(f"{stem}{f'_{n}' * (n > 1)}") for n in count(1))
        folder = next(each for each in names if not each.exists())
        _checked(members, path)
        packs_folder().mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix=".", dir=packs_folder()))
        try:
            _lay_out(members, draft)
            patiently(lambda: draft.rename(folder))
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder / PACKED_SCENARIO


def _holds(path: Path, content: bytes) -> bool:
    return is_file(path) and path.stat().st_size == len(content) and path.read_bytes() == content


def _members(path: Path) -> Members:
    content = read_bytes(path, LARGEST_PACK)
    with at(path):
        # Every member has this mark, and counting them is far quicker than listing them.
        _check_size(content.count(b"PK\x01\x02") // 2, 0)
        try:
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                listed = archive.infolist()
                _check_size(len(listed), sum(each.file_size for each in listed))
                _check_members(listed)
                return {each.filename: archive.open(each).read(each.file_size) for each in listed}
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError):
            raise BadInput(f"It is damaged, or is not a packed scenario. {_AGAIN}") from None


def _check_size(members: int, size: int) -> None:
    if members > MOST_MEMBERS:
        raise BadInput(f"A pack holds at most {MOST_MEMBERS} files. Use fewer pictures.")
    if size > LARGEST_PACK:
        raise BadInput(f"A pack holds at most {LARGEST_PACK >> 20} MB. Use smaller pictures.")


def _check_members(listed: list[zipfile.ZipInfo]) -> None:
    if PACKED_SCENARIO not in (each.filename for each in listed):
        raise BadInput(f"It has no {PACKED_SCENARIO}. Make a pack with `halfsecond pack`.")
    for each in listed:
        # The standard library puts no bound on what other methods of compression unpack to.
        usual = each.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if not (usual and _MEMBER.fullmatch(each.filename)) or is_device(each.filename):
            raise BadInput(f"It holds {shown(each.filename)}, which a pack cannot. {_AGAIN}")


def _lay_out(members: Members, folder: Path) -> None:
    for name, content in members.items():
        write_whole(folder / name, content, durable=False)


def _checked(members: Members, pack: Path) -> Staged:
    """In a folder whose name it cannot know, so that no path can leave it and come back."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        _lay_out(members, Path(folder))
        shipped = ASSETS, MAPS, *(each.folder for each in INSTALLED.values())
        try:
            with reading_only(Path(folder), *shipped):
                source = read_toml(Path(folder, PACKED_SCENARIO))
                return assemble(source.read(Scenario), source)
        except BadInput as error:
            problem = str(error).replace(folder + os.sep, "").replace(folder, pack.name)
            raise BadInput(f"{pack}: {problem}") from None
