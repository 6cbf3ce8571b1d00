"""Runs a command, and turns whatever was wrong with its input into one message."""

import io
import os
import sys
from collections.abc import Sequence

import typer

from game.cli.bench import bench
from game.cli.campaign import campaign
from game.cli.check import check
from game.cli.conformance import conformance
from game.cli.generate import generate
from game.cli.host import host
from game.cli.join import join
from game.cli.lab import lab
from game.cli.listing import listing
from game.cli.output import complain
from game.cli.pack import pack
from game.cli.play import play
from game.cli.referee import referee
from game.cli.render import render
from game.cli.replay import replay
from game.cli.simulate import simulate
from game.content.text_file import noting_inputs
from game.errors import HalfsecondError

BAD_INPUT = 2

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("play")(play)
app.command("campaign")(campaign)
app.command("lab")(lab)
app.command("referee")(referee)
app.command("host")(host)
app.command("join")(join)
app.command("replay")(replay)
app.command("simulate")(simulate)
app.command("render")(render)
app.command("generate")(generate)
app.command("check")(check)
app.command("pack")(pack)
app.command("list")(listing)
if not getattr(sys, "frozen", False):  # These two run Python, which the download does not have.
    app.command("bench")(bench)
    app.command("conformance")(conformance)


@app.callback(invoke_without_command=True)
def title(context: typer.Context) -> None:
    """Halfsecond, a tactical grid game. With no command, it opens the title screen."""
    if context.invoked_subcommand is None:
        from game.ui.launch import run_title

        run_title()


def main(arguments: Sequence[str] | None = None) -> None:
    _suit_the_system()
    try:
        # Windows shells leave `*` and `~` alone, and so do we: a file may have any name.
        with noting_inputs():
            status = app(
                arguments, prog_name="halfsecond", standalone_mode=False, windows_expand_args=False
            )
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        command = context.command_path if context else "halfsecond"
        complain(
            f"{error.format_message().rstrip('.')}. See `{command} --help`.".replace("?.", "?")
        )
        status = BAD_INPUT
    except HalfsecondError as error:
        complain(str(error))
        status = BAD_INPUT
    sys.exit(status or 0)


def _suit_the_system() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & os.environ.keys():
        # There is no Wayland here, and looking for it prints an error of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
