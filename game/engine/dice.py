"""Dice that depend only on a seed and on how many have been rolled."""

import hashlib

from msgspec import Struct

Die = tuple[int, int]  # Its lowest and highest face.
Faces = tuple[int, ...]

D6: Die = (1, 6)
D10: Die = (1, 10)
D12: Die = (1, 12)
D100: Die = (1, 100)


class Dice(Struct, frozen=True):
    """`loaded` faces come up first, which is how lessons and tests script a roll."""

    seed: int
    rolled: int = 0
    loaded: Faces = ()

    def roll(self, die: Die) -> tuple[int, "Dice"]:
        low, high = die
        if self.loaded:
            face = self.loaded[0]
            if not low <= face <= high:
                raise ValueError(f"A die that runs from {low} to {high} cannot show {face}")
        else:
            digest = hashlib.blake2b(f"{self.seed}:{self.rolled}".encode(), digest_size=8).digest()
            face = low + int.from_bytes(digest, "big") % (high - low + 1)
        return face, Dice(self.seed, self.rolled + 1, self.loaded[1:])
