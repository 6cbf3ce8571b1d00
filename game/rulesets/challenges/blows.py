"""From an attack, through the defender's choice and the dice, to levels of harm."""

from msgspec.structs import replace

from game.engine.checks import total
from game.engine.components import Attack, Entity, Harm, News, Order
from game.engine.dice import Faces
from game.engine.rulings import adjusted, in_proportion, proportion
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import CheckStep, Question
from game.protocol.decision import Command, Decision, FigureId, Option
from game.protocol.events import Attacked, Defended, element_named
from game.protocol.forecast import Forecast, Odds
from game.protocol.view import FigureState, Standing
from game.rulesets.challenges import character, flight, odds
from game.rulesets.challenges.armoury import WeaponKind
from game.rulesets.challenges.components import Casting, Commitment, Flight, WeaponUsed
from game.rulesets.challenges.contest import Challenge
from game.rulesets.challenges.numbers import NUMBERS
from game.rulesets.challenges.odds import Blow
from game.tactics.standing_orders import wants_asking, when_to_ask

STANDING = Standing(
    "defence",
    "Defence",
    when_to_ask(
        best="Never ask: the highest total is always the safest.",
        matters="When the attack could put this figure down.",
    ),
    "best",
    "challenges.close_defence",
)
_WAVERING = NUMBERS.harm.composure // 2


def launch(state: BattleState, blow: Blow) -> None:
    state.spawn(Attack(blow.attacker, blow.target, state.tick), WeaponUsed(blow.weapon))


def meet(state: BattleState, blow: Blow) -> None:
    usual = odds.outlook(state, blow)
    asks = wants_asking(state, blow.target, STANDING, lambda: usual.down > 0)
    has_choice = len(odds.usable_defences(state, blow)) > 1
    state.push(AskDefence(blow) if asks and has_choice else Compare(blow, usual.defence))


class AskDefence(Question, frozen=True, tag="challenges.ask_defence"):
    blow: Blow

    def side(self, scene: Scene) -> int:
        return scene.side_of(self.blow.target)

    def ask(self, scene: Scene) -> Decision | None:
        blow, weapon = self.blow, character.weapon(scene, self.blow.weapon)
        options = tuple(
            Option(
                method,
                method.capitalize(),
                "defend",
                NUMBERS.defences[method].icon,
                NUMBERS.defences[method].key,
                _card(weapon, method, why_not),
                cost="no action",
                hint=f"d6+{character.rating(scene, blow.target, NUMBERS.defences[method])}",
                disabled=why_not,
            )
            for method, why_not in odds.defences(scene, blow).items()
        )
        name = scene.name(blow.target)
        return Decision(
            self.side(scene),
            blow.target,
            "reaction",
            f"How does {name} defend?",
            options,
            f"{scene.name(blow.attacker)} {NUMBERS.uses[weapon.use].verb} {name}.",
            blow.attacker,
            Command(odds.best_defence(scene, blow)),
        )

    def forecast(self, scene: Scene, command: Command) -> Forecast:
        """The attacker's challenge, seen from the other end."""
        blow, method = self.blow, command.option
        seen = odds.outlook(scene, blow, method)
        trial, own = seen.check.trial, character.terms(scene, blow.target, NUMBERS.defences[method])
        attack = replace(seen.check.modifiers[-1], name="The attack", value=-trial.own)
        made = adjusted(scene, seen.check, blow.attacker)
        ruled = [replace(m, value=-m.value) for m in made.modifiers[len(seen.check.modifiers) :]]
        needs = f"d6+{trial.others[0] + total(tuple(ruled))} to match d6+{trial.own}"
        terms = (*own, attack, *ruled)
        told = Forecast(
            summary=f"Defend with {method.capitalize()}",
            odds=Odds(method.capitalize(), attack.rule, 1 - made.chance, needs, terms),
            harm=seen.harm,
            down=seen.down,
            done_at=scene.tick,
        )
        return in_proportion(told, proportion(seen.check.chance, made.chance))

    def answer(self, state: BattleState, command: Command) -> None:
        state.push(Compare(self.blow, command.option))


def _card(against: WeaponKind, method: str, why_not: str | None) -> str:
    """That only a shield parries a shot is the book's rule. The other bars are our reading."""
    by_the_book = why_not is None or (method == "melee" and not against.is_close)
    return odds.defence_rule(against, method) if by_the_book else "challenges.unable"


class Compare(CheckStep, frozen=True, tag="challenges.compare"):
    blow: Blow
    method: str

    decides = "whether {0} beats {1}"

    def figures(self) -> tuple[FigureId, ...]:
        return self.blow.attacker, self.blow.target

    def owners(self, state: BattleState) -> tuple[str, ...]:
        return tuple(map(state.name, self.figures()))

    def check(self, state: BattleState) -> Challenge:
        return odds.check(state, self.blow, self.method)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        attacker, target = self.figures()
        weapon = character.weapon(state, self.blow.weapon)
        tried = self.as_made(state, self.check(state))
        usage, done = NUMBERS.uses[weapon.use], NUMBERS.defences[self.method].done
        margin, name = tried.trial.margins(faces)[0], state.name(target)
        verdict = "and wins" if success else f"but is {done}" + (" on a tie" * (margin == 0))
        text = f"{state.name(attacker)} {usage.verb} {name} {verdict}, {tried.trial.score(faces)}."
        rule = tried.rule if margin else "challenges.ties"
        ends = attacker, state.cell(attacker), target, state.cell(target)
        element = element_named(weapon.name) if weapon.use == "rote" else None
        told = Attacked(
            usage.style, *ends, success, weapon.name, element=element, text=text, rule=rule
        )
        state.tell(told)
        state.tell(Defended(target, done, not success, rule=odds.defence_rule(weapon, self.method)))
        if success:
            levels = odds.force(state, weapon).levels(margin)
            if weapon.harm == "composure":
                levels = min(levels, character.condition(state, target).composure_left)
            felt = f"{name} {'loses' if weapon.is_words else 'takes'} {levels} {weapon.harm}."
            rule = "challenges.words" if weapon.is_words else "challenges.damage"
            state.spawn(Harm(target, levels, felt, rule, weapon.harm, attacker, weapon.name))


def resolve(state: BattleState, attack: Entity) -> None:
    flying = state.get(attack, Attack)
    assert flying.target is not None
    meet(state, Blow(flying.attacker, flying.target, state.get(attack, WeaponUsed).weapon))


def harmed(state: BattleState, entity: Entity, harm: Harm) -> None:
    target, name = harm.target, state.name(harm.target)
    now = character.condition(state, target)
    if now.lethal >= NUMBERS.harm.health:
        put_out(state, target, "dead", f"{name} is killed.", "challenges.damage")
    elif not now.health_left:
        put_out(state, target, "down", f"{name} goes down.", "challenges.damage")
    elif not now.composure_left:
        put_out(state, target, "down", f"{name} gives in.", "challenges.words", "Beaten")
    elif harm.location != "composure":
        state.put(target, News(harm.text, harm.source))  # It outranks any older news.
        if harm.source is not None:
            flight.stop(state, target, "is hit")
    elif now.composure_left <= _WAVERING < now.composure_left + harm.amount:
        # Until then words change nothing. Now it might leave, and its friends might rally it.
        text = f"{name} is close to giving in."
        for friend in character.combatants(state, state.side_of(target)):
            if friend != target or character.rules_of(state).scene.violent:
                state.alert(friend, text, target)


def put_out(
    state: BattleState, figure: FigureId, status: FigureState, text: str, rule: str, word: str = ""
) -> None:
    state.set_state(figure, status, text, rule, word=word)
    state.drop(figure, Casting, Flight, Commitment)
    for other, order in state.each(Order):
        if order.command.figure == figure:
            state.end_order(other, text, figure)
        elif state.are_friends(other, figure):
            state.alert(other, text, figure)
