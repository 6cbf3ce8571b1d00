"""How a figure is shown: on the board, and on its character sheet."""

from collections.abc import Iterator
from typing import get_args

from game.engine.components import Harm, Order
from game.engine.scene import Scene
from game.engine.wound_words import graded
from game.protocol.decision import FigureId
from game.protocol.sheet import Row, Section, Sheet
from game.protocol.view import Badge, Look, Meter, Outfit
from game.rulesets.challenges import blows, character, clock, count, odds
from game.rulesets.challenges.actions.working import insight
from game.rulesets.challenges.armoury import INNATE, KINDS, Ability, Attribute, WeaponKind
from game.rulesets.challenges.circle import place_of
from game.rulesets.challenges.components import Casting, Commitment, Flight, Involvement, Paradox
from game.rulesets.challenges.numbers import NUMBERS
from game.rulesets.challenges.wording import duration, names
from game.tactics.standing_orders import standing_of
from game.wording import plural


def _chief_weapon(scene: Scene, figure: FigureId) -> WeaponKind:
    weapons = (character.weapon(scene, each) for each in character.arsenal(scene, figure))
    return max(
        weapons,
        key=lambda w: (
            character.rating(scene, figure, NUMBERS.uses[w.use]) + odds.force(scene, w).least
        ),
    )


def look(scene: Scene, figure: FigureId) -> Look:
    own, now = character.traits(scene, figure), character.condition(scene, figure)
    weapon = _chief_weapon(scene, figure)
    name, icon = weapon.name, weapon.icon
    unopposed = not scene.hostile_figures(scene.side_of(figure))
    if ways := unopposed and character.rules_of(scene).ways:
        best = max(ways, key=lambda way: getattr(own, way.attribute) + getattr(own, way.ability))
        name, icon = best.label.lower(), best.icon
    return Look(
        role=own.role,
        weapon=name,
        icon=icon,
        health=now.share,
        bodily=now.health_left / NUMBERS.harm.health,
        ready_at=_ready_at(scene, figure, weapon),
        doing=_doing(scene, figure),
        meters=tuple(_meters(scene, figure)),
        badges=tuple(_badges(scene, figure)) if scene.is_up(figure) else (),
        standing=(standing_of(scene, figure, blows.STANDING),),
        preparing=scene.find(figure, Casting) is not None,
        circle=place_of(scene, figure),
        outfit=Outfit(shield="riot shield" * own.shield),
    )


def _ready_at(scene: Scene, figure: FigureId, weapon: WeaponKind) -> int:
    if casting := scene.find(figure, Casting):
        return casting.lands
    initiative = character.initiative(scene, figure, NUMBERS.uses[weapon.use].kind)
    tick = clock.tick_of(clock.turn_of(scene.tick), initiative)
    return tick + clock.TURN * (character.has_acted(scene, figure) or tick < scene.tick)


def _doing(scene: Scene, figure: FigureId) -> str:
    now = character.condition(scene, figure)
    if now.health_left and not now.composure_left:
        return "Beaten"
    if casting := scene.find(figure, Casting):
        rote = character.rules_of(scene).armoury.rotes[casting.rote]
        return f"Casting {rote.name} on {scene.name(casting.target)}"
    order = scene.find(figure, Order)
    return count.act_of(scene, order).activity(scene, order.command) if order else ""


def _meters(scene: Scene, figure: FigureId) -> Iterator[Meter]:
    now, harm = character.condition(scene, figure), NUMBERS.harm
    if character.wounds_possible(scene):
        yield Meter("Health", now.health_left, harm.health, "challenges.damage", pips=True)
    if scene.hostile_figures(scene.side_of(figure)):
        yield Meter("Composure", now.composure_left, harm.composure, "challenges.words", pips=True)
    if character.traits(scene, figure).rotes:
        points = scene.get(figure, Paradox).points
        most = max(points, NUMBERS.paradox.safe)
        yield Meter("Paradox", points, most, "challenges.paradox", pips=True)
    if known := insight(scene, scene.side_of(figure)):
        most = character.rules_of(scene).options.most_insight
        yield Meter("Insight", known, most, "challenges.tasks", pips=True)


def _badges(scene: Scene, figure: FigureId) -> Iterator[Badge]:
    if scene.get(figure, Involvement).taken == "out":
        yield Badge("eye", "Stayed out of the combat", "challenges.declaration")
    if turns := character.distance(scene, figure):
        yield Badge("telescope", f"Out of reach for {plural(turns, 'turn')}", "challenges.far_off")
    if scene.find(figure, Casting):
        yield Badge("creation", _doing(scene, figure), "challenges.rotes")
    if scene.get(figure, Commitment).manner == "block":
        yield Badge("hand_back_left", "Blocking the exit", "challenges.breaking_out")
    if running := scene.find(figure, Flight):
        if running.passed:
            yield Badge("run_fast", "Has broken out", "challenges.breaking_out")
        else:
            lead = f", clear of {names(scene, running.behind)}" if running.behind else ""
            yield Badge("run_fast", f"Running{lead}", "challenges.pack")
    if penalty := character.condition(scene, figure).penalty:
        yield Badge("water", f"Wounded: −{penalty} Physical", "challenges.damage", harmful=True)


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


def wound(scene: Scene, harm: Harm, share: float) -> str:
    """Its `location` is the kind of harm."""
    kind = {"composure": "blow to the composure", "bashing": "battering"}.get(
        harm.location, "wound"
    )
    return f"{graded(share)} {kind}"
