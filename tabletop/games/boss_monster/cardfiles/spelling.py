"""Understands a phrase however it is typed, or else finds the nearest to what was meant."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any

from pydantic import GetPydanticSchema
from pydantic_core.core_schema import no_info_plain_validator_function

from tabletop.cardfiles.tree import folded
from tabletop.core.errors import listed, quoted, suggestion

from .treasures import with_added_treasure

_FEW_ENOUGH_TO_LIST = 6
_SAME_WORD = {
    **dict.fromkeys(("a", "an", "the", "per", "when"), ""),
    **dict.fromkeys(("opponent", "enemy"), "rival"),
    **dict.fromkeys(("opponents", "enemies"), "rivals"),
    **dict.fromkeys(("neighboring", "adjacent"), "neighbouring"),
    "every": "each",
    "me": "you",
    "my": "your",
    "mine": "yours",
}
_HINTS_AT = {
    "all": "each",
    "rooms": "each room",
    "heroes": "each hero",
    "players": "each player",
    "rivals": "each rival",
    "your": "yours",
    "own": "yours",
    "next": "right",
    "previous": "left",
    "death": "dies",
    "build": "build built",
}
"""Words that are too vague to accept, and what to suggest for them."""


def read_by(read: Callable[[Any], object], for_editors: dict[str, Any]) -> GetPydanticSchema:
    """Annotates a field that one function reads. pydantic's own way is slow with long lists."""
    return GetPydanticSchema(
        lambda *_: no_info_plain_validator_function(read), lambda *_: dict(for_editors)
    )


def phrase(
    meanings: Mapping[str, object],
    what: str,
    also: Mapping[str, object] | None = None,
    fix: str = "",
    more: Callable[[], Iterable[str]] = tuple,
) -> GetPydanticSchema:
    """Reads one of `meanings`, which editors and suggestions offer, or one of `also`.

    `more` gives what else to suggest, which depends on the files being read.
    """
    known = {**(also or {}), **meanings}
    # Put off, since most files use only the exact phrases and there are hundreds of them.
    understood = cache(lambda: {normalised(words): meant for words, meant in known.items()})

    def read(written: object) -> object:
        if not isinstance(written, str):
            raise ValueError(f"This is not {what}. {fix or suggestion('', meanings)}")
        if written in meanings:
            return meanings[written]
        plain = normalised(written)
        if (
            meant := understood().get(plain) or with_added_treasure(plain, understood().get)
        ) is None:
            several = " " in plain or not plain.isalpha()
            advice = fix if fix and several else _nearest(plain[:60], [*meanings, *more()])
            raise ValueError(f"{quoted(written)} is not {what}. {advice}")
        return meant

    return read_by(read, {"enum": list(map(str, meanings))})


def normalised(written: str) -> str:
    # Word processors and phones curl apostrophes.
    words = re.findall(r"[^\s_-]+", folded(written).replace("\u2019", "'"))
    parts = (word.partition("'") for word in words)
    same = (_SAME_WORD.get(stem, stem) + mark + rest for stem, mark, rest in parts)
    return " ".join(filter(None, same))


def _ideas(plain: str) -> set[str]:
    words = (word for word in plain.split() if word not in ("of", "in", "to", "at"))
    return {idea for word in words for idea in _HINTS_AT.get(word, word).split()}


def _nearest(plain: str, phrases: Collection[str]) -> str:
    """Suggests by shared words. By shared letters, "your rooms" would suggest "any room"."""
    if len(phrases) <= _FEW_ENOUGH_TO_LIST:
        return suggestion(plain, phrases)
    ideas = {each: _ideas(normalised(each)) for each in phrases}
    known = sorted(set().union(*ideas.values()))
    meant = {word for idea in _ideas(plain) for word in get_close_matches(idea, known, 1, 0.7)}
    likeness = {each: len(meant & its) / len(meant | its) for each, its in ideas.items()}
    best = sorted(filter(likeness.get, phrases), key=lambda each: -likeness[each])
    # A phrase that only adds words to a nearer one is no better a guess.
    best = [
        each for n, each in enumerate(best[:3]) if not any(ideas[b] < ideas[each] for b in best[:n])
    ]
    if not best:
        return suggestion("", phrases)
    return f"Did you mean {listed(map(quoted, best[:1] if likeness[best[0]] == 1 else best))}?"
