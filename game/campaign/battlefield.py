"""From the chosen job and the squad to a battle."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game import api
from game.campaign import people
from game.campaign.camp import Camp
from game.campaign.state import Job
from game.campaign.written import WrittenJob
from game.content.assembly import Staged, assemble
from game.content.scenario import Force, Scenario
from game.content.shapes import shaped
from game.content.spelling import plain
from game.content.toml_file import Document
from game.engine.house_rules import as_tables
from game.engine.nerve.reading import plays_nerve
from game.generation import FightRecipe, generate_fight
from game.protocol.relations import HUMAN

# A scenario's keys that the campaign fills in.
GIVEN = "title", "briefing", "ruleset", "sides", "armoury", "rules"


def new_battle(camp: Camp, art: bool = True) -> api.Battle:
    """The same job and squad give the same ground and the same dice."""
    battle = api.begin(chosen_job(camp, art), camp.state.job.seed)
    battle.players = HUMAN, HUMAN if camp.written.rivals else camp.difficulty.opponent
    return battle


def chosen_job(camp: Camp, art: bool = True) -> Staged:
    job = camp.state.job
    forces = [
        Force(company.name, [people.as_figure(camp, each) for each in company.going])
        for company in camp.state.sides
    ]
    forces += [Force(job.enemy, job.troops)] * (not camp.written.rivals)
    return staged(camp, job, forces, art)


def concede(battle: api.Battle, side: int) -> None:
    """At the side's next order, as its player would. Under rules with no nerve it does nothing."""
    stand_in, conceded = api.player("veteran"), False
    while plays_nerve(battle.state) and (decision := battle.decision):
        if (decision.side, decision.kind) == (side, "order") and not conceded:
            battle.concede(side)
            conceded = True
        else:
            battle.submit(stand_in.choose(battle.seat(decision.side)))


def staged(camp: Camp, job: Job, forces: Sequence[Force], art: bool) -> Staged:
    if job.written.scenario:
        return assemble(own_scenario(camp, job.written, forces), Document(camp.source))
    recipe = FightRecipe(
        setting=job.setting, mission=job.mission, ruleset=camp.written.ruleset, seed=job.seed
    )
    fight = generate_fight(recipe)
    captive = next((each for each in camp.company.people if each.id == job.frees), job.joins)
    charge = captive.name if captive else job.written.charge
    scenario = fight.scenario(
        forces[0], forces[1], charge, job.written.thing, story=job.written.text
    )
    scenario = replace(
        scenario,
        title=job.written.title,
        armoury=camp.written.armoury,
        rules=as_tables(camp.house_rules),
        options=scenario.options | camp.written.options,
    )
    return fight.staged(scenario, art=art)


def own_scenario(camp: Camp, job: WrittenJob, forces: Sequence[Force]) -> Scenario:
    keys: dict[str, Any] = {key: v for key, v in job.scenario.items() if plain(key) not in GIVEN}
    scenario = shaped(keys | {"title": job.title, "sides": [{}, {}]}, Scenario)
    absent = {plain(job.leader)} - {plain(each.get("name", "")) for each in forces[1].figures}
    return replace(
        scenario,
        objectives=[
            o for o in scenario.objectives if not o.figure or plain(o.figure) not in absent
        ],
        briefing=job.text,
        ruleset=camp.written.ruleset,
        sides=tuple(forces),
        armoury=camp.written.armoury,
        rules=as_tables(camp.house_rules),
        options=camp.book.kind.new_options() | camp.written.options | scenario.options,
    )
