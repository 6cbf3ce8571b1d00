"""What a seat is shown of civilians and things, on top of what the ruleset shows."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.cast.numbers import CARRYING, HOSTAGES
from game.engine.cast.rescue import leader_of
from game.engine.cast.things import things
from game.engine.cast_components import Civilian, Hostage
from game.engine.objectives import the
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.view import Area, Badge, Look

_THING = "briefcase"
_CONDUCT = {"cower": "Keeping down", "flee": "Keeping away"}


def with_look(known: Scene, figure: FigureId, look: Look) -> Look:
    carried = [
        Badge(_THING, f"Carrying {the(each.name)}", CARRYING)
        for each in things(known)
        if each.carrier == figure
    ]
    if not known.is_civilian(figure):
        return replace(look, badges=(*carried, *look.badges)) if carried else look
    badges, doing = carried, _CONDUCT.get(known.get(figure, Civilian).conduct, look.doing)
    if known.find(figure, Hostage):
        doing = "Held"
        badges.append(Badge("handcuffs", "Held until somebody frees them", HOSTAGES, True))
    elif (leader := leader_of(known, figure)) is not None:
        doing = f"Following {known.name(leader)}"
        badges.append(Badge("link_variant", doing, HOSTAGES))
    harms = (each for each in look.badges if each.harmful)
    return replace(
        look,
        weapon="unarmed",
        icon="account",
        doing=doing if known.is_up(figure) else look.doing,
        badges=(*badges, *harms),
        arcs=tuple(each for each in look.arcs if each.kind != "attack"),
    )


def areas(known: Scene) -> Iterator[Area]:
    for thing in things(known):
        if thing.cell:
            yield Area(thing.name[:1].upper() + thing.name[1:], _THING, (thing.cell,), CARRYING)
