"""Fire pots and powder bombs: a whole move to throw, and damage that no armour stops."""

from game.engine.checks import Check
from game.engine.explosives import Toss
from game.engine.scene import Scene
from game.protocol.decision import Command, FigureId
from game.protocol.forecast import Modifier
from game.rulesets.moments import fighter
from game.rulesets.moments.actions.handling import PartOfAMove
from game.rulesets.moments.effects import mind
from game.tactics.rolled_blasts import RolledBlasts, throw_numbers
from game.tactics.throwing import ThrowOrder

RULE = "moments.blast"


class Blasts(RolledBlasts):
    numbers = throw_numbers("moments")

    def check(self, scene: Scene, toss: Toss) -> Check:
        agility = Modifier("Agility", fighter.traits(scene, toss.thrower).agility, RULE)
        terms = agility, fighter.fatigue(scene, toss.thrower), *self.terms(toss, RULE)
        return fighter.skill_check(
            "Throw", RULE, Modifier("Throw", self.numbers.base, RULE), *terms
        )

    def stamina(self, scene: Scene, figure: FigureId) -> tuple[int, int]:
        return fighter.pdc_left(scene, figure), fighter.pdc(scene, figure)


class Throw(ThrowOrder, PartOfAMove):
    def share(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return 1

    def handless(self, scene: Scene, actor: FigureId) -> bool:
        return fighter.race(scene, actor).body != "person"

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return mind.hands_tied(scene, actor)
