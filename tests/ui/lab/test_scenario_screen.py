"""A scenario is made with the mouse and the keys, and checked as its file would be."""

import pygame
import pytest

from game.content.catalogue import prepare
from game.content.scenario import read_scenario
from game.lab.scenario_export import scenario_folder
from game.ui.lab.rules import RulesScreen
from game.ui.lab.screen import LabScreen
from tests.ui.lab.lab_driver import lab


@pytest.fixture
def hands():
    hands = lab()
    hands.tap("Scenario")
    return hands


def write(hands, label, text):
    """With no label, in the field that has the keys already."""
    hands.tap(*[label] * bool(label))
    for letter in text:
        hands.window._handle(pygame.Event(pygame.TEXTINPUT, text=letter))
    hands.press(pygame.K_RETURN)
    hands.settle()


def click(hands, cell, to=None):
    hands.click(hands.at_cell(cell), hands.at_cell(to or cell))
    hands.settle()


def free_cells(hands):
    view = hands.screen.draft.sandbox.view
    return [c for c in view.board.grid.cells() if view.board.passable(c) and not view.figure_at(c)]


def saved(hands):
    hands.tap("Save")
    (path,) = scenario_folder().glob("*.toml")
    return path


def test_a_rescue_is_made_saved_twice_to_one_file_and_its_names_follow_a_renaming(hands):
    here, there, road, *_ = free_cells(hands)
    write(hands, "Title", 'The "Yard"')
    hands.tap("Sides", "Add a side", "Neutral")
    click(hands, here)
    click(hands, here)
    write(hands, "Name", "Hal")
    hands.tap("Held")
    hands.tap("Zones", "Add a zone")
    assert hands.screen.draft.problem == "Zone 1, cells: It has none. Drag over the board."
    write(hands, "Name", "va")
    click(hands, there)
    hands.tap("Objectives", "Add an objective", "Kind", "Exit", "Zone", "va", "Figure", "Hal")
    hands.tap(
        "Events", "Add an event", "Add a test", "Falls", "Falls", "Hal", "Add an effect", "Say"
    )
    write(hands, "", "A car pulls up.")
    hands.tap("Add an effect", "Arrive")
    click(hands, road)
    saved(hands)
    hands.tap("Zones", ("zones", 0))
    write(hands, "Name", "van")
    hands.tap("Sides")
    click(hands, here)
    write(hands, "Name", "Hale")
    setup = prepare(saved(hands)).setup
    (aim,), (event,), hale = setup.objectives, setup.script, setup.recruits[-1]
    assert (setup.title, setup.relations.neutral) == ('The "Yard"', (2,))
    assert (hale.name, hale.side, hale.held, hale.pose.cell) == ("Hale", 2, True, here)
    assert hale.traits.keys().isdisjoint({"vest", "helmet"})
    assert (aim.kind, aim.figure, setup.board.zone(aim.zone).cells) == ("exit", "Hale", (there,))
    assert (event.say, event.when.tests[0].figure) == ("A car pulls up.", "Hale")
    assert [each.pose.cell for each in setup.reinforcements] == [road]
    hands.tap("To the lab")
    assert hands.screen.sandbox.view.sides == setup.sides


def test_an_event_that_can_never_fire_is_said_to_be_so_until_that_is_undone(hands):
    draft = hands.screen.draft
    hands.tap("Events", "Add an event", "Add a test", "Tick", "Add an effect", "Win")
    assert not draft.problem
    write(hands, "Tick", "99999")
    assert draft.problem.startswith("Event 1, when: The event can never fire.")
    hands.tap("Story", "Show me")
    assert hands.screen.form.path == ("events", 0)
    hands.tap("Save")
    assert "Not saved" in hands.window.notice
    assert not list(scenario_folder().glob("*.toml"))
    hands.tap("To the lab", "Go on editing", "Undo")
    assert not draft.problem
    assert read_scenario(saved(hands)).events[0].when.tick == 1
    hands.tap("Redo", "To the lab", "Drop the rest")
    assert isinstance(hands.screen, LabScreen)
    assert hands.screen.sandbox.state.setup.script[0].when.tests[0].count == 1


def test_sides_keep_their_objectives_and_allies_when_one_before_them_goes(hands):
    draft = hands.screen.draft
    for cell in free_cells(hands)[:2]:
        hands.tap("Sides", "Add a side")
        click(hands, cell)
    hands.tap("Allies", "Violet", "Story", "On time", "Aqua", "Sides")
    hands.tap((draft.values["sides"][0]["name"], "delete"))
    setup = prepare(saved(hands)).setup
    assert setup.sides[1:] == ("Violet", "Aqua")
    assert (setup.relations.alliance(1), setup.on_time) == ((1, 2), 2)


def test_every_key_of_an_event_has_a_row_and_all_of_it_can_be_undone(hands):
    draft, form = hands.screen.draft, hands.screen.form
    start = draft.values
    hands.tap("Events", "Add an event", "Add a test", "Not", "Add a test", "Tick", "Up")
    assert draft.at(("events", 0, "when")) == {"not": {"tick": 1}}
    for key in ("enters", "seen", "losses", "objective", "after", "all", "any"):
        draft.ask_for(("events", 0, "when", key))
    for key in (
        "tell",
        "paint",
        "smoke",
        "leave",
        "change_side",
        "drop_objectives",
        "add_objectives",
    ):
        draft.ask_for(("events", 0, key))
    hands.settle()
    hands.tap("Up")
    assert form.path == ("events",)
    assert draft.problem
    hands.tap(("events", 0))
    while draft.can_undo:
        hands.press(pygame.K_z, pygame.KMOD_CTRL)
    assert (draft.values, draft.problem, form.path) == (start, "", ("events",))


def test_an_option_is_switched_and_the_house_rules_are_a_click_away(hands):
    hands.tap("Rules", "Nerve")
    assert prepare(saved(hands)).setup.options["nerve"] is False
    hands.tap("Open the cards")
    assert isinstance(hands.screen, RulesScreen)


def test_a_trait_that_will_not_do_stays_in_its_field_and_out_of_the_scenario():
    hands = lab("beats")
    hands.tap("Scenario", "Sides", ("sides", 0), ("sides", 0, "figures", 0))
    write(hands, "Role", " ")
    assert not hands.screen.draft.can_undo
