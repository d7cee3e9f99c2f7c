"""A guest's link, as the host sees it."""

from collections.abc import Callable
from itertools import count

from tabletop.net import limits
from tabletop.net.limits import Allowance
from tabletop.net.protocol import Message


class Peer:
    def __init__(
        self,
        write: Callable[[str], object],
        close: Callable[[int, str], object],
        clock: Callable[[], float],
    ) -> None:
        """`close` takes a close code and the reason in words, and follows all that was written."""
        self._write, self._close, self._numbers = write, close, count(1)
        self.closed = False
        self.seat: int | None = None
        self.wants_table = False
        self.messages = Allowance(limits.MESSAGES, clock)
        self.remarks = Allowance(limits.REMARKS, clock)

    def send(self, message: Message) -> None:
        if not self.closed:
            # Each view is a patch on the last, so a window must notice a repeat or a gap.
            self._write(message.text(n=next(self._numbers)) if self.wants_table else message.text())

    def close(self, code: int, reason: str) -> None:
        if not self.closed:
            self.closed = True
            self._close(code, reason)
