# Builds the single-file executable: python run.py exe

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

FONTS = ["fontpkg_atkinson_hyperlegible", "fontpkg_press_start_2p"]

analysis = Analysis(
    ["tabletop/__main__.py"],
    pathex=[SPECPATH],
    datas=[
        ("assets", "tabletop/assets"),
        ("carddata", "tabletop/carddata"),
        ("docs/*.md", "tabletop/docs"),
        *(file for font in FONTS for file in collect_data_files(font)),
    ],
    # Games and screens are imported by name, which the analysis cannot see.
    hiddenimports=collect_submodules("tabletop"),
    excludes=["hypothesis", "mypy", "pytest", "rich", "setuptools", "tkinter"],
)

EXE(PYZ(analysis.pure), analysis.scripts, analysis.binaries, analysis.datas, name="tabletop")
