"""`halfsecond list`"""

from game import api
from game.cli.arguments import AsJson
from game.cli.output import print_json, print_table, say, warn
from game.content.catalogue import survey
from game.data import MAPS
from game.lab.lessons.script import lesson_problems
from game.storage.folders import home

TILED_PROJECT = MAPS / "halfsecond.tiled-project"


def listing(as_json: AsJson = False) -> None:
    """List the rulesets, maps, scenarios and campaigns, your own included."""
    from game.campaign.reading import campaigns
    from game.generation import mission_ids, setting_ids

    (scenarios, problems), maps = survey(importing=True), api.maps()
    stories, unread = campaigns()
    problems += (*lesson_problems(), *unread)
    blurbs = {each.id: each.manifest.blurb for each in api.working_rulesets()}
    scenarios = [each for each in scenarios if each.ruleset in blurbs]
    warn(problems)
    if as_json:
        print_json(
            {
                "rulesets": list(blurbs),
                "maps": [{"name": name, "path": path} for name, path in maps.items()],
                "scenarios": [
                    {"name": s.name, "ruleset": s.ruleset, "path": s.path, "title": s.title}
                    for s in scenarios
                ],
                "campaigns": [
                    {"name": c.name, "ruleset": c.ruleset, "path": c.path, "title": c.title}
                    for c in stories
                ],
                "settings": setting_ids(),
                "missions": mission_ids(),
                "players": api.PLAYERS,
                "home": home(),
                "tiled_project": TILED_PROJECT,
                "problems": problems,
            }
        )
        return
    say(f"Your own files go in {home()}", f"The Tiled project is {TILED_PROJECT}")
    print_table(("Ruleset", ""), blurbs.items(), 2)
    rows = ((each.name, each.ruleset, each.title) for each in scenarios)
    print_table(("Scenario", "Ruleset", "Title"), rows, 3)
    rows = ((c.name, "any" if c.any_ruleset else c.ruleset, c.title) for c in stories)
    print_table(("Campaign", "Ruleset", "Title"), rows, 3)
    say("", f"Maps: {', '.join(maps)}")
    say("", f"Settings, for new maps: {', '.join(setting_ids())}")
    say(f"Missions on them: {', '.join(mission_ids())}")
    say("", f"Computer players: {', '.join(api.PLAYERS)}")
