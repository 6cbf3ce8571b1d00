"""A figure on the board: a person on a base ring or, from afar, a counter. Badges go over both."""

from collections.abc import Iterator
from typing import NamedTuple

from game.protocol.view import FigureView
from game.ui.board.bases import draw_base, draw_point
from game.ui.board.counters import draw_counter
from game.ui.board.token_marks import draw_marks
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Point
from game.ui.people import sprites
from game.ui.people.appearance import appearance_in
from game.ui.people.beast import SNOUT
from game.ui.people.gestures import AT_REST, Carriage, Gesture, GestureKind, attack_with, manner_of
from game.ui.people.pen import turned
from game.ui.people.person import muzzle_of
from game.ui.people.weapons import weapon_art

SMALLEST_PERSON = 12  # The radius in pixels under which a counter is easier to read.
_TOWARDS_THE_PLAYER = 90
_LEAN = 1.1  # In radii, from a leaning figure's chest to its feet.
_RELEASES = {"recoil": 0.5, "draw": 0.75}


class Token(NamedTuple):
    """Its layers can be drawn apart, so that no base covers a neighbour's weapon."""

    figure: FigureView
    centre: Point
    radius: float
    angle: float
    pointed: bool = True  # Whether facing matters.
    gesture: Gesture = AT_REST
    feet: float | None = None  # The heading back to the cell that it leans out of.
    opacity: float = 1
    close: bool = False  # Somebody stands just ahead.

    def is_person(self, canvas: Canvas) -> bool:
        """One that is only remembered is a counter, as is one with a picture of its own."""
        plain = self.figure.picture or self.figure.last_seen is not None
        return not (plain or canvas.counters or canvas.px(self.radius) < SMALLEST_PERSON)

    def draw_base(self, canvas: Canvas) -> None:
        if self.is_person(canvas) and manner_of(self.figure) != "dead":
            draw_base(canvas, self.figure, self.centre, self.radius, self.opacity)
        if self._lies_along_its_facing:
            self._draw_point(canvas)

    def draw_body(self, canvas: Canvas) -> None:
        figure, centre, radius = self.figure, self.centre, self.radius
        if not self.is_person(canvas):
            draw_counter(canvas, figure, centre, radius, self._point, self.opacity)
            return
        feet = 0j if self.feet is None else _LEAN * turned(sprites.stepped(self.feet - self.angle))
        carriage = Carriage(figure.pose.stance, manner_of(figure), self.gesture, feet, self.close)
        who = appearance_in(figure)
        sprites.draw_body(canvas, who, carriage, centre, radius, self.angle, self.opacity)

    def draw_marks(self, canvas: Canvas) -> None:
        if not self._lies_along_its_facing:
            self._draw_point(canvas)
        if self.opacity < 1:
            return
        draw_marks(
            canvas, self.figure, self.centre, self.radius, self._point, self.is_person(canvas)
        )

    def overhangs(self, canvas: Canvas) -> Iterator[tuple[float, float]]:
        """Discs that cover its point, its weapon and its legs: how far ahead, and how large."""
        if self.figure.state != "up":
            return
        if self.pointed:
            yield 1.35, 0.32
        if self.is_person(canvas):
            if weapon_art(self.figure.look.weapon, self.figure.look.icon).tip:
                yield 1.4, 0.55
            if self.figure.pose.stance == "prone":
                yield -1.25, 0.5

    def _draw_point(self, canvas: Canvas) -> None:
        figure, angle = self.figure, self._point
        if angle is not None and figure.state == "up" and self.is_person(canvas):
            place = self.centre, self.radius, angle
            draw_point(canvas, figure.side, *place, self.close, self.opacity)

    @property
    def _lies_along_its_facing(self) -> bool:
        """A barrel, a shaft or a snout shows the way itself, and the point would hide it."""
        look = self.figure.look
        grip = weapon_art(look.weapon, look.icon).grip
        aimed = grip == "pistol" and manner_of(self.figure) == "aiming"
        long = grip == "pole" and not self.close
        return look.body != "person" or grip in ("gun", "bow") or long or aimed

    @property
    def _point(self) -> int | None:
        return sprites.stepped(self.angle) if self.pointed else None


def draw_token(
    canvas: Canvas,
    figure: FigureView,
    centre: Point,
    radius: float,
    angle: float | None,
    gesture: Gesture = AT_REST,
    opacity: float = 1,
) -> None:
    """With no angle, its base has no point. One that is see-through has no health or badges."""
    facing = _TOWARDS_THE_PLAYER if angle is None else angle
    token = Token(figure, centre, radius, facing, angle is not None, gesture, opacity=opacity)
    token.draw_base(canvas)
    token.draw_body(canvas)
    token.draw_marks(canvas)


def attack_gesture(figure: FigureView) -> GestureKind:
    if figure.look.body != "person":
        return "thrust"
    return attack_with(weapon_art(figure.look.weapon, figure.look.icon))


def muzzle(figure: FigureView, centre: Point, radius: float, angle: float) -> Point:
    """Where a shot, an arrow or a spell leaves it."""
    who, kind = appearance_in(figure), attack_gesture(figure)
    carriage = Carriage(figure.pose.stance, "aiming", Gesture(kind, _RELEASES.get(kind, 0.5)))
    tip = (SNOUT if who.beast else muzzle_of(who, carriage)) * turned(angle) * radius
    return centre[0] + tip.real, centre[1] + tip.imag


def draw_dropped(
    canvas: Canvas, name: str, icon: str, centre: Point, radius: float, angle: float
) -> None:
    """A weapon on the ground. Fists, teeth and spells leave nothing."""
    if (art := weapon_art(name, icon)).tip:
        pixels = max(4, canvas.px(radius))
        canvas.image(sprites.dropped_weapon(art.id, sprites.stepped(angle), pixels), centre)
