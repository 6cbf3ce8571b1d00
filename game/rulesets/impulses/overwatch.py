"""A set watcher's shot at an enemy who appears. It is fired, and lands, before all else."""

from msgspec.structs import replace

from game.board.arcs import in_arc
from game.engine.components import Attack, Order
from game.engine.readiness import overwatch_of
from game.engine.state import BattleState
from game.engine.steps import AutomaticStep
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.rulesets.impulses import execution, firing, gunnery
from game.rulesets.impulses.actions import waiting
from game.rulesets.impulses.numbers import VIEW
from game.rulesets.impulses.soldier import present, read
from game.tactics.watching import open_fire


def fire(state: BattleState, watcher: FigureId, enemy: FigureId, pinned: bool) -> None:
    known, watch = state.known_to(watcher), overwatch_of(state, watcher)
    me, order = read(known, watcher), state.find(watcher, Order)
    if watch is None or order is None or gunnery.cannot_fire(me) or not me.rounds:
        return
    burst = order.command.values.get("mode") == "burst"
    shot = waiting.first_shot(known, me, read(known, enemy), watch, pinned, burst)
    if friends := gunnery.endangered(known, shot):
        text = f"{me.name} holds fire, because {known.name(friends[0])} is in the way."
        state.tell_sides(Note(watcher, text=text, rule="impulses.watch"), [me.side])
        return
    open_fire(state, watcher, enemy, pinned)
    if not in_arc(state.grid, me.pose.eye, me.pose.facing, shot.cell, VIEW.fire):
        facing = state.grid.facing_towards(me.pose.eye, shot.cell)
        state.place(watcher, replace(me.pose, facing=facing))  # At the far edge of the pin.
    state.put(watcher, replace(me.purse, spent=me.purse.spent + min(1, me.in_hand)))
    execution.shoot(state, replace(me, tally=replace(me.tally, quarry=enemy)), shot)
    state.push(firing.pull_trigger(state, shot, present(state)), LandAtOnce(watcher))


class LandAtOnce(AutomaticStep, frozen=True, tag="impulses.land_at_once"):
    shooter: FigureId

    def run(self, state: BattleState) -> None:
        for entity, attack in state.each(Attack):
            if attack.attacker == self.shooter:
                state.put(entity, replace(attack, due=state.tick))
