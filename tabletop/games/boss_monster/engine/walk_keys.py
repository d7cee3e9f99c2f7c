"""A cache key for a hero's walk through one dungeon, when the rest of the table cannot change it.

The bots try the same walk many times over. Whatever is not known here to stay inside the dungeon
has no key, and is walked afresh.
"""

from collections.abc import Hashable
from functools import lru_cache

from ..model import verbs
from ..model.abilities import Ability
from ..model.amounts import Bounds, Measure, Reading
from ..model.cards import Card, Family
from ..model.places import Zone
from ..model.rules import USES_A_TURN
from ..model.selectors import DECLARING, YOURS, Heroes, Pick, Players, Relation, Rooms, Selector
from ..model.state import GameState, Happening, Modifier, Player, Use, Visit
from ..model.triggers import When
from ..model.verbs import Aspect
from .tallies import tally

_EVENTS = {When.WAITS, When.ENTERS_DUNGEON, When.ENTERS_ROOM, When.SURVIVES_ROOM}
_EVENTS |= {When.DESTROYED, When.UNCOVERED}
"""All that a walk of `_LOCAL_VERBS` can set off."""
_SPARING = {Aspect.SKIPPING, Aspect.SHIELDING}
_ASPECTS = {Aspect.DAMAGE, Aspect.TREASURE, Aspect.HEALTH, Aspect.TEXT, Aspect.TRIGGER, *_SPARING}
_ASPECTS |= {Aspect.DESTROYING, Aspect.DEACTIVATING}
"""All that such a walk looks up."""
_LOCAL_VERBS = (
    verbs.LastingStep | verbs.Destroy | verbs.Deactivate | verbs.Reverse | verbs.Skip | verbs.Claim
)
_AT_HAND = {Relation.THIS, Relation.THAT, Relation.IN_THIS_ROOM, Relation.ON_THAT_HERO}
_STEADY = {Measure.SOULS, Measure.WOUNDS, Measure.CARDS_IN_HAND, Measure.SPELLS_IN_HAND}
"""The measures of a player that such a walk leaves as they are."""


def walk_key(table: GameState, player: Player, hero: Card | None) -> Hashable | None:
    """Equal for two walks that go alike, if all that they trigger `stays_inside`."""
    cards = cards_in_walk(table, player, hero)
    lasting = _lasting(table, player, hero, cards)
    if lasting is None or may_be_cut_off(table) or _others_meddle(table, player, hero):
        return None
    key: list[Hashable] = [table.in_use, table.rules.later_rulings, player.seat, player.levelled]
    key += (player.out, *[len(stack.cards) if stack.room else 0 for stack in player.dungeon], None)
    for card in cards:
        key += (card.kind.strength_key, table.card_states.get(card.id))
        for ability, _, _, aspect in card.kind.standing:
            if (readings := _tallied(ability) if aspect in _ASPECTS else ()) is None:
                return None
            for reading in readings:
                key.append(tally(table, player.seat, reading))
    if hero:
        inside = table.visit is not None and table.visit.hero == hero
        announced = Happening(When.WAITS, player.seat, hero) in table.history
        key += (hero.id, hero.kind.health, inside, announced)
    if lasting:
        key += (*lasting, *[card.id for card in cards])
    return tuple(key)


def rest_of_walk_key(table: GameState, visit: Visit) -> Hashable | None:
    """The same, for the rest of the walk of the hero that is in a dungeon."""
    player = table.players[visit.seat]
    if table.triggered or (key := walk_key(table, player, visit.hero)) is None:
        return None
    stacks = [(stack.id == visit.stack, stack.room == visit.room) for stack in player.dungeon]
    progress = visit.ahead, visit.damage, visit.dealt, visit.skips
    return key, *stacks, *progress, visit.sent, visit.evicted, visit.survived


def cards_in_walk(table: GameState, player: Player, hero: Card | None) -> list[Card]:
    cards = [player.boss]
    for stack in player.dungeon:
        if stack.room:
            cards += stack.cards
    if hero:
        cards += (hero, item) if (item := table.item_of(hero)) else (hero,)
    return cards


def may_be_cut_off(table: GameState) -> bool:
    """Some card has used half of `USES_A_TURN`, so that how often it has acted may matter."""
    return bool(table.uses) and max(table.uses.values()) >= USES_A_TURN // 2


def stays_inside(use: Use, seat: int, cards: list[Card]) -> bool:
    """Whether a triggered ability reads and changes nothing but these cards of the seat's."""
    if (slots := _targets_read(use.ability, use.seat == seat)) is None:
        return False
    if use.seat != seat and use.card.kind.family is not Family.SPELL:
        return False
    ids, read = [card.id for card in cards], [t for n, t in enumerate(use.targets) if n in slots]
    return all(each.id in ids if isinstance(each, Card) else each == seat for each in read)


@lru_cache(maxsize=4096)
def _targets_read(ability: Ability, at_home: bool) -> set[int | None] | None:
    """Their places in `Use.targets`, or `None` if it reaches further than those and the dungeon."""
    if any(_tallied(part) != () for part in ability.parts):
        return None
    selectors = [each for verb in ability.all_steps() for each in verb.selectors().values()]
    selectors += [reading.of for part in ability.parts for reading in part.readings()]
    if not at_home and any(each.relation is not Relation.THAT for each in selectors):
        return None
    return {slot for part in ability.parts for slot in part.referents()}


def _lasting(
    table: GameState, player: Player, hero: Card | None, cards: list[Card]
) -> list[Hashable] | None:
    """This turn's effects that bear on the walk, or `None` if they go on reading the table."""
    found: list[Hashable] = []
    for each in table.this_turn + table.state_of(hero).modifiers if hero else table.this_turn:
        if each.aspect in _ASPECTS and _may_reach(each, player.seat, cards):
            if each.size is None or each.aspect in _SPARING:
                return None
            found += (each, table.state_of(each.use.card))
    return found


def _may_reach(modifier: Modifier, seat: int, cards: list[Card]) -> bool:
    verb, use, subject = modifier.verb, modifier.use, modifier.subject
    if isinstance(verb, verbs.ThisTurn):
        return any(trigger.when in _EVENTS for trigger in verb.ability.triggers)
    if not isinstance(subject, Rooms) or isinstance(verb, verbs.RemoveText):
        return True
    if subject.slot is not None:
        return use.targets[subject.slot] in cards
    return use.seat == seat or not subject.is_own


def _others_meddle(table: GameState, player: Player, hero: Card | None) -> bool:
    """Whether a rival's card, or another hero, could bear on the walk."""
    for each in table.standing:
        if each.use.seat != player.seat and each.aspect in _ASPECTS and not each.subject.is_own:
            return True
    for other in table.players:
        for card in () if other is player else (*other.rooms, other.boss):
            if card.kind.rivals_events and _watches_walks(card.kind.abilities):
                return True
        for waiting in other.entrance:
            if other is not player if waiting == hero else _bears_on_others(table, waiting):
                return True
    return False


def _bears_on_others(table: GameState, hero: Card) -> bool:
    item = table.item_of(hero)
    for _, _, subject, aspect in hero.kind.standing + (item.kind.standing if item else ()):
        if aspect in _ASPECTS and subject.relation is not Relation.THIS:
            return True
    return False


@lru_cache(maxsize=4096)
def _watches_walks(abilities: tuple[Ability, ...]) -> bool:
    """Looking ahead leaves out the abilities that only change hands."""
    triggers = (t for each in abilities if not each.only_changes_hands for t in each.triggers)
    return any(each.when in _EVENTS and each.owner is not YOURS for each in triggers)


def _is_local(selector: Selector) -> bool:
    inside = isinstance(selector, Heroes) and selector.zone is Zone.DUNGEON
    own = selector.owner is YOURS and selector.referent is None
    own = own and (inside or isinstance(selector, Rooms | Players))
    return selector.relation in _AT_HAND or (own and selector.relation not in DECLARING)


def _searched(verb: verbs.Verb) -> list[Selector]:
    """Its selectors, but for one that only tests what is printed on the room that is entered."""
    if isinstance(verb, verbs.Bypass | verbs.Shield) and not (verb.first or verb.room.relation):
        return [verb.hero] if verb.room.pick is Pick.EACH else [verb.hero, verb.room]
    return list(verb.selectors().values())


@lru_cache(maxsize=4096)
def _tallied(ability: Ability) -> tuple[Reading, ...] | None:
    """What it reads of its owner, or `None` if it reaches any further out of their dungeon."""
    readings = list(ability.readings())
    selectors = [each for verb in ability.steps for each in _searched(verb)]
    tallied = [r for r in readings if isinstance(r.of, Players) and r.measure is not Measure.ROOMS]
    local = (
        not (ability.cost or ability.in_your_step)
        and all(
            isinstance(verb, _LOCAL_VERBS) or (isinstance(verb, verbs.Send) and verb.to.is_room)
            for verb in ability.steps
        )
        and all(map(_is_local, selectors + [each.of for each in readings]))
        and all(isinstance(each, Bounds) for each in ability.only_if + ability.may_if)
        and all(each.measure is not Measure.HEROES_ENTERED for each in readings)
        and all(each.measure in _STEADY for each in tallied)
    )
    return tuple(tallied) if local else None
