from itertools import combinations

import pygame
from msgspec.structs import replace

from game.data import read_asset
from game.protocol.view import FigureView, Look, Pose
from game.ui.board.tokens import draw_token
from game.ui.kit import fonts
from game.ui.kit.canvas import Canvas

SOLDIER = FigureView(1, "Adler", 0, Pose((0, 0), 0), "up", Look("", "", "sword", 1, 0))


def in_grey(figure: FigureView, angle: float = 0):
    canvas = Canvas(pygame.Surface((80, 80)))
    canvas.surface.fill((86, 102, 74))
    draw_token(canvas, figure, (40, 40), 20, angle)
    return pygame.surfarray.array_red(pygame.transform.grayscale(canvas.surface)).astype(int)


def test_side_facing_stance_weapon_and_health_all_show_in_greyscale():
    pictures = {
        "as it is": in_grey(SOLDIER),
        "side": in_grey(replace(SOLDIER, side=1)),
        "facing": in_grey(SOLDIER, 60),
        "kneeling": in_grey(replace(SOLDIER, pose=Pose((0, 0), 0, "kneeling"))),
        "prone": in_grey(replace(SOLDIER, pose=Pose((0, 0), 0, "prone"))),
        "weapon": in_grey(replace(SOLDIER, look=replace(SOLDIER.look, icon="bow_arrow"))),
        "health": in_grey(replace(SOLDIER, look=replace(SOLDIER.look, health=0.4))),
    }
    for one, other in combinations(pictures, 2):
        assert (abs(pictures[one] - pictures[other]) > 60).sum() > 30, (one, other)


def test_every_gun_has_an_icon_and_each_kind_its_own():
    guns = read_asset("rules/impulses/armoury.toml", dict)["weapons"]
    icons = {gun.get("icon", "rifle") for gun in guns.values()}
    assert all(map(fonts.has_icon, icons))
    pictures = {pygame.image.tobytes(fonts.glyph(icon, 16, (0, 0, 0)), "RGBA") for icon in icons}
    assert len(pictures) == 6
