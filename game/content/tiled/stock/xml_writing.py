"""Writes XML as Tiled does."""

import io
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent


def element(tag: str, parent: Element | None = None, /, **attributes: object) -> Element:
    texts = {name: str(value) for name, value in attributes.items()}
    return Element(tag, texts) if parent is None else SubElement(parent, tag, texts)


def add_property(owner: Element, **attributes: object) -> None:
    holder = owner.find("properties")
    element("property", element("properties", owner) if holder is None else holder, **attributes)


def encoded(root: Element) -> bytes:
    indent(root, " ")
    root.tail = "\n"
    file = io.BytesIO()
    ElementTree(root).write(file, "UTF-8", xml_declaration=True)
    return file.getvalue()
