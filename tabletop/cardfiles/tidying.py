"""Turns what a player plainly meant into YAML that says so, without moving any line."""

import json
import re
from collections.abc import Iterator

from tabletop.core.errors import quoted

_LINE_START = r"(?<![^\r\n])"
_LINE_END = r"(?=[\r\n]|\Z)"
_ODD_SPACES = rf"{_LINE_START}(?:[ \t\xa0\u3000\u200b]++(?=[#\r\n]|\Z)| *+(?:- ++)*+-\t++)"
_TEXT_KEY = rf"{_LINE_START}[ -]*+(?i:name|picture|author|description|flavou?r) *+:[ \t]"
# A "#" is part of the text if it numbers something, as in "Cell #9", "Cell #B" or "The #1 Fan".
_NUMBERED = (
    rf"({_TEXT_KEY}[ \t]*?)"
    r"((?:[^\s\"'#&*!|>\[{](?:[^#\r\n]{0,200}[^\s#,])? |(?<=[eE]: ))"
    rf"#(?:\d[^#\r\n]{{0,200}}?|[A-Z]\d*| \d+))(?=[ \t]+#|[ \t]*{_LINE_END})"
)
_CUT_SHORT = rf"{_TEXT_KEY}[ \t]*+([^\s\"'#][^#\r\n]{{0,200}})(?<=[^\s,] )#\w"
_ANCHORED = rf"{_TEXT_KEY}[ \t]*+&(\w{{1,40}}) ++(\w[^#\r\n]{{0,200}})"


def with_plain_spaces(text: str) -> str:
    """`text`, at the same length, with plain spaces in blank lines and after a list's dash."""
    return re.sub(_ODD_SPACES, lambda found: re.sub("[^-]", " ", found[0]), text)


def tidied(text: str) -> str:
    """`text` as it is parsed: with plain spaces, and quotes round a name such as Cell #9."""

    def in_quotes(found: re.Match[str]) -> str:
        is_comment = "picture" in found[1].lower() and "." not in found[2].partition("#")[2]
        return found[0] if is_comment else found[1] + json.dumps(found[2], ensure_ascii=False)

    return re.sub(_NUMBERED, in_quotes, with_plain_spaces(text))


def with_comments_apart(text: str) -> str:
    """`text` with a second space before each "#" that `tidied` would take into a name."""
    return re.sub(_NUMBERED, lambda found: found[1] + found[2].replace("#", " #", 1), text)


def doubts(text: str) -> Iterator[tuple[int, str]]:
    """A line number and a warning for each name that YAML may read as less than was meant."""
    for number, line in enumerate(tidied(text).splitlines(), 1):
        if found := re.match(_CUT_SHORT, line):
            fix = 'If the rest is part of it, put quotes round it. If not, put a space after "#".'
            yield number, f'This is read as {quoted(found[1])}, since "#" starts a comment. {fix}'
        elif (found := re.match(_ANCHORED, line)) and f"*{found[1]}" not in text:
            yield number, f'This is read as {quoted(found[2])}. To keep the "&", put it in quotes.'
