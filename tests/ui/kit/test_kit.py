import pygame
import pytest
from pygame import FRect

from game.ui.kit import fonts
from game.ui.kit.canvas import scale_for
from game.ui.kit.editing import TypedText
from game.ui.kit.fields import ListItem, scrolling_list, text_field
from game.ui.kit.fonts import runs
from game.ui.kit.keys import Keys, RepeatFilter, latin_key
from game.ui.kit.modal import Modal
from game.ui.kit.page import Scroll
from game.ui.kit.window import Screen
from tests.ui.input_driver import Hands


class Form(Screen):
    def __init__(self):
        self.entry, self.scroll, self.keys, self.picked = TypedText("old"), Scroll(), [], []

    def draw(self, canvas):
        text_field(canvas, FRect(0, 0, 200, 30), self.entry)
        rows = [ListItem(f"Row {n}", lambda n=n: self.picked.append(n)) for n in range(30)]
        scrolling_list(canvas, FRect(0, 40, 200, 170), rows, self.scroll)

    def handle(self, event):
        if event.type == pygame.KEYDOWN:
            self.keys.append(event.key)


@pytest.fixture
def hands():
    hands = Hands()
    hands.window.show(Form())
    hands.settle()
    return hands


def test_a_field_takes_any_script_and_keeps_the_keys_from_the_screen(hands):
    form = hands.window.screen
    hands.tap(form.entry)
    hands.send(
        pygame.Event(pygame.TEXTEDITING, text="ni"), pygame.Event(pygame.TEXTINPUT, text="你好!\n")
    )
    hands.press(pygame.K_LEFT)
    hands.press(pygame.K_BACKSPACE)
    hands.press(pygame.K_RETURN)
    hands.press(pygame.K_a)
    assert (form.entry.text, form.keys) == ("你!", [pygame.K_a])


def test_the_keys_reach_every_row_of_a_long_list(hands):
    seen = set()
    for _ in range(45):
        hands.press(pygame.K_DOWN, pygame.KMOD_CTRL)
        seen.add(hands.window.hovered_tag)
    hands.press(pygame.K_RETURN)
    assert seen >= {f"Row {n}" for n in range(30)}
    assert hands.window.screen.picked == [29]


@pytest.mark.parametrize("letters", ["αβ", "жщ", "中文", "한글", "かな", "عم", "אב", "กข", "कख"])
@pytest.mark.parametrize("weight", ["Regular", "Bold"])
def test_other_scripts_are_letters_and_not_the_same_box(letters, weight):
    if runs(letters)[0][0].family == "cjk" and not fonts._system_font(letters):
        pytest.skip("This system has no font for Chinese, Japanese or Korean.")
    first, second = (fonts.lettering(letter, weight, 20, (255, 255, 255)) for letter in letters)
    assert pygame.image.tobytes(first, "RGBA") != pygame.image.tobytes(second, "RGBA")


def test_arabic_letters_join_and_its_words_keep_their_order():
    assert fonts.width_of("ببب", "Regular", 40) < 0.7 * 3 * fonts.width_of("ب", "Regular", 40)
    assert [run for _, run in runs("Hit عبد الله for 3")] == ["Hit ", "عبد الله", " for 3"]


def test_markup_is_only_text_and_nothing_is_too_odd_to_draw():
    assert fonts.width_of("<b>A</b>[red]", "Regular", 16) > 8 * fonts.width_of("A", "Regular", 16)
    for odd in ("", "\u200b", "\0", "\ud800", "\u0301", "\u064e", "😀"):
        assert fonts.lettering(odd, "Regular", 16, (9, 9, 9)).height


def test_a_word_longer_than_the_line_is_broken_and_none_of_it_lost():
    lines = fonts.wrapped("長" * 50, "Regular", 16, 200)
    assert "".join(lines) == "長" * 50
    assert all(fonts.width_of(line, "Regular", 16) <= 200 for line in lines)


@pytest.mark.parametrize(
    ("key", "scancode", "typed", "meant"),
    [
        (ord("ь"), pygame.KSCAN_M, "ь", "m"),  # Russian.
        (ord("a"), pygame.KSCAN_Q, "a", "a"),  # French: the letter on the key,
        (ord("é"), pygame.KSCAN_2, "é", "2"),  # and digits without Shift.
        (ord("7"), pygame.KSCAN_7, "/", "/"),  # German.
        (ord("+"), pygame.KSCAN_RIGHTBRACKET, "+", "="),
    ],
)
def test_keys_work_on_other_layouts(key, scancode, typed, meant):
    event = pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, unicode=typed)
    assert latin_key(event) == ord(meant)


@pytest.mark.parametrize(
    ("unshifted", "key", "scancode", "meant"),
    [
        ("-.,", "7", pygame.KSCAN_7, "/"),  # German.
        ("/;", "7", pygame.KSCAN_7, "7"),  # American.
        (";:", "7", pygame.KSCAN_7, "7"),  # French, as are the rest.
        (";:", ";", pygame.KSCAN_COMMA, "."),
        (";:", ":", pygame.KSCAN_PERIOD, "/"),
    ],
)
def test_shifted_signs_work_with_text_input_off(monkeypatch, unshifted, key, scancode, meant):
    monkeypatch.setattr("game.ui.kit.keys._has_key", unshifted.__contains__)
    details = {"key": ord(key), "scancode": scancode, "unicode": key, "mod": pygame.KMOD_LSHIFT}
    assert latin_key(pygame.Event(pygame.KEYDOWN, details)) == ord(meant)


def test_a_held_key_presses_once_until_it_is_let_go():
    down, up = (pygame.Event(kind, scancode=44) for kind in (pygame.KEYDOWN, pygame.KEYUP))
    assert [*RepeatFilter(lambda _: False).sift([down, down, up, down])] == [down, up, down]


@pytest.mark.parametrize(
    ("mod", "types"),
    [(0, True), (pygame.KMOD_LCTRL, False), (pygame.KMOD_LCTRL | pygame.KMOD_RALT, True)],
)
def test_a_shortcut_on_a_russian_keyboard_types_nothing_but_altgr_does(mod, types):
    down = pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_A, mod=mod)
    letter = pygame.Event(pygame.TEXTINPUT, text="ф")
    assert (letter in [*RepeatFilter(lambda _: False).sift([down, letter])]) == types


def test_the_screen_under_a_page_is_drawn_once_and_again_when_it_changes():
    hands, drawn = Hands(), []

    class Covered(Screen):
        modal, colour = Modal(hands.window), (255, 0, 0)

        def draw(self, canvas):
            self.modal.draw(canvas, self.paint, self.colour)

        def paint(self, canvas):
            drawn.append(self.colour)
            canvas.fill(canvas.rect, self.colour)

    hands.window.show(screen := Covered())
    screen.modal.open(lambda page: page.text("A page"), 300)
    hands.point((5, 5))
    first = hands.pixels()
    hands.point((50, 50))
    assert hands.pixels() == first
    screen.colour = 0, 0, 255
    hands.point((5, 5))
    assert drawn == [(255, 0, 0), (0, 0, 255)]


def test_binding_a_key_that_is_in_use_swaps_the_two():
    keys = Keys(Keys({}).rebound("undo", pygame.K_m, {"action move": "m"}))
    assert (keys.shortcut(pygame.K_m), keys.for_actions({"move": "m"})["move"]) == (
        "undo",
        "backspace",
    )


def test_the_interface_size_never_shrinks_text_or_overfills_the_window():
    assert scale_for((1280, 720), 0.6) == scale_for((1280, 720), 2) == 1
    assert (scale_for((3840, 2160), 0.6), scale_for((3840, 2160), 2)) == (1.5, 3)


def test_an_action_whose_letter_was_given_away_takes_the_freed_one():
    letters = {"fire": "f", "stance": "k", "burst": "b"}
    moved = Keys({"action fire": "k"}).for_actions(letters)
    assert moved == {"fire": "k", "stance": "f", "burst": "b"}
    chained = Keys({"action fire": "k", "action burst": "f"}).for_actions(letters)
    assert chained == {"fire": "k", "stance": "b", "burst": "f"}
