"""A short campaign on a sketch, and battles of it that are decided without being played."""

from msgspec.structs import replace

from game.campaign.campaign import Campaign
from game.campaign.reading import read_campaign
from game.campaign.state import CampaignState
from game.engine.components import BATTLE, Health, Outcome, Wound
from game.protocol.events import Attacked, Harmed
from game.protocol.view import Result
from game.storage.folders import campaigns_folder

GROUND = 'scenario = { sketch = """\n' + ". . . . . . . . . . . .\n" * 5 + '""" }'
TYPES = {"moments": ("swordsman", "archer"), "impulses": ("rifleman", "rifleman")}
_READ = {}  # Checking a file takes longer than most tests of what it holds.


def text_of(ruleset="moments", top="", economy="", company="money = 200"):
    """Three steps: a set battle, a job, and a last battle with two tries."""
    usual, shooter = TYPES[ruleset]
    return f"""
title = "The Short War"
ruleset = "{ruleset}"
currency = "crowns"
{top}
[economy]
enemy_growth = 0
{economy}
[company]
name = "The Few"
squad = 2
{company}
recruits = ["{usual}"]
figures = [
    {{ name = "Ada", type = "{usual}", leader = true }},
    {{ name = "Bo", type = "{shooter}" }},
    {{ name = "Cy", type = "{usual}" }},
]
[[enemies]]
name = "Rogues"
troops = ["{usual}"]
leaders = [{{ name = "Vex", type = "{usual}" }}]
[[chapters]]
title = "One"
points = 260
[[chapters.battles]]
title = "First Blood"
leader = "Vex"
pay = 100
won = "It went well."
lost = "It went badly."
{GROUND}
[[chapters]]
title = "Two"
points = 200
jobs = 1
[[chapters]]
title = "Three"
points = 260
tries = 2
[[chapters.battles]]
title = "Last Stand"
leader = "Vex"
{GROUND}
[[jobs]]
title = "Wages"
{GROUND}
[[jobs]]
title = "Sabotage"
reward = "weaken"
{GROUND}
[[jobs]]
title = "Friends"
reward = "recruit"
{GROUND}
"""


def written(text):
    path = campaigns_folder() / "short.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def started(text=None, seed=1, going=("Ada", "Bo"), **options):
    path = written(text := text or text_of())
    if text not in _READ:
        _READ[text] = read_campaign(path)
    campaign = Campaign.founded(_READ[text], path, CampaignState(seed=seed, **options)).kept()
    send_only(campaign, *going)
    return campaign


def person(campaign, name):
    """As the state has them."""
    return next(p for c in campaign.camp.state.companies for p in c.people if p.name == name)


def shown(campaign, name):
    return campaign.person(person(campaign, name).id)


def send_only(campaign, *names):
    for each in campaign.camp.company.going if names else ():
        campaign.send(each.id, False)
    for name in names:
        campaign.send(person(campaign, name).id, True)


def figure_called(battle, name):
    return next(each for each in battle.state.figures() if battle.state.name(each) == name)


def decided(battle, winner=0, wounds=(), dead=(), down=(), attacks=()):
    """`wounds` are (name, location, amount) with perhaps who dealt it, `attacks` (name, weapon)."""
    state = battle.state
    for name, weapon in attacks:
        figure = figure_called(battle, name)
        state.tell(Attacked("swing", figure, None, None, None, False, weapon))
    for name, location, amount, *source in wounds:
        figure, by = figure_called(battle, name), [figure_called(battle, each) for each in source]
        health, wound = state.get(figure, Health), Wound(location, amount)
        more = {"damage": health.damage + amount, "wounds": (*health.wounds, wound)}
        state.put(figure, replace(health, **more))
        state.tell(Harmed(figure, amount, 0.5, location, *by))
    for names, how in ((dead, "dead"), (down, "down")):
        for name in names:
            state.set_state(figure_called(battle, name), how, f"{name} falls.", "")
    state.stack.clear()
    state.put(BATTLE, Outcome(Result(winner, "So it ended.", state.tick)))
    battle.decision = None
    if battle.line.folder:
        battle.line.autosave(battle.as_save(), battle.summary())
    return battle


def fought(campaign, *how, **what):
    """Marches, decides and settles it. Gives the aftermath, which has been put away."""
    campaign.settle(decided(campaign.march() or campaign.march(), *how, **what))
    aftermath = campaign.aftermath
    campaign.read_on()
    return aftermath
