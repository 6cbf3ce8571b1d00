"""Keeps Python's collector from stalling a frame by passing over everything that is alive."""

import gc

_THRESHOLDS = 700, 10, 2  # A full pass comes often, so that it has little to look at.
_PASSES_BETWEEN_SWEEPS = 200


class Collector:
    """What survives a full pass is left out of later ones, until the next `sweep`."""

    def __init__(self) -> None:
        self._passes = 0

    @property
    def overdue(self) -> bool:
        return self._passes > _PASSES_BETWEEN_SWEEPS

    def sweep(self) -> None:
        """Slow, and so for when nothing is moving."""
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        self._passes = 0
        if self._after not in gc.callbacks:
            gc.callbacks.append(self._after)
            gc.set_threshold(*_THRESHOLDS)

    def _after(self, phase: str, info: dict[str, int]) -> None:
        if phase == "stop" and info["generation"] == 2:
            gc.freeze()
            self._passes += 1


COLLECTOR = Collector()
