"""Invites: an address, a port and a key."""

import re
import secrets
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from tabletop.core.errors import BadInput, quoted

USUAL_PORT = 7457
THIS_COMPUTER, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
_CONSONANTS, _VOWELS, _SYLLABLES = "bdfghjklmnprstvz", "aeiou", 7


def new_key() -> str:
    """44 random bits that can be read aloud."""
    return "".join(secrets.choice(_CONSONANTS) + secrets.choice(_VOWELS) for _ in range(_SYLLABLES))


def invite_to(address: str, port: int, key: str) -> str:
    return f"ws://{f'[{address}]' if ':' in address else address}:{port}/{key}"


def resembles_invite(text: str) -> bool:
    """Whether it is meant as one, even if mistyped."""
    return bool(re.search(r"\bwss?:|:\d+/", text, re.IGNORECASE))


def read_invite(text: str) -> tuple[str, tuple[str, int]]:
    """The invite in `text`, which may be a whole chat message, with its host and port."""
    words = [word.strip("\"'<>().,") for word in text.split()]
    invite = next((word for word in words if "://" in word), f"ws://{''.join(words)}")
    with suppress(ValueError):
        parts = urlsplit(invite)
        if parts.scheme in ("ws", "wss") and parts.hostname and parts.path.strip("/"):
            return invite, (parts.hostname, parts.port or (443 if parts.scheme == "wss" else 80))
    example = invite_to("192.168.1.20", USUAL_PORT, "bakodifulomiza")
    raise BadInput(f"{quoted(text)} is not an invite. Ask the host for one such as {example}")


def addresses_for(bound: str) -> list[str]:
    """Where guests may find a host that listens at `bound`, the likeliest first."""
    if bound not in (EVERY_NETWORK, "::"):
        return [bound]
    found = sorted(_own_addresses(), key=lambda address: not address.startswith("192.168."))
    return [each for each in found if not ip_address(each).is_loopback] or [THIS_COMPUTER]


def _own_addresses() -> list[str]:
    found = []
    if sys.platform == "linux":
        # Here the machine's own name usually leads to 127.0.1.1, so each interface is asked.
        from fcntl import ioctl

        get_address = 0x8915
        with socket.socket() as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):
                    answer = ioctl(handle, get_address, name.encode().ljust(40, b"\0"))
                    found.append(socket.inet_ntoa(answer[20:24]))
    else:
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    return found
