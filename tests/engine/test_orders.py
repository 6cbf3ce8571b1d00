from tests.support.sketch import sketch


def test_carrying_on_names_the_target_of_the_order():
    battle = sketch("impulses", "A" + " ." * 30 + " a", fog=False)
    while battle.actor != "A":
        battle.order("hold")
    battle.order("fire", "a", aim=6)
    battle.recall(battle.id("A"))
    while battle.actor != "A":
        battle.order("hold")
    assert battle.forecast("continue").target == battle.id("a")
