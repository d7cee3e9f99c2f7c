"""Puts a host on a WebSocket."""

import asyncio
import errno
import os
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.http11 import Request, Response

from tabletop.core.errors import BadInput
from tabletop.net import limits
from tabletop.net.host import Host
from tabletop.net.invite import EVERY_NETWORK, THIS_COMPUTER, addresses_for, invite_to
from tabletop.net.limits import Allowance
from tabletop.net.peer import Peer
from tabletop.net.protocol import FINAL, GOING_AWAY, OVER_A_LIMIT, QUIET


def listen(address: str, *ports: int) -> socket.socket:
    """On the first of `ports` that is free. Raises `BadInput`."""
    try:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return socket.create_server((address, ports[0]), family=family, backlog=128)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code not in (errno.EADDRINUSE, errno.EACCES):
            words = "Give --bind one of this machine's own addresses, or 0.0.0.0 for them all."
            raise BadInput(f"This machine cannot listen at {address}. {words}") from None
        if ports[1:]:
            return listen(address, *ports[1:])
        words = "Stop the program that has it, or choose another with --port; 0 picks a free one."
        raise BadInput(f"Port {ports[0]} cannot be used: {os.strerror(code)}. {words}") from None


class Server:
    def __init__(self, host: Host, listener: socket.socket) -> None:
        self.host, self._listener, hosting = host, listener, host.hosting
        hosting.address, hosting.port = listener.getsockname()[:2]
        addresses = addresses_for(hosting.address)
        self.invites = [invite_to(each, hosting.port, hosting.key) for each in addresses]
        own = {EVERY_NETWORK: THIS_COMPUTER, "::": "::1"}.get(hosting.address, hosting.address)
        self.own_invite = invite_to(own, hosting.port, hosting.key)
        host.store()
        self._loop = asyncio.new_event_loop()
        self._wake, self._stopping = asyncio.Event(), False
        self._wrong_keys = Allowance(limits.WRONG_KEYS, host.clock)
        self._unseated: dict[ServerConnection, None] = {}
        """Oldest first."""
        self._told: set[int | None] = set()
        """The seats whose links closed properly after the result."""
        self._failure: Exception | None = None

    def call(self, action: Callable[[Host], object]) -> None:
        """Have the server's thread do something to the host. Any thread may call it."""
        with suppress(RuntimeError):  # It has stopped.
            self._loop.call_soon_threadsafe(self._do, action)

    def stop(self) -> None:
        self.call(lambda _: setattr(self, "_stopping", True))

    def run(self) -> None:
        """Until `stop` or, if the host plays only one match, until its guests know the result."""
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._serve())
        finally:
            self._listener.close()
            self.host.close()

    def _do(self, action: Callable[[Host], object]) -> None:
        try:
            action(self.host)
        except Exception as error:
            self._failure = error
        self._wake.set()

    async def _serve(self) -> None:
        server = await serve(
            self._talk,
            sock=self._listener,
            process_request=self._check_key,
            create_connection=self._new_link,  # type: ignore[arg-type]
            extensions=[ServerPerMessageDeflateFactory()],
            open_timeout=limits.HELLO_SECONDS,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.PING_SECONDS,
            close_timeout=1,
            max_size=limits.GUEST_MESSAGE_BYTES,
            server_header=None,
            logger=QUIET,
        )
        try:
            await self._play()
        finally:
            for link in self._unseated:
                _abort(link)
            table = self.host.table
            # A window's lobby and its finished match are not resumed, so nobody need wait.
            for_good = self.host.options.rematch and (not table or table.over)
            server.close(code=FINAL if for_good else GOING_AWAY)
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), 1)

    async def _play(self) -> None:
        host, leave_at = self.host, None
        while not self._stopping:
            if self._failure:
                raise self._failure
            self._wake.clear()
            wait = host.update()
            if host.table and host.table.over and not host.options.rematch:
                leave_at = leave_at or host.clock() + limits.FAREWELL_SECONDS
                for peer in host.holders.peers:
                    peer.close(FINAL, "The match is over.")
                if self._told >= host.holders.keys() or host.clock() > leave_at:
                    return
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._wake.wait()

    def _new_link(self, *arguments: Any, **options: Any) -> ServerConnection:
        """Makes room by dropping the oldest stranger, so that none can keep a guest out."""
        link = ServerConnection(*arguments, **options)
        self._unseated[link] = None
        if len(self._unseated) > limits.UNSEATED_LINKS:
            del self._unseated[oldest := next(iter(self._unseated))]
            self._loop.call_soon(_abort, oldest)
        return link

    async def _check_key(self, link: ServerConnection, request: Request) -> Response | None:
        given = request.path.partition("?")[0].rstrip("/").rpartition("/")[2].lower()
        right = secrets.compare_digest(
            given.encode(errors="replace"), self.host.hosting.key.encode()
        )
        # The right key waits too, or a quick answer would give it away.
        if self._wrong_keys.spent if right else not self._wrong_keys.take():
            await asyncio.sleep(limits.WRONG_KEY_SECONDS)
        return None if right else link.respond(HTTPStatus.FORBIDDEN, "That is not the key.\n")

    async def _talk(self, link: ServerConnection) -> None:
        outbox: asyncio.Queue[str | tuple[int, str]] = asyncio.Queue()

        def write(item: str | tuple[int, str]) -> None:
            outbox.put_nowait(item)
            if outbox.qsize() > limits.BACKLOG_MESSAGES:
                _abort(link)

        def close_if_silent() -> None:
            if peer.seat is None:
                peer.close(OVER_A_LIMIT, 'No "hello" took a seat in time.')

        peer = Peer(write, lambda *why: write(why), self.host.clock)
        writer = asyncio.create_task(_write_all(link, outbox))
        timer = self._loop.call_later(limits.HELLO_SECONDS, close_if_silent)
        try:
            with suppress(ConnectionClosed):
                async for text in link:
                    self._do(lambda host, text=text: host.receive(peer, text))  # type: ignore[misc]
                    if peer.seat is not None:
                        self._unseated.pop(link, None)
                    await asyncio.sleep(0)
                if self.host.table and self.host.table.over:
                    self._told.add(peer.seat)
        finally:
            timer.cancel()
            writer.cancel()
            self._unseated.pop(link, None)
            self._do(lambda host: host.leave(peer))


async def _write_all(link: ServerConnection, outbox: asyncio.Queue[str | tuple[int, str]]) -> None:
    with suppress(ConnectionClosed, TimeoutError):
        while True:
            item = await outbox.get()
            async with asyncio.timeout(limits.STALLED_SECONDS):
                await (link.send(item) if isinstance(item, str) else link.close(*item))
    _abort(link)


def _abort(link: ServerConnection) -> None:
    if transport := getattr(link, "transport", None):
        transport.abort()
