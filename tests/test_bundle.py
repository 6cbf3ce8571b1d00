"""The download's own code. Building it takes minutes, and tries out what it has built."""

import sys

import pygame
import pytest
from PIL import Image

from bundle import contents, licences, start
from game.cli import main
from game.rulesets import INSTALLED


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **kind: shown.append(text))
    monkeypatch.setattr(sys, "stdout", None)  # As Windows leaves them after a double click.
    monkeypatch.setattr(sys, "stderr", None)
    return shown


@pytest.mark.parametrize(
    ("run", "status", "words"),
    [
        (lambda: main(["play", "nowhere"]), 2, "nowhere"),
        (lambda: 1 / 0, 1, "ZeroDivisionError"),
    ],
)
def test_with_no_terminal_an_error_is_shown_in_a_box(boxes, run, status, words):
    with pytest.raises(SystemExit) as stop:
        start.without_a_terminal(run)
    assert (stop.value.code, [words in each for each in boxes]) == (status, [True])


def test_with_no_terminal_a_command_that_prints_ends_quietly(boxes):
    with pytest.raises(SystemExit) as stop:
        start.without_a_terminal(lambda: main(["--help"]))
    assert (stop.value.code, boxes) == (0, [])


def test_the_rulesets_are_packed_though_nothing_imports_them():
    own = {each.entry.module for each in INSTALLED.values() if each.entry.dist.name == "halfsecond"}
    assert len(own) == 5
    assert own <= set(contents.modules())


def test_fonts_compiled_packages_and_native_libraries_get_their_licences(monkeypatch, tmp_path):
    owners = {"font_source_sans_pro": ["font-source-sans-pro"], "tomli": ["tomli"]}
    monkeypatch.setattr(licences, "packages_distributions", lambda: owners)
    monkeypatch.setattr(licences, "_ALWAYS", ())
    modules = "font_source_sans_pro", "tomli\\_parser.pyd", "json.decoder"
    licences.write_licences(tmp_path, modules, ["pygame/SDL2.dll", "libz.so.1"])
    assert "SIL Open Font License" in (tmp_path / "font-source-sans-pro/LICENSE.txt").read_text(
        "utf-8"
    )
    assert "MIT" in (tmp_path / "tomli/LICENSE.txt").read_text()
    index = (tmp_path / "README.txt").read_text()
    named = [word for word in index.split() if word.endswith(".txt")]
    assert "native/sdl.txt" in named
    assert [each for each in named if not (tmp_path / each).is_file()] == []


def test_a_library_with_no_licence_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"for: libreadline\.so\.8$"):
        licences.write_licences(tmp_path, [], ["libssl.so.3", "libreadline.so.8"])


def test_the_icon_has_the_sizes_that_windows_shows(tmp_path):
    contents.write_icon(tmp_path / "icon.ico")
    with Image.open(tmp_path / "icon.ico") as icon:
        assert icon.info["sizes"] >= {(16, 16), (32, 32), (48, 48), (256, 256)}
