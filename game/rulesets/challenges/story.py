"""The third phase: when the combat is over, what happened, and how long it took."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine import objectives
from game.engine.components import BATTLE, Health, Turns
from game.engine.scene import Scene
from game.engine.script.outlook import is_awaited
from game.engine.state import BattleState
from game.engine.systems.victory import last_standing
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent, Attacked, Changed, Harmed, Note, Roll
from game.protocol.view import Result
from game.rulesets.challenges import character, clock, flight
from game.rulesets.challenges.components import Involvement, Paradox
from game.rulesets.challenges.declaration import DECLARE
from game.rulesets.challenges.numbers import NUMBERS
from game.rulesets.challenges.wording import duration, names
from game.wording import listed, plural

_MOST_WOUNDED = 6  # Only the worst hurt get a sentence, so that the story stays short.


def outcome(scene: Scene, usual: Result | None) -> Result | None:
    """Those who stayed out cannot keep a combat going."""
    if scene.tick == clock.DECLARATION:
        return usual
    spent = [side for side in scene.setup.belligerents if _is_spent(scene, side)]
    result = usual or (last_standing(scene, spent) if spent else None)
    if result is None or not spent or result.timed_out:
        return result
    if result.winner is None:
        return usual or replace(result, reason="Nobody is left in the combat.")
    losers = [side for side in spent if scene.hostile(side, result.winner)]
    who = listed(scene.setup.sides[side] for side in losers)
    if usual is None:
        return replace(result, reason=f"{who} have nobody left in the combat.")
    beaten = [figure for side in losers for figure in scene.figures(side)]
    none_felled = all(character.condition(scene, figure).health_left for figure in beaten)
    talked_out = none_felled and not character.rules_of(scene).scene.violent
    conceded = losers and talked_out and result.winner not in spent
    return replace(usual, reason=f"{who} concede.") if conceded else usual


def _is_spent(scene: Scene, side: int) -> bool:
    force = scene.figures(side)
    for figure in force:
        if scene.is_up(figure) and (
            character.is_in(scene, figure) or flight.has_way_out(scene, side)
        ):
            return False
    declaring = (t.figure for t in scene.get(BATTLE, Turns).queue if t.phase == DECLARE)
    return bool(force) and set(force).isdisjoint(declaring) and not is_awaited(scene, side)


def tell(state: BattleState, result: Result) -> list[str]:
    rules, events = character.rules_of(state), state.history.since(0)
    turns = max(1, clock.turn_of(result.tick))
    took = duration(turns * rules.scene.seconds)
    endings = rules.options.first_side_wins, rules.options.second_side_wins
    winners = () if result.winner is None else state.setup.relations.alliance(result.winner)
    lines = [
        f"The {rules.scene.name} lasted {plural(turns, 'turn')}: about {took}.",
        *_wounds(state, events),
        *_work(state, events),
        *_departures(state, events),
        _onlookers(state, events),
        *(ending for side, ending in enumerate(endings) if side in winners),
    ]
    for line in filter(None, lines):
        state.tell(Note(text=line, rule="challenges.resolution"))
    return [line for line in lines if line]


def _wounds(scene: Scene, events: Sequence[AnyEvent]) -> Iterator[str]:
    hurt: dict[FigureId, list[Harmed]] = {}
    for event in events:
        if isinstance(event, Harmed) and event.amount:
            hurt.setdefault(event.figure, []).append(event)
    worst = sorted(hurt, key=lambda figure: character.condition(scene, figure).share)
    for figure in worst[:_MOST_WOUNDED]:
        yield _wound(scene, figure, hurt[figure])


def _wound(scene: Scene, figure: FigureId, harms: Sequence[Harmed]) -> str:
    """All the levels that a figure took, as the work of what felled it or else of what did most."""
    by_track, by_cause = Counter[str](), Counter[tuple[FigureId | None, str]]()
    for harm in harms:
        by_track[harm.location] += harm.amount
        by_cause[harm.source, harm.weapon] += harm.amount
    (source, weapon_name), levels = by_cause.most_common(1)[0]
    if scene.get(figure, Health).state in ("down", "dead"):
        source, weapon_name = harms[-1].source, harms[-1].weapon
        levels = sum(by_cause.values())
    weapons = character.rules_of(scene).armoury.weapons.values()
    weapon = next((each for each in weapons if each.name == weapon_name), None)
    if source is None or weapon is None:
        cause = "a nosebleed and a splitting head from Paradox"
    else:
        grade = min(
            len(weapon.wounds) - 1, levels * len(weapon.wounds) // (NUMBERS.harm.health + 1)
        )
        cause = f"{weapon.wounds[grade]}, thanks to {scene.name(source)}'s {weapon.name}"
    shaken = by_track.pop("composure", 0)
    losses = [f"took {listed(f'{n} {track}' for track, n in by_track.items())}"] if by_track else []
    losses += [f"lost {shaken} composure"] if shaken else []
    fate = {"dead": " and died", "down": " and went down"}.get(scene.get(figure, Health).state, "")
    if not character.condition(scene, figure).composure_left:
        fate = " and gave in"
    return f"{scene.name(figure)} {', '.join(losses)}{fate}: {cause}."


def _work(scene: Scene, events: Sequence[AnyEvent]) -> Iterator[str]:
    tries = [each for each in events if isinstance(each, Roll) and each.rule == "challenges.tasks"]
    for figure in scene.figures():
        if own := [roll.success for roll in tries if roll.figure == figure]:
            yield f"{scene.name(figure)} won {sum(own)} of {plural(len(own), 'challenge')}."
    for number, objective, side in objectives.offered(scene):
        left = objective.count - objectives.progress(scene, number, side)
        if objective.kind == "task" and left > 0 and scene.figures(side):
            yield f"{scene.setup.sides[side]} still had {left} of {objective.count} to do."


def _departures(scene: Scene, events: Sequence[AnyEvent]) -> Iterator[str]:
    ways: dict[str, list[FigureId]] = {}
    for event in events:
        if isinstance(event, Changed) and event.state == "gone":
            way = "ran, and got away" if character.is_in(scene, event.figure) else "walked away"
            way = "stepped out of the world" if event.rule == "challenges.teleport" else way
            ways.setdefault(way, []).append(event.figure)
    for figure in filter(scene.is_up, scene.figures()):
        if scene.get(figure, Involvement).taken == "out":
            ways.setdefault("looked on, and never lifted a finger", []).append(figure)
    return (f"{names(scene, figures)} {way}." for way, figures in ways.items())


def _onlookers(scene: Scene, events: Sequence[AnyEvent]) -> str:
    shots = sum(isinstance(each, Attacked) and each.style == "shot" for each in events)
    mages = [figure for figure, paradox in scene.each(Paradox) if paradox.points]
    parts = [character.rules_of(scene).scene.seen]
    parts += [f"heard {plural(shots, 'shot')}"] if shots else []
    parts += [f"will swear that {names(scene, mages)} did something impossible"] if mages else []
    return f"{listed(parts)}."
