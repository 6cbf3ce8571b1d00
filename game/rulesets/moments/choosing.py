"""What to do with the actions that are left in a moment."""

from msgspec.structs import replace

from game.engine.components import Weapon
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import Question
from game.protocol.decision import Command, Decision, FigureId, FigureInput, Option
from game.protocol.forecast import Forecast
from game.rulesets.moments import blows, fighter, flurry, styles
from game.rulesets.moments.components import Effort, Flurry, Size
from game.rulesets.moments.odds import Swings
from game.wording import plural

HOLD = "hold"
_SIZES: tuple[Size, ...] = ("full", "half")
_GO_KEYS = "ykjlnuiop"


def offer_attacks(state: BattleState, attacker: FigureId) -> None:
    effort = state.get(attacker, Effort)
    state.end_order(attacker)
    state.put(attacker, Flurry(fighter.actions(state, attacker), single=effort.used > 0))
    state.put(attacker, replace(effort, used=1, spare=False))
    state.push(AskSwing(attacker))


def carry_on(state: BattleState, attacker: FigureId) -> None:
    going = state.find(attacker, Flurry)
    targets = blows.in_reach(state.known_to(attacker), attacker) if going else []
    if going is None or going.single or not targets:
        state.drop(attacker, Flurry)
        return
    target = going.target if going.target in targets else None
    planned = styles.plan(state, attacker, going.then, state.tick)
    may_swing = going.then not in styles.PLANS and _can_swing(state, attacker)
    may_go = going.then not in _SIZES and bool(planned)
    if going.strokes and target is not None:
        flurry.stroke(state, attacker, target)
    elif not (may_swing or may_go):
        state.drop(attacker, Flurry)
    elif going.then == "ask" or target is None:
        state.put(attacker, replace(going, strokes=()))
        state.push(AskSwing(attacker))
    elif going.then in styles.PLANS:
        flurry.make_go(state, attacker, target, planned[0])
    else:
        wanted: Size = "half" if going.then == "half" else "full"
        flurry.swing(state, attacker, target, blows.next_size(wanted, going.actions))


def _can_swing(scene: Scene, figure: FigureId) -> bool:
    """With the weapon in hand alone, which in a style may be the one that is still recovering."""
    held = scene.get(figure, Weapon).id
    return scene.get(figure, Flurry).actions > 0 and styles.is_ready(
        scene, figure, held, scene.tick
    )


class AskSwing(Question, frozen=True, tag="moments.ask_swing"):
    figure: FigureId

    def side(self, scene: Scene) -> int:
        return scene.side_of(self.figure)

    def ask(self, scene: Scene) -> Decision | None:
        figure, state = self.figure, scene.find(self.figure, Flurry)
        targets = tuple(blows.in_reach(scene, figure))
        if state is None or not targets or not scene.is_up(figure):
            return None
        goes = self._goes(scene).items()
        offers = [
            _go_option(scene, figure, *go, key) for go, key in zip(goes, _GO_KEYS, strict=False)
        ]
        if _can_swing(scene, figure):
            swings = (flurry.swing_option(scene, figure, size, state.actions) for size in _SIZES)
            offers += filter(None, swings)
        inputs = (FigureInput("Whom to attack", targets),)
        hint = "Make no more attacks in this moment."
        hold = Option(HOLD, "Hold", "wait", "hand_back_left", "w", "moments.swings", "", hint)
        options = (*(replace(option, inputs=inputs) for option in offers), hold)
        name = scene.name(figure)
        if state.single:
            why = f"{name} has kept back enough of the move for one attempt."
        elif goes:
            why = f"{name}'s actions left: {styles.counts(scene, figure, scene.tick)}."
        else:
            why = f"{name} has {plural(state.actions, 'action')} left."
        return Decision(self.side(scene), figure, "order", f"{name} may attack", options, why)

    def forecast(self, scene: Scene, command: Command) -> Forecast:
        if command.figure is None:
            ready = max(scene.tick + 1, fighter.ready_at(scene, self.figure))
            return Forecast(summary="Hold", done_at=scene.tick, free_at=ready)
        state, size = scene.get(self.figure, Flurry), _size_of(command)
        if go := self._goes(scene).get(command.option):
            swings = styles.swings(scene, self.figure, [go], state.single)
        else:
            swings = Swings(size, size, state.actions, state.single)
        return flurry.attack_forecast(scene, self.figure, command.figure, swings, scene.tick)

    def answer(self, state: BattleState, command: Command) -> None:
        if command.figure is None:
            state.drop(self.figure, Flurry)
        elif go := self._goes(state).get(command.option):
            flurry.make_go(state, self.figure, command.figure, go)
        else:
            flurry.swing(state, self.figure, command.figure, _size_of(command))

    def _goes(self, scene: Scene) -> dict[str, styles.Go]:
        """By the id of each one's option."""
        figure = self.figure
        carried, single = fighter.traits(scene, figure).weapons, scene.get(figure, Flurry).single
        goes = styles.goes(
            scene, figure, styles.spent(scene, figure), fighter.influence(scene, figure), scene.tick
        )
        return {
            "blades" if go[0] in carried else f"go:{go[0]}": go[:1] if single else go for go in goes
        }


def _go_option(scene: Scene, figure: FigureId, option_id: str, go: styles.Go, key: str) -> Option:
    first = fighter.kind_of(scene, go[0])
    label, icon = ("Both blades", "sword_cross") if len(go) > 1 else (first.name, first.icon)
    cost = f"1 action, {first.influence} Influence" if first.influence else "1 action"
    full = [name for name in go if styles.size_of(scene, figure, name) == "full"]
    damage = f"{styles.label(scene, tuple(full))} at full damage" if full else "Half damage"
    hint = f"{damage}, and every skill of the style loses an action."
    return Option(option_id, label.capitalize(), "attack", icon, key, styles.RULE, cost, hint)


def _size_of(command: Command) -> Size:
    return "half" if command.option == "half" else "full"
