import json
from typing import NamedTuple

import pytest

from game.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def halfsecond(capsys):
    def run(line, *more):
        with pytest.raises(SystemExit) as leaving:
            main([*line.split(), *map(str, more)])
        return Outcome(leaving.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def duel(tmp_path):
    """Writes a small scenario."""

    def write(name="duel.toml", title="Duel", between="."):
        sides = f"{{ name = {json.dumps(title)}, figures = [{{ at = 'A' }}] }}"
        lines = (
            f"title = {json.dumps(title)}",
            f'sketch = "A {between} b"',
            f"sides = [{sides}, {{ figures = [{{ at = 'b' }}] }}]",
        )
        (tmp_path / name).write_text("\n".join(lines), encoding="utf-8")
        return tmp_path / name

    return write
