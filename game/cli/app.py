"""Runs a command, and turns whatever was wrong with its input into one message."""

import sys
from collections.abc import Sequence

import typer

from game.cli.play import play
from game.errors import HalfsecondError

BAD_INPUT = 2

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (play,):
    app.command()(command)


@app.callback(invoke_without_command=True)
def title(context: typer.Context) -> None:
    """Halfsecond, a tactical grid game. With no command, it opens the title screen."""
    if context.invoked_subcommand is None:
        from game.ui.app import run_title

        run_title()


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        app(arguments, prog_name="halfsecond")
    except HalfsecondError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_INPUT)
