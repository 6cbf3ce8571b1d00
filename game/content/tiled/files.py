"""Opens a Tiled file, XML or JSON, as an element tree."""

import codecs
import json
import re
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.content.tiled import limits
from game.content.tiled.elements import RESAVE, fault
from game.content.tiled.json_format import from_json
from game.errors import BadInput


def read_bytes(path: Path, named_by: Element | None = None) -> bytes:
    try:
        if not path.is_file():
            problem = "there is no such file. Check its name, or put it back."
        elif path.stat().st_size > limits.FILE_BYTES:
            problem = f"the file is over the limit of {limits.FILE_BYTES >> 20} MB. Shrink it."
        else:
            return path.read_bytes()
    except OSError as error:
        problem = f"the file cannot be read ({error.strerror}). Check its name and permissions."
    message = f"{path}: {problem}"
    raise BadInput(message) if named_by is None else fault(named_by, message)


def read_document(path: Path, tag: str, named_by: Element | None = None) -> Element:
    """A map, a tileset or a template, with the paths in it made independent of its folder."""
    text = _decode(read_bytes(path, named_by))
    if not text.strip():
        raise BadInput(f"{path}: the file is empty. Save the {tag} again from Tiled.")
    root = _parse_json(text, path) if text.lstrip().startswith("{") else _parse_xml(text, path)
    if root.tag != tag:
        raise BadInput(f'{path}: this holds a "{root.tag}". Give a Tiled {tag} instead.')
    for element in root.iter():
        for name in ("source", "template"):
            if relative := element.get(name):
                element.set(name, str(path.parent / relative.replace("\\", "/")))
    return root


def _decode(data: bytes) -> str:
    """Editors change a file's encoding and leave its declaration, so go by the bytes."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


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
