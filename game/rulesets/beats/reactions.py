"""The choice of which blow to answer, and the standing order that may make it."""

from string import ascii_lowercase

from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import Question
from game.protocol.decision import Command, Decision, FigureId, Option
from game.protocol.events import Note
from game.protocol.forecast import Forecast
from game.protocol.view import Standing
from game.rulesets.beats import defences, fighter, risk
from game.rulesets.beats.blows import Defend, LetLand
from game.rulesets.beats.components import Effort, LaunchedBlow
from game.rulesets.beats.defences import Method
from game.tactics.standing_orders import wants_asking, when_to_ask

MOVE_INSTEAD = "move_instead"
_KEYS = ascii_lowercase.replace("m", "")
_ICONS: dict[Method, str] = {"dodge": "run_fast", "parry": "sword_cross", "block": "shield"}
STANDING = Standing(
    "defence",
    "Reaction",
    when_to_ask(
        best="Never ask: answer the blow that leaves the least risk.",
        matters="When a likelier answer or a bigger prize is on offer.",
        always="Whenever there is more than one answer.",
    ),
    "matters",
    "beats.reaction",
)


def react(state: BattleState, figure: FigureId) -> None:
    """A figure's reaction to whatever waits for it."""
    if not risk.waiting_for(state, figure):
        return
    known, question = state.known_to(figure), AskWhichBlow(figure)
    usual = question.usual(known)
    if usual is None:
        text = f"{state.name(figure)} has no Target high enough to beat what is coming."
        state.tell(Note(figure, text=text, rule="beats.dodge"), figure)
        state.push(LetLand(figure))
    elif wants_asking(known, figure, STANDING, lambda: question.matters(known)):
        state.push(question)
    else:
        question.answer(state, usual)


class AskWhichBlow(Question, frozen=True, tag="beats.ask_which_blow"):
    """An option for each blow, numbered from 1 in the order struck. Like blows share one."""

    figure: FigureId

    def side(self, scene: Scene) -> int:
        return scene.side_of(self.figure)

    def usual(self, scene: Scene) -> Command | None:
        """None if no blow can be stopped."""
        threats = risk.threats_to(scene, self.figure)
        best, _ = risk.best_answer(risk.body_of(scene, self.figure), threats)
        return None if best is None else Command(_option_id(threats.index(threats[best])))

    def matters(self, scene: Scene) -> bool:
        """The figure may stay up, and the best answer is not the best in every way."""
        threats = risk.threats_to(scene, self.figure)
        number, least = risk.best_answer(risk.body_of(scene, self.figure), threats)
        if number is None or least.down == 1:
            return False
        best = threats[number]
        return fighter.only_reacts(scene, self.figure) or any(
            other.stopped > best.stopped or other.damage > best.damage or other.aim != best.aim
            for other in threats
            if other.stopped
        )

    def ask(self, scene: Scene) -> Decision | None:
        figure, usual = self.figure, self.usual(scene)
        if usual is None or not scene.is_up(figure):
            return None
        blows = [blow for _, blow in risk.waiting_for(scene, figure)]
        threats = risk.threats_to(scene, figure)
        distinct = [threats.index(threat) for threat in dict.fromkeys(threats)]
        options = [
            _option(scene, blows[number], number, _KEYS[place : place + 1])
            for place, number in enumerate(distinct)
        ]
        if fighter.only_reacts(scene, figure):
            hint, rule = "Let every blow land, and move.", "beats.slowest"
            options.append(Option(MOVE_INSTEAD, "Move", "other", "walk", "m", rule, hint=hint))
        body, name = risk.body_of(scene, figure), scene.name(figure)
        armour = f" and {body.durability} armour" if body.durability else ""
        amounts = " + ".join(str(blow.damage) for blow in blows)
        why = f"{name} faces {amounts}, with {body.left} capacity{armour} left."
        prompt = "Answer which blow?" if len(blows) > 1 else "Answer it, or move?"
        about = max(blows, key=lambda blow: blow.damage).attacker
        side = self.side(scene)
        return Decision(side, figure, "reaction", prompt, tuple(options), why, about, usual)

    def forecast(self, scene: Scene, command: Command) -> Forecast:
        number, waiting = _number(command), risk.waiting_for(scene, self.figure)
        threats = risk.threats_to(scene, self.figure)
        left = risk.risk(risk.body_of(scene, self.figure), threats, number)
        odds = None
        if number is not None:
            _, blow = waiting[number]
            odds = defences.against(scene, blow).check(blow.damage).odds
        others = [str(threat.damage) for n, threat in enumerate(threats) if n != number]
        return Forecast(
            summary=odds.title if odds else "Move, and answer nothing",
            odds=odds,
            harm=left.harm,
            down=left.down,
            done_at=scene.tick,
            notes=(f"{' + '.join(others)} will land unanswered.",) if others else (),
        )

    def answer(self, state: BattleState, command: Command) -> None:
        figure, number = self.figure, _number(command)
        state.push(LetLand(figure))
        if number is None:
            return
        entity, _ = risk.waiting_for(state, figure)[number]
        state.push(Defend(figure, entity))
        if fighter.only_reacts(state, figure):
            state.put(figure, Effort(state.tick))


def _option_id(number: int) -> str:
    return f"blow{number + 1}"


def _number(command: Command) -> int | None:
    return None if command.option == MOVE_INSTEAD else int(command.option.removeprefix("blow")) - 1


def _option(scene: Scene, blow: LaunchedBlow, number: int, key: str) -> Option:
    defence, weapon = defences.against(scene, blow), fighter.armoury(scene).weapons[blow.weapon]
    method, part = defence.method, "" if blow.aim == "body" else f", {blow.aim}"
    needs = defence.check(blow.damage).trial.needs
    hopeless = f"A Target of {defence.target} cannot beat {blow.damage}."
    return Option(
        _option_id(number),
        f"{method.capitalize()} {blow.damage}{part}",
        "defend",
        _ICONS[method],
        key,
        f"beats.{method}",
        cost="the reaction",
        hint=f"{scene.name(blow.attacker)}'s {weapon.name}, at the {blow.aim}. Needs {needs}.",
        disabled=None if defence.chance(blow.damage) else hopeless,
    )
