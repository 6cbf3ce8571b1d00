"""What the result screen adds: which of the wounded live."""

from collections.abc import Iterator

from game.engine.table import Table
from game.rulesets.impulses import wounds
from game.rulesets.impulses.numbers import PERCENTILE, nearest
from game.rulesets.impulses.soldier import read
from game.rulesets.impulses.wording import in_pd
from game.rulesets.impulses.wounds import WOUNDS


def story(table: Table) -> Iterator[str]:
    for me in (read(table, figure) for figure in table.figures()):
        if not me.health.damage:
            continue
        damage = in_pd(me.health.damage)
        if me.health.damage >= WOUNDS.fatal:
            yield f"{me.name} dies within minutes, of {damage}."
            continue
        odds = nearest(100 * wounds.survival(me, me.injuries.treated))
        fate = "survives" if table.roll(PERCENTILE) < odds else "later dies of"
        care = "after first aid" if me.injuries.treated else "untreated"
        yield f"{me.name} {fate} {damage}: {odds} in 100 live, {care}."
