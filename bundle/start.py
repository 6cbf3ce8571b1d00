"""The download's program. After a double click there is no terminal, so errors go in a box."""

import io
import multiprocessing
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout

_MOST_LINES = 20


def start() -> None:
    multiprocessing.freeze_support()  # A worker is this program again, and goes no further.
    if sys.stderr is None or not (sys.argv[1:] or sys.stderr.isatty()):
        without_a_terminal(_play)
    else:
        _play()


def without_a_terminal(run: Callable[[], object]) -> None:
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as complaints:
        try:
            run()
            return
        except SystemExit as stop:
            status = stop.code
        except Exception:
            traceback.print_exc()
            status = 1
    if status:
        _show("\n".join(complaints.getvalue().splitlines()[-_MOST_LINES:]))
    sys.exit(status)


def _play() -> None:
    from game.cli import main  # Imported late, so that a broken folder is reported too.

    main()


def _show(message: str) -> None:
    import pygame

    try:
        pygame.display.message_box("Halfsecond has stopped", message, message_type="error")
    except pygame.error:  # There is no display either.
        print(message, file=sys.stderr)


if __name__ == "__main__":
    start()
