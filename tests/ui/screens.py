"""Every screen, for the monkey. Each haunt opens one at random, and gives the way back to it."""

from functools import partial

import pygame

from game import api
from game.lab import opening
from game.lab.lessons.course import Course
from game.lab.lessons.script import lessons
from game.muster.last_plan import remember
from game.muster.opening import scenario_opening
from game.muster.plan import MISSIONS, Plan
from game.ui.battle.screen import BattleScreen
from game.ui.replay.entrances import open_replay, open_report
from game.ui.saves.unsaved import UnsavedScreen
from game.ui.setup.briefing import BriefingScreen
from game.ui.setup.entrances import open_custom
from tests.support.kept import FULL, stock_battles
from tests.support.recorded import SCENARIOS, fought, play
from tests.ui.input_driver import HOTSEAT, SOLO

NAMES = {
    "TitleScreen": "title",
    "SaveList": "saves",
    "BattlesScreen": "battles",
    "UnsavedScreen": "unsaved",
    "SettingsPage": "settings",
    "BindingsPage": "keys",
    "CustomScreen": "custom battle",
    "ForceScreen": "force builder",
    "BriefingScreen": "briefing",
    "QuickFightScreen": "quick fight",
    "DeployScreen": "deployment",
    "Curtain": "curtain",
    "BattleScreen": "battle",
    "ReportScreen": "report",
    "ReplayScreen": "replay",
    "LabScreen": "lab",
    "ScenarioScreen": "scenario",
    "LearnScreen": "lesson list",
    "SkirmishScreen": "skirmish",
    "TwoPlayersScreen": "two players",
    "LessonScreen": "lesson",
    "RulesScreen": "rules",
}


def whereabouts(screen):
    """A curtain or a page counts for itself, and not for the screen that it covers."""
    modal = getattr(getattr(screen, "menu", screen), "_modal", None)
    layers = getattr(screen, "curtain", None), modal and modal.showing, screen
    kinds = [type(layer).__name__ for layer in layers]
    return next((NAMES[kind] for kind in kinds if kind in NAMES), kinds[-1])


def shown_again(player, screen):
    """A battle that has been left has lost its host, and needs a new screen."""
    if isinstance(screen, BattleScreen) and not screen.session.host.is_open:
        battle = screen.session.host._transport.host.battle
        player.app.play(battle, battle.players)
    else:
        player.window.show(screen)
    return player.window.screen


def kept(player):
    screen = player.window.screen

    def come_back():
        nonlocal screen
        if player.window.screen is not screen:
            screen = shown_again(player, screen)
        elif whereabouts(screen) == "curtain":
            screen.lift_curtain()
        else:
            player.press(pygame.K_ESCAPE)

    return come_back


def title(player, dice):
    player.app.show_title()
    return player.app.show_title


def page(*buttons):
    def come_back(player):
        player.app.show_title()
        player.window.draw()
        for button in buttons:
            player.tap(button)

    def haunt(player, dice):
        come_back(player)
        return partial(come_back, player)

    return haunt


def saves(player, dice):
    """In a battle, where they can be written as well as loaded."""
    player.app.play(api.start(dice.choice(list(SCENARIOS.values())), 1), SOLO)
    screen = player.window.screen

    def come_back():
        nonlocal screen
        if player.window.screen is not screen:
            screen = shown_again(player, screen)
        screen.menu.close()
        screen.menu._open_saves()

    come_back()
    return come_back


def battles(player, dice):
    stock_battles()
    return page("Battles")(player, dice)


def unsaved(player, dice):
    battle(player, dice)
    screen, app = player.window.screen, player.app

    def come_back():
        nonlocal screen
        screen = shown_again(player, screen)
        player.window.show(UnsavedScreen(player.window, FULL, app.show_title, app.show_battles))

    come_back()
    return come_back


def custom(player, dice):
    ruleset, mission = dice.choice(api.RULESET_IDS), dice.choice(list(MISSIONS))
    remember(Plan(ruleset, mission=mission, players=SOLO))
    open_custom(player.window, player.app)
    return kept(player)


def force(player, dice):
    custom(player, dice)
    player.press(pygame.K_1)
    return kept(player)


def brief(player, dice, suits=lambda _: True, players=None):
    names = [each.name for each in api.scenarios()]
    openings = (
        scenario_opening(name, players or dice.choice([SOLO, HOTSEAT]))
        for name in dice.sample(names, len(names))
    )
    app = player.app
    player.window.show(
        BriefingScreen(player.window, app, next(filter(suits, openings)), app.show_title)
    )
    return kept(player)


def deploy(player, dice):
    brief(player, dice, lambda each: each.deployers)
    player.press(pygame.K_d)
    if whereabouts(player.window.screen) == "curtain":
        player.lift_curtain()
    return kept(player)


def battle(player, dice):
    """Some are well under way, which random orders would take long to get to."""
    begun = api.start(dice.choice(api.scenarios()).name, dice.randrange(99))
    play(begun, dice.choice([0, 10, 25]))
    player.app.play(begun, dice.choice([SOLO, HOTSEAT]))
    return kept(player)


def curtain(player, dice):
    """A battle's first, which offers the house rule, or one before a deployment."""
    if dice.random() < 0.5:
        brief(player, dice, lambda each: each.secret and each.deployers, HOTSEAT)
        player.press(pygame.K_d)
        return kept(player)
    name = dice.choice([each.name for each in api.scenarios() if each.fog])
    come_back = partial(lambda one: player.app.play(one.rematch(), HOTSEAT), api.start(name, 1))
    come_back()
    return come_back


def afterwards(enter):
    def haunt(player, dice):
        player.app.show_title()
        enter(player.window, player.app, fought(dice.choice(list(SCENARIOS.values())))[0])
        return kept(player)

    return haunt


def in_lab(enter):
    def haunt(player, dice):
        player.app.show_title()
        enter(player.app.lab, dice)
        return kept(player)

    return haunt


def scenario(lab, dice):
    lab.open(opening.practice_ground(dice.choice(api.RULESET_IDS)))
    lab._lab.open_scenario()


HAUNTS = {
    "battle": battle,
    "title": title,
    "skirmish": page("Skirmish"),
    "two players": page("Two players"),
    "saves": saves,
    "battles": battles,
    "unsaved": unsaved,
    "settings": page("Settings"),
    "keys": page("Settings", "Keys"),
    "quick fight": page("Quick Fight"),
    "custom battle": custom,
    "force builder": force,
    "briefing": brief,
    "deployment": deploy,
    "curtain": curtain,
    "report": afterwards(open_report),
    "replay": afterwards(partial(open_replay, viewer=0)),
    "lab": in_lab(
        lambda lab, dice: lab.open(opening.practice_ground(dice.choice(api.RULESET_IDS)))
    ),
    "scenario": in_lab(scenario),
    "lesson list": in_lab(lambda lab, dice: lab.lessons()),
    "lesson": in_lab(lambda lab, dice: lab.take(Course(dice.choice(lessons())))),
    "rules": in_lab(lambda lab, dice: lab.rules()),
}
