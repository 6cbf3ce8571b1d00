"""What has befallen a side's own figures, for the head of its banner."""

from collections import defaultdict
from collections.abc import Sequence

from game.protocol import events as ev
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent
from game.protocol.view import View
from game.ui.hud.log_lines import has_fallen, name_in, wounds_in_words
from game.wording import listed


def own_casualties(events: Sequence[AnyEvent], view: View) -> str:
    """The fallen and then the wounded. Several of a kind are only named, to keep it short."""
    own = {each.id for each in view.friends}
    fallen: dict[FigureId, str] = {}
    wounded = defaultdict[FigureId, list[ev.Harmed]](list)
    for event in events:
        if isinstance(event, ev.Harmed) and event.amount and event.figure in own:
            wounded[event.figure].append(event)
        elif isinstance(event, ev.Changed) and event.figure in own and has_fallen(event):
            fallen[event.figure] = event.text
    hurt = {f: wounds_in_words(each, view) for f, each in wounded.items() if f not in fallen}
    sentences = (
        f"{listed(name_in(view, figure) for figure in told)} are {state}."
        if len(told) > 1
        else "".join(told.values())
        for told, state in ((fallen, "down"), (hurt, "wounded"))
    )
    return " ".join(filter(None, sentences))


def with_reason(casualties: str, why: str) -> str:
    """Why the clock stopped comes second, and not at all if it only says the same again."""
    name = why.removesuffix(" is wounded.")
    repeated = why in casualties or (name != why and name in casualties)
    return casualties if repeated else f"{casualties} {why}".strip()
