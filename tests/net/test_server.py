"""The limits and faults that take a real socket."""

import socket
import time
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from tabletop.core.errors import BadInput
from tabletop.games import game_named
from tabletop.net import limits, protocol
from tabletop.net.link import join
from tabletop.net.server import listen
from tabletop.storage.saves import Save
from tests.net.served import PATIENCE, connected, hear, say, served, until


def raw_link(server):
    link = socket.socket()
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    link.settimeout(PATIENCE)
    link.connect(("127.0.0.1", server.host.hosting.port))
    return link


def deaf_guest(server):
    """It takes a seat, and then reads nothing and answers no ping."""
    link, hello = raw_link(server), Frame(Opcode.TEXT, b'{"type": "hello", "protocol": 1}')
    link.sendall(
        f"GET /{server.host.hosting.key} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        + hello.serialize(mask=True)
    )
    until(lambda: 0 in server.host.holders)
    return link


def close_code(link):
    with pytest.raises(ConnectionClosed) as closed:
        hear(link, "nothing")
    return closed.value.rcvd.code


def is_dropped(link):
    with suppress(ConnectionError):
        return link.recv(1) == b""
    return True


def test_wrong_keys_are_refused_and_then_slowed(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_KEYS", (2, 0))
    monkeypatch.setattr(limits, "WRONG_KEY_SECONDS", 0.1)
    with served() as server:
        for _ in range(3):
            began = time.monotonic()
            with pytest.raises(InvalidStatus, match="403"), connected(server.invites[0] + "x"):
                pass
        assert time.monotonic() - began > 0.09
        with connected(server.invites[0].upper().replace("WS:", "ws:")) as link:
            say(link, type="hello", protocol=1)
            assert hear(link, "welcome")["seat"] == 0


def test_a_link_with_no_handshake_is_dropped(monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    with served() as server, raw_link(server) as link:
        assert is_dropped(link)


def test_a_link_with_no_hello_is_dropped(monkeypatch):
    with served() as server, connected(server.invites[0]):
        monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
        with connected(server.invites[0]) as link:
            assert close_code(link) == protocol.OVER_A_LIMIT


def test_strangers_cannot_keep_a_guest_out(monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 2 * PATIENCE)
    with served() as server, ExitStack() as stack:
        links = [stack.enter_context(raw_link(server)) for _ in range(limits.UNSEATED_LINKS)]
        with connected(server.invites[0]) as link:
            say(link, type="hello", protocol=1)
            assert hear(link, "welcome")["seat"] == 0
        assert is_dropped(links[0])


def test_a_long_message_closes_the_link():
    with served() as server, connected(server.invites[0]) as link:
        link.send(" " * limits.GUEST_MESSAGE_BYTES)
        assert hear(link, "error")["reason"] == "malformed"
        link.send(" " * (limits.GUEST_MESSAGE_BYTES + 1))
        assert close_code(link) == 1009


def test_a_guest_who_goes_silent_is_noticed(monkeypatch):
    monkeypatch.setattr(limits, "PING_SECONDS", 0.05)
    with served() as server, deaf_guest(server):
        until(lambda: not server.host.holders[0].peer)


@pytest.mark.parametrize("limit", [{"STALLED_SECONDS": 0.05}, {"BACKLOG_MESSAGES": 50}], ids=str)
def test_a_guest_who_stops_reading_is_dropped(monkeypatch, limit):
    for name, value in ({"PING_SECONDS": 999, "STALLED_SECONDS": 999} | limit).items():
        monkeypatch.setattr(limits, name, value)
    with served() as server, deaf_guest(server):
        peer, long = server.host.holders[0].peer, protocol.Sync(view="x" * 200_000)
        server.call(lambda _: [peer.send(long) for _ in range(100)])
        until(lambda: not server.host.holders[0].peer)


def test_the_app_refuses_a_hosts_long_message(monkeypatch):
    monkeypatch.setattr(limits, "HOST_MESSAGE_BYTES", 50)
    monkeypatch.setattr("tabletop.net.link._FIRST_PAUSE", 0)
    with served() as server:
        link = join(server.invites[0], "Ada", game_named)
        until(lambda: link.failure)
    assert ("over the limit" in link.failure, link.guest.welcome) == (True, None)


def test_a_taken_port_is_explained():
    with listen("127.0.0.1", 0) as taken, pytest.raises(BadInput, match=r"in use.*--port"):
        listen(*taken.getsockname())


def test_a_wrong_invite_is_explained():
    with served() as server, socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        invite, deaf_port = server.invites[0], unused.getsockname()[1]
        for wrong, words in (
            (invite + "x", "does not know this invite's key"),
            (invite.replace("ws:", "wss:"), "does not speak TLS"),
            (f"ws://127.0.0.1:{deaf_port}/key", "No table answers at 127.0.0.1"),
        ):
            link = join(wrong, "Ada", game_named)
            until(lambda link=link: link.failure)
            assert words in link.failure


def test_the_app_rejoins_a_host_that_resumes_and_a_new_run_takes_the_seat_back():
    with served(saving=True) as server:
        link = join(server.invites[0], "Ada", game_named)
        until(lambda: link.guest.welcome)
    save, first = Save.open(server.host.save.path, game_named), link.guest.welcome
    with served(save, server.host.hosting.port) as server:
        until(lambda: link.guest.welcome is not first)
        assert link.guest.welcome == first
        link.close()
        until(lambda: not server.host.holders[0].peer)
        again = join(server.invites[0], "Ada", game_named)
        until(lambda: again.guest.welcome)
        again.close()
        assert again.guest.welcome.seat == 0


def test_a_bot_gives_up_on_a_host_that_stays_away():
    with served() as server:
        link = join(server.invites[0], "Ada", game_named, patience=0.05)
        until(lambda: link.guest.welcome)
    until(lambda: link.failure)
    assert "The host is lost" in link.failure
