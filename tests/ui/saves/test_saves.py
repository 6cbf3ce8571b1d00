import pygame
import pytest

from game import api
from game.host.messages import HostError
from game.storage.battles import kept_battles
from game.storage.folders import battles_folder, reports_folder
from game.ui.battle.field import Battlefield
from game.ui.saves.reproduce import reproduce
from tests.ui.input_driver import HOTSEAT, Hands, foggy


@pytest.fixture
def hands():
    return Hands.at(api.start("crossroads", seed=1), HOTSEAT)


def order(hands):
    hands.give(api.player("charger").choose(hands.session.seat))


def save_as(hands, name):
    hands.press(pygame.K_ESCAPE)
    hands.tap("Save or load")
    hands.send(pygame.Event(pygame.TEXTINPUT, text=name))
    hands.press(pygame.K_RETURN)


def test_each_order_is_on_disk_at_once_and_continue_has_the_same_dice(hands):
    for _ in range(3):
        order(hands)
        assert hands.kept().digest() == hands.battle.digest()
        hands.settle()
    later = Hands()
    later.app.show_title()
    later.settle()
    later.tap("Continue")
    assert (later.battle.digest(), later.battle.players) == (
        hands.battle.digest(),
        HOTSEAT,
    )


def test_stills_are_developed_at_rest_and_the_rest_on_leaving(hands):
    def developed():
        return [len(frame.stills) == 3 for frame in hands.kept().recording.frames]

    order(hands)
    hands.settle()
    hands.wait(2)
    order(hands)
    assert (developed()[0], developed()[-1]) == (True, False)
    hands.send(pygame.Event(pygame.QUIT))
    assert all(developed())


def test_looking_at_another_battle_keeps_nothing_of_it(hands):
    order(hands)
    kept = hands.battle.digest()
    hands.app.play(api.start("crossroads", seed=2), ("charger", "human"))
    hands.settle()
    hands.send(pygame.Event(pygame.QUIT))
    assert [api.load(slot.path).digest() for slot in kept_battles()] == [kept]


def test_a_named_save_has_its_name_and_a_picture_and_loads(hands):
    name, saved = "<b>戦い</b> / [red]", hands.battle.digest()
    save_as(hands, name)
    (slot,) = hands.battle.line.saves()
    assert (slot.label.name, slot.label.picture[6:10]) == (name, b"JFIF")
    old = hands.screen
    hands.tap(f"Load {name}")
    assert hands.screen is not old
    assert hands.battle.digest() == saved


def test_replacing_and_deleting_a_save_each_take_a_second_go(hands):
    save_as(hands, "mine")
    path = hands.battle.line.saves()[0].path
    path.write_text("precious")
    hands.tap("Save")
    hands.tap("Delete mine")
    assert path.read_text() == "precious"
    hands.tap("Replace")
    assert api.load(path).digest() == hands.battle.digest()
    hands.tap("Delete mine")
    assert not [*path.parent.glob("mine*")]


def test_the_picture_of_a_secret_battle_shows_nobody():
    for without in (0, 2):
        hands = Hands.at(foggy(without=without), HOTSEAT)
        hands.press(pygame.K_RETURN)
        for _ in range(without):
            order(hands)
            hands.settle()
        hands.press(pygame.K_F5)
    first, second = (slot.label.picture for slot in kept_battles())
    assert first == second != b""


def test_a_damaged_save_on_the_shelf_is_explained_and_the_battle_goes_on(hands):
    order(hands)
    hands.settle()
    folder = hands.battle.line.folder
    (folder / "junk.save").write_text('{"format":"halfsecond-save"')
    (folder / "junk.label").write_text('{"name": "junk", "picture": "AAAA"}')
    screen = hands.screen
    hands.press(pygame.K_ESCAPE)
    hands.tap("Save or load")
    hands.tap("Load junk")
    assert (hands.screen, "damaged" in hands.window.notice) == (screen, True)


def test_an_autosave_that_cannot_be_written_says_so_and_play_goes_on(hands):
    battles_folder().write_text("a file in the folder's place")
    order(hands)
    assert "autosave failed" in hands.window.notice
    assert hands.session.answered
    for pause, reminded in ((1, False), (60, True)):
        hands.window.say("")
        hands.window.screen.update(pause)
        hands.settle()
        order(hands)
        assert ("autosave failed" in hands.window.notice) == reminded


@pytest.mark.parametrize("rest", ['"version":1,"chec', '"version":99}'])
def test_a_quick_save_that_will_not_open_is_kept_when_its_place_is_wanted(hands, rest):
    content, line = '{"format":"halfsecond-save",' + rest, hands.battle.line
    hands.press(pygame.K_F5)
    for _ in range(2):
        line.quick.path.write_text(content)
        hands.press(pygame.K_F5)
        assert "is kept as Unopened" in hands.window.notice
        assert hands.kept("quick").digest() == hands.battle.digest()
    kept = [slot.path.read_text() for slot in line.saves() if "Unopened" in slot.label.name]
    assert kept == [content, content]


def test_a_save_is_not_called_lost_for_want_of_its_label(hands):
    order(hands)
    (hands.battle.line.folder / "quick.label").mkdir()
    hands.press(pygame.K_F5)
    assert "Not saved" not in hands.window.notice
    assert hands.kept("quick").digest() == hands.battle.digest()


def crash(hands, action):
    with pytest.raises((ZeroDivisionError, HostError), match="division by zero") as caught:
        action()
    hands.crash_guard.survive(caught.value)
    return next(reports_folder().iterdir())


def test_an_error_in_the_rules_keeps_the_battle_and_its_report_makes_it_again(hands, monkeypatch):
    before = hands.battle.digest()
    begin = type(hands.battle.state.stack[-1]).answer

    def broken(step, session, command):
        begin(step, session, command)
        raise ZeroDivisionError("division by zero")

    monkeypatch.setattr(type(hands.battle.state.stack[-1]), "answer", broken)
    report = crash(hands, lambda: order(hands))
    assert hands.kept().digest() == hands.battle.digest() == before
    assert str(report) in hands.window.notice
    with pytest.raises(ZeroDivisionError):
        reproduce(report)


def test_an_error_in_drawing_is_reproduced_and_a_second_one_leads_to_the_title(hands, monkeypatch):
    def broken(self, draft):
        return draft.selected and 1 / 0

    monkeypatch.setattr(Battlefield, "_draw_callout", broken)
    report = crash(hands, lambda: hands.press(pygame.K_m))
    with pytest.raises(ZeroDivisionError):
        reproduce(report)
    crash(hands, hands.window.draw)
    hands.settle()
    assert hands.find("Continue")
    assert len([*reports_folder().iterdir()]) == 1


def test_a_figure_handed_to_the_computer_is_still_its_after_loading(hands, tmp_path):
    actor = hands.session.decision.actor
    hands.press(pygame.K_F7)
    hands.battle.save(tmp_path / "handed.json")
    loaded = Hands.at(api.load(tmp_path / "handed.json"), HOTSEAT)
    assert loaded.session.status.handed_figures == {actor}
    loaded.session.take_back_command()
    loaded.battle.save(tmp_path / "handed.json")
    assert api.load(tmp_path / "handed.json").handed == set()
