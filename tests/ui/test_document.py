import pytest

from tabletop.core.paths import DOCS
from tabletop.ui.document import Document


@pytest.mark.parametrize("page", sorted(path.stem for path in DOCS.glob("*.md")))
def test_every_page_of_the_manual_can_be_read_in_the_app(app, page):
    app.app.push(Document(app.app, page))
    app.frame()
    assert len(app.texts) > 30
    assert app.overlaps() == []
    assert not app.shows("**")
