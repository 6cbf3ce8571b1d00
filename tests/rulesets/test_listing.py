from game.rulesets import RULESET_IDS, ruleset
from game.rulesets.listing import LISTINGS


def test_the_listings_say_what_the_rulesets_do():
    assert {each: (ruleset(each).name, ruleset(each).fog) for each in RULESET_IDS} == LISTINGS
