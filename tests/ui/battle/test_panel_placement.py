"""No strip, banner or reaction hides a figure without a trace."""

import pygame
import pytest

from game import api
from game.ui.battle.panel_placement import clearing_shift, counter_of
from game.ui.battle.prompts import draw_banner
from game.ui.board.minimap import MINIMAP
from game.ui.hud import header, reactions
from game.ui.hud.lanes import Pointing
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import draw_notice
from tests.support.recorded import play
from tests.ui.input_driver import HOTSEAT, Hands, foggy
from tests.ui.proofreader import Proofreader


def in_a_sitting():
    hands = Hands.at(foggy(), HOTSEAT)
    hands.press(pygame.K_p)
    hands.press(pygame.K_RETURN)
    return hands


def with_a_picker():
    hands = Hands.at(api.start("crossroads", 1))
    hands.press(pygame.K_r)
    return hands


def at_a_reaction():
    battle = api.start("crossroads", 2)
    while battle.decision.kind != "reaction":
        play(battle, 1)
    hands = Hands.at(battle, HOTSEAT)
    hands.screen.viewport.zoom(9)  # Or the panel would follow the defender to the other edge.
    return hands


def put(hands, figure, at):
    """Whatever the map's edge would allow."""
    camera = hands.screen.viewport.camera
    x, y = camera.centre(figure.pose.cell)
    camera.place(camera.to_map(camera.port.move(x - at[0], y - at[1]).center), camera.zoom)
    hands.window.draw()


def covered(hands):
    camera, covers = hands.screen.viewport.camera, hands.window.canvas.floating
    figures = hands.session.seat.view.figures
    return [each for each in figures if counter_of(camera, each).collidelist(covers) >= 0]


def tags(hands):
    port, spots = hands.screen.viewport.camera.port, hands.window.canvas.spots
    return {s.tag.figure: s for s in spots if isinstance(s.tag, Pointing) and port.contains(s.rect)}


def bystander(hands):
    """The lowest on the board, but for the one who is asked."""
    others = (f for f in hands.session.seat.view.figures if f.id != hands.session.decision.actor)
    return max(others, key=lambda each: each.pose.cell[1])


@pytest.mark.parametrize("opened", [in_a_sitting, with_a_picker, at_a_reaction])
def test_a_figure_under_any_panel_is_named_at_its_edge_and_a_click_brings_it_out(opened):
    hands = opened()
    for _ in range(2):
        hands.settle()
    figure, canvas = bystander(hands), hands.window.canvas
    panels = [each for each in canvas.floating if each.w > 200]  # The minimap moves aside.
    assert panels
    for panel in panels:
        put(hands, figure, (panel.centerx, panel.top + 12))
        tag = tags(hands)[figure.id]
        assert hands.window.canvas.spot_at(tag.rect.center) is tag
        assert tag.rect.collidelist(hands.window.canvas.floating) < 0
        hands.click(tag.rect.center)
        for _ in range(2):
            hands.settle()
        assert hands.screen.viewport.inspected == figure.id
        assert figure not in covered(hands)


def test_the_board_slides_out_from_under_the_strip_of_intentions_but_not_against_the_player():
    hands = in_a_sitting()
    viewport, view = hands.screen.viewport, hands.session.seat.view
    for _ in range(2):
        hands.settle()
    lowest = max(view.figures, key=lambda each: (each.side == view.side, each.pose.cell[1]))
    put(hands, lowest, max(hands.window.canvas.floating, key=lambda panel: panel.w).center)
    hands.settle()
    assert lowest in covered(hands)
    viewport.show(view)  # As at each new question.
    for _ in range(2):
        hands.settle()
    assert not covered(hands)


def test_no_number_of_bystanders_is_uncovered_at_the_cost_of_the_one_who_is_asked():
    hands = Hands.at(api.start("crossroads", 1))
    camera, figures = hands.screen.viewport.camera, hands.session.seat.view.figures
    top, low = (pick(figures, key=lambda each: each.pose.cell[1]) for pick in (min, max))
    above, below = (counter_of(camera, each).inflate(0, 400) for each in (top, low))
    above.bottom, below.top = counter_of(camera, top).centery, counter_of(camera, low).bottom + 4
    crowd, covers = [top, top, low], [above, below]
    assert clearing_shift(camera, crowd, (), covers) > 0
    assert clearing_shift(camera, crowd, [low.id], covers) == 0


def test_advice_and_a_moves_figures_step_aside():
    hands = Hands.at(api.start("crossroads", 1))
    camera, figures = hands.screen.viewport.camera, hands.session.seat.view.figures

    def words_on_figures():
        counters = [counter_of(camera, each) for each in figures]
        words = Proofreader.read(hands.window).words
        return [each.text for each in words if each.rect.collidelist(counters) >= 0]

    enemy = min((each for each in figures if each.side), key=lambda each: each.pose.cell)
    hands.point(hands.over((enemy.pose.cell[0] - 1, enemy.pose.cell[1])))
    assert hands.screen.controls.preview().forecast.route
    assert not words_on_figures()
    hands.point((0, 0))
    put(hands, enemy, (camera.port.centerx, camera.port.bottom - 18))
    assert not words_on_figures()


@pytest.mark.parametrize("way", [1, -1])
def test_the_edge_of_the_map_can_be_brought_out_from_under_a_reaction(way):
    camera = Hands.at(api.start("crossroads", 1)).screen.viewport.camera
    camera.pan((0, 9999 * way))
    top, bottom = (camera.to_screen((0, y))[1] for y in (0, camera.layout.size[1]))
    clear = top - camera.port.top if way > 0 else camera.port.bottom - bottom
    assert clear >= reactions.HEIGHT + 8


@pytest.mark.parametrize("words", [1, 16, 30, 70])
def test_a_notice_keeps_off_the_board(words):
    canvas = Canvas(pygame.Surface((1280, 720)))
    draw_notice(canvas, " ".join(["word"] * words))
    assert len(canvas.touched) > 1
    assert all(pygame.Rect(0, 0, 1280, header.HEIGHT).contains(each) for each in canvas.touched)


def test_an_enemy_in_sight_but_off_the_screen_is_named_at_its_edge():
    hands = Hands.at(api.start("high_street", seed=1))
    camera, view = hands.screen.viewport.camera, hands.session.seat.view
    camera.zoom_by(2, camera.port.bottomleft)
    hands.wait(0.1)
    enemies = [figure for figure in view.figures if figure.side == 1]
    assert not any(camera.port.collidepoint(camera.centre(f.pose.cell)) for f in enemies)
    assert tags(hands).keys() >= {figure.id for figure in enemies}
    hands.click(tags(hands)[enemies[0].id].rect.center)
    hands.wait(1)
    assert camera.port.collidepoint(camera.centre(enemies[0].pose.cell))


@pytest.mark.parametrize("x", [10, 746])
def test_a_long_banner_keeps_clear_of_the_minimap(x):
    canvas, port = Canvas(pygame.Surface((1280, 720))), pygame.FRect(0, 42, 916, 500)
    minimap = pygame.FRect(x, 52, 160, 100)
    canvas.spot(minimap, tag=MINIMAP)
    draw_banner(canvas, port, "Vance takes a grave wound to the left lung. " * 2, "Carry on")
    assert port.contains(canvas.floating[-1])
    assert not canvas.floating[-1].colliderect(minimap)
