import io
import runpy
import sys

import pygame
import pytest

from tabletop.cli import launcher


@pytest.fixture
def boxes(monkeypatch):
    """The text of each message box that is shown."""
    shown = []
    monkeypatch.setattr(launcher, "_show_error", shown.append)
    return shown


@pytest.fixture
def start_with_no_streams(monkeypatch):
    """Start as Windows starts the executable from a shortcut. Returns the exit status."""

    def start(command):
        monkeypatch.setattr(sys, "argv", ["tabletop", *command.split()])
        monkeypatch.setattr(sys, "stdout", None)
        monkeypatch.setattr(sys, "stderr", None)
        with pytest.raises(SystemExit) as ended:
            runpy.run_module("tabletop", run_name="__main__")
        sys.stdout.close()
        return ended.value.code

    return start


@pytest.mark.parametrize("command", ["simulate slime --seats easy,easy,easy --games 2", "--help"])
def test_a_command_that_succeeds_shows_no_box(start_with_no_streams, boxes, command):
    assert start_with_no_streams(command) == 0
    assert boxes == []


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [("nonsense", 2, "nonsense"), ("play chess", 1, "chess"), ("", 1, "no memory")],
)
def test_a_failure_is_shown_in_a_box(
    start_with_no_streams, boxes, monkeypatch, command, status, cause
):
    def fail():
        raise pygame.error("no memory")

    monkeypatch.setattr(pygame.display, "init", fail)
    assert start_with_no_streams(command) == status
    (box,) = boxes
    assert cause in box


def fail_at_length():
    print(*range(100), "the cause", sep="\n", file=sys.stderr)
    return 1


@pytest.mark.parametrize(
    ("frozen", "arguments", "terminal", "box"),
    [
        (True, [], False, True),
        (True, [], True, False),
        (True, ["check"], False, False),
        (False, [], False, False),
    ],
)
def test_with_streams_only_a_double_click_gets_a_box(
    boxes, monkeypatch, frozen, arguments, terminal, box
):
    errors = io.StringIO()
    errors.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", errors)
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setattr(sys, "argv", ["tabletop", *arguments])
    assert launcher.run(fail_at_length) == 1
    assert errors.getvalue().count("\n") == 101
    assert [text.splitlines() for text in boxes] == [[*map(str, range(89, 100)), "the cause"]] * box
