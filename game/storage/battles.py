"""Every battle that the player has kept: listing them, deleting one, and exporting one."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from game.storage.files import clear_drafts, delete, writing
from game.storage.folders import battles_folder, exports_folder, home, saves_folder
from game.storage.incremental_json import IncrementalEncoder
from game.storage.lines import AUTOSAVE, QUICK_SAVE, USES
from game.storage.saves import PACKED_SUFFIX, art_path, read_save, write_save
from game.storage.slots import AUTO, QUICK, Slot, delete_slot, newest_first, plain_name, slots

HOSTED = "hosted.json"  # In the folder of a battle that guests play in: its invitations.


def kept_battles() -> list[Slot]:
    """Newest first: where each line stands, and each save that stands alone."""
    latest: dict[Path, Path] = {}
    for path in newest_first(battles_folder(), f"*/*{PACKED_SUFFIX}"):
        if path.name == AUTOSAVE or path.parent not in latest:
            latest[path.parent] = path
    found = slots([*latest.values(), *newest_first(saves_folder(), "*.json")])
    return sorted(found, key=lambda slot: -slot.written)


def stands_alone(battle: Slot) -> bool:
    return battle.path.parent == saves_folder()


def is_hosted(battle: Slot) -> bool:
    return (battle.path.parent / HOSTED).exists()


def other_saves(battle: Slot) -> list[Slot]:
    """The quick save and the named saves of its line, newest first."""
    paths = [] if stands_alone(battle) else newest_first(battle.path.parent, f"*{PACKED_SUFFIX}")
    return slots(path for path in paths if path != battle.path)


def last_unfinished() -> Slot | None:
    return next((slot for slot in _latest(AUTOSAVE, AUTO) if not slot.is_finished), None)


def last_quick_save() -> Slot | None:
    return next(_latest(QUICK_SAVE, QUICK), None)


def delete_battle(battle: Slot) -> None:
    """With all its line's saves, and its art unless another line has that. Raises `BadInput`."""
    if stands_alone(battle):
        delete_slot(battle.path)
        return
    folder = battle.path.parent
    with writing(folder):
        claims = [*folder.glob(f"*{USES}")]
        delete(folder)
        for claim in claims:
            if not any(folder.parent.glob(f"*/{claim.name}")):
                delete(art_path(folder, claim.stem))


def export(slot: Slot) -> Path:
    """Write a save that stands alone, over no other, and give its path. Raises `BadInput`."""
    save = read_save(slot.path)
    stem = plain_name(save.setup.title)
    paths = (exports_folder() / f"{stem}-{number}.json" for number in count(1))
    with writing(exports_folder()):
        path = next(each for each in paths if not each.exists())
    write_save(path, save, IncrementalEncoder())
    return path


def tidy() -> None:
    clear_drafts(home())


def _latest(name: str, stem: str) -> Iterator[Slot]:
    """Each line's save of that name, and then the one that all battles once shared."""
    for path in (*newest_first(battles_folder(), f"*/{name}"), saves_folder() / f"{stem}.json"):
        yield from slots([path])
