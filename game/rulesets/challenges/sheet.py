"""A figure's sheet."""

from collections.abc import Iterator
from typing import get_args

from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.sheet import Row, Section, Sheet
from game.rulesets.challenges import character, odds
from game.rulesets.challenges.armoury import INNATE, KINDS, Ability, Attribute
from game.rulesets.challenges.numbers import NUMBERS
from game.rulesets.challenges.wording import duration


def sheet(scene: Scene, figure: FigureId) -> Sheet:
    own, now = character.traits(scene, figure), character.condition(scene, figure)
    initiatives = (
        Row(
            kind.capitalize(),
            str(character.initiative(scene, figure, kind)),
            "challenges.initiative",
        )
        for kind in KINDS
    )
    traits = (
        Row(name.capitalize(), str(getattr(own, name)), "challenges.totals")
        for name in (*get_args(Attribute), "willpower", *get_args(Ability))
        if getattr(own, name)
    )
    turn = duration(character.rules_of(scene).scene.seconds)
    levels = {"Bashing": now.bashing, "Lethal": now.lethal}
    wounds = (Row(name, str(lost), "challenges.damage") for name, lost in levels.items() if lost)
    sections = {
        "Initiative": initiatives,
        "Challenges": _challenge_rows(scene, figure),
        "Defences": _defence_rows(scene, figure),
        "Wounds": wounds,
        "Rotes": _rote_rows(scene, figure),
        "Traits": traits,
        "Scene": iter([Row("A turn", f"about {turn}", "challenges.scenes")]),
    }
    filled = (Section(title, tuple(rows)) for title, rows in sections.items())
    return Sheet(tuple(section for section in filled if section.rows))


def _challenge_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    for held in character.arsenal(scene, figure):
        weapon = character.weapon(scene, held)
        total = character.rating(scene, figure, NUMBERS.uses[weapon.use])
        value = f"d6+{total}, {odds.force(scene, weapon).least} {weapon.harm}"
        yield Row(weapon.name.capitalize(), value, odds.attack_rule(weapon))
    for name, pool in (("Forcing a way", NUMBERS.escape.force), ("Running", NUMBERS.escape.run)):
        yield Row(name, f"d6+{character.rating(scene, figure, pool)}", "challenges.pursuit")


def _defence_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    for use, held in INNATE.items():
        if use != "brawl" or character.wounds_possible(scene):
            for method in odds.usable_defences(scene, odds.Blow(figure, figure, held)):
                total = character.rating(scene, figure, NUMBERS.defences[method])
                rule = odds.defence_rule(character.weapon(scene, held), method)
                yield Row(method.capitalize(), f"d6+{total}", rule)
    if character.traits(scene, figure).shield:
        yield Row("Shield", "Melee against shots", "challenges.ranged_defence")


def _rote_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    for known in character.traits(scene, figure).rotes:
        rote = character.rules_of(scene).armoury.rotes[known]
        yield Row(rote.name, f"{rote.effect}, {rote.paradox} Paradox", "challenges.paradox")
