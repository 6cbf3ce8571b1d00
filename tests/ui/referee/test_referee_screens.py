"""The referee's screen, and the players' window that it feeds."""

import pygame
from msgspec.structs import replace

from game.host.broadcast import Broadcaster
from game.lab import figures
from game.lab.kept_work import KeptWork
from game.lab.lessons.course import Course
from game.lab.lessons.script import lesson_named
from game.lab.refereeing import figure_rulings, rolls
from game.lab.stepping import idle_answer
from game.protocol.decision import ROLL_FOR_ME, Command
from game.storage.battles import last_unfinished
from game.ui.kit.window import SMALLEST, Window
from game.ui.referee.players_screen import PlayersScreen
from game.ui.referee.screen import RefereeScreen
from game.ui.setup.entrances import open_scenario
from tests.lab.test_refereeing import HIDDEN, OPEN, YARD, A, enter, refereed, told, up_to_the_dice
from tests.ui.lab.lab_driver import LabHands, lab


class Television:
    """It keeps a picture from the middle and the end of each animation."""

    def __init__(self, battle):
        self.window, self._source = Window(pygame.Surface(SMALLEST)), Broadcaster(battle)
        self.screen, self.pictures = PlayersScreen(self.window), []
        self.window.show(self.screen)
        self.watch()

    def watch(self):
        if bulletin := self._source.bulletin():
            self.screen.receive(bulletin)
            for seconds in (0.2, 30):
                self.screen.update(seconds)
                self.window.draw()
                self.pictures.append(hash(self.window.surface.get_buffer().raw))

    @property
    def log(self):
        return self.screen.showing.seat.log


def _evening(text, secretly):
    """A holds for two impulses and then fires. `secretly` is done at each of b's turns."""
    battle = refereed(text=text, fog=True, A={"facing": "east"})
    television = Television(battle)
    while battle.state.tick < 3:
        if battle.decision.actor == HIDDEN:
            secretly(battle, television.watch)
        else:
            battle.submit(idle_answer(battle.decision))
        television.watch()
    up_to_the_dice(battle)
    television.watch()
    enter(battle, 99)
    television.watch()
    return television


def test_no_pixel_of_the_players_window_depends_on_what_is_hidden():
    def wait(battle, watch):
        battle.submit(idle_answer(battle.decision))

    def plot(battle, watch):
        pose = battle.state.pose(HIDDEN)
        for step in (
            lambda: figures.set_pose(battle, HIDDEN, replace(pose, cell=(7, 0))),
            lambda: figure_rulings.add_modifier(battle, HIDDEN, "Tough", "100", lasting=True),
            lambda: figures.wound(battle, HIDDEN, 20, ""),
            lambda: enter(battle, 50),
            lambda: rolls.take_back(battle, next(rolls.rolls_made(battle))),
            lambda: battle.submit(Command(ROLL_FOR_ME)),
            lambda: rolls.retype(battle, next(rolls.rolls_made(battle)), "99"),
            lambda: figure_rulings.remove_wound(battle, HIDDEN, 0),
            lambda: figure_rulings.set_sight(battle, HIDDEN, "hidden"),
            lambda: battle.submit(Command("move", cell=(7, 2))),
        ):
            step()
            watch()

    plain, plotted = _evening(YARD, wait), _evening(YARD.replace("# . .", "# c .", 1), plot)
    assert len(set(plain.pictures)) > 4
    assert plain.pictures == plotted.pictures


def test_the_televisions_clock_does_not_stop_for_a_hidden_figures_orders():
    def pictures(text):
        battle = refereed(text=text, fog=True, A={"facing": "east"})
        television = Television(battle)
        while battle.state.tick < 3 or battle.decision.actor != A:
            hold = idle_answer(battle.decision)
            impulses = 1 if battle.decision.actor == HIDDEN else 3
            battle.submit(replace(hold, values=dict.fromkeys(hold.values, impulses)))
            television.watch()
        return television.pictures

    assert pictures(YARD) == pictures(YARD.replace("b", "."))


def test_taking_back_shortens_what_the_television_shows():
    battle = refereed(fog=True)
    up_to_the_dice(battle)
    television = Television(battle)
    before = len(television.log)
    enter(battle, 0)
    while battle.decision and battle.decision.kind == "dice":
        battle.submit(Command(ROLL_FOR_ME))
    television.watch()
    assert len(television.log) > before + 2
    rolls.take_back(battle, [*rolls.rolls_made(battle)][-1])
    television.watch()
    assert [each.text for each in television.log[before:]] == told(battle, 0) != []
    assert television.screen.showing.playback.figures[OPEN].look.health == 1


def _seated(battle):
    hands = LabHands()
    hands.app.lab.resume(KeptWork(battle))
    hands.settle()
    hands.tap("Done")
    return hands


def _type(hands, text):
    hands.send(pygame.Event(pygame.TEXTINPUT, text=text))


def test_each_ruling_is_made_with_the_mouse():
    battle = refereed(fog=True)
    figures.wound(battle, HIDDEN, 1, "")
    while battle.decision.kind == "dice":
        enter(battle, 99)
    up_to_the_dice(battle)
    enter(battle, 99)
    hands = _seated(battle)
    hands.press(pygame.K_r, pygame.KMOD_CTRL)
    hands.tap("Retype")
    _type(hands, "98")
    hands.press(pygame.K_RETURN)
    hands.press(pygame.K_r, pygame.KMOD_CTRL)
    hands.tap("Take back")
    assert hands.session.decision.kind == "dice"
    hands.press(pygame.K_r, pygame.KMOD_CTRL)
    hands.tap(battle.state.name(battle.decision.actor), "b", "Remove", "Revealed")
    fields = [spot for spot in hands.window.canvas.spots if spot.entry]
    for spot, text in zip(fields, ("Drunk", "-5"), strict=True):
        hands.click(spot.rect.center)
        _type(hands, text)
    hands.tap("Lasting", "End")
    verbs = [each.text.split()[2] for each in hands.session.seat.log if "referee" in each.text]
    assert verbs == ["changes", "takes", "removes", "reveals", "gives", "ends"]


def test_the_computer_plays_its_side_and_undo_passes_over_it():
    battle = refereed(text="A . # a", fog=True, typed=False)
    battle.set_player(1, "veteran")
    hands = _seated(battle)
    first = battle.state.tick
    hands.give(idle_answer(battle.decision))
    hands.settle()
    assert (battle.decision.actor, battle.state.tick > first) == (A, True)
    hands.press(pygame.K_z, pygame.KMOD_CTRL)
    hands.settle()
    assert (battle.decision.actor, battle.state.tick) == (A, first)


def test_the_seat_is_reached_from_the_briefing_and_the_lab_and_is_continued():
    hands = lab()
    hands.press(pygame.K_ESCAPE)
    hands.tap("Referee it")
    assert isinstance(hands.screen, RefereeScreen)
    open_scenario(hands.window, hands.app, "long_shot", ("human", "veteran"), lambda: None)
    hands.settle()
    hands.tap("Referee", "Typed in", "Done")
    left = hands.screen
    hands.app.load(last_unfinished().path)
    assert hands.screen is not left
    battle = hands.screen.battle
    assert (battle.title, battle.state.setup.fog, battle.types_dice) == (
        "The Long Shot",
        True,
        True,
    )


def test_a_presentation_keeps_aim_and_glance_and_reach_can_hold_the_facing():
    hands = lab("impulses")
    hands.press(pygame.K_F8)
    hands.settle()
    hands.tap("Aim")
    state, figure = hands.screen.sandbox.state, hands.screen.editor.selected
    assert state.rules.editing.poise(state, figure.id).default == "aiming"
    hands.press(pygame.K_F7)
    hands.settle()
    hands.tap("Hold the facing")
    assert "facing held" in hands.screen.lens.finding.overlay.note


def test_the_steps_lesson_shows_the_numbers_that_it_names_and_can_be_presented():
    hands = LabHands()
    hands.app.lab.take(Course(lesson_named("steps")))
    hands.press(pygame.K_F8)
    hands.settle()
    assert hands.window.canvas.scale == 1.25
    ada, grid = hands.screen.editor.selected.pose, hands.screen.sandbox.view.board.grid
    around = (grid.neighbour(ada.cell, (ada.facing + turn) % 6) for turn in range(6))
    marks = hands.screen.lens.finding.overlay.marks
    assert [marks[cell].value for cell in around] == [1, 4, 5, 3, 5, 4]
