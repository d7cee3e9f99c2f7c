"""Keeps a guest connected to its host, in a thread of its own."""

import math
import socket
import ssl
import threading
from contextlib import suppress
from time import monotonic

from websockets.exceptions import ConnectionClosed, InvalidStatus, InvalidURI, WebSocketException
from websockets.frames import Close, CloseCode
from websockets.sync.client import ClientConnection, connect

from tabletop.core.errors import BadInput
from tabletop.core.log import write_log
from tabletop.net import limits, protocol
from tabletop.net.guest import Guest, OutOfStep
from tabletop.net.invite import read_invite
from tabletop.storage import tokens
from tabletop.storage.saves import GameNamed

_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 2.0
_TRIES_FOR_A_SEAT = 8


class Link:
    def __init__(self, invite: str, guest: Guest, patience: float = math.inf) -> None:
        """`patience` is how many seconds a dropped link is tried again. Raises `BadInput`."""
        self.invite, self._address = read_invite(invite)
        self.guest, self._patience = guest, patience
        self.failure: str | None = None
        """Why it has ended for good, if it has."""
        self.host_left = False
        """The host closed the table on purpose, and may yet carry on from its save."""
        self.news = threading.Event()
        """Set whenever anything has changed."""
        self._socket: ClientConnection | None = None
        self._closing, self._reached = threading.Event(), False
        self._thread = threading.Thread(target=self._run, daemon=True)
        guest.send = self._send
        self._thread.start()

    @property
    def connected(self) -> bool:
        return self._socket is not None

    def close(self, wait: float = 0.2) -> None:
        self._closing.set()
        if link := self._socket:
            threading.Thread(target=link.close, daemon=True).start()
            self._thread.join(wait)

    def _send(self, message: protocol.Message) -> None:
        """A move that is lost with its link is asked for again on the next."""
        if link := self._socket:
            with suppress(ConnectionClosed):
                link.send(message.text())

    def _run(self) -> None:
        try:
            self._stay_connected()
        except BadInput as error:
            self.failure = str(error)
        except Exception as error:
            self.failure = write_log(error)
        self.news.set()

    def _stay_connected(self) -> None:
        tries, since = 0, monotonic()
        while not self._closing.is_set():
            began, welcome = monotonic(), self.guest.welcome
            try:
                self._talk()
            except (OSError, WebSocketException, OutOfStep, UnicodeError) as error:
                self._give_up_on(error, tries)
                # A host whose every link goes wrong at once must not be tried for ever.
                sound = not isinstance(error, OutOfStep) or monotonic() - began > _LONGEST_PAUSE
                if sound and self.guest.welcome is not welcome:
                    tries, since = 0, monotonic()
                elif monotonic() - since > self._patience or (
                    not sound and tries > _TRIES_FOR_A_SEAT
                ):
                    raise BadInput(f"The host is lost. {self._explain(error)}") from None
            self._closing.wait(min(_FIRST_PAUSE * 2 ** min(tries, 10), _LONGEST_PAUSE))
            tries += 1

    def _talk(self) -> None:
        # With a socket of our own, the library follows no redirect and uses no proxy.
        with socket.create_connection(self._address, limits.HELLO_SECONDS) as raw:
            self._reached = True
            raw.settimeout(None)
            raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            with connect(
                self.invite,
                sock=raw,
                open_timeout=limits.HELLO_SECONDS,
                ping_interval=limits.PING_SECONDS,
                ping_timeout=limits.PING_SECONDS,
                close_timeout=1,
                max_size=limits.HOST_MESSAGE_BYTES,
                logger=protocol.QUIET,
            ) as link:
                try:
                    link.send(self.guest.hello().text())
                    self._socket, self.host_left = link, False
                    while not self._closing.is_set():
                        self.guest.receive(
                            link.recv(None if self.guest.welcome else limits.HELLO_SECONDS)
                        )
                        self.news.set()
                finally:
                    self._socket = None
                    self.news.set()

    def _give_up_on(self, error: Exception, tries: int) -> None:
        """Raises `BadInput` if trying again would not help."""
        if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code == protocol.FINAL:
            reason = protocol.plain(error.rcvd.reason, limits.LONGEST_CHAT)
            raise BadInput(reason or "The host has closed the table.")
        if isinstance(error, ConnectionClosed) and error.rcvd:
            self.host_left = error.rcvd.code == CloseCode.GOING_AWAY
        if self.guest.winners is not None and isinstance(error, ConnectionRefusedError):
            raise BadInput("The host has left.")
        wrong_key = isinstance(error, InvalidStatus) and error.response.status_code == 403
        refused = isinstance(error, InvalidStatus | InvalidURI | ssl.SSLError | TimeoutError)
        hopeless = refused or not self._reached or tries > _TRIES_FOR_A_SEAT
        if wrong_key or (hopeless and not self.guest.welcome):
            raise BadInput(self._explain(error))

    def _explain(self, error: Exception) -> str:
        host, port = self._address
        match error:
            case InvalidStatus() if error.response.status_code == 403 and self.guest.welcome:
                return "The host has opened another table. Ask for its invite."
            case InvalidStatus() if error.response.status_code == 403:
                return "The host does not know this invite's key. Ask for the invite again."
            case InvalidStatus():
                status = error.response.status_code
                return (
                    f"{host} answers with HTTP {status}. Check its proxy, and that the game is on."
                )
            case ssl.SSLCertVerificationError():
                cause = f"The certificate of {host} is not trusted: {error.verify_message}."
                return f"{cause} If it is the host's own, set SSL_CERT_FILE to a copy of it."
            case ssl.SSLError():
                return f"{host} does not speak TLS on port {port}. Try the invite with ws://"
            case socket.gaierror() | UnicodeError() | InvalidURI():
                return f"The address {host} cannot be found. Check the invite, and your network."
            case ConnectionClosed(sent=Close(code=CloseCode.MESSAGE_TOO_BIG)):
                return (
                    f"{host} sends a message over the limit of {limits.HOST_MESSAGE_BYTES:,} bytes."
                )
            case OutOfStep():
                return f"Its messages cannot be read: {error}. Use the same release on both."
        return (
            f"No table answers at {host}, port {port}. Check that the host is still hosting, that "
            "you are on the same network or VPN, and that its firewall lets that port in."
        )


def join(text: str, name: str, game_named: GameNamed, patience: float = math.inf) -> Link:
    """Connect to the invite in `text`, taking back any seat that this machine has left there."""
    key = read_invite(text)[0].rstrip("/").rpartition("/")[2].lower()
    guest = Guest(name, game_named, earlier=tokens.recall(key))
    tokens.remember(key, guest.offer)
    return Link(text, guest, patience)
