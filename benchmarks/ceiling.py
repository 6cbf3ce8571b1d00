"""How far the best choices can beat the veteran in `challenges`, where the dice count for most.

    python benchmarks/ceiling.py --battles 400

A seer that knows this ruleset's own numbers plays the real veteran. At every turn of every figure
it plays each choice to the end of the fight hundreds of times, in a quick copy of the rules, and
takes the one that wins most often. It covers the standard force: weapons, Lightning, Hex and Mend.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product

import numpy as np
from scipy.stats import binomtest

import game
from game.api import Battle, begin
from game.content.catalogue import Staged, prepare
from game.data import MAPS
from game.engine.components import News, Order
from game.protocol.decision import Command, FigureInput
from game.rulesets.challenges import character, odds
from game.rulesets.challenges.components import Casting, Paradox
from game.rulesets.challenges.numbers import NUMBERS

RUNS, TURNS = 400, 10
HEALTH = NUMBERS.harm.health
# Figures are 0 to 3 and 4 to 7, in the order of the standard force. These act first to last.
KNIFE, MAGE, GUN, BRUISER = 1, 3, 2, 0
WEAPON, LIGHTNING, HEX, MEND, NOTHING = range(5)
KINDS = {"melee": WEAPON, "ranged": WEAPON}
KINDS |= {"rote.lightning": LIGHTNING, "rote.hex": HEX, "rote.mend": MEND}
MARGINS = np.array([own - other for own, other in product(range(1, 7), repeat=2)])


@cache
def staged() -> Staged:
    return prepare(MAPS / "crossroads.tmx", "challenges", 4)


@cache
def numbers() -> dict[str, np.ndarray]:
    """Read from the rules, by role and kind of attack."""
    table = begin(staged(), 0).table
    figures, rotes = table.figures(), table.rules.armoury.rotes
    edge, least, lethal = np.zeros((4, 5, 4), int), np.zeros((4, 5), int), np.zeros((4, 5), bool)
    attacks = [(role, WEAPON, character.arsenal(table, figures[role])[0]) for role in range(3)]
    attacks += [(MAGE, LIGHTNING, rotes["lightning"].weapon), (MAGE, HEX, rotes["hex"].weapon)]
    for (role, kind, weapon), target in product(attacks, range(4)):
        blow = odds.Blow(figures[role], figures[4 + target], weapon)
        trial = odds.outlook(table, blow).check.trial
        edge[role, kind, target] = trial.own - trial.others[0]
        force = odds.force(table, character.weapon(table, weapon))
        least[role, kind], lethal[role, kind] = force.least, force.track == "lethal"
    paradox = np.array([0, *(rotes[name].paradox for name in ("lightning", "hex", "mend")), 0])
    # What a blow is worth to the players in the copy, by edge, least damage and health left.
    edges, leasts, lefts = np.ogrid[-10:11, :4, : HEALTH + 1]
    done = np.minimum(levels(edges[..., None] + MARGINS, leasts[..., None]), lefts[..., None])
    worth = done.mean(-1) / (0.6 * HEALTH + 0.4 * lefts) + 0.1 * (done == lefts[..., None]).mean(-1)
    mends = np.array(rotes["mend"].levels)
    found = {"edge": edge, "least": least, "lethal": lethal, "paradox": paradox, "mends": mends}
    return found | {"worth": worth * (lefts > 0)}


@cache
def damage() -> np.ndarray:
    """The rules' own levels, by a weapon's least and the margin. A tie does nothing."""
    forces = (odds.Force("lethal", least, HEALTH - 1) for least in range(HEALTH))
    return np.array([[0, *map(force.levels, range(1, 20))] for force in forces])


def levels(margin: np.ndarray, least: np.ndarray) -> np.ndarray:
    return damage()[least, np.maximum(0, margin)]


class Copy:
    """Many runs of one fight, a column each. Every choice meets the same dice."""

    def __init__(self, battle: Battle, choices: int, dice: np.random.Generator) -> None:
        table, self.dice, self.choices = battle.table, dice, choices
        figures, self.runs = table.figures(), np.arange(choices * RUNS)

        def columns(values: list[int]) -> np.ndarray:
            return np.repeat(np.array(values)[:, None], len(self.runs), axis=1)

        conditions = [character.condition(table, each) for each in figures]
        fighting = [table.is_up(each) for each in figures]
        self.left = columns(
            [c.health_left * up for c, up in zip(conditions, fighting, strict=True)]
        )
        self.lethal = columns([each.lethal for each in conditions])
        self.paradox = columns([table.get(each, Paradox).points for each in figures])
        casts = [table.find(each, Casting) for each in figures]
        self.rote = columns([KINDS[f"rote.{c.rote}"] if c else NOTHING for c in casts])
        self.aim = columns([figures.index(c.target) if c else 0 for c in casts])
        self.acted = np.array([character.has_acted(table, each) for each in figures])

    def roll(self, faces: int) -> np.ndarray:
        return np.tile(self.dice.integers(faces, size=RUNS), self.choices)

    def edge(self, role: int, who: np.ndarray, kind: np.ndarray, at: np.ndarray) -> np.ndarray:
        own, theirs = (self.lethal[e, self.runs] // NUMBERS.harm.lethal_penalty for e in (who, at))
        return numbers()["edge"][role, kind, at % 4] + theirs - own * (role != MAGE)

    def strike(self, role: int, who: np.ndarray, kind: np.ndarray, at: np.ndarray) -> None:
        known, there = numbers(), (at, self.runs)
        least = known["least"][role, kind] * (self.left[who, self.runs] > 0)
        done = levels(self.edge(role, who, kind, at) + MARGINS[self.roll(36)], least) * (least > 0)
        done = np.minimum(done, self.left[there])
        self.left[there] -= done
        self.lethal[there] += done * known["lethal"][role, kind]

    def land(self, who: np.ndarray, due: np.ndarray) -> None:
        kind, at = np.where(due, self.rote[who, self.runs], NOTHING), self.aim[who, self.runs]
        self.strike(MAGE, who, kind, at)
        there = at, self.runs
        heals = (kind == MEND) & (self.left[there] > 0) & (self.left[who, self.runs] > 0)
        self.left[there] = np.minimum(HEALTH, self.left[there] + heals * numbers()["mends"])
        self.lethal[there] = np.maximum(0, self.lethal[there] - heals * numbers()["mends"])

    def backlash(self, who: np.ndarray, kind: np.ndarray) -> np.ndarray:
        cost = numbers()["paradox"][kind]
        return np.clip(self.paradox[who, self.runs] + cost - NUMBERS.paradox.safe, 0, cost)

    def act(self, role: int, who: np.ndarray, kind: np.ndarray, at: np.ndarray) -> None:
        if role != MAGE:
            return self.strike(role, who, kind, at)
        here = who, self.runs
        self.left[here] = np.maximum(0, self.left[here] - self.backlash(who, kind))
        self.paradox[here] += numbers()["paradox"][kind]
        self.rote[here] = np.where(kind == NOTHING, self.rote[here], kind)
        self.aim[here] = np.where(kind == NOTHING, self.aim[here], at)
        return None

    def usual(self, role: int, who: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Much as the veteran would choose."""
        kind = np.full(len(who), WEAPON)
        if role == MAGE:
            safe = self.backlash(who, kind + LIGHTNING) < self.left[who, self.runs]
            kind = np.where(safe, LIGHTNING, HEX)
        foes = np.arange(4)[:, None] + 4 * (who < 4)
        left, least = self.left[foes, self.runs], numbers()["least"][role, kind]
        worth = numbers()["worth"][self.edge(role, who, kind, foes) + 10, least, left]
        worth *= 0.8 ** (self.lethal[foes, self.runs] // 2)
        if role == MAGE:
            worth *= left
        worth[MAGE] *= 0.3 if role == MAGE else 2
        return kind, foes[worth.argmax(axis=0), self.runs]

    def shares_won(self, actor: int, kinds: np.ndarray, aims: np.ndarray) -> np.ndarray:
        who = np.full(len(self.runs), actor)
        self.act(actor % 4, who, np.repeat(kinds, RUNS), np.repeat(aims, RUNS))
        self.acted[actor] = True
        for _ in range(TURNS):
            for role in (KNIFE, MAGE, GUN, BRUISER):
                first = role + 4 * self.roll(2)
                for who in (first, first ^ 4):
                    due = ~self.acted[who]
                    if role == MAGE:
                        self.land(who, due)
                    kind, at = self.usual(role, who)
                    self.act(role, who, np.where(due, kind, NOTHING), at)
            self.acted[:] = False
        own, theirs = self.left.reshape(2, 4, -1).sum(axis=1)[:: 1 if actor < 4 else -1]
        return ((own + 0.01) / (own + theirs + 0.02)).reshape(-1, RUNS).mean(axis=1)


def foresee(battle: Battle, dice: np.random.Generator) -> Command | None:
    decision, figures = battle.decision, battle.table.figures()
    commands = [
        Command(option.id, figure)
        for option in decision.enabled
        for wanted in option.inputs
        if option.id in KINDS and decision.kind == "order" and isinstance(wanted, FigureInput)
        for figure in wanted.choices
    ]
    if len(commands) < 2:
        return next(iter(commands), None)
    kinds = np.array([KINDS[command.option] for command in commands])
    aims = np.array([figures.index(command.figure) for command in commands])
    copy = Copy(battle, len(commands), dice)
    return commands[copy.shares_won(figures.index(decision.actor), kinds, aims).argmax()]


def wins(number: int) -> bool:
    seed, side = divmod(number, 2)
    battle, veteran = begin(staged(), seed), game.player("veteran", seed)
    dice, table = np.random.default_rng(number), battle.table
    while decision := battle.decision:
        command = foresee(battle, dice) if decision.side == side else None
        battle.submit(command or veteran.choose(battle.seat(decision.side)))
        # An attack would otherwise go on from turn to turn unasked.
        for figure in table.figures(side):
            if battle.decision and table.find(figure, Order) and not table.find(figure, News):
                battle.recall(figure)
    return battle.result.winner == side


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--battles", type=int, default=400)
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    given = parser.parse_args()
    with ProcessPoolExecutor(given.jobs) as pool:
        won = sum(pool.map(wins, range(given.battles)))
    low, high = binomtest(won, given.battles).proportion_ci(method="wilson")
    print(
        f"The seer won {won} of {given.battles}: {won / given.battles:.0%} ({low:.0%}-{high:.0%})"
    )


if __name__ == "__main__":
    main()
