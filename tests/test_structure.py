"""The source stays easy to find one's way in: no import circles, and one meaning to a name."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import game


@pytest.fixture(scope="module")
def modules():
    root = Path(game.__file__).parent
    paths = {
        ".".join(p.relative_to(root.parent).with_suffix("").parts): p for p in root.rglob("*.py")
    }
    return {name.removesuffix(".__init__"): ast.parse(p.read_bytes()) for name, p in paths.items()}


def test_no_module_is_in_an_import_circle(modules):
    """Imports inside functions and under TYPE_CHECKING count too."""

    def imported(tree):
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from (each.name for each in node.names)
            elif isinstance(node, ast.ImportFrom):
                names = (f"{node.module}.{each.name}" for each in node.names)
                yield from (name if name in modules else node.module for name in names)

    graph = {name: set(imported(tree)) for name, tree in modules.items()}
    ordered = list(TopologicalSorter(graph).static_order())  # Its error names the circle.
    assert ordered.index("game.board.grid") < ordered.index("game.api")


def test_only_the_same_job_in_different_rulesets_shares_a_class_name(modules):
    homes = defaultdict(list)
    for name, tree in modules.items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append((name.split(".")[1:], node))

    def clash(classes):
        # A ruleset's subclass may keep the name of its shared base.
        own = [
            parts
            for parts, node in classes
            if not any(ast.unparse(base).endswith(f".{node.name}") for base in node.bases)
        ]
        rulesets = {parts[1] for parts in own if parts[0] == "rulesets" and parts[1:]}
        return len(own) > 1 and len(rulesets) < len(own)

    assert [name for name, classes in homes.items() if clash(classes)] == []
