import pygame
import pytest


@pytest.fixture(autouse=True)
def no_display_and_own_saves(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("HALFSECOND_HOME", str(tmp_path))
    pygame.display.init()
