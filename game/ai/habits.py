"""What each fighter in an affray is taken to do, at every stage that he and his foes may reach."""

import numpy as np

from game.ai.judgement import Playouts
from game.ai.matchups import Matchups, Table, aimed, is_slow
from game.protocol.affray import ROUND, Fighter, Ploy

_LEAST_HOPE = 0.1
_TINY = 1e-3


class Habits:
    """Foes choose much as the veteran does. Friends leave each target to whoever is best at him.

    A table is by the attacker's form and the target's stage.
    """

    def __init__(self, matchups: Matchups, figures: Playouts) -> None:
        self._matchups, self._figures = matchups, figures
        self.urgency = 1 + figures.interrupt  # Multiplies the appeal of one who is preparing.
        self._threats = {foe: self._threat(foe) for foe in matchups.foes}
        self._appeals: dict[tuple[Fighter, Fighter], Table] = {}

    def appeals(self, fighter: Fighter, target: Fighter) -> Table:
        """A table for each of his ploys on the target."""
        if (fighter, target) not in self._appeals:
            self._appeals[fighter, target] = self._weighed(fighter, target)
        return self._appeals[fighter, target]

    def _weighed(self, fighter: Fighter, target: Fighter) -> Table:
        friend, ploys = fighter in self._matchups.own, aimed(fighter, target)
        tolls = [(self._progress if friend else self._toll)(ploy, target) for ploy in ploys]
        worth = (self._knack if friend else self._menace)(fighter, target)
        timely = (self._timeliness(fighter, ploy, target) for ploy in ploys)
        return np.array([toll * hope * worth for toll, hope in zip(tolls, timely, strict=True)])

    def _timeliness(self, fighter: Fighter, ploy: Ploy, target: Fighter) -> Table | float:
        """A slow ploy is kept for a target whom friends will not have put out before it falls."""
        if ploy.falls < ROUND:
            return 1 / (1 + self._figures.impatience * (ploy.falls - fighter.chooses) / ROUND)
        quick = (each for each in self._matchups.side_of(fighter) if not is_slow(each))
        set_on = (each for each in quick if self._mark(each) is target)
        doom = sum(self._matchups.bite(each, target)[each.form] for each in set_on)
        return np.maximum(_LEAST_HOPE, target.healths - doom)

    def _mark(self, fighter: Fighter) -> Fighter:
        """Whom he would attack now."""
        return max(
            self._matchups.enemies_of(fighter),
            key=lambda each: self.appeals(fighter, each)[:, fighter.form, each.stage].max(),
        )

    def _toll(self, ploy: Ploy, target: Fighter) -> Table:
        figures, matchups = self._figures, self._matchups
        sturdiness = 1 - figures.finishing * (1 - target.healths)
        down = matchups.drop(ploy, np.sign(target.healths))
        return matchups.harm[ploy] / sturdiness + figures.knockout * down

    def _menace(self, fighter: Fighter, target: Fighter) -> Table:
        """The harm that the target could do him."""
        forms = range(fighter.forms.max() + 1)
        fittest = [np.argmax(fighter.healths * (fighter.forms == form)) for form in forms]
        harm = self._matchups.best_harm[target, fighter][:, fittest] / fighter.healths[fittest]
        menace: Table = harm[target.forms].T
        return menace

    def _progress(self, ploy: Ploy, target: Fighter) -> Table:
        """By Smith's rule, his threat over the time that he takes, and what he is weakened by."""
        matchups, threat = self._matchups, self._threats[target]
        toughness = matchups.toughness[target]
        share = matchups.drop(ploy, toughness) / np.maximum(_TINY, toughness)
        return threat * share + self._figures.weakening * matchups.drop(ploy, threat)

    def _threat(self, foe: Fighter) -> Table:
        """By his stage: how fast he would wear down the side."""
        matchups, figures, rate = self._matchups, self._figures, np.full(1, _TINY)
        for friend in matchups.own:
            toughness = matchups.toughness[friend]
            drops = [matchups.drop(ploy, toughness)[:, friend.stage] for ploy in aimed(foe, friend)]
            rate = rate + np.max(drops, axis=0)
        threat: Table = rate[foe.forms] ** figures.menace * np.sign(foe.healths)
        return threat * (figures.slow_threat if is_slow(foe) else 1)

    def _knack(self, fighter: Fighter, target: Fighter) -> Table:
        """How much better he is at the target than his friends are."""
        matchups, figures = self._matchups, self._figures
        pressure = sum(matchups.bite(each, target)[each.form] for each in matchups.own)
        own = matchups.bite(fighter, target)[:, None]
        knack: Table = (own + _TINY) ** figures.knack / (pressure + _TINY) ** figures.sharing
        return knack
