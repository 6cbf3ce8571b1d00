import pygame

from game import api
from game.generation import FightRecipe
from game.generation.codes import code_of
from game.muster import last_plan
from game.muster.quick_fight import last_quick_fight

RECIPE = FightRecipe(setting="town", mission="raid", ruleset="beats", seed=5).settled()
CODE = code_of(RECIPE)


def test_a_friend_s_code_gives_their_fight_and_a_slip_changes_nothing(player):
    player.app.show_title()
    player.settle()
    player.tap("Quick Fight")
    before = player.showing.fight
    player.fill("Code", CODE[::-1])
    assert player.showing.fight == before
    player.fill("Code", CODE.lower())
    player.pick("You play", player.showing.opening.staged.setup.sides[1])
    assert last_quick_fight().recipe == RECIPE
    opening = player.showing.opening
    assert opening.players == ("veteran", "human")
    assert opening.battle().digest() == api.start(CODE).digest()
    player.pick("Setting", "Town")
    player.press(pygame.K_n)
    recipe = player.showing.fight.recipe
    assert (recipe.setting, recipe.ruleset) == ("town", "beats")
    assert recipe.mission != "raid"


def test_a_custom_battle_puts_its_own_forces_on_new_ground(player):
    player.tap("New ground")
    player.fill("Code", CODE)
    assert last_plan.recall().recipe == RECIPE
    player.tap("Continue")
    setup = player.showing.opening.staged.setup
    assert (setup.ruleset, setup.sides) == ("beats", ("Blue", "Orange"))
    assert [each.kind for each in setup.objectives] == ["carry"]
    player.tap("Back")
    player.pick("Rules", "Challenges")
    assert player.showing.plan.fight is None
