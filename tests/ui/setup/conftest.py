import pygame
import pytest

from tests.ui.setup.player import Player


@pytest.fixture
def player(monkeypatch, tmp_path):
    """At the custom battle screen, with a folder of their own."""
    monkeypatch.setenv("HALFSECOND_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))  # Windows' name for it.
    pygame.display.init()
    return Player.at_custom()
