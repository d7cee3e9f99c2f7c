# Builds the executable: python run.py exe

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, SPECPATH)
from tabletop import __version__
from tools.executable import licences, resources, trimming

WORK = Path(workpath)

analysis = Analysis(
    ["tabletop/__main__.py"],
    pathex=[SPECPATH],
    datas=[
        ("assets", "tabletop/assets"),
        ("carddata", "tabletop/carddata"),
        ("docs/*.md", "tabletop/docs"),
        *resources.font_files().items(),
    ],
    # Games and screens are imported by name, which the analysis cannot see.
    hiddenimports=collect_submodules("tabletop"),
    excludes=trimming.UNUSED_MODULES,
)
binaries, datas = analysis.binaries, trimming.used_data(analysis.datas)
if sys.platform == "linux":
    binaries = trimming.for_linux(binaries, WORK / "stripped")
notices = licences.write(
    WORK / "licences.txt", [*analysis.scripts, *analysis.pure, *binaries, *datas]
)
code = PYZ(analysis.pure), analysis.scripts
files = binaries, datas, [("tabletop/docs/licences.txt", str(notices), "DATA")]

if sys.platform == "darwin":
    # An .app is a folder already, so its files need no packing into one.
    program = EXE(*code, name="tabletop", console=False, exclude_binaries=True)
    BUNDLE(
        COLLECT(program, *files, name="tabletop"),
        name="Tabletop.app",
        icon=str(resources.write_icon(WORK / "tabletop.icns")),
        version=__version__,
    )
elif sys.platform == "win32":
    EXE(
        *code,
        *files,
        name="tabletop",
        console=False,
        icon=str(resources.write_icon(WORK / "tabletop.ico")),
        version=resources.version_resource(),
    )
else:
    EXE(*code, *files, name="tabletop")
