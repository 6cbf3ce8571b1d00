"""One side's seat, sent as bytes and rebuilt from them."""

import msgspec

from game.api import rules_of
from game.engine.seat_messages import SeatMessage, SeatReader, SeatWriter, setup_to_send
from game.engine.setup import PublicSetup


class Wire:
    """`sent` is all that has gone down it."""

    def __init__(self, battle, side):
        self._battle, self._writer = battle, SeatWriter(side)
        self.sent = [msgspec.json.encode(setup_to_send(battle.state))]
        setup = msgspec.json.decode(self.sent[0], type=PublicSetup)
        self._reader = SeatReader(setup, rules_of(setup))

    def seat(self):
        if message := self._writer.write(self._battle):
            self.sent.append(msgspec.json.encode(message))
            self._seat = self._reader.read(msgspec.json.decode(self.sent[-1], type=SeatMessage))
        return self._seat
