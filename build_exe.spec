# Builds the single-file executable: python run.py exe

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
from tools.executable import licences, resources, trimming

WORK = Path(workpath)
WINDOWS = sys.platform == "win32"
FONTS = ["fontpkg_atkinson_hyperlegible", "fontpkg_press_start_2p"]

analysis = Analysis(
    ["tabletop/__main__.py"],
    pathex=[SPECPATH],
    datas=[
        ("assets", "tabletop/assets"),
        ("carddata", "tabletop/carddata"),
        ("docs/*.md", "tabletop/docs"),
        *(file for font in FONTS for file in collect_data_files(font, includes=["**/*.ttf"])),
    ],
    # Games and screens are imported by name, which the analysis cannot see.
    hiddenimports=collect_submodules("tabletop"),
    excludes=trimming.UNUSED_MODULES,
)
binaries = analysis.binaries
if sys.platform == "linux":
    binaries = trimming.for_linux(binaries, WORK / "stripped")
notices = licences.write(WORK / "licences.txt", analysis.pure, binaries)

EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    binaries,
    analysis.datas,
    [("tabletop/docs/licences.txt", str(notices), "DATA")],
    name="tabletop",
    # Only on Windows does a single file hold an icon and a version, or open a console.
    console=not WINDOWS,
    icon=str(resources.write_icon(WORK / "tabletop.ico")) if WINDOWS else None,
    version=resources.version_resource() if WINDOWS else None,
)
