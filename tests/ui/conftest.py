import pygame
import pytest


@pytest.fixture(autouse=True)
def no_display_and_own_saves(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    for module in ("game.ui.app", "game.ui.battle.menu"):
        monkeypatch.setattr(f"{module}.quicksave_path", lambda: tmp_path / "quick.json")
    pygame.display.init()
