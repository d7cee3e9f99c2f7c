"""Slime in words: prompts, events, why a card wins or loses, and the reasons that hints give.

Where a function takes `sizes`, they are the slimes' sizes in this round's order of play.
"""

from collections.abc import Callable, Sequence

from .cards import Card, Cards
from .events import Dealt, Decision, Round, Taken
from .rules import Count, Points, Rules, size_of, strongest, threats

PROMPTS = {
    Decision.LEAD: "Lead any card. Its colour is the weak one this round.",
    Decision.FOLLOW: "Play any card.",
}


def goal(rules: Rules) -> str:
    """Where the points are not the printed ones, growing may be a mistake."""
    printed, points = Points().by_title(), rules.points.by_title()
    if changed := [f"{title} {each:+}" for title, each in points.items() if each != printed[title]]:
        sizes = f"Perfect at {rules.perfect_size}, burst at {rules.burst_from}"
        return f"{sizes}. Points: {', '.join(changed)}."
    return f"Grow to {rules.perfect_size}. At {rules.burst_from} you burst."


def news(event: Dealt | Taken, does: Callable[[int, str], str]) -> str:
    """`does` joins a seat and a verb, as in "Mochi takes" or "You take"."""
    if isinstance(event, Dealt):
        return f"{does(event.dealer, 'lead')} the first round."
    _, cards, taker = event.round
    return f"{does(taker, 'take')} the round with {cards[strongest(cards)].name}."


def taking(taken: Round, does: Callable[[int, str], str]) -> str:
    best = taken.cards[strongest(taken.cards)]
    return f"{does(taken.taker, 'take')} it with {best.name}: {why_strongest(taken.cards)}."


def scoring(count: Count, seat: int, name: str) -> str:
    points = counted(count.points[seat], "point", "+")
    return f"{name}: size {count.sizes[seat]}, {count.titles[seat]}, {points}."


def why_strongest(trick: Sequence[Card]) -> str:
    best, weak = trick[strongest(trick)], trick[0].colour
    rivals = [card for card in trick if (card.colour == weak) == (best.colour == weak)]
    if len(trick) == 1:
        return "it is the only card so far"
    if sum(card.value == best.value for card in rivals) > 1:
        return "of equal values the later one wins"
    if best.colour == weak:
        return f"it is the highest, and all are {weak}"
    if any(card.value >= best.value for card in trick if card.colour == weak):
        return f"{weak} was led, so {weak} is weak"
    return "it is the highest"


def round_so_far(trick: Cards) -> str:
    if not trick:
        return "Nobody has to follow colour. The strongest card takes them all."
    best, worth = trick[strongest(trick)], f"The round is worth {size_of(trick)} so far."
    if len(trick) == 1:
        return f"{best.name.capitalize()} was led, so {best.colour} is weak. {worth}"
    return f"{best.name.capitalize()} is strongest: {why_strongest(trick)}. {worth}"


def counted(count: int, noun: str, sign: str = "") -> str:
    """As in "1 point" and, with the sign "+", "+4 points"."""
    return f"{count:{sign}} {noun}{'s' * (count != 1)}"


def consequence(trick: Cards, sizes: Sequence[int], rules: Rules) -> tuple[str, int | None]:
    """What the last card of `trick` does, and its player's size if it then takes the round."""
    card, best, turn = trick[-1], strongest(trick), len(trick) - 1
    name, size = card.name.capitalize(), sizes[turn] + size_of(trick)
    if not turn:
        return f"{name} makes {card.colour} weak: any card of another colour beats it.", None
    if best < turn:
        weak, winner = trick[0].colour, trick[best]
        by_colour = card.colour == weak != winner.colour
        why = f"{weak} was led, so {weak} is weak" if by_colour else f"{winner.value} is higher"
        return f"{name} loses to {winner.name}: {why}.", None
    if to_come := len(sizes) - len(trick):
        more = "the last card" if to_come == 1 else f"{to_come} more cards"
        return f"{name} would be strongest so far. Taking it makes you {size}, plus {more}.", size
    if rules.bursts(size):
        return f"{name} takes the round, and at {size} you are over the limit!", size
    exact = ", exactly!" if size == rules.perfect_size else "."
    return f"{name} takes the round and makes your size {size}{exact}", size


def reason(trick: Cards, sizes: Sequence[int], unseen: Sequence[Card], rules: Rules) -> str:
    """What a hint says of playing the last card of `trick`."""
    taker, turn = strongest(trick), len(trick) - 1
    size, pot, own = sizes[taker], size_of(trick), taker == turn
    if len(trick) == len(sizes):
        if own:
            return f"Takes the round and {_effect('you', size, pot, rules)}"
        return f"Gives up the round and {_effect('its taker', size, pot, rules)}"
    if not own:
        return f"Ducks the round, leaving {pot} on the table; a rival on {size} is taking it"
    stronger = threats(trick, unseen)
    bursts = rules.bursts(size + pot) and not rules.bursts(size)
    if not stronger:
        return f"Is sure to take the round: {size + pot} for you, plus the cards still to come"
    action = "Takes the round so far" if turn else f"Makes {trick[0].colour} the weak colour"
    if stronger == len(unseen):
        return f"{action}, but any card that follows beats it"
    action += ", and would burst you" * bursts
    return f"{action}; {stronger} of the {len(unseen)} unseen cards would beat it"


def _effect(who: str, size: int, pot: int, rules: Rules) -> str:
    after = size + pot
    if rules.bursts(after):
        return f"leaves {who} burst" if rules.bursts(size) else f"bursts {who}, at {after}"
    if after == rules.perfect_size:
        return f"lands {who} on exactly {after}"
    if after > rules.perfect_size:
        return f"brings {who} to {after}, over {rules.perfect_size} but not burst"
    return f"brings {who} to {after}, which is {rules.perfect_size - after} short of perfect"
