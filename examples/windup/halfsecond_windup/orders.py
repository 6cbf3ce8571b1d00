"""The two orders that are these rules' own: Swing, and a Guard that swings sooner."""

from msgspec.structs import replace

from game.engine.components import Attack, Order
from game.engine.orders import act_on_order, target_of
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, FigureInput, Input
from game.protocol.events import Note
from game.protocol.forecast import Forecast
from game.protocol.timeline import Bar
from game.tactics.base import CommonOrder
from game.tactics.plain_orders import PlainGuard, ticks_in_words
from halfsecond_windup import blows
from halfsecond_windup.armoury import NUMBERS, weapon_of
from halfsecond_windup.blows import Raised


def swing_bars(actor: FigureId, raised: Raised) -> tuple[Bar, ...]:
    wind_up = Bar(actor, "prepare", raised.began, raised.falls, "wind up", "windup.open")
    blow = Bar(actor, "attack", raised.falls, raised.falls + 1, "swing", "windup.swing")
    return (wind_up, blow) if raised.began < raised.falls else (blow,)


class Swing(CommonOrder):
    id, label, intent, icon, key = "swing", "Swing", "attack", "sword", "a"
    rule, doing = "windup.swing", "Swinging at"
    hint = "Mark the ground. The blow falls later, on whoever is there."
    binding = True

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"falls in {ticks_in_words(scene, weapon_of(scene, actor).windup)}"

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        return (self._targets(scene, actor),)

    def impossible(self, scene: Scene, actor: FigureId) -> str | None:
        return None if self._targets(scene, actor).choices else "No enemy is in reach, in front."

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        return _foresee(scene, actor, target_of(command))

    def remainder(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        raised = scene.get(actor, Raised)
        return Forecast(done_at=raised.falls, area=raised.cells, bars=swing_bars(actor, raised))

    def begin(self, state: BattleState, actor: FigureId, command: Command) -> None:
        _wind_up(state, actor, target_of(command))

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        raised = state.get(actor, Raised)
        if state.tick < raised.falls:
            return
        state.put(actor, replace(raised, fallen=True))
        for bar in swing_bars(actor, raised):
            state.spend(bar)
        struck = [f for f in state.figures() if state.in_play(f) and state.cell(f) in raised.cells]
        for figure in struck:
            state.spawn(Attack(actor, figure, due=state.tick))
        if not struck:
            self.say(state, actor, "swings at empty ground")

    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        return "" if scene.get(actor, Raised).fallen else None

    def _targets(self, scene: Scene, actor: FigureId) -> FigureInput:
        at, enemies = scene.pose(actor), scene.enemies(actor)
        why_not = {e: blows.out_of_reach(scene, actor, at, scene.pose(e)) for e in enemies}
        return FigureInput.of("Whom to swing at", why_not)


class Guard(PlainGuard):
    rule, hint = "windup.guard", "Stand ready. A swing at whoever comes in reach falls sooner."

    def strike(self, state: BattleState, actor: FigureId, enemy: FigureId) -> None:
        state.put(actor, Order(Command(Swing.id, enemy), state.tick))
        _wind_up(state, actor, enemy, NUMBERS.guard_saves)
        act_on_order(state, actor)


def _raised(scene: Scene, actor: FigureId, target: FigureId, saved: int = 0) -> Raised:
    falls = scene.tick + max(0, weapon_of(scene, actor).windup - saved)
    return Raised(blows.marked(scene, actor, scene.cell(target)), scene.tick, falls)


def _wind_up(state: BattleState, actor: FigureId, target: FigureId, saved: int = 0) -> None:
    state.put(actor, raised := _raised(state, actor, target, saved))
    name, when = state.name(actor), state.when(raised.falls)
    text = f"{name} winds up{' from guard' * bool(saved)}: the blow falls in {when}."
    state.tell(Note(actor, text=text, rule="windup.guard" if saved else "windup.swing"), actor)
    for cell, figure in state.occupants().items():
        seen = state.side_of(figure) in state.witnesses(actor)
        if cell in raised.cells and seen:
            state.alert(figure, f"{name}'s blow falls on {state.name(figure)} in {when}.", actor)


def _foresee(scene: Scene, actor: FigureId, target: FigureId) -> Forecast:
    at, on, raised = scene.pose(actor), scene.pose(target), _raised(scene, actor, target)
    odds = blows.prospect(scene, actor, target, at, on)
    parry = blows.parry(scene, target, at, on, blows.will_be_open(scene, actor, target))
    others = [f for cell, f in scene.occupants().items() if cell in raised.cells and f != target]
    return Forecast(
        summary=f"Strike where {scene.name(target)} stands, in {scene.when(raised.falls)}",
        cost=ticks_in_words(scene, raised.falls + 1 - scene.tick),
        target=target,
        done_at=raised.falls,
        free_at=raised.falls + 1,
        odds=blows.to_hit(at).odds,
        answer=parry.odds if parry else None,
        harm=odds.harm,
        down=odds.down,
        area=raised.cells,
        at_risk=tuple((f, blows.landing(scene, actor, f, at, scene.pose(f))) for f in others),
        bars=swing_bars(actor, raised),
        notes=_race(scene, actor, target, raised),
    )


def _race(scene: Scene, actor: FigureId, target: FigureId, raised: Raised) -> tuple[str, ...]:
    if (theirs := scene.find(target, Raised)) is None or theirs.fallen:
        return ()
    sooner = blows.turn_in(scene, actor, raised.falls) < blows.turn_in(scene, target, theirs.falls)
    return (f"{scene.name(actor if sooner else target)}'s blow falls first.",)
