import weakref

from tabletop.screens.match.hosting import start
from tabletop.ui import garbage
from tabletop.ui.garbage import collect_and_freeze
from tests.matches import dealt


def test_a_new_table_frees_one_that_was_left(app, monkeypatch):
    monkeypatch.setattr(garbage, "collect_and_freeze", collect_and_freeze)
    tables = []
    for _ in range(2):
        start(app.app, dealt("slime", "you,easy,easy"))
        app.frame()
        tables.append(weakref.ref(app.app.top))
        app.app.go_home()
        app.frame()
    assert tables[0]() is None
