"""The replay screen: the board and the timeline as they were, with the controls to play them."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.protocol.cards import Card
from game.review.reel import Reel
from game.ui.battle import panel_placement
from game.ui.battle.announcements import draw_announcements, said_lately
from game.ui.battle.sidebar import WIDTH
from game.ui.battle.viewport import BOARD, Viewport
from game.ui.board import plans, regions
from game.ui.board.circle import UNDER_PANELS, draw_circle
from game.ui.board.figures import draw_figures
from game.ui.board.ground import GroundView
from game.ui.board.minimap import MINIMAP, Minimap
from game.ui.hud import header, timeline
from game.ui.hud.cards import Rulebook, write_card
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.keys import Keys
from game.ui.kit.modal import Modal
from game.ui.kit.theme import Point
from game.ui.kit.window import Screen, Window
from game.ui.navigation import Navigator
from game.ui.replay import transport
from game.ui.replay.playhead import CameraFollower, Playhead
from game.ui.replay.sidebar import ReplaySidebar
from game.ui.sound import sounds_of

_CLICK_SLOP = 6  # A button that travels further than this is dragging, not clicking.
_FASTEST_HEARD = 2
_PANS = ("left", "right", "up", "down")  # With Shift.


class ReplayScreen(Screen):
    """`back` returns to wherever it was opened from."""

    def __init__(self, window: Window, navigator: Navigator, reel: Reel, back: Action) -> None:
        self.window, self._navigator, self._back = window, navigator, back
        self.playhead = Playhead(reel)
        self.playhead.toggle()
        self.viewport = Viewport(window, reel.battle.art.layout)
        self.sidebar = ReplaySidebar(self.playhead, self.viewport)
        self._ground, self._modal = GroundView(reel.battle.art), Modal(window)
        self._minimap = Minimap(self._ground.scenery)
        self._lanes = FRect()
        self._most_lanes = len(self.playhead.seat.timeline.lanes)
        self._drag: Callable[[Point], object] | None = None
        self._pressed: Point | None = None  # Until the pointer moves off it.
        self._follower = CameraFollower(self.playhead, self.viewport)
        window.speaker.wake()

    @property
    def keys(self) -> Keys:
        return self.window.keys

    def update(self, seconds: float) -> bool:
        if self._modal.showing:
            return False
        moved = self.playhead.update(seconds)
        moved = self._ground.animate(seconds) or moved
        self._follower.follow()
        self._sound()
        return self.viewport.update(seconds, panning=self.window.shift) or moved

    def leave(self) -> None:
        self._drag = self._pressed = None
        self.window.speaker.hush()

    def draw(self, canvas: Canvas) -> None:
        canvas.glossary = self.playhead.seat.glossary
        self._modal.draw(canvas, self._draw_body)

    def _draw_body(self, canvas: Canvas) -> None:
        playhead, viewport, seat = self.playhead, self.viewport, self.playhead.seat
        top, side, bottom = self._lay_out(canvas.rect)
        self._draw_board(canvas)
        log = playhead.track.log[: playhead.playback.shown]
        draw_announcements(canvas, viewport.camera.port, said_lately(log, playhead.playback.tick))
        coming, playback = playhead.coming, playhead.playback
        view = replace(seat.view, figures=tuple(playback.figures.values()))
        timeline.TimelinePanel(
            canvas,
            self._lanes,
            playhead.playback_view.timeline,
            view,
            playback.tick,
            viewport.lane_scroll,
            actor=coming.actor if coming else None,
            lit={viewport.pointed_figure(view), viewport.inspected},
        ).draw()
        rules = Rulebook(seat.cards, self._open_card)
        self.sidebar.draw(canvas, side, rules, self.keys, self._take_over)
        tools = [header.Tool("close", "Leave the replay\nEsc", self._back)]
        title = f"Replay: {playhead.reel.battle.title}"
        header.draw_header(canvas, top, title, playback.clock, seat.view, tools)
        transport.draw_transport(canvas, bottom, playhead, self.keys)

    def handle(self, event: pygame.Event) -> None:
        pointer = self.window.pointer
        if self._modal.showing:
            self._drag = self._pressed = None
            if event.type == pygame.KEYDOWN:
                self._modal.key(event)
        elif event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.MOUSEWHEEL and self.window.hovered_tag == BOARD:
            self.viewport.zoom(event.y)
        elif event.type == pygame.MOUSEBUTTONDOWN and pointer:
            if event.button <= pygame.BUTTON_RIGHT:
                self._press(pointer)
        elif event.type == pygame.MOUSEMOTION and pointer and self._drag:
            if (
                not self._pressed
                or pygame.Vector2(pointer).distance_to(self._pressed) > _CLICK_SLOP
            ):
                self._pressed = None
                self._drag(pointer)
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            if self._pressed:
                self._inspect()
            self._drag = self._pressed = None

    def _lay_out(self, whole: FRect) -> tuple[FRect, FRect, FRect]:
        """The header, the sidebar and the transport. Lanes never shrink, so nothing jumps."""
        top = FRect(0, 0, whole.w, header.HEIGHT)
        bottom = FRect(0, whole.h - transport.HEIGHT, whole.w, transport.HEIGHT)
        side = FRect(whole.w - WIDTH, top.h, WIDTH, bottom.y - top.h)
        self._most_lanes = max(self._most_lanes, len(self.playhead.seat.timeline.lanes))
        height = timeline.height_for(self._most_lanes, whole.h)
        self._lanes = FRect(0, bottom.y - height, max(1, side.x), height)
        camera = self.viewport.camera
        resized = camera.port.w != self._lanes.w
        camera.port = FRect(0, top.h, self._lanes.w, max(1, self._lanes.y - top.h))
        if resized:
            self._follower.frame()
        return top, side, bottom

    def _draw_board(self, canvas: Canvas) -> None:
        playhead, camera, view = self.playhead, self.viewport.camera, self.playhead.seat.view
        canvas.spot(camera.port, tag=BOARD)
        named = {self.viewport.pointed_figure(view), self.viewport.inspected}
        marked = regions.landmarks(view)
        for figure in filter(None, map(view.figure, named)):
            marked += regions.arcs_of(figure, view, far=figure.id == self.viewport.inspected)
        coming, then = playhead.coming, playhead.playback_view
        actor = view.figure(coming.actor) if coming else None
        with canvas.clipped(camera.port), self.viewport.shaken(playhead.playback):
            self._ground.show_terrain = self.window.settings.show_walls
            self._ground.marks = playhead.playback.marks
            if not draw_circle(canvas, camera, view, playhead.playback, UNDER_PANELS):
                self._ground.draw(canvas, camera, then.board, then.visible, marked)
            if not playhead.playback.cue:
                plans.draw_headings(canvas, camera, view)
            acting = actor.id if actor else None
            draw_figures(canvas, camera, view, playhead.playback, acting, named)
            if coming and actor:
                target = view.figure(coming.command.figure)
                if cell := target.pose.cell if target else coming.command.cell:
                    hostile = target and view.hostile(target.side, actor.side)
                    colour = theme.HARM_TEXT if hostile else theme.TEXT
                    plans.draw_aim(canvas, camera, actor.pose.cell, cell, colour)
        if self.window.settings.minimap:
            figures = tuple(playhead.playback.figures.values())
            self._minimap.draw(canvas, camera, then.board, figures, then.visible)
            panel_placement.count_minimap(canvas)
            panel_placement.draw_tags(canvas, camera, figures)

    def _sound(self) -> None:
        playback = self.playhead.playback
        if self.playhead.speed <= _FASTEST_HEARD:
            ours = self.playhead.seat.view.relations.alliance(self.sidebar.taker)
            for sound in sounds_of(playback, ours):
                self.window.speaker.play(sound)
        playback.heard.clear()

    def _press(self, at: Point) -> None:
        tag, playhead, camera = self.window.hovered_tag, self.playhead, self.viewport.camera
        if isinstance(tag, transport.Scrubber):
            self._drag, self._pressed = lambda to: playhead.scrub(tag.place_at(to[0])), None
            self._drag(at)
        elif tag == MINIMAP:
            self._drag, self._pressed = partial(self._minimap.steer, camera), None
            self._drag(at)
        elif self._lanes.collidepoint(at):
            # Measured from where it was caught, since the columns move on as the clock does.
            track, began = playhead.track, playhead.track.times[playhead.place]
            column = self._lanes.w * 0.85 / max(1, len(playhead.seat.timeline.columns))
            self._pressed = at
            self._drag = lambda to: playhead.scrub(track.at_time(began + (to[0] - at[0]) / column))
        elif isinstance(tag, timeline.Pointing):
            self._inspect()
            self.viewport.show(playhead.seat.view, tag.figure)
        elif tag == BOARD:
            held, self._pressed = camera.to_map(at), at

            def pan(to: Point) -> None:
                x, y = camera.to_screen(held)
                camera.pan((to[0] - x, to[1] - y))

            self._drag = pan

    def _inspect(self) -> None:
        figure = self.viewport.pointed_figure(self.playhead.seat.view)
        self.viewport.inspect(figure)
        if figure is not None:
            self.sidebar.tab = "Sheet"

    def _key(self, event: pygame.Event) -> None:
        playhead, viewport = self.playhead, self.viewport
        shortcuts: dict[str, Action] = {
            "carry on": playhead.toggle,
            "left": partial(playhead.step, -1),
            "right": partial(playhead.step, 1),
            "up": partial(playhead.scrub, 0),
            "down": partial(playhead.scrub, playhead.last),
            "less": partial(playhead.change_speed, -1),
            "more": partial(playhead.change_speed, 1),
            "next": self._next_viewpoint,
            "confirm": self._take_over,
            "sheet": self.sidebar.next_tab,
            "zoom in": partial(viewport.zoom, 1),
            "zoom out": partial(viewport.zoom, -1),
            "frame": self._follower.frame,
        }
        shortcut = self.keys.shortcut(event.key)
        if event.key == pygame.K_ESCAPE:
            (self.window.stop_roving if self.window.keyboard_pointer else self._back)()
        elif shortcut in shortcuts and not (self.window.shift and shortcut in _PANS):
            self._drag = None
            shortcuts[shortcut]()

    def _next_viewpoint(self) -> None:
        choices = self.playhead.reel.viewpoints
        following = choices.index(self.playhead.track.viewpoint) + 1
        self.playhead.look_from(choices[following % len(choices)])
        if len(choices) == 1:
            self.window.say("The other side's view stays hidden until the battle is over.")

    def _take_over(self) -> None:
        reel, stop = self.playhead.reel, self.playhead.stop
        if why := reel.bar_to_taking_over(stop):
            self.window.say(why)
        else:
            battle = reel.take_over(stop, self.sidebar.taker)
            battle.line = reel.battle.line.branch(f"Taken over at {battle.summary().clock.lower()}")
            self._navigator.play(battle, battle.players)

    def _open_card(self, card: Card) -> None:
        self._modal.open(partial(write_card, card=card), 480)
