"""Small pieces of English."""

import re

from ..model.cards import Card, Kind

_ARTICLE = re.compile(r"^(the|an?) ", re.IGNORECASE)
_VOWEL_SOUND = re.compile(r"(?!uni[^dmn]|us[eu]|eu|one\b)[aeiouà-æè-ïò-öù-ü]|hon[eo]|hour|heir|8")


def a(noun: str) -> str:
    """A name that has its own article keeps it."""
    if _ARTICLE.match(noun):
        return noun
    return f"{'an' if _VOWEL_SOUND.match(noun.lower()) else 'a'} {noun}"


def bare(name: object) -> str:
    """Without its article, to follow a possessive: "your Crushinator" for "The Crushinator"."""
    return _ARTICLE.sub("", str(name))


def sentence(words: str) -> str:
    """With a capital, and a full stop unless a name at its end brings its own."""
    return opening(words) + ("" if words.endswith((".", "!", "?")) else ".")


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith(("hero", "boss")) else "s")


def counted(count: int, noun: str) -> str:
    """As in "1 wound" and "2 wounds"."""
    return f"{count} {noun if count == 1 else plural(noun)}"


def some(count: int, noun: str) -> str:
    """As in "a spell" and "2 spells"."""
    return a(noun) if count == 1 else counted(count, noun)


def opening(text: str) -> str:
    """With a capital first letter, and card names left as they are."""
    return text[:1].upper() + text[1:]


def _is_proper(kind: Kind) -> bool:
    return kind.title == kind.name


def a_hero(hero: Card) -> str:
    return hero.kind.name if _is_proper(hero.kind) else a(hero.kind.title)


def the_hero(hero: Card) -> str:
    title = hero.kind.title
    return title if _is_proper(hero.kind) or _ARTICLE.match(title) else f"the {title}"
