"""Opens a Tiled file, XML or JSON, as an element tree."""

import json
import re
from contextlib import nullcontext
from functools import cache, partial
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.content.places import at
from game.content.text_file import beside, decoded, read_bytes
from game.content.tiled import limits
from game.content.tiled.elements import RESAVE
from game.content.tiled.json_format import from_json
from game.data import ASSETS
from game.errors import BadInput

TILESETS = ASSETS / "tilesets"


def read_file(path: Path, named_by: Element | None = None) -> bytes:
    with nullcontext() if named_by is None else at(named_by.get("where")):
        return read_bytes(path, limits.FILE_BYTES)


def read_document(path: Path, tag: str, named_by: Element | None = None) -> Element:
    """A map, a tileset or a template, with the paths in it made independent of its folder."""
    content = read_file(path, named_by)
    with at(path):
        text = decoded(content)  # Editors change a file's encoding and leave its declaration.
    if not text.strip():
        raise BadInput(f"{path}: the file is empty. Save the {tag} again from Tiled.")
    root = _parse_json(text, path) if text.lstrip().startswith("{") else _parse_xml(text, path)
    if root.tag != tag:
        raise BadInput(f'{path}: this holds a "{root.tag}". Give a Tiled {tag} instead.')
    locate = cache(partial(_located, path.parent))
    for element in root.iter():
        for name in ("source", "template"):
            if written := element.get(name):
                element.set(name, str(locate(written)))
    return root


def _located(folder: Path, written: str) -> Path:
    """Our own tilesets are found wherever the game is, so a map can be moved or shared."""
    typed = Path(written.replace("\\", "/"))
    found = beside(folder, written)
    if not found and typed.parts[-3:-1] == TILESETS.parts[-2:]:
        found = beside(TILESETS, typed.name)
    return found or folder / typed


def _parse_json(text: str, path: Path) -> Element:
    try:
        return from_json(json.loads(text), str(path))
    except json.JSONDecodeError as error:
        raise BadInput(f"{path}, line {error.lineno}: bad JSON ({error.msg}). {RESAVE}") from None
    except (RecursionError, ValueError):
        raise BadInput(f"{path}: the JSON is too deep, or a number too long. {RESAVE}") from None


def _parse_xml(text: str, path: Path) -> Element:
    builder, parser = TreeBuilder(), expat.ParserCreate()
    depth = count = 0

    def here() -> str:
        return f"{path}, line {parser.CurrentLineNumber}"

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count = depth + 1, count + 1
        if depth > limits.NESTING:
            raise BadInput(f"{here()}: nested over {limits.NESTING} deep. Use fewer groups.")
        if count > limits.ELEMENTS:
            raise BadInput(f"{here()}: over {limits.ELEMENTS:,} elements. Save layers as CSV.")
        builder.start(tag, attributes | {"where": here()})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def refuse_entity(*_: object) -> None:
        raise BadInput(f"{here()}: XML entities are not allowed. Write the text out in full.")

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, refuse_entity
    try:
        parser.Parse(re.sub(r"\A(\s*)<\?xml[^>]*>", r"\1", text), True)
    except expat.ExpatError as error:
        problem = f"this is not a sound Tiled file ({expat.ErrorString(error.code)})"
        raise BadInput(f"{path}, line {error.lineno}: {problem}. {RESAVE}") from None
    return builder.close()
