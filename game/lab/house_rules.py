"""Changing the figures of the rules."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.content.armoury import Armoury
from game.content.house_rules import read_house_rules
from game.content.places import at
from game.content.shapes import tidied
from game.engine.house_rules import RuleFigure, as_tables, figure_name, figure_text, house_board
from game.engine.ruleset import Ruleset
from game.errors import BadInput, Refused
from game.lab.figures import present, restart
from game.lab.sandbox import Sandbox
from game.rulesets import ruleset
from game.rulesets.house import under_house_rules

_WORD = re.compile(r"[^\[\],\s]+")


class FigureRow(NamedTuple):
    key: str
    name: str
    table: str
    book: str
    allowed: str


def rows_on(sandbox: Sandbox, card: str) -> list[FigureRow]:
    rules = sandbox.state.rules
    return [
        FigureRow(
            each.key,
            figure_name(each.key),
            figure_text(rules.house_rules.get(each.key, each.book)),
            figure_text(each.book),
            ", ".join(each.limits.choices) or _range(each),
        )
        for each in rules.rule_figures().values()
        if each.card == card
    ]


def _range(figure: RuleFigure) -> str:
    least, most = map(figure_text, figure.limits.range)
    return "true or false" if isinstance(figure.book, bool) else f"{least} to {most}"


def set_figures(sandbox: Sandbox, typed: Mapping[str, str]) -> None:
    """By key. A blank is the book's. The clock starts afresh, since orders had the old prices."""
    state = sandbox.now.state()
    book, before = ruleset(state.rules.id), state.rules.house_rules
    wanted, figures = dict(before), book.rule_figures()
    for key, text in typed.items():
        wanted.pop(key, None)
        if text.strip().lower() not in ("", figure_text(figures[key].book)):
            wanted[key] = _value(figures[key], text.strip())
    house = read_house_rules(book, as_tables(wanted))
    if house == before:
        return
    _check_armoury(under_house_rules(book, house), state.setup.armoury)
    board = house_board(state.setup.board, house, before)
    for figure in present(state):
        if state.board.passable(cell := state.cell(figure)) and not board.passable(cell):
            raise Refused(f"{state.name(figure)} is standing on that ground. Move them first.")
    restart(sandbox, state, sandbox.bench, house_rules=house, board=board)


def _value(figure: RuleFigure, text: str) -> Any:
    """Words need no quotes, and a list no brackets."""
    if not isinstance(figure.book, tuple):
        return text
    quoted = _WORD.sub(lambda word: json.dumps(word[0]), text)
    try:
        value = json.loads(f"[{quoted}]")
    except ValueError:
        raise BadInput(f"{figure.key}: Type a list, such as {figure_text(figure.book)}.") from None
    return value[0] if len(value) == 1 and isinstance(value[0], list) else value


def _check_armoury(rules: type[Ruleset], armoury: Armoury) -> None:
    with at("This position's armoury would not suit that"):
        tidied(armoury, rules.armoury_shape)
