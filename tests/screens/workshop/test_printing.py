import re
import zlib

import pygame

from tabletop.cli import main
from tests.screens.workshop.steps import PIT, workshop


def test_the_sheet_has_every_copy_at_real_size_on_a_page_that_fits(app, custom, home, tmp_path):
    custom.write_text(PIT)
    workshop(app)
    app.press(pygame.K_p)
    app.wait()
    assert app.shows("10 cards on 2 pages")
    pdf = (home / "print/boss-monster-cards.pdf").read_bytes()
    for number, offset in enumerate(re.findall(rb"(\d{10}) 00000 n", pdf), 1):
        assert pdf[int(offset) :].startswith(b"%d 0 obj" % number)
    width, height = map(float, re.search(rb"MediaBox \[0 0 (\S+) (\S+)]", pdf).groups())
    assert (round(width / 72 * 25.4), height / 72) == (210, 11)
    streams = map(zlib.decompress, re.findall(rb">>\nstream\n(.*?)\nendstream", pdf, re.DOTALL))
    pages = [stream for stream in streams if stream.startswith(b"%.6f 0 0" % (72 / 25.4))]
    assert [page.count(b"q 63 0 0 88 ") for page in pages] == [9, 1]
    assert main(["print", "boss-monster", str(tmp_path / "sheet.pdf")]) == 0
    assert (tmp_path / "sheet.pdf").read_bytes() == pdf


def test_printing_needs_cards_and_spares_other_files(custom, tmp_path, capsys):
    assert main(["print", "slime", str(tmp_path / "sheet.pdf")]) == 1
    custom.write_text(PIT)
    assert main(["print", "boss-monster", str(custom)]) == 1
    assert custom.read_text() == PIT
    assert "no new or changed" in capsys.readouterr().err
