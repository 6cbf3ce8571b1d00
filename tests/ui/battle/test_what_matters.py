"""The card, the banner, the log and the plates, as a player reads them."""

import pygame
import pytest
from msgspec.structs import replace

from game import api
from game.engine.components import Order
from game.protocol.decision import Command, Option
from game.protocol.events import Attacked
from game.rulesets import ruleset
from game.rulesets.action_points.components import Points
from game.ui.board.playback import Popup
from game.ui.board.popups import popup_places
from game.ui.hud.log_lines import LogLine
from tests.ui.input_driver import HOTSEAT, Hands
from tests.ui.proofreader import Proofreader

SOLDIER = "skill = 4, gear = 15, "


@pytest.fixture
def table(tmp_path):
    """Two players, with Ann and any others on the first side and Bo on the second."""

    def lay(rules, sketch, ann="", bo="", fog=False, dice=()):
        others = "".join(f', {{ at = "{c}", name = "{c}" }}' for c in "BC" if c in sketch)
        ours = f'{{ {ann}at = "A", name = "Ann" }}{others}'
        sides = f'{{ figures = [{ours}] }}, {{ figures = [{{ {bo}at = "b", name = "Bo" }}] }}'
        head = f'title = "T"\nruleset = "{rules}"\nfog = {str(fog).lower()}\n'
        (tmp_path / "t.toml").write_text(f'{head}sketch = """\n{sketch}"""\nsides = [{sides}]')
        battle = api.start(tmp_path / "t.toml", seed=1)
        battle.state.dice = replace(battle.state.dice, loaded=dice)
        return sit(Hands.at(battle, HOTSEAT))

    return lay


def sit(hands):
    hands.settle()
    if hands.screen.curtain:
        hands.press(pygame.K_RETURN)
        hands.settle()
    return hands


def read(hands):
    return " ".join(words.text for words in Proofreader.read(hands.window).words)


def named(hands, name):
    return next(each for each in hands.session.seat.view.figures if each.name == name)


def over(hands, name):
    return hands.over(named(hands, name).pose.cell)


def row(gap):
    return "A " + ". " * (gap - 1) + "b"


def test_a_plain_click_up_close_fires_at_once_and_a_longer_aim_says_what_it_costs(table):
    hands = table("impulses", row(3), SOLDIER, SOLDIER)
    hands.point(over(hands, "Bo"))
    assert "Bo can strike in the same impulse" in read(hands)
    hands.press(pygame.K_f)
    assert "Bo can strike in the same impulse" in read(hands)
    for _ in range(2):
        hands.press(pygame.K_EQUALS)
    assert "Bo can strike first, by 2 impulses" in read(hands)
    assert "to go down before you strike" in read(hands)


def test_a_plain_click_gives_a_distant_machine_gunner_a_burst(table):
    hands = table("impulses", row(19), SOLDIER + 'weapon = "m60", ', SOLDIER)
    ann = named(hands, "Ann").id
    hands.click(over(hands, "Bo"))
    assert hands.battle.state.get(ann, Order).command.option == "burst"


def test_the_enemys_soonest_attack_is_marked_in_its_lane(table, monkeypatch):
    hands, marks = table("impulses", row(19), SOLDIER, SOLDIER), []
    monkeypatch.setattr(
        "game.ui.hud.timeline.TimelinePanel._draw_first_strike",
        lambda _, first: marks.append(first),
    )
    hands.point(over(hands, "Bo"))
    assert (marks[-1].enemy, marks[-1].at) == (named(hands, "Bo").id, 1.5)


def exchange(table, fog):
    """Bo's burst hits Ann while B, who is asked next, looks on."""
    sketch = "A . . b\n. . . .\n. . . .\nB . . ."
    hands = table("impulses", sketch, SOLDIER, SOLDIER, fog, dice=(0, 70, 0))
    for _ in range(2):
        hands.give(Command("hold", values={"seconds": 1}))
        sit(hands)
    hands.give(
        Command("burst", named(hands, "Ann").id, values={"aim": 2, "hold": "hip", "shots": "1"})
    )
    sit(hands)
    hands.point((600, 20))
    return hands


@pytest.mark.parametrize("fog", [False, True])
def test_a_casualty_leads_its_own_sides_banner_and_each_log_says_whose_it_is(table, fog):
    hands, read_by = exchange(table, fog), {}
    while len(read_by) < 2:
        banner = hands.window.canvas.floating
        words = Proofreader.read(hands.window).words
        top = " ".join(w.text for w in words if w.rect.y < 120 and w.rect.collidelist(banner) >= 0)
        read_by.setdefault(hands.session.seat.side, (top, read(hands)))
        hands.give(Command("hold", values={"seconds": 1}))
        sit(hands).point((600, 20))
    assert read_by[0][0].startswith("Ann is ")
    assert "OURS HIT · Bo fires a burst" in read_by[0][1]
    assert "OURS DOWN · Ann" in read_by[0][1]
    assert "ENEMY HIT · Bo fires a burst" in read_by[1][1]
    assert "OURS" not in read_by[1][1]


def test_a_burst_is_one_plain_line_that_opens_to_its_hits_and_they_to_the_books_terms(table):
    hands = exchange(table, fog=False)
    assert "PD" not in read(hands)
    lines = (spot.tag for spot in hands.window.canvas.spots if isinstance(spot.tag, LogLine))
    [burst] = [line for line in lines if line.parts]
    assert isinstance(burst.event, Attacked)
    assert read(hands).count("Ann takes") == 1
    hands.tap(burst)
    for _ in range(20):
        if any(
            spot.tag == burst.parts[0] and spot.rect.h > 15 for spot in hands.window.canvas.spots
        ):
            break
        hands.send(pygame.Event(pygame.MOUSEWHEEL, y=-1))
    assert burst.parts[0].text.startswith("Ann takes a grave wound to the ")
    hands.tap(burst.parts[0])
    tips = [spot.tip for spot in hands.window.canvas.spots]
    assert any(tip.startswith("PD\nPhysical damage") for tip in tips)


@pytest.mark.parametrize(
    ("rules", "term"), [("impulses", "PD"), ("moments", "MPD"), ("action-points", "Evasion")]
)
def test_pointing_at_a_term_explains_it(table, rules, term):
    hands = table(rules, row(4))
    hands.press(pygame.K_F2)
    hands.point((1100, 690))
    for _ in range(30):
        if spots := [
            s for s in hands.window.canvas.spots if s.tip.startswith(term) and s.rect.h > 9
        ]:
            break
        hands.send(pygame.Event(pygame.MOUSEWHEEL, y=-1))
    hands.point(spots[0].rect.center)
    assert ruleset(rules).manifest.glossary[term] in read(hands)


def test_blind_fire_at_an_empty_cell_promises_no_hit(table):
    hands = table("impulses", "A . . . .\n. . . . .\n. . . . .\n. . . . b", SOLDIER)
    hands.press(pygame.K_n)
    hands.point(hands.over((3, 0)))
    card = read(hands)
    assert "No enemy is known to be there." in card
    assert "on the cell" in card
    assert "mean harm" not in card


def test_a_plain_move_has_a_line_in_the_log(table):
    hands = table("impulses", "A . . . . . # b", SOLDIER)
    hands.click(hands.over((4, 0)))
    sit(hands).give(Command("hold", values={"seconds": 10}))
    assert "Ann moves 4 cells east." in read(sit(hands))
    answers = [frame.answer.text for frame in hands.battle.recording.frames if frame.answer]
    assert answers == ["Move", "Hold: 10 seconds"]


def anns_turn(table, ap, fog=False):
    hands = table("action-points", row(16), fog=fog)
    while hands.session.decision.actor != named(hands, "Ann").id:
        hands.press(pygame.K_w)
        sit(hands)
    state, ann = hands.battle.state, named(hands, "Ann").id
    state.put(ann, replace(state.get(ann, Points), ap=ap))
    hands.battle.resume()
    hands.session.refresh()
    return sit(hands), lambda: state.get(ann, Points)


@pytest.mark.parametrize(("ap", "held"), [(0, 1), (1, 2), (3, 2)])
def test_end_turn_shows_what_will_be_held(table, ap, held):
    hands, points = anns_turn(table, ap)
    assert f"End turn holds {held}" in read(hands)
    hands.point(hands.find(hands.session.decision.option("end")))
    assert f"End the turn holding {held} AP" in read(hands)
    assert ("kept of the" in read(hands)) == (ap > 0)
    hands.press(pygame.K_w)
    assert points().ap == held


def test_under_fog_a_far_click_warns_that_the_enemy_may_pass_out_of_sight(table):
    hands, _ = anns_turn(table, 3, fog=True)
    hands.click(hands.over((13, 0)))
    assert "holding 2 AP, unless an enemy is still in sight." in read(hands)


def test_a_far_click_says_that_it_will_end_the_turn_and_waits(table):
    hands, points = anns_turn(table, 0)
    hands.click(hands.over((13, 0)))
    assert "This move ends Ann's turn, holding 1 AP." in read(hands)
    assert points().acting
    hands.press(pygame.K_SPACE)
    assert not points().acting


def test_a_plate_covers_nobody_in_a_file_of_three(table):
    hands = table("impulses", ". . . . .\n. A . . .\n. B . . b\n. C . . .\n. . . . .")
    canvas, camera = hands.window.canvas, hands.screen.viewport.camera
    cells = [each.pose.cell for each in hands.session.seat.view.figures]
    for age in (0, 0.6, 1.2):
        popups = [Popup(cell, "−2,144", 0.9, age=age) for cell in cells[:3]]
        for _, place in popup_places(canvas, camera, popups, cells):
            near = place.inflate(camera.token_radius, camera.token_radius)
            assert not any(near.collidepoint(camera.centre(cell)) for cell in cells)


def test_twenty_one_options_can_be_read_and_leave_room_for_the_odds(table):
    hands = table("impulses", row(8), 'sidearm = "m92f", ')
    decision = hands.session.decision
    names = "Lean", "Throw", "Drag", "Hand over", "Suppress", "First aid", "Look over", "Pick up"
    more = (Option(name, name, "other", "help", str(n), "") for n, name in enumerate(names))
    hands.screen.controls.draft.decision = replace(
        decision, options=(*decision.options[:13], *more)
    )
    hands.point(over(hands, "Bo"))
    page = Proofreader.read(hands.window)
    assert len(hands.screen.controls.draft.decision.options) == 21
    assert not page.faults
    assert {*names, "to put down", "Range"} <= {words.text for words in page.words}
