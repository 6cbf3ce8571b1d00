"""The first phase: who is in the combat, and the shot that opens it from maximum range."""

from functools import partial

from msgspec.structs import replace

from game.engine.components import Turn
from game.engine.orders import target_of
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import Question
from game.errors import BadInput
from game.protocol.decision import Command, Decision, FigureId, FigureInput, Option
from game.protocol.events import Note
from game.protocol.forecast import Forecast
from game.rulesets.challenges import blows, character, clock, flight
from game.rulesets.challenges.actions.attacking import at_enemies, blow_forecast
from game.rulesets.challenges.components import Flight, Involvement
from game.rulesets.challenges.odds import Blow
from game.rulesets.challenges.wording import names
from game.wording import plural

RULE, _ORDER, _RANGE = "challenges.declaration", "challenges.declaring", "challenges.range"
DECLARE, OPEN_FIRE = "declare", "open fire"  # Phases of a `Turn`.
JOIN, NAME, NAME_ALL, STAY_OUT = "join", "name", "name_all", "stay_out"


def begin(state: BattleState) -> None:
    if any(objective.kind == "hold" for objective in state.objectives):
        raise BadInput("The challenges ruleset has no positions to hold. Remove that objective.")
    join(state, sorted(state.figures(), key=lambda f: -character.initiative(state, f, "physical")))


def join(state: BattleState, figures: list[FigureId]) -> None:
    willing = []
    for figure in figures:
        own = character.traits(state, figure)
        if own.running:
            state.put(figure, Flight())
        if own.running or not state.enemies(figure):
            state.put(figure, Involvement("in"))
        elif not _may_stay_out(state, figure):
            state.put(figure, Involvement("in"))
            willing.append(figure)
    if willing:
        verb = "join" if willing[1:] else "joins"
        state.tell(Note(text=f"{names(state, willing)} {verb} the combat.", rule=RULE))
    far_off = (figure for figure in figures if character.distance(state, figure))
    state.take_next(*(Turn(f, DECLARE) for f in figures), *(Turn(f, OPEN_FIRE) for f in far_off))


def _may_stay_out(scene: Scene, figure: FigureId) -> bool:
    """Whether it could gain by it. Anyone else would only leave its friends a fighter short."""
    return (
        character.rules_of(scene).options.always_declare
        or flight.has_way_out(scene, scene.side_of(figure))
        or scene.is_civilian(figure)
        or any(each.figure == scene.name(figure) for each in scene.objectives)
    )


class Declare(Question, frozen=True, tag="challenges.declare"):
    figure: FigureId

    def side(self, scene: Scene) -> int:
        return scene.side_of(self.figure)

    def ask(self, scene: Scene) -> Decision | None:
        figure, name = self.figure, scene.name(self.figure)
        inside, others = character.is_in(scene, figure), self._not_yet_in(scene)
        allowed = character.rules_of(scene).options.names - scene.get(figure, Involvement).named
        # Somebody already in flight has no wish for more company.
        nameable = bool(others and allowed and not scene.find(figure, Flight))
        if inside and not nameable:
            return None
        options = []
        if nameable and allowed >= len(others):
            hint = f"Join, and bring in {names(scene, others)}."
            options.append(
                Option(NAME_ALL, "Name all", "prepare", "account_group", "a", RULE, hint=hint)
            )
        if nameable and (len(others) > 1):
            hint = "Name a target, who is then in the combat whether it likes it or not."
            target = (FigureInput("Target", others),)
            options.append(
                Option(NAME, "Name one", "prepare", "target", "n", _ORDER, "", hint, target)
            )
        label, hint = (
            ("Name nobody", "Leave the rest to choose.")
            if inside
            else ("Join", "Join, naming nobody.")
        )
        options.append(Option(JOIN, label, "prepare", "account_plus", "j", RULE, hint=hint))
        if not inside:
            hint = "Unless named, this figure cannot fight or be attacked, and may just leave."
            options.append(Option(STAY_OUT, "Stay out", "wait", "eye", "o", RULE, hint=hint))
        prompt = f"Whom does {name} name?" if inside else f"Is {name} in this combat?"
        stake = (
            "Anyone not named may stay out." if inside else "Whoever stays out is free to leave."
        )
        default = Command(next(option.id for option in options if not option.inputs))
        if inside and default.option == JOIN and others[1:]:
            # Someone has reason to slip away, and naming nobody would let them.
            default = Command(NAME, min(others, key=partial(self._can_wait, scene)))
        why = f"Declaration. {prompt} {stake}"
        return Decision(
            self.side(scene), figure, "order", prompt, tuple(options), why, None, default
        )

    def forecast(self, scene: Scene, command: Command) -> Forecast:
        if command.option == STAY_OUT:
            return Forecast(summary="Stay out", cost="No joining later")
        named = self._named(scene, command)
        inside = character.is_in(scene, self.figure)
        whom = names(scene, named) if named else "nobody"
        summary = f"Name {whom}" if inside else f"Join, naming {whom}"
        return Forecast(summary=summary, cost="No action")

    def answer(self, state: BattleState, command: Command) -> None:
        figure, part = self.figure, state.get(self.figure, Involvement)
        if command.option == STAY_OUT:
            state.put(figure, Involvement("out"))
            state.tell(Note(figure, text=f"{state.name(figure)} stays out.", rule=RULE))
            return
        named = self._named(state, command)
        phrases = ["joins the combat"] * (part.taken != "in")
        phrases += [f"names {names(state, named)}"] if named else []
        if phrases:
            state.tell(
                Note(figure, text=f"{state.name(figure)} {' and '.join(phrases)}.", rule=RULE)
            )
        state.put(figure, Involvement("in", part.named + len(named)))
        # Whoever had hoped to stay out now gets to name targets too.
        dragged_in = [each for each in named if state.get(each, Involvement).taken == "out"]
        for each in named:
            state.put(each, replace(state.get(each, Involvement), taken="in"))
        again = [figure] if command.option == NAME else []
        state.take_next(*(Turn(each, DECLARE) for each in (*again, *dragged_in)))

    @staticmethod
    def _can_wait(scene: Scene, enemy: FigureId) -> tuple[bool, float]:
        """Least for one that has stayed out already, and then for the quickest to leave."""
        undecided = scene.get(enemy, Involvement).taken != "out"
        return undecided, -character.initiative(scene, enemy, "physical")

    def _not_yet_in(self, scene: Scene) -> tuple[FigureId, ...]:
        return tuple(e for e in scene.enemies(self.figure) if not character.is_in(scene, e))

    def _named(self, scene: Scene, command: Command) -> tuple[FigureId, ...]:
        if command.option == NAME_ALL:
            return self._not_yet_in(scene)
        return () if command.figure is None else (command.figure,)


class OpenFire(Question, frozen=True, tag="challenges.open_fire"):
    figure: FigureId

    def side(self, scene: Scene) -> int:
        return scene.side_of(self.figure)

    def ask(self, scene: Scene) -> Decision | None:
        figure, name = self.figure, scene.name(self.figure)
        gun = character.weapon_for(scene, figure, "ranged")
        if gun is None or not character.is_in(scene, figure):
            return None
        icon, hint = character.weapon(scene, gun).icon, "The aimed shot that opens the combat."
        shoot = Option("ranged", "Shoot", "attack", icon, "f", _RANGE, "no action", hint)
        at_targets = at_enemies(scene, figure, gun, shoot)
        if at_targets is None or at_targets.disabled:
            return None
        options = at_targets, Option("wait", "Hold fire", "wait", "timer_sand", "w", _RANGE)
        turns = plural(character.distance(scene, figure), "turn")
        why = f"{name} has aimed from maximum range, and will take {turns} to reach."
        return Decision(self.side(scene), figure, "order", f"{name}'s first shot", options, why)

    def forecast(self, scene: Scene, command: Command) -> Forecast:
        if command.figure is None:
            return Forecast(summary="Hold fire")
        shot = blow_forecast(scene, self._blow(scene, command), "Shoot")
        return replace(shot, done_at=clock.DECLARATION)

    def answer(self, state: BattleState, command: Command) -> None:
        if command.figure is not None:
            text = f"{state.name(self.figure)} opens fire from maximum range."
            state.tell(Note(self.figure, text=text, rule=_RANGE))
            blows.launch(state, self._blow(state, command))

    def _blow(self, scene: Scene, command: Command) -> Blow:
        gun = character.traits(scene, self.figure).ranged_weapon
        return Blow(self.figure, target_of(command), gun)
