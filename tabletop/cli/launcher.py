"""Lets the player see what a command prints, when the program starts with no terminal."""

import io
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from pathlib import Path

_MOST_LINES = 12


def run(main: Callable[[], int]) -> int | str:
    """Return the exit status of `main`. Errors that nobody would see go in a message box."""
    has_arguments, frozen = len(sys.argv) > 1, getattr(sys, "frozen", False)
    if sys.platform == "win32" and frozen and has_arguments:
        _join_console()
    sys.stdout = sys.stdout or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    # A file manager passes no arguments. On Windows it gives no streams either.
    if sys.stderr and (has_arguments or not frozen or sys.stderr.isatty()):
        return main()
    with redirect_stderr(io.StringIO()) as errors:
        try:
            status: int | str = main()
        except SystemExit as ended:
            status = ended.code or 0
    if sys.stderr:
        sys.stderr.write(errors.getvalue())
    if status and errors.getvalue():
        _show_error("\n".join(errors.getvalue().splitlines()[-_MOST_LINES:]))
    return status


def _show_error(message: str) -> None:
    if sys.platform == "win32":
        # SDL's box needs its video driver, which may be what failed.
        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, "Tabletop", error_icon)
    else:
        import pygame

        # With no display there is nowhere to show it.
        with suppress(pygame.error):
            pygame.display.message_box("Tabletop", message, "error")


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    def _join_console() -> None:
        """Send each stream that is not redirected to the console that ran the executable."""
        # This process's parent is the one that unpacked it. The shell is the parent of that.
        if ctypes.windll.kernel32.AttachConsole(_parent_of(os.getppid())):
            console = Path("CONOUT$").open("w", encoding="utf-8", errors="replace", buffering=1)  # noqa: SIM115
            sys.stdout, sys.stderr = sys.stdout or console, sys.stderr or console

    def _parent_of(process_id: int) -> wintypes.DWORD:
        kernel32, ntdll = ctypes.windll.kernel32, ctypes.windll.ntdll
        query_limited_information = 0x1000
        process = wintypes.HANDLE(kernel32.OpenProcess(query_limited_information, 0, process_id))
        # PROCESS_BASIC_INFORMATION is six words, and the last is the parent's id.
        information = (ctypes.c_size_t * 6)()
        ntdll.NtQueryInformationProcess(process, 0, information, ctypes.sizeof(information), None)
        kernel32.CloseHandle(process)
        return wintypes.DWORD(information[-1])
