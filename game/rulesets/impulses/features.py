"""What tells one target's cell from another, for the chance of the usual attack."""

import numpy as np

from game.board.field import by_terrain, facings_from
from game.board.sight import OPAQUE
from game.engine.survey import Feature, Survey
from game.protocol.view import Pose
from game.rulesets.impulses import cover
from game.rulesets.impulses.accuracy import concealment_modifier, range_modifier
from game.rulesets.impulses.soldier import read


def of_cells(survey: Survey) -> list[Feature]:
    board, at, lines = survey.scene.board, survey.at, survey.lines
    gun = read(survey.scene, survey.attacker).gun
    if gun is None:
        return []
    hexes = [max(1, each) for each in range(int(survey.ranges.max()) + 1)]
    bands = hexes if gun.pellets else list(map(range_modifier, hexes))
    pen = np.array(list(map(gun.pen_at, hexes)))[survey.ranges]
    rests = [cover.has_rest(board, Pose(at.cell, n, at.stance)) for n in range(board.grid.facings)]
    smoke = by_terrain(board, lambda each: each.kind == cover.SMOKE)
    # A clear line has passed over whatever is opaque, and the rest may yet stop the bullet.
    in_the_way = lines.total(by_terrain(board, lambda t: t.protection * (t.concealment < OPAQUE)))
    depths, places = np.unique(lines.concealment, return_inverse=True)
    return [
        np.array(bands)[survey.ranges],
        np.array(rests)[facings_from(board.grid, at.cell)],
        lines.cover >= cover.COVER.upper_body,
        np.array(list(map(concealment_modifier, depths)))[places],
        smoke + lines.total(smoke) > 0,
        pen > 0,
        survey.apart((in_the_way > 0) & (in_the_way + 1 > pen)),
    ]
