"""`python -m bundle` builds the download for the system that it runs on, into `dist/`."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import PyInstaller.__main__

from bundle.contents import COMMAND, FOLDER, HERE, ROOT

# Between them, these load whatever the game imports late or by name.
_TRIALS = (
    "list",
    "check airlock",
    "simulate crossroads --battles 2 --jobs 2 --players charger,charger --plot chart.png",
    "render farmhouse -o farmhouse.png",
    "generate farmland -o farm.tmx",
)


def main() -> None:
    folder = ROOT / "dist" / FOLDER
    with tempfile.TemporaryDirectory() as work:
        places = "--distpath", str(folder.parent), "--workpath", work
        PyInstaller.__main__.run([str(HERE / "halfsecond.spec"), *places, "-y", "--log-level=WARN"])
        shutil.move(Path(work, "halfsecond", "licences"), folder)
        shutil.copy(HERE / "README.txt", folder)
        _try_out(folder / COMMAND, Path(work))
    name = f"halfsecond-{version('halfsecond')}-{platform.system()}-{platform.machine()}".lower()
    archive = Path(shutil.make_archive(str(folder.with_name(name)), "zip", folder.parent, FOLDER))
    size = sum(each.stat().st_size for each in folder.rglob("*") if each.is_file())
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB, and {size / 1e6:.0f} MB unpacked")


def _try_out(program: Path, work: Path) -> None:
    """A module that has been left out would otherwise be found by a player."""
    environment = os.environ | {"HALFSECOND_HOME": str(work / "home")}
    for trial in _TRIALS:
        done = subprocess.run(
            [program, *trial.split()], cwd=work, env=environment, capture_output=True, check=False
        )
        if done.returncode:
            sys.exit(f"`{COMMAND} {trial}` failed:\n{done.stderr.decode(errors='replace')}")


if __name__ == "__main__":
    main()
