"""What a host and a guest put up with. docs/network.md states each of these."""

from collections.abc import Callable

GUEST_MESSAGE_BYTES = 16_000
HOST_MESSAGE_BYTES = 20_000_000
LONGEST_CHAT = 200
CHAT_LINES_KEPT = 100
UNSEATED_LINKS = 100
BACKLOG_MESSAGES = 20_000

HELLO_SECONDS = 10.0
PING_SECONDS = 10.0
"""Between pings, and the time in which one must be answered."""
STALLED_SECONDS = 20.0
WRONG_KEY_SECONDS = 1.0
LOBBY_SEAT_SECONDS = 30.0
CONSENT_SECONDS = 30.0
FAREWELL_SECONDS = 5.0
BOT_RETRY_SECONDS = 300.0

# Each is the most at once, and then the most a second.
MESSAGES = 500, 50.0
REMARKS = 10, 1.0
WRONG_KEYS = 10, 1.0


class Allowance:
    """A token bucket."""

    def __init__(self, limit: tuple[int, float], clock: Callable[[], float]) -> None:
        (self._most, self._rate), self._clock = limit, clock
        self._left, self._at = float(self._most), clock()

    @property
    def spent(self) -> bool:
        now = self._clock()
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._rate), now
        return self._left < 1

    def take(self) -> bool:
        if allowed := not self.spent:
            self._left -= 1
        return allowed
