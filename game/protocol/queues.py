"""Orders that wait their turn, and the go-codes that hold them back."""

from typing import Literal, get_args

from msgspec import Struct

from game.protocol.decision import Command, FigureId
from game.protocol.forecast import Forecast
from game.protocol.view import Pose

GoCode = Literal["A", "B", "C"]
GO_CODES: tuple[GoCode, ...] = get_args(GoCode)
LONGEST_QUEUE = 12


class QueuedOrder(Struct, frozen=True, omit_defaults=True):
    command: Command
    code: GoCode | None = None  # It is not begun until this is given.


class SetQueues(Struct, frozen=True, tag="queues"):
    """The whole of each figure's queue. It follows the present order, unless `at_once`."""

    queues: dict[FigureId, tuple[QueuedOrder, ...]]
    at_once: bool = False


class GiveCode(Struct, frozen=True, tag="go"):
    """Gives a go-code. Whoever has yet to come to it will not stop there."""

    code: GoCode


# What a side can do at any of its pauses, besides answering.
Directive = SetQueues | GiveCode


class QueuePreview(Struct, frozen=True):
    """A queued order, and what would come of it if no enemy stirred."""

    order: QueuedOrder
    label: str  # "Stance: Kneel"
    icon: str = ""
    start: Pose | None = None  # None if it is too far off to foresee.
    forecast: Forecast = Forecast()
    waits_from: int | None = None  # The tick in which the figure comes to its go-code.
    waiting: bool = False  # It has come to it already.
