"""A scenario's events in words, for `check` and the lab."""

from game.engine.setup import ScriptEvent, ScriptTest, ScriptTrigger, Setup
from game.wording import listed, plural


def trigger_in_words(trigger: ScriptTrigger, setup: Setup) -> str:
    def part(each: ScriptTrigger) -> str:
        words, single = trigger_in_words(each, setup), len([*each.every_test()]) == 1
        return words if single else f"({words})"

    parts = [*(_test(each, setup) for each in trigger.tests), *map(part, trigger.all)]
    if trigger.any:
        either = " or ".join(map(part, trigger.any))
        parts.append(f"({either})" if parts or trigger.unless else either)
    if trigger.unless:
        parts.append(f"not ({trigger_in_words(trigger.unless, setup)})")
    return " and ".join(parts)


def _test(test: ScriptTest, setup: Setup) -> str:
    of_side = "" if test.side is None else f" of {setup.sides[test.side]}"
    who = test.figure or f"someone{of_side}"
    match test.kind:
        case "tick":
            return f"tick {test.count} has begun"
        case "enters":
            return f"{who} is in {test.zone}"
        case "seen":
            return f"{who} is seen" + ("" if test.by is None else f" by {setup.sides[test.by]}")
        case "falls":
            return f"{who} falls"
        case "losses":
            return f"{test.count}{of_side} {'is' if test.count == 1 else 'are'} lost"
        case "progress":
            aim = test.objectives[0]
            goal = f"{aim.kind} {aim.thing or aim.figure or aim.zone}"
            return f"the progress{of_side} with “{goal}” is {test.count}"
        case "after":
            ago = f"fired {plural(test.count, 'tick')} ago" if test.count else "has fired"
            return f"{setup.script[test.event].name} {ago}"


def effects_in_words(event: ScriptEvent, setup: Setup) -> str:
    sides, ground = setup.sides, (event.paint, event.open_doors, event.shut_doors)
    hearers = (
        "" if event.tell is None else f" to {listed([sides[s] for s in event.tell] or ['nobody'])}"
    )
    winner = sides[event.win] if isinstance(event.win, int) else "nobody"
    parts = (
        event.say and f"says{hearers} “{event.say}”",
        any(ground) and "changes the ground",
        event.smoke and "lays smoke",
        event.fire and "starts a fire",
        event.leave and f"takes off {listed(event.leave)}",
        event.arrive and f"brings {listed([each.recruit.name for each in event.arrive])}",
        *(f"turns {name} to {sides[side]}" for name, side in event.change_side),
        event.drop_objectives and f"drops {plural(len(event.drop_objectives), 'objective')}",
        event.add_objectives and f"adds {plural(len(event.add_objectives), 'objective')}",
        event.win is not None and f"ends the battle with a win for {winner}",
    )
    return listed([str(each) for each in parts if each] or ["only marks the moment"])
