"""The installed rulesets, found by entry point. Each is imported only when it is wanted.

Listing them reads their manifests and runs none of their code. One that is broken is left out,
with a message.
"""

import re
import traceback
from collections.abc import Iterable
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import NamedTuple

from game.data import ruleset_folder
from game.engine.manifest import Manifest, read_manifest
from game.engine.rules import Rules
from game.engine.ruleset import Ruleset
from game.errors import BadInput, clipped

GROUP = "halfsecond.rulesets"
_OWN_PACKAGE = "halfsecond"
_ID = re.compile("[a-z][a-z0-9]*(-[a-z0-9]+)*")


class Installed(NamedTuple):
    entry: EntryPoint
    folder: Path
    manifest: Manifest


def _package(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else ""


def _precedence(entry: EntryPoint) -> tuple[bool, str]:
    return _package(entry) != _OWN_PACKAGE, _package(entry)


def _problem(entry: EntryPoint, cause: object) -> str:
    which = f"The ruleset {entry.name!r}, from the package {_package(entry)}, cannot be used"
    return f"{which}. {str(cause).rstrip('.')}. Mend, upgrade or uninstall the package."


def _discover(entries: Iterable[EntryPoint]) -> tuple[dict[str, Installed], list[tuple[str, str]]]:
    """Those that can be listed, the game's own first, and the id and problem of each other."""
    found, problems, owners = [], [], {"board": _OWN_PACKAGE}  # The board has cards of its own.
    for entry in sorted(entries, key=_precedence):
        letters = entry.name.replace("-", "")  # Players may leave the hyphens out.
        try:
            if not _ID.fullmatch(entry.name):
                raise BadInput("An id is small letters and digits, with hyphens between words")
            if letters in owners:
                raise BadInput(f"Its id is taken by the package {owners[letters]}")
            owners[letters] = _package(entry)
            folder = ruleset_folder(entry.value.partition(":")[0].strip(), entry.name)
            found.append(Installed(entry, folder, read_manifest(folder)))
        except (BadInput, ValueError) as error:
            problems.append((entry.name, _problem(entry, error)))
    found.sort(key=lambda each: (_precedence(each.entry), each.manifest.rank, each.entry.name))
    return {each.entry.name: each for each in found}, problems


INSTALLED, _UNLISTED = _discover(entry_points(group=GROUP))
if not any(_package(each.entry) == _OWN_PACKAGE for each in INSTALLED.values()):
    raise ImportError("Halfsecond is not installed. In its checkout, run: pip install -e .")

RULESET_IDS = tuple(INSTALLED)
DEFAULT_RULESET = RULESET_IDS[0]
# With those that are broken, so that whoever names one is told what is wrong with it.
KNOWN_IDS = (*RULESET_IDS, *(n for n, _ in _UNLISTED if _ID.fullmatch(n) and n not in INSTALLED))


def installed(ruleset_id: str) -> Installed:
    if ruleset_id in INSTALLED:
        return INSTALLED[ruleset_id]
    missing = f"It needs the ruleset {clipped(repr(ruleset_id))}, which is not installed"
    raise BadInput(dict(_UNLISTED).get(ruleset_id, f"{missing}. Install the package that has it."))


def ruleset(ruleset_id: str) -> type[Ruleset]:
    if isinstance(found := _load(ruleset_id), str):
        raise BadInput(found)
    return found


def working_rulesets() -> list[type[Ruleset]]:
    """This imports them all."""
    return [each for each in map(_load, RULESET_IDS) if not isinstance(each, str)]


def ruleset_problems(importing: bool = False) -> list[str]:
    """A message for each that is broken. Without `importing`, faults in their code are unseen."""
    loaded = map(_load, RULESET_IDS if importing else ())
    return [problem for _, problem in _UNLISTED] + [e for e in loaded if isinstance(e, str)]


@cache
def _load(ruleset_id: str) -> type[Ruleset] | str:
    """The class, or why it cannot be used."""
    entry = installed(ruleset_id).entry
    try:
        return _checked(entry)
    except BadInput as error:
        return _problem(entry, error)
    except (Exception, SystemExit) as error:  # Another's code can raise anything.
        return _problem(entry, f"{type(error).__name__}: {error}{_place(entry, error)}")


def _checked(entry: EntryPoint) -> type[Ruleset]:
    kind: type[Ruleset] = entry.load()
    if not (isinstance(kind, type) and issubclass(kind, Rules)):
        raise BadInput(f"{entry.value} is not a subclass of Ruleset")
    if getattr(kind, "id", None) != entry.name:
        raise BadInput(f'{entry.value} needs id = "{entry.name}"')
    kind.cards()
    rules = kind(armoury := kind.stock_armoury(), {})
    if lacking := [name for name in Rules.__annotations__ if not hasattr(rules, name)]:
        raise BadInput(f"{entry.value} has no {', '.join(lacking)}")
    for name in rules.armoury.standard_force:
        rules.enlist(armoury["figures"][name])
    return kind


def _place(entry: EntryPoint, error: BaseException) -> str:
    """The last line of the ruleset's own code that the error came through."""
    package = entry.value.partition(":")[0].partition(".")[0]
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if package in Path(frame.filename).parts]
    return f" ({own[-1].filename}, line {own[-1].lineno})" if own else ""
