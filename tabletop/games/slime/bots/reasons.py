"""Says what a card does, from the seat's hand and the cards that were played in the open."""

from ..cards import Card
from ..rules import Rules, size_of, strongest
from ..state import SlimeView
from .normal import threats


def reason(view: SlimeView, card: Card) -> str:
    trick, rules = (*view.trick, card), view.rules
    taker = strongest(trick)
    size, pot = view.sizes[(view.dealer + taker) % view.players], size_of(trick)
    own = taker == len(view.trick)
    if len(trick) == view.players:
        if own:
            return f"Takes the round and {_effect('you', size, pot, rules)}"
        return f"Gives up the round and {_effect('its taker', size, pot, rules)}"
    if not own:
        return f"Ducks the round, leaving {pot} on the table; a rival on {size} is taking it"
    unseen = view.unseen()
    stronger = threats(trick, unseen)
    if not stronger:
        return f"Is sure to take the round: {size + pot} for you, plus the cards still to come"
    action = "Takes the round so far" if view.trick else f"Makes {card.colour} the weak colour"
    if stronger == len(unseen):
        return f"{action}, but any card that follows beats it"
    return f"{action}; {stronger} of the {len(unseen)} unseen cards would beat it"


def _effect(who: str, size: int, pot: int, rules: Rules) -> str:
    after = size + pot
    if after >= rules.burst_from:
        return f"leaves {who} burst" if size >= rules.burst_from else f"bursts {who}, at {after}"
    if after == rules.perfect_size:
        return f"lands {who} on exactly {after}"
    if after > rules.perfect_size:
        return f"brings {who} to {after}, over {rules.perfect_size} but not burst"
    return f"brings {who} to {after}, {rules.perfect_size - after} short of {rules.perfect_size}"
