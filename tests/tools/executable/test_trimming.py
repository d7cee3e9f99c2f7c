import re
from pathlib import Path

import tabletop
from tools.executable import trimming


def test_pygames_default_font_is_left_out():
    font, icon = (("pygame/" + name, name, "DATA") for name in ("freesansbold.ttf", "icon.bmp"))
    assert trimming.used_data([font, icon]) == [icon]


def test_nothing_asks_for_pygames_default_font():
    asks = re.compile(r"\bSysFont\(|\bFont\((None|\)|size=)|get_default_font")
    sources = Path(tabletop.__file__).parent.rglob("*.py")
    assert [file.name for file in sources if asks.search(file.read_text("utf-8"))] == []
