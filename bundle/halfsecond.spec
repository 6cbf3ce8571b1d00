# PyInstaller runs this file, and supplies the names that it does not import.
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from bundle import contents
from bundle.licences import write_licences

found = Analysis(
    [str(contents.HERE / "start.py")],
    pathex=[str(contents.ROOT)],
    hiddenimports=contents.modules(),
    excludes=contents.UNUSED_MODULES,
    datas=[
        *contents.data(),
        *collect_data_files("font_source_sans_pro"),
        *collect_data_files("fonticon_mdi7"),
        *copy_metadata("halfsecond"),  # The rulesets' entry points.
        *copy_metadata("pygame-ce"),  # Its version, for the report of an error.
    ],
)
files = [each for each in found.binaries + found.datas if contents.is_wanted(each[0], each[2])]
write_licences(
    Path(workpath, "licences"),
    [name for name, _, kind in found.pure + files if kind.startswith(("PYMODULE", "EXTENSION"))],
    [name for name, _, kind in files if kind == "BINARY"],
)

archive, icon = PYZ(found.pure), Path(workpath, "halfsecond.ico")
contents.write_icon(icon)
programs = [
    EXE(
        archive,
        found.scripts,
        name=name,
        console=name == contents.COMMAND,
        icon=str(icon) if contents.WINDOWED else None,
        exclude_binaries=True,
    )
    for name in filter(None, (contents.WINDOWED, contents.COMMAND))
]
COLLECT(*programs, files, name=contents.FOLDER)
