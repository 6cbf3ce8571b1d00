import pygame

from game.lab.overlays.base import Query
from game.lab.overlays.seeing import line_of
from tests.ui.lab.lab_driver import lab


def brightness(hands, cell):
    scenery = hands.screen.lens.ground.scenery
    area = pygame.FRect(scenery.layout.centre(cell), (0, 0)).inflate(20, 20)
    return sum(pygame.transform.average_color(scenery.picture(pygame.Rect(area), 1))[:3])


def test_a_painted_ridge_is_drawn_and_numbered_and_blocks_a_line():
    hands = lab()
    before = brightness(hands, (3, 8))
    hands.tap("Paint", "Level")
    hands.screen.editor.level = 3
    hands.click(hands.at_cell((3, 8)), hands.at_cell((4, 8)))
    hands.tap("Height")
    assert brightness(hands, (3, 8)) > before + 20
    finding = hands.screen.lens.finding
    assert [finding.overlay.marks[column, 8].text for column in (2, 3, 4, 5)] == list("0330")
    line = line_of(finding.probe, Query(origin=(1, 8), cell=(6, 8)))
    assert line.verdict == "Blocked by the crest"
    assert [each.level for each in line.obstacles] == [0, 3, 3, 0]
