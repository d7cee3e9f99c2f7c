"""Who holds each person's seat at a hosted table."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count

from tabletop.core.match import YOU, Seat, people_in
from tabletop.net import limits
from tabletop.net.peer import Peer
from tabletop.net.protocol import FINAL, Hello, Refusal
from tabletop.storage.files import LONGEST_NAME

GUEST = "Guest"


@dataclass(eq=False)
class Holder:
    token: str
    name: str
    peer: Peer | None = None
    left_at: float = 0
    stand_in: bool = False
    """A bot moves for them until they return."""


class Holders(dict[int, Holder]):
    """By seat."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock

    @property
    def peers(self) -> Iterator[Peer]:
        return (holder.peer for holder in self.values() if holder.peer)

    def admit(self, peer: Peer, hello: Hello, free: Sequence[int]) -> int:
        """Give `peer` its own seat, or else the first of `free`. Raises `Refusal`."""
        seat = self._holding([hello.token or "", hello.offer or ""])
        if seat is None and hello.token:
            raise Refusal("full", "That seat is no longer yours. Join again as a new guest.")
        if seat is None and (seat := self._holding(hello.earlier, only_away=True)) is not None:
            self[seat].token = hello.offer or self[seat].token
        if seat is None and not free:
            advice = "Ask the host to make room."
            if self._holding(hello.earlier) is not None:
                advice = "If yours is held by a run that has ended, try again in half a minute."
            raise Refusal("full", f"Every seat at this table is taken. {advice}")
        if seat is None:
            seat = self.add(free[0], hello.name, hello.offer)
        holder = self[seat]
        if holder.peer:
            holder.peer.seat = None
            holder.peer.close(FINAL, "Your seat was taken back from another connection.")
        holder.peer, holder.stand_in = peer, False
        peer.seat, peer.wants_table = seat, hello.table
        return seat

    def add(self, seat: int, name: str, token: str | None = None) -> int:
        self[seat] = Holder(token or secrets.token_hex(16), "", left_at=self._clock())
        self.rename(seat, name)
        return seat

    def rename(self, seat: int, name: str) -> None:
        name, taken = name or GUEST, {YOU, *(self[other].name for other in self.keys() - {seat})}
        numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in count(2))
        self[seat].name = next(each for each in chain([name], numbered) if each not in taken)

    def leave(self, peer: Peer) -> None:
        if peer.seat is not None:
            self[peer.seat].peer, self[peer.seat].left_at = None, self._clock()
            peer.seat = None

    def remove(self, seat: int, reason: str) -> None:
        if (holder := self.pop(seat, None)) and holder.peer:
            holder.peer.seat = None
            holder.peer.close(FINAL, reason)

    def long_gone(self) -> list[int]:
        since = self._clock() - limits.LOBBY_SEAT_SECONDS
        return [seat for seat, holder in self.items() if not holder.peer and holder.left_at < since]

    def fit_to(self, seats: Sequence[Seat]) -> None:
        """Move those whose seats have gone to the free ones, while there are any."""
        people = people_in(seats)
        for seat in sorted(self.keys() - people):
            if free := [each for each in people if each not in self]:
                holder = self[free[0]] = self.pop(seat)
                if holder.peer:
                    holder.peer.seat = free[0]
            else:
                self.remove(seat, "The host has made the table smaller, and has no seat for you.")

    def _holding(self, tokens: Sequence[str], *, only_away: bool = False) -> int | None:
        for seat, holder in self.items():
            own = holder.token.encode()
            fits = any(
                secrets.compare_digest(own, token.encode(errors="replace")) for token in tokens
            )
            if fits and not (only_away and holder.peer):
                return seat
        return None
