"""Everything that has happened, and who was there to see it."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from game.protocol.events import AnyEvent


class Record(Struct, frozen=True, array_like=True):
    """An `echo` is the part of another event that reached a side which could not see it all."""

    event: AnyEvent
    audience: tuple[int, ...]
    echo: bool = False


class History:
    def __init__(self, records: Iterable[Record] = ()) -> None:
        self.records: list[Record] = []
        self.logs = defaultdict[int, list[AnyEvent]](list)  # By side.
        for record in records:
            self.add(record)
        self._taken = len(self.records)

    def add(self, record: Record) -> None:
        self.records.append(record)
        for side in record.audience:
            self.logs[side].append(record.event)

    def take_new(self) -> list[Record]:
        """What has been added since this was last asked, without echoes."""
        new, self._taken = self.records[self._taken :], len(self.records)
        return new and [record for record in new if not record.echo]

    def since(self, length: int) -> list[AnyEvent]:
        """The whole truth after the first so many records."""
        return [record.event for record in self.records[length:] if not record.echo]

    def heard_since(self, side: int, length: int) -> list[AnyEvent]:
        return [record.event for record in self.records[length:] if side in record.audience]
