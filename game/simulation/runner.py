"""Shares a match's battles among processes, and gives them back in order."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from functools import lru_cache
from itertools import islice
from multiprocessing.synchronize import Event
from pathlib import Path
from typing import Any, TypeVar

from game.content.catalogue import prepare
from game.errors import BadInput, HalfsecondError
from game.simulation.bout import Bout, Match, fight
from game.simulation.report import Report
from game.simulation.tally import Tally

MOST_JOBS = 61 if sys.platform == "win32" else 256
_QUEUED_A_JOB = 16  # Enough that one long battle does not leave the other cores idle.

M = TypeVar("M")
R = TypeVar("R")
# Given what is being played, the number of this go at it, and a way to ask whether to stop.
_Play = Callable[[M, int, Callable[[], bool]], R]

_stopped: Callable[[], bool]  # Set in each worker as it starts.


def simulate(
    target: str | Path,
    players: tuple[str, ...] = (),
    *,
    battles: int = 100,
    seed: int = 1,
    swap: bool = False,
    jobs: int | None = None,
    rules: str | None = None,
    size: int | None = None,
) -> Report:
    """Unless `jobs` is 1, a script must call this under `if __name__ == "__main__":`."""
    match = Match(prepare(target, rules, size).setup, players, battles, seed, swap)
    tally = Tally(match)
    with closing(bouts(match, jobs)) as played:
        for bout in played:
            tally.add(bout)
    return tally.report()


def bouts(match: Match, jobs: int | None = None) -> Generator[Bout]:
    return shared_out(fight, match, match.battles, jobs)


def shared_out(play: _Play[M, R], match: M, count: int, jobs: int | None) -> Generator[R]:
    """Every core is used unless `jobs` says otherwise. Closing the generator stops the rest."""
    if jobs is not None and jobs < 1:
        raise BadInput(f"Ask for at least 1 job, not {jobs}.")
    jobs = min(jobs or _cores(), count, MOST_JOBS)
    if jobs == 1:
        return (play(match, number, lambda: False) for number in range(count))
    return _in_parallel(play, match, count, jobs)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_parallel(play: _Play[M, R], match: M, total: int, jobs: int) -> Generator[R]:
    context = multiprocessing.get_context("spawn")
    stop, packed, numbers = context.Event(), pickle.dumps(match), iter(range(total))
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (stop,))
    queue: deque[Future[R]] = deque()

    def hand_out(count: int) -> None:
        queue.extend(pool.submit(_play, play, packed, n) for n in islice(numbers, count))

    try:
        with _deaf_to_interrupts():
            hand_out(jobs * _QUEUED_A_JOB)
        while queue:
            yield queue.popleft().result()
            hand_out(1)
    except BrokenProcessPool:
        raise HalfsecondError(
            "A process that was playing battles has died. Memory may be short: use fewer jobs. "
            'In a script, simulate under `if __name__ == "__main__":`.'
        ) from None
    finally:
        with _deaf_to_interrupts():
            stop.set()
            pool.shutdown(cancel_futures=True)


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A process started meanwhile stays deaf, so Ctrl-C cannot catch it half imported."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _start_worker(stop: Event) -> None:
    global _stopped
    _stopped = stop.is_set
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(play: _Play[Any, R], packed: bytes, number: int) -> R:
    return play(_unpacked(packed), number, _stopped)


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> Any:
    """One board for all of a worker's battles, since searches are cached against it."""
    return pickle.loads(packed)
