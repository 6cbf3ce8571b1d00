"""A short campaign, through the real screens."""

import random

import pygame

from game.campaign.campaign import Campaign, saved_campaigns
from game.ui.battle.curtain import DEAF_SECONDS, Curtain
from game.ui.campaign.aftermath import AftermathScreen
from game.ui.campaign.camp import CampScreen
from game.ui.campaign.story import StoryScreen
from game.ui.replay.screen import ReplayScreen
from tests.support.campaign import decided, fought, person, started, text_of, written
from tests.ui.input_driver import Hands
from tests.ui.monkey import mash


def at(campaign):
    hands = Hands()
    hands.app.show_campaign(campaign)
    hands.settle()
    return hands


def tags(hands):
    return [spot.tag for spot in hands.window.canvas.spots]


def reopened():
    return Campaign.open(saved_campaigns()[0].path)


def test_a_campaign_is_begun_from_the_title_with_a_name_and_a_difficulty():
    written(text_of())
    hands = Hands()
    hands.app.show_title()
    hands.window.draw()
    hands.tap("Campaign", "The Short War", ("Difficulty", "chevron_right"), "Single save")
    hands.tap("The company's name")
    hands.send(pygame.Event(pygame.TEXTINPUT, text="Odd <b>Lot"))
    hands.tap("Begin")
    state = reopened().camp.state
    assert isinstance(hands.window.screen, CampScreen)
    assert (state.companies[0].name, state.difficulty, state.single_save) == (
        "Odd <b>Lot",
        "hard",
        True,
    )


def test_who_goes_a_name_and_a_recruit_are_chosen_in_camp_and_saved_at_once():
    hands = at(started(text_of(company="money = 900")))
    hands.tap(("Send", "Bo"), ("Send", "Cy"), "Cy")
    hands.tap(next(spot.tag for spot in hands.window.canvas.spots if spot.entry))
    hands.send(pygame.Event(pygame.TEXTINPUT, text="Cyril"))
    hands.press(pygame.K_RETURN)
    hands.press(pygame.K_ESCAPE)
    hands.press(pygame.K_h)
    newcomer = hands.window.screen.view.recruits[0].name
    hands.tap(("Take", newcomer))
    company = reopened().camp.company
    assert [each.name for each in company.going] == ["Ada", "Cyril"]
    assert company.people[-1].name == newcomer


def test_withdrawing_with_the_living_leads_to_the_reckoning_and_back_to_camp():
    hands = at(started())
    hands.press(pygame.K_RETURN)
    hands.settle()
    hands.tap("To battle")
    hands.settle()
    hands.tap("run", "Withdraw")
    hands.settle()
    assert "Rematch" not in tags(hands)
    hands.wait(DEAF_SECONDS + 0.1)
    hands.press(pygame.K_RETURN)
    assert isinstance(hands.window.screen, AftermathScreen)
    assert hands.window.screen.news.companies[0].outcome == "withdrew"
    hands.press(pygame.K_RETURN)
    hands.press(pygame.K_t)
    hands.tap(("Watch", 0))
    assert isinstance(hands.window.screen, ReplayScreen)


def test_continue_finds_the_campaigns_battle_and_a_single_save_cannot_be_quick_loaded():
    started(single_save=True).march()
    hands = Hands()
    hands.app.show_title()
    hands.window.draw()
    hands.tap("Continue")
    hands.settle()
    hands.press(pygame.K_F5)
    hands.press(pygame.K_F9)
    assert "single save" in hands.window.notice
    hands.press(pygame.K_ESCAPE)
    assert not {"Save or load", "Start again", "Open in the lab"} & {*tags(hands)}


def test_a_result_that_a_crash_hid_is_reckoned_on_coming_back():
    campaign = started()
    decided(campaign.march(), dead=["Bo"])
    hands = at(reopened())
    assert isinstance(hands.window.screen, AftermathScreen)
    assert person(reopened(), "Bo").status == "dead"


def test_the_ending_is_shown_and_an_earlier_step_can_be_gone_back_to():
    campaign = started()
    for _ in range(3):
        fought(campaign)
    hands = at(campaign)
    assert isinstance(hands.window.screen, StoryScreen)
    hands.tap("Go back", campaign.earlier()[0], "Go back")
    assert isinstance(hands.window.screen, CampScreen)
    assert reopened().camp.state.annals == []


def test_rivals_make_ready_in_turn_behind_a_curtain():
    hands = at(Campaign.start("rivals", 1, rules="beats", names=["Ours", "Theirs"]))
    hands.press(pygame.K_RETURN)
    assert isinstance(hands.window.screen, Curtain)
    hands.wait(DEAF_SECONDS + 0.1)
    hands.press(pygame.K_RETURN)
    assert hands.window.screen.view.company == "Theirs"
    hands.press(pygame.K_RETURN)  # Hard on the last, so it is taken for a slip.
    assert hands.window.screen.view.company == "Theirs"
    hands.wait(DEAF_SECONDS + 0.1)
    hands.press(pygame.K_RETURN)
    assert hands.session.humans == [0, 1]


def rummage(begin, seed, inputs):
    """Gives the kinds of screen that were met. Leaving them starts again, after a battle."""
    chance, met, hands = random.Random(seed), set(), Hands()
    for _ in range(inputs):
        if not isinstance(hands.window.screen, CampScreen | AftermathScreen | StoryScreen):
            campaign = begin()
            hurt = campaign.camp.company.going[0].name
            campaign.settle(decided(campaign.march(), wounds=[(hurt, "chest", 20)]))
            hands = at(campaign)
        met.add(type(hands.window.screen))
        mash(hands, chance)
    return met


def test_random_input_raises_nothing():
    assert rummage(started, 1, 80) >= {AftermathScreen, CampScreen}
