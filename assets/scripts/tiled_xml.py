"""Writes XML as Tiled does."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent


def element(tag: str, parent: Element | None = None, /, **attributes: object) -> Element:
    texts = {name: str(value) for name, value in attributes.items()}
    return Element(tag, texts) if parent is None else SubElement(parent, tag, texts)


def add_property(owner: Element, **attributes: object) -> None:
    holder = owner.find("properties")
    element("property", element("properties", owner) if holder is None else holder, **attributes)


def save(root: Element, path: Path) -> None:
    indent(root, " ")
    root.tail = "\n"
    with path.open("wb") as file:
        ElementTree(root).write(file, "UTF-8", xml_declaration=True)
