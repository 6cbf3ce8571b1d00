"""Custom properties, with what they inherit from the classes of the map's Tiled project."""

import os
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import msgspec
from msgspec import Struct

from game.content.places import at
from game.content.spelling import plain
from game.content.text_file import decoded
from game.content.tiled.elements import RESAVE, fault
from game.content.tiled.files import read_file
from game.content.tiled.meaning import TERRAIN_PROPERTIES
from game.errors import BadInput

Properties = dict[str, str]

_DEEPEST_CLASS = 3  # Of classes that are members of classes, which may form a circle.


class _Member(Struct, rename="camel"):
    name: str
    value: Any = None
    property_type: str = ""


class _CustomType(Struct, rename="camel"):
    """A class, or an enum."""

    name: str
    members: list[_Member] = []
    values: list[str] = []
    storage_type: str = "string"
    values_as_flags: bool = False


class _ProjectFile(Struct, rename="camel"):
    folders: list[str] = []
    property_types: list[_CustomType] = []


class Project:
    """Properties are text, by their plain names. A blank one cancels what would be inherited."""

    def __init__(self, types: list[_CustomType]) -> None:
        self._types = {each.name: each for each in types}
        self._defaults: dict[tuple[str, int], Properties] = {}
        self.spellings: dict[str, str] = {}  # How each plain name was first written.

    def inherited(self, class_name: str, depth: int = 0) -> Properties:
        """Tiled saves only what differs from a class, so the rest is found in the project."""
        if class_name not in self._types or depth > _DEEPEST_CLASS:
            return {}
        if (class_name, depth) not in self._defaults:
            found: Properties = {}
            for member in self._types[class_name].members:
                if isinstance(member.value, dict):
                    changes = {plain(name): str(value) for name, value in member.value.items()}
                    members = self.inherited(member.property_type, depth + 1) | changes
                    found = _opened(members) | found
                elif member.value is not None:
                    text = self._text(str(member.value), member.property_type)
                    found[self._name(member.name)] = text
            if "terrain" not in found:  # Then its `height` or `movement` is another game's.
                found = {name: found[name] for name in found if name not in TERRAIN_PROPERTIES}
            self._defaults[class_name, depth] = found
        return self._defaults[class_name, depth]

    def properties(self, element: Element) -> Properties:
        """An element's own. Of two with one name, the later wins."""
        found: Properties = {}
        nested: Properties = {}
        for each in element.iterfind("properties/property"):
            name, type_name = self._name(each.get("name", "")), each.get("propertytype", "")
            members = self.inherited(type_name) | self.properties(each)
            if _opened(members):
                nested |= members
            elif not members:
                found[name] = self._text(each.get("value") or each.text or "", type_name)
            elif name == "terrain":
                raise fault(each, 'this class does not name a terrain. Give it a member "terrain".')
        return nested | found

    def _name(self, written: str) -> str:
        self.spellings.setdefault(name := plain(written), written)
        return name

    def _text(self, value: str, type_name: str) -> str:
        """An enum may be saved as the number of its value."""
        enum = self._types.get(type_name)
        if enum and enum.storage_type == "int" and not enum.values_as_flags:
            value = {str(number): name for number, name in enumerate(enum.values)}.get(value, value)
        return value.strip()


def _opened(members: Properties) -> Properties:
    """Other classes stay closed: their `height` may be anything."""
    return members if "terrain" in members or "side" in members else {}


def without_blanks(properties: Properties) -> Properties:
    return {name: value for name, value in properties.items() if value}


def project_of(map_path: Path) -> Project:
    """The nearest project that lists the map's folder, or else the one beside the map."""
    folders = Path(os.path.abspath(map_path)).parents  # noqa: PTH100 (links are not followed)
    beside = None
    for folder in folders:
        for path in sorted(folder.glob("[!.]*.tiled-project")):
            project = _read(path)
            if any(Path(os.path.normpath(folder / each)) in folders for each in project.folders):
                return Project(project.property_types)
            if folder == folders[0]:
                beside = beside or project
        if beside:
            return Project(beside.property_types)
    return Project([])


def _read(path: Path) -> _ProjectFile:
    content = read_file(path)
    with at(path):
        try:
            return msgspec.json.decode(decoded(content), type=_ProjectFile)
        except (msgspec.DecodeError, RecursionError) as error:
            raise BadInput(f"This is not a sound Tiled project ({error}). {RESAVE}") from None
