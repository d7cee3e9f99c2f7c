"""Small pieces of English."""

from ..model.cards import Card, Kind


def a(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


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
    return hero.kind.name if _is_proper(hero.kind) else f"the {hero.kind.title}"
