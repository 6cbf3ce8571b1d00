"""`halfsecond referee`"""

from game.cli.arguments import Rules, Seed, Size, TargetOrSave, open_battle


def referee(
    target: TargetOrSave, seed: Seed = None, rules: Rules = None, size: Size = None
) -> None:
    """Run a battle as its game master, with a second window for the players."""
    from game.lab.kept_work import KeptWork, taken_up
    from game.lab.refereeing.battle import RefereedBattle
    from game.lab.refereeing.opening import referee_battle, referee_position

    battle = open_battle(target, seed, rules, size)
    work = taken_up(battle) if battle.lab else KeptWork(referee_battle(battle))
    if not isinstance(work.sandbox, RefereedBattle):
        work = KeptWork(referee_position(work.sandbox))
    from game.ui.launch import running

    with running() as app:
        app.lab.resume(work)
