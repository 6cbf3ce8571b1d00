"""A campaign in the window."""

from game.campaign.campaign import Campaign
from game.ui.app import run_battle, run_title


def run_campaign(campaign: Campaign) -> None:
    """Straight to its next battle, with the suggested job and squad."""
    campaign.catch_up()
    if campaign.phase == "aftermath":
        campaign.read_on()
    while campaign.phase == "camp":
        campaign.march()
    if campaign.phase == "battle":
        battle = campaign.resume()
        run_battle(battle, battle.players)
    else:
        run_title()
