"""The chance of the usual attack in every cell, without the long sums for its harm."""

import numpy as np

from game.engine.scene import Scene
from game.engine.survey import Feature, Survey
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.rulesets.moments import blows, fighter, worth
from game.rulesets.moments.numbers import NUMBERS


def chance(scene: Scene, attacker: FigureId, target: FigureId, at: Pose, there: Pose) -> float:
    if fighter.weapon(scene, attacker).is_missile and blows.can_strike(scene, attacker, at, there):
        return blows.attack_check(scene, attacker, target, at, there, helpless=False).chance
    return worth.prospect(scene, attacker, target, at, there).chance


def of_cells(survey: Survey) -> list[Feature]:
    """Where the weapon cannot strike, an Effect may, which goes by range alone."""
    weapon, lines, terms = (
        fighter.weapon(survey.scene, survey.attacker),
        survey.lines,
        NUMBERS.modifiers,
    )
    if not weapon.is_missile:
        return [survey.ranges, survey.faced & (survey.steps <= weapon.reach)]
    struck = survey.faced & (survey.ranges <= weapon.reach)
    hidden = np.rint(terms.cover * lines.cover) + np.rint(terms.concealment * lines.concealment)
    return [survey.ranges, struck, struck * hidden, struck * survey.figures_between]
