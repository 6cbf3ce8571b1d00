"""Leads to whichever screen a campaign is at."""

from functools import partial

from game.campaign.campaign import Campaign
from game.ui.battle.screen import BattleScreen
from game.ui.campaign.aftermath import AftermathScreen
from game.ui.campaign.camp import CampScreen
from game.ui.campaign.choice import CampaignChoiceScreen
from game.ui.campaign.story import StoryScreen
from game.ui.kit.window import Window
from game.ui.navigation import Navigator


def open_campaigns(window: Window, navigator: Navigator) -> None:
    CampaignChoiceScreen(window, navigator).open()


def open_campaign(window: Window, navigator: Navigator, campaign: Campaign) -> None:
    campaign.catch_up()
    onward = partial(navigator.show_campaign, campaign)
    match campaign.phase:
        case "camp":
            window.show(CampScreen(window, navigator, campaign))
        case "aftermath":
            window.show(AftermathScreen(window, navigator, campaign, onward))
        case "ended":
            window.show(StoryScreen(window, navigator, campaign, navigator.show_title))
        case "battle":
            battle = campaign.resume()
            navigator.play(battle, battle.players)
            screen = window.screen
            if isinstance(screen, BattleScreen) and battle.state.tick <= 1:
                screen.menu.open_briefing()
