"""The chance of the usual attack in every cell, without the long sums for its harm."""

import numpy as np

from game.engine.scene import Scene
from game.engine.survey import Feature, Survey
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.rulesets.beats import attacks, fighter


def chance(scene: Scene, attacker: FigureId, at: Pose, there: Pose) -> float:
    able = fighter.tempo(scene, attacker).actions and attacks.can_attack(scene, attacker, at, there)
    return attacks.check(scene, attacker, at, there, "body").chance if able else 0.0


def of_cells(survey: Survey) -> list[Feature]:
    weapon, lines = fighter.weapon(survey.scene, survey.attacker), survey.lines
    if not weapon.is_gun:
        return []
    struck = survey.faced & (survey.ranges <= weapon.reach)
    yards = survey.ranges * attacks.RANGE.cell
    terms = (
        np.ceil(yards / attacks.RANGE.band),
        yards <= attacks.RANGE.point_blank,
        np.rint(attacks.hidden_in_100(lines.cover, lines.concealment)),
    )
    return [struck, *(struck * each for each in terms)]
