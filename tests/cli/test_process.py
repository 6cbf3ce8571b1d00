"""What shows only in a process of its own."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from game.data import MAPS

COMMAND = (sys.executable, "-m", "game")
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Uses Linux's signals and locales")


def run(*arguments, without=(), **settings):
    environment = {k: v for k, v in os.environ.items() if k not in without} | settings
    return subprocess.run([*COMMAND, *arguments], env=environment, capture_output=True, timeout=60)


def test_with_no_display_it_says_so_once():
    done = run(without=("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"))
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (2, b"", 1)
    assert b"simulate" in done.stderr and b"render" in done.stderr


def test_an_ascii_locale_and_a_name_that_is_not_text(duel):
    path = duel(os.fsdecode(b"caf\xe9 *.toml"), title="戦い")
    done = run("check", path, **ASCII)
    assert (done.returncode, done.stderr) == (0, b"")
    assert rb"\u6226\u3044" in done.stdout


def test_an_ascii_locale_finds_a_map_whose_name_has_an_accent():
    shutil.copy(MAPS / "starter.tmx", os.fsdecode("forêt.tmx".encode()))
    text = 'title = "x"\nmap = "forêt.tmx"\nsides = [{ figures = [{}] }, { figures = [{}] }]'
    Path("mine.toml").write_text(text, encoding="utf-8")
    done = run("check", "mine.toml", **ASCII)
    assert (done.returncode, done.stderr) == (0, b"")


def test_an_ascii_locale_spells_out_the_accents_of_a_path():
    home = os.fsdecode("/été".encode())
    listed = run("list", "--json", HALFSECOND_HOME=home, **ASCII)
    assert json.loads(listed.stdout)["home"] == "/été"
    assert run("check", f"{home}.toml", **ASCII).stderr.startswith(rb"/\xe9t\xe9.toml: ")


def test_launching_imports_nothing_heavy():
    code = "import sys, game.cli; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pygame", "scipy", "pytmx", "game.simulation"} & set(modules)


def test_ctrl_c_prints_what_it_has(duel):
    options = "--players charger,random --battles 999999 --jobs 2 --json --log log.jsonl"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command, log = [*COMMAND, "simulate", duel(), *options.split()], Path("log.jsonl")
    # A background job, as a test run may be, hands its children a SIGINT that is ignored.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    process = subprocess.Popen(command, start_new_session=True, preexec_fn=listen, **pipes)
    try:
        while process.poll() is None and not (log.exists() and log.stat().st_size):
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=30)
    finally:
        process.kill()
    report = json.loads(out)
    assert (process.returncode, err, report["interrupted"]) == (130, b"", True)
    assert report["battles"] == log.read_bytes().count(b'"event":"ended"') > 0
