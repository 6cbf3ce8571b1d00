"""The ways into the referee's seat: from a battle, or from the lab."""

import secrets

from msgspec.structs import replace

from game import api
from game.engine.components import BATTLE, Pace
from game.engine.history import Record
from game.engine.state import BattleState
from game.lab import figures
from game.lab.checkpoint import Bench, Checkpoint
from game.lab.opening import from_battle
from game.lab.refereeing.battle import Arrangement, RefereedBattle
from game.lab.sandbox import Sandbox
from game.storage.saves import HUMAN


def referee_battle(battle: api.Battle) -> RefereedBattle:
    """The players' side is a person's. The battle itself is left as it is."""
    bench = replace(from_battle(battle).bench, readings=battle.readings)
    arrangement = Arrangement(battle.viewer, battle.players, battle.pace.typed_dice)
    return _begun(Checkpoint.of(battle.state, bench, "edit").state(), bench, arrangement)


def referee_position(sandbox: Sandbox) -> RefereedBattle:
    """With its fog back, and new dice. What was played with the fog lifted, no side has seen."""
    bench, point = sandbox.bench, sandbox.now
    if bench.fog and not bench.begun:
        fresh = Sandbox(point)
        figures.restart(fresh, point.state(), bench, fog=True)
        point, bench = fresh.now, fresh.bench
    elif bench.fog:
        unheard = [Record(each.event, (), each.echo) for each in point.records]
        point = replace(point.with_setup(fog=True), records=unheard)
    state = point.state()
    state.dice = replace(state.dice, seed=secrets.randbelow(1_000_000))
    everyone = (HUMAN,) * len(state.setup.sides)
    return _begun(state, bench, Arrangement(0, everyone, sandbox.types_dice))


def _begun(state: BattleState, bench: Bench, arrangement: Arrangement) -> RefereedBattle:
    state.put(BATTLE, Pace(typed_dice=True))
    battle = RefereedBattle(Checkpoint.of(state, replace(bench, begun=True), "edit"), arrangement)
    battle.roll_on()
    return battle
