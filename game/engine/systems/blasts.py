"""Looks after live explosives: who holds them, who sees them, and when they land and go off."""

from msgspec.structs import replace

from game.board.blast_lines import BLASTS, blast_area
from game.engine import blasts
from game.engine.components import BATTLE, Advance, Health, Move, News, Order, Turns
from game.engine.explosives import THROW, Bomb, Bombs, BombSighting, Pouch, Tracked
from game.engine.seeing import side_sees_cell
from game.engine.state import BattleState
from game.engine.systems.base import System
from game.protocol.events import Note

_WARNING = "A live {} will go off"


class BlastSystem(System):
    def work(self, state: BattleState) -> bool:
        bombs = state.find(BATTLE, Bombs)
        if bombs is None:
            return False
        if any(_leaves_hand(state, each.bomb) for each in bombs.tracked) or _look(state, bombs):
            return True
        tick_is_over = not state.get(BATTLE, Turns).queue and not state.each(Advance)
        return tick_is_over and any(_falls_due(state, each) for each in bombs.tracked)


def _leaves_hand(state: BattleState, bomb: Bomb) -> bool:
    """Whoever stops throwing makes it safe again if they can, and otherwise drops it."""
    holder = bomb.owner
    if not bomb.held or holder is None:
        return False
    order, kind = state.find(holder, Order), blasts.kinds(state)[bomb.kind]
    fallen = state.get(holder, Health).state in ("down", "dead")
    if order and order.command.option == THROW:
        if bomb.cell == state.cell(holder):
            return False
        blasts.change(state, bomb, replace(bomb, cell=state.cell(holder)))
    elif bomb.due is None and (not fallen or kind.use != "thrown"):
        state.put(holder, state.get(holder, Pouch).plus(bomb.kind, 1))
        blasts.change(state, bomb, None)
    else:
        due = state.tick + kind.fuse if bomb.due is None else bomb.due
        blasts.change(state, bomb, Bomb(bomb.kind, holder, state.cell(holder), due))
        text = f"{state.name(holder)} drops a live {kind.noun}."
        state.tell(Note(holder, text=text, rule=blasts.FUSE), holder)
    return True


def _look(state: BattleState, bombs: Bombs) -> bool:
    """Whether any side's idea of them has changed."""
    sides = state.setup.side_numbers
    now = [[_as_seen(state, side, each) for side in sides] for each in bombs.tracked]
    tracked = tuple(
        Tracked(each.bomb, tuple(BombSighting(s, b) for s, b in enumerate(seen) if b))
        for each, seen in zip(bombs.tracked, now, strict=True)
    )
    if tracked == bombs.tracked:
        return False
    state.put(BATTLE, Bombs(tracked))
    for before, after in zip(bombs.tracked, tracked, strict=True):
        for sighting in after.seen:
            last, bomb = before.seen_by(sighting.side), sighting.bomb
            fresh = last is None or last.held or last.cell != bomb.cell
            if fresh and not bomb.held:
                _raise_alarm(state, sighting.side, bomb)
    return True


def _as_seen(state: BattleState, side: int, tracked: Tracked) -> Bomb | None:
    bomb, last = tracked.bomb, tracked.seen_by(side)
    owner = bomb.owner
    if not state.setup.fog or (owner is not None and state.allied(side, state.side_of(owner))):
        return bomb
    sees_owner = owner is not None and side in state.witnesses(owner)
    if sees_owner and (bomb.held or bomb.lands is not None):
        return bomb
    if not bomb.held and _notices(state, side, bomb):
        named = sees_owner if last is None else last.owner == owner
        return bomb if named else replace(bomb, owner=None, origin=None)
    if last is None or last.held:
        return None
    if last.lands is not None and bomb.lands != last.lands:
        last = replace(last, lands=None, origin=None)
    return None if last.cell != bomb.cell and _notices(state, side, last) else last


def _notices(state: BattleState, side: int, bomb: Bomb) -> bool:
    if side_sees_cell(state, side, bomb.cell, "prone" if bomb.lands is None else "standing"):
        return True
    near = blast_area(state.board, bomb.cell, BLASTS.heard_within) if bomb.lands is None else ()
    return any(state.is_up(f) and state.cell(f) in near for f in state.allied_figures(side))


def _raise_alarm(state: BattleState, side: int, bomb: Bomb) -> None:
    """It stops whoever is in its reach or heading there, and, if an enemy's, whoever is near."""
    kind, known = blasts.kinds(state)[bomb.kind], state.known(side)
    if kind.smoke or bomb.due is None:
        return
    ours = bomb.owner is not None and state.allied(side, state.side_of(bomb.owner))
    area, near = set(blasts.area_of(known, bomb)), 0 if ours else kind.radius + BLASTS.warned_within
    why = f"{_WARNING.format(kind.noun)} in {state.when(bomb.due)}."
    warned = False
    for figure in filter(state.is_up, state.figures(side)):
        here, move = state.cell(figure), state.find(figure, Move)
        way = (here, *(cell for cell, _ in move.route)) if move else (here,)
        if not area.isdisjoint(way) or state.grid.range(here, bomb.cell) < near:
            warned = True
            state.drop(figure, News)  # Nothing else matters as much.
            state.alert(figure, why)
    if warned or not ours:
        state.tell_sides(Note(text=why, rule=blasts.FUSE), [side], echo=ours)


def _falls_due(state: BattleState, tracked: Tracked) -> bool:
    bomb = tracked.bomb
    if bomb.lands is not None:
        if bomb.lands <= state.tick:
            blasts.change(state, bomb, replace(bomb, lands=None, origin=None))
        return bomb.lands <= state.tick
    if bomb.due is None or bomb.due > state.tick:
        return False
    blasts.change(state, bomb, None)
    if bomb.held and bomb.owner is not None:
        state.end_order(bomb.owner)
    for sighting in tracked.seen:
        _end_alarm(state, sighting.side, bomb)
    blasts.go_off(state, bomb, [each.side for each in tracked.seen])
    return True


def _end_alarm(state: BattleState, side: int, bomb: Bomb) -> None:
    """Whoever had no chance to heed the warning is told what has happened instead."""
    noun, live = blasts.kinds(state)[bomb.kind].noun, state.get(BATTLE, Bombs).tracked
    if any(each.bomb.kind == bomb.kind and each.seen_by(side) for each in live):
        return
    for figure in state.figures(side):
        if (news := state.find(figure, News)) and news.why.startswith(_WARNING.format(noun)):
            state.put(figure, News(f"The {noun} has gone off."))
