"""Each event as a sentence, for the log and the prompt line."""

from collections.abc import Sequence
from enum import Enum, auto

from tabletop.core.errors import listed, possessive
from tabletop.core.game import Event

from ..model import events
from ..model.cards import Card, Family
from ..model.events import How, Target
from ..model.places import HERO_DECKS, Zone
from .clauses import modifier_name, tokens
from .grammar import a, a_hero, counted, opening, sentence, the_hero
from .names import Names


class Tone(Enum):
    """The kind of news that a line brings. The table gives each a colour."""

    PLAIN = auto()
    NEUTRAL = auto()
    EFFECT = auto()
    HERO = auto()
    SOUL = auto()
    GOOD = auto()
    BAD = auto()
    HEADLINE = auto()


def _called(card: Card) -> str:
    return a(card.kind.family) if card.hidden else str(card)


def describe(event: Event, names: Names) -> tuple[str, Tone] | None:
    """The event's line, if it has one."""
    hero = {events.HeroDied: Tone.SOUL, events.HeroWounded: Tone.BAD}.get(type(event), Tone.HERO)
    effects = ((each, Tone.EFFECT) for each in (_of_uses, _of_changes, _of_items))
    for in_words, tone in ((_of_cards, Tone.PLAIN), *effects, (_of_heroes, hero)):
        if words := in_words(event, names):
            return sentence(words), tone
    match event:
        case events.TurnBegan(turn):
            return f"Turn {turn}", Tone.HEADLINE
        case events.LevelledUp(seat):
            return f"{opening(names.of(seat))} levelled up!", Tone.HEADLINE
        case events.Eliminated(seat):
            return f"{opening(names.of(seat))} took too many wounds, and went out.", Tone.BAD
        case events.GameOver(winners):
            return f"{opening(listed(map(names.of, winners), 'and'))} won.", Tone.HEADLINE
    return None


def _of_cards(event: Event, names: Names) -> str | None:
    match event:
        case events.CardMoved():
            return _card_moved(event, names)
        case events.Shuffled(deck, from_discards):
            return f"the discards made a new {deck}" if from_discards else None
        case events.Looked(seat, places):
            return f"{names.of(seat)} looked through {listed(map(names.place, places), 'and')}"
        case events.Showed(seat, cards, mulligan):
            shown = f"{names.of(seat)} showed {listed(cards, 'and')}"
            return f"{shown}, and took a mulligan" if mulligan else shown
        case events.CountersChanged(card, change):
            return f"{card} {'gained' if change > 0 else 'lost'} {counted(abs(change), 'counter')}"
        case events.RoomsRevealed((), idle):
            return f"{listed(map(names.of, idle), 'and')} built nothing"
        case events.RoomsRevealed(rooms):
            built = (f"{names.of(place.seat or 0)} built {room}" for room, place in rooms)
            return " ".join(map(sentence, built))
    return None


def _card_moved(event: events.CardMoved, names: Names) -> str | None:
    card, source, to = _called(event.card), event.source, event.to
    seat = source.seat if to.seat is None else to.seat
    mover = "" if seat is None else names.of(seat)
    return {
        How.DRAW: f"{mover} drew {card}",
        How.DISCARD: f"{mover} discarded {card}" if mover else f"{card} went to the discards",
        How.STEAL: f"{mover} took {card} from {names.place(source)}",
        How.GIVE: f"{names.of(source.seat or 0)} gave {card} to {mover}",
        How.PICK_UP: f"{mover} took back {card}",
        How.FETCH: f"{mover} took {card} from {names.place(source)}",
        How.PLACE: f"{mover} placed {card} face down",
        How.BUILD: f"{mover} built {card}",
        How.RETURN: f"{mover} took back {card}",
        How.DESTROY: f"{names.owned(seat or 0, event.card)} was destroyed",
        How.BANISH: f"{the_hero(event.card)} left the game",
        How.PUT_BACK: f"{card} went on the bottom of its deck",
        How.REVEAL: f"{card} came to town",
    }.get(event.how)


def _aimed(targets: Sequence[Target], names: Names) -> str:
    cards = [names.target(each) for each in targets if isinstance(each, Card)]
    seats = [names.target(each) for each in targets if isinstance(each, int)]
    if cards and seats:
        return f" on {listed(cards, 'and')}, choosing {listed(seats, 'and')}"
    return f" on {listed(cards + seats, 'and')}" if targets else ""


def _of_uses(event: Event, names: Names) -> str | None:
    match event:
        case events.Declared(seat, card, _, targets):
            verb = "cast" if card.kind.family is Family.SPELL else "used"
            if card.kind.family is Family.HERO:
                verb = "used the ability of"
            copied = [f" as {each}" for each in card.kind.gained if card.kind.family is Family.ITEM]
            return f"{names.of(seat)} {verb} {card}{''.join(copied)}{_aimed(targets, names)}"
        case events.Triggered(seat, card, ability, targets):
            if card.kind.family is Family.BOSS:
                return f"{possessive(str(card))} power took effect{_aimed(targets, names)}"
            aims = targets if ability.choices[1:] else ()
            owned = card if card.kind.family is Family.ITEM else names.owned(seat, card)
            return f"{owned} took effect{_aimed(aims, names)}"
        case events.Cancelled(seat, card, by):
            return f"{by} cancelled {names.owned(seat, card)}"
        case events.Resolved(_, card, True):
            return f"{card} did nothing, as its target was gone"
        case events.PowerCopied(seat, _, source):
            return f"{names.of(seat)} gained {possessive(str(source))} Level Up"
        case events.CutOff(cards, limit):
            return f"{listed(cards, 'and')} kept triggering, and stopped at the limit of {limit}"
    return None


def _of_items(event: Event, names: Names) -> str | None:
    match event:
        case events.ItemAttached(item, hero):
            return f"{the_hero(hero)} took {item}"
        case events.ItemClaimed(item, _, seat, face_up):
            return f"{names.of(seat)} claimed {item}" + ("" if face_up else ", face down")
        case events.ItemFlipped(item, seat, face_up):
            return f"{names.owned(seat, item)} was flipped face {'up' if face_up else 'down'}"
    return None


def _of_changes(event: Event, names: Names) -> str | None:
    match event:
        case events.Modified(source, targets, step, size) if targets:
            changed = listed(map(names.target, targets), "and")
            return f"{source}: {modifier_name(step, size)} for {changed} this turn"
        case events.RoomDeactivated(room, place):
            return f"{names.owned(place.seat or 0, room)} is deactivated this turn"
        case events.RoomsSwapped(seat, rooms):
            return f"{names.owned(seat, *rooms)} swapped places"
        case events.RoomsExchanged(rooms):
            return f"{listed(rooms, 'and')} changed dungeons"
        case events.DungeonReversed(seat):
            return f"{names.whose(seat)} rooms were put in reverse order"
        case events.RoomUncovered(room, place):
            return f"{names.owned(place.seat or 0, room)} came to the top of its stack"
        case events.TokensAwarded(seat, source, souls, wounds):
            return f"{source}: {tokens(souls, wounds)} for {names.of(seat)}"
        case events.ExtraWound(seat, source):
            return f"{source}: 1 more wound for {names.of(seat)} this turn"
        case events.Voted(seat, hero, choice):
            return f"{names.of(seat)} voted for {names.of(choice)} to get {the_hero(hero)}"
    return None


def _of_heroes(event: Event, names: Names) -> str | None:
    match event:
        case events.HeroArrived(hero):
            return f"{a_hero(hero)} with {hero.kind.health} health came to town"
        case events.HeroBaited(hero, seat) if seat is not None:
            return f"{the_hero(hero)} was lured to {names.whose(seat)} dungeon"
        case events.HeroDamaged(hero, amount, source):
            return f"{source} hit {the_hero(hero)} for {amount}"
        case events.HeroHealed(hero, amount):
            return f"{the_hero(hero)} healed {amount} damage"
        case events.HeroSkipped(hero, _, _, room):
            return f"{the_hero(hero)} skipped {room}"
        case events.HeroDied():
            return _scored(event, names)
        case events.HeroWounded(hero, seat):
            wounds = counted(hero.kind.souls, "wound")
            return f"{the_hero(hero)} got through: {wounds} for {names.of(seat)}"
        case events.HeroSent(hero, _, to):
            where = "an earlier room" if to.zone is Zone.DUNGEON else names.place(to)
            return f"{the_hero(hero)} was sent to {where}"
    return None


def _scored(event: events.HeroDied, names: Names) -> str:
    hero, who = the_hero(event.hero), names.of(event.seat)
    souls = counted(event.hero.kind.souls, "soul")
    if event.source.zone is Zone.WOUNDS:
        return f"{hero} left the wounds: {souls} for {who}"
    if event.source.zone in (*HERO_DECKS, Zone.SOULS):
        return f"{who} scored {hero}: {souls}"
    return f"{hero} died: {souls} for {who}"
