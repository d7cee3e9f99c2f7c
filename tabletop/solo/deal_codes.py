"""A deal as a short text that people can pass on. docs/solo.md has the format."""

import json
import re
import string
import unicodedata
import zlib
from base64 import b32decode, b32encode
from contextlib import suppress
from functools import cache

import yaml

from tabletop.cardfiles.standard import has_custom_cards
from tabletop.core.errors import BadInput, CardFileError
from tabletop.core.match import Match
from tabletop.core.paths import ASSETS
from tabletop.solo.deals import Deal
from tabletop.storage import files

LONGEST = 50_000
ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
"""It leaves out I, O, 0 and 1, which are mistaken for each other."""
_VERSION = "T"
_CHECK_LENGTH = 4
_PRIME = 1_048_573
"""The largest that four characters hold. It divides no change that one slip can make."""
_MOST_POSITION_BYTES = 1_000_000
_SEED_LIMIT = 10**4300
"""Python writes no longer number, so no save could hold it."""
_PERSON = "you"
_WRAPPING = "\"'`\u2018\u2019\u201a\u201c\u201d\u201e«»\u2039\u203a「」<>()[]*_.,;:!?"

_BASE_32 = string.ascii_uppercase + "234567"
_TO_ALPHABET = str.maketrans(_BASE_32, ALPHABET)
_FROM_ALPHABET = str.maketrans(ALPHABET, _BASE_32)
_TO_DIGITS = str.maketrans(ALPHABET, (string.digits + string.ascii_lowercase)[:32])
_compact = json.JSONEncoder(separators=(",", ":")).encode


def code_of(match: Match) -> str | None:
    """`None` if no code would give this match, as with cards of the player's own."""
    with suppress(BadInput):
        if not has_custom_cards(match.game):
            code = write(Deal.of(match))
            # Files that list the printed cards in another order are shuffled differently.
            if read(code).match().state.position() == match.state_at(0).position():
                return code
    return None


def write(deal: Deal) -> str:
    return sealed(_VERSION + b32encode(_packed(deal)).decode().rstrip("=").translate(_TO_ALPHABET))


def sealed(text: str) -> str:
    """With its check characters, which make the whole leave 1 when divided by the prime."""
    check = (1 - _value(text) * 32**_CHECK_LENGTH) % _PRIME
    return text + "".join(ALPHABET[check >> 5 * n & 31] for n in reversed(range(_CHECK_LENGTH)))


def read(pasted: str) -> Deal:
    """A deal that can be played. Raises `BadInput`."""
    code = _checked(pasted)
    try:
        body = code[1:-_CHECK_LENGTH].translate(_FROM_ALPHABET)
        deal = _unpacked(b32decode(body + "=" * (-len(body) % 8)))
    except (ValueError, RecursionError, zlib.error):
        raise BadInput("This code holds no deal that this Tabletop can read.") from None
    try:
        deal.match()
    except BadInput as error:
        cause = error.faults[0].message if isinstance(error, CardFileError) else str(error)
        words = "This code's deal cannot be played, and may be from a newer Tabletop."
        raise BadInput(f"{words} {cause[:200]}") from None
    return deal


def tidied(pasted: str) -> str:
    """In capitals, without the spaces, dashes, quotes and unseen marks that pasting adds."""
    kept = (sign for sign in pasted if unicodedata.category(sign) not in ("Cf", "Pd"))
    return "".join(unicodedata.normalize("NFKC", "".join(kept)).split()).strip(_WRAPPING).upper()


def _checked(pasted: str) -> str:
    if len(pasted) > LONGEST:
        raise BadInput(f"That is not a deal code: it is over {LONGEST:,} characters long.")
    if not (code := tidied(pasted)):
        raise BadInput("There is no deal code in that. Copy one from a game's menu.")
    if stray := next((sign for sign in code if sign not in ALPHABET), None):
        has = "Codes have only letters and digits, and never I, O, 0 or 1."
        raise BadInput(f"This deal code is mistyped: it has {stray!r}. {has}")
    if len(code) <= _CHECK_LENGTH or _value(code) % _PRIME != 1:
        raise BadInput("This deal code is mistyped or cut short. Check it, or copy it again.")
    if not code.startswith(_VERSION):
        raise BadInput("This deal code is mistyped, or is from a newer Tabletop.")
    return code


def _value(code: str) -> int:
    return int(code.translate(_TO_DIGITS), 32)


@cache
def _phrases() -> dict[int, str]:
    listed = yaml.load((ASSETS / "deal-codes.yaml").read_bytes(), yaml.CSafeLoader)
    return dict(enumerate(listed, 128))


def _packed(deal: Deal) -> bytes:
    seats = ("/".join(filter(None, (level or _PERSON, rival))) for level, rival in deal.roles)
    rules = (f"{option}={_compact(value)}" for option, value in deal.rules.items())
    text = "\n".join((deal.game_name, *seats, *rules))
    for byte, phrase in sorted(_phrases().items(), key=lambda each: -len(each[1])):
        text = text.replace(phrase, chr(byte))
    start = b"\0"
    if deal.start is not None:
        start = b"\1" + zlib.compress(_compact(deal.start).encode(), 9, -zlib.MAX_WBITS)
    seed = deal.seed.to_bytes(deal.seed.bit_length() // 8 + 1, signed=True)
    return text.encode("latin-1", "replace") + start + seed


def _unpacked(data: bytes) -> Deal:
    text, mark, rest = re.split(b"([\0\1])", data, maxsplit=1)
    game, *lines = text.decode("latin-1").translate(_phrases()).split("\n")
    seats = (line.partition("/") for line in lines if "=" not in line)
    roles = tuple((None if level == _PERSON else level, rival or None) for level, _, rival in seats)
    options = (line.partition("=") for line in lines if "=" in line)
    rules, start = {option: json.loads(value) for option, _, value in options}, None
    if mark == b"\1":
        stream = zlib.decompressobj(-zlib.MAX_WBITS)
        start, rest = json.loads(stream.decompress(rest, _MOST_POSITION_BYTES)), stream.unused_data
    files.check_limits({"rules": rules, "start": start})
    seed = int.from_bytes(rest, signed=True)
    if not rest or abs(seed) >= _SEED_LIMIT or not isinstance(start, dict | None):
        raise ValueError
    return Deal(game, roles, rules, seed, start)
