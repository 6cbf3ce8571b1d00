"""Keeping a company in a roster file, and finding it again."""

from pathlib import Path

from game.content import library
from game.content.assembly import armoury_file, checked_roster, ruleset_named
from game.content.catalogue import kind_of
from game.content.roster import Roster, write_roster
from game.content.scenario import Placing
from game.content.shapes import keys_of
from game.content.spelling import plain
from game.content.toml_file import read_toml
from game.errors import BadInput
from game.muster.forces import Company
from game.storage.folders import home, path_of, stem_for

_LONGEST_STEM = 50


def roster_folder() -> Path:
    return home() / "rosters"


def roster_path(company: Company) -> Path:
    """The ruleset is in the name, so one name can serve a force in each."""
    stem = stem_for(company.name, "force", _LONGEST_STEM)
    return roster_folder() / path_of(f"{stem}-{company.ruleset}.toml")


def save_roster(company: Company, path: Path) -> None:
    if not company.figures:
        raise BadInput("There is nobody to save. Add a figure first.")
    write_roster(path, Roster(company.ruleset, company.name, company.written, company.armoury))


def load_roster(path: Path, ruleset_id: str, side: int) -> Company:
    """Where its figures are placed is left behind, since that belongs to some other map."""
    source = read_toml(path)
    if (kind := kind_of(source)) != "roster":
        raise BadInput(f"{path}: This {kind} file is not a roster. Pick another.")
    roster, rules = checked_roster(source), ruleset_named(ruleset_id)
    if roster.ruleset != rules.id:
        theirs = ruleset_named(roster.ruleset).name
        raise BadInput(f"{path}: It is for {theirs}, not {rules.name}. Change the rules first.")
    armoury = roster.armoury
    if isinstance(armoury, str):
        file = library.named_file("armoury", armoury, path.parent, library.toml_files())
        armoury = armoury_file(rules, read_toml(file)).data
    company = Company(rules.id, roster.name, armoury=armoury)
    for written in roster.figures:
        traits = {key: value for key, value in written.items() if key not in keys_of(Placing)}
        company = company.joined_by(traits, side, written.get("name", ""), written.get("conduct"))
    return company


def rosters_for(ruleset_id: str) -> dict[Path, str]:
    """Each one's name. A file that cannot be read is listed, so that choosing it says why."""
    found = {}
    for path in library.toml_files().values():
        try:
            source = read_toml(path)
            if kind_of(source) == "roster":
                roster = source.read(Roster)
                if plain(roster.ruleset) == plain(ruleset_id):
                    found[path] = roster.name
        except BadInput:
            if path.parent == roster_folder():
                found[path] = f"{path.name} (cannot be read)"
    return found
