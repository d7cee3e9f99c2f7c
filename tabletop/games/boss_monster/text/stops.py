"""Why the table has stopped for a person."""

from collections.abc import Sequence

from tabletop.core.errors import listed

from ..analysis.auto_pass import Gain, Why
from .grammar import sentence, the_hero
from .names import Names

_DEEDS = {
    Why.CANCELS: "cancel it",
    Why.STAYS_IN: "keep you in the game",
    Why.CHANGES_THE_SCORE: "change the score",
    Why.CHANGES_BUILDING: "change what is built this turn",
    Why.WEAKENS: "weaken {hero}, though not enough alone",
    Why.BRINGS_CARDS: "get you a card before {hero} wounds you",
    Why.UNFORESEEN: "be played",
}


def why_stopped(gains: Sequence[Gain], names: Names) -> str:
    """Tells the first of the gains, and names each card that offers the same."""
    if not gains:
        return "Nothing is lost by passing now."
    if gains[0].why is Why.UNTRIED:
        return "You have too many plays for the table to judge them all."
    first, after = gains[0], ""
    fates = (each for each in gains if each.why is Why.CHANGES_A_FATE and each.card == first.card)
    if first.why is Why.STAYS_IN and (fate := next(fates, None)):
        # A later hero may offer another way to stay in, so only this one is a last chance.
        first, after = fate, ", which would keep you in the game"
    elif first.helper:
        after = f", by setting off {first.helper}"
    deed = _deed(first, names)
    alike = (g for g in gains if _deed(g, names) == deed and (not after or g.card == first.card))
    cards = list(dict.fromkeys(gain.card.name for gain in alike))
    return sentence(f"last chance for {listed(cards[:3])} to {deed}{after}")


def _deed(gain: Gain, names: Names) -> str:
    hero, (seat, dies, *_) = the_hero(gain.hero) if gain.hero else "", gain.fate
    if gain.why is not Why.CHANGES_A_FATE:
        return _DEEDS[gain.why].format(hero=hero)
    if seat is None:
        return f"turn {hero} away"
    if not dies:
        return f"make {hero} wound {names.of(seat)}"
    return f"kill {hero}" if seat == names.you else f"give {hero} to {names.of(seat)}"
