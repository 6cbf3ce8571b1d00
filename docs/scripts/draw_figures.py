"""Draws the manual's picture of poses, gear and portraits."""

from pathlib import Path

import pygame
from msgspec.structs import replace

from game.protocol.view import FigureView, Look, NerveLook, Outfit, Pose
from game.ui.board.tokens import Token, draw_token
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.people.portraits import draw_face

PICTURE = Path(__file__).resolve().parents[1] / "images" / "figures.png"
STEP, RADIUS, GRASS = 124, 32, (84, 102, 70)
CAST = (
    ("Aldric", "Swordsman", "sword", Outfit("", "helm", "mail", "round shield")),
    ("Grub", "Reaver", "axe", Outfit("orc", "leather cap", "jerkin")),
    ("Sylwen", "Archer", "bow", Outfit("elf")),
    ("Gorm", "Spearman", "spear", Outfit("dwarf", "helm", "plate")),
    ("Ilyra", "Mage", "staff", None),
    ("Marlow", "Detective", "revolver", None),
    ("Nadia", "Scout", "submachine gun", None),
    ("Doyle", "Trooper", "shotgun", Outfit("", "riot gear", "riot gear")),
    ("Orlov", "Gunner", "machine gun", Outfit("", "steel helmet")),
    ("Grey", "Wolf", "teeth", None),
)


def poses() -> dict[str, FigureView]:
    look = Look("Rifleman", "rifle", "", 1, 0, outfit=Outfit("", "composite", "vest"))
    soldier = FigureView(1, "Baker", 0, Pose((0, 0), 0), "up", look)
    unarmed = Look("Bystander", "", "", 1, 0)
    return {
        "Standing": soldier,
        "Aiming, hurt": replace(soldier, look=replace(look, aiming=True, health=0.6)),
        "Kneeling": replace(soldier, pose=Pose((0, 0), 0, "kneeling")),
        "Prone": replace(soldier, pose=Pose((0, 0), 0, "prone")),
        "Leaning": replace(soldier, pose=Pose((0, 0), 0, lean=(0, -1))),
        "Pinned down": replace(soldier, look=replace(look, nerve=NerveLook("pinned"))),
        "Surrendered": replace(
            soldier, state="gone", look=replace(look, nerve=NerveLook("surrendered"))
        ),
        "Down": replace(soldier, state="down", look=replace(look, health=0.1)),
        "Dead": replace(soldier, state="dead"),
        "Civilian": replace(soldier, name="Vera", look=unarmed, civilian=True),
    }


def draw() -> pygame.Surface:
    canvas = Canvas(pygame.Surface((STEP * len(CAST), 400)))
    canvas.blood = True
    canvas.surface.fill(GRASS)
    canvas.surface.fill(theme.PANEL, (0, 270, STEP * len(CAST), 130))
    for column, (caption, figure) in enumerate(poses().items()):
        x = STEP * (column + 0.46)
        token = Token(figure, (x, 60), RADIUS, 0, feet=90 if figure.pose.lean else None)
        token.draw_base(canvas)
        token.draw_body(canvas)
        token.draw_marks(canvas)
        canvas.text(caption, (x, 134), theme.LABEL, theme.BRIGHT, 0.5)
    for column, (name, role, weapon, outfit) in enumerate(CAST):
        body = "beast" if role == "Wolf" else "person"
        look = Look(role, weapon, "", (1, 1, 0.9, 0.4, 1)[column % 5], 0, body, outfit=outfit)
        figure, x = FigureView(1, name, column % 2, Pose((0, 0), 0), "up", look), column + 0.46
        draw_token(canvas, figure, (STEP * x, 208), RADIUS, 0)
        draw_face(canvas, figure, (STEP * x, 335), 52)
    return canvas.surface


if __name__ == "__main__":
    pygame.font.init()
    pygame.image.save(draw(), PICTURE)
