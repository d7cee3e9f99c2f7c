import pytest
from PIL import Image

from tools.executable import resources


@pytest.mark.parametrize(("name", "size"), [("tabletop.ico", 256), ("tabletop.icns", 1024)])
def test_the_icon_is_large_and_sharp(tmp_path, name, size):
    with Image.open(resources.write_icon(tmp_path / name)) as icon:
        assert icon.size == (size, size)
        assert len(icon.info["sizes"]) >= 7
        assert 3 < len(icon.convert("RGBA").getcolors(size * size)) < 32
