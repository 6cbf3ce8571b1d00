import shutil
from pathlib import Path

import pytest


@pytest.fixture
def folder(tmp_path):
    """A copy of the samples, in a folder whose name has a space and an accent."""
    return Path(shutil.copytree(Path(__file__).parent / "samples", tmp_path / "mes scénarios"))


@pytest.fixture
def edited(folder):
    """A sample with some of its text replaced."""

    def edit(name, *changes):
        text = (folder / name).read_text(encoding="utf-8")
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        path = folder / f"edited_{name}"
        path.write_text(text, encoding="utf-8")
        return path

    return edit
