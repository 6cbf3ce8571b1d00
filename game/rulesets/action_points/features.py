"""What tells one target's cell from another, for the chance of the usual attack."""

import numpy as np

from game.engine.survey import Feature, Survey
from game.rulesets.action_points import aiming, figures
from game.rulesets.action_points.numbers import NUMBERS


def of_cells(survey: Survey) -> list[Feature]:
    scene, lines, shooting = survey.scene, survey.lines, NUMBERS.to_hit
    means = figures.armoury(scene).means(aiming.usual_means(scene, survey.attacker))
    struck = survey.faced & (survey.ranges <= means.reach)
    if means.knockback:  # What lies behind the target may decide whether it moves.
        return [survey.apart(struck)]
    terms = (
        survey.ranges > (means.short or means.reach),
        survey.aspects,
        np.rint(shooting.cover * lines.cover),
        np.rint(shooting.concealment * lines.concealment),
    )
    return [struck, *(struck * each for each in terms)]
