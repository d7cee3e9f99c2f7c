"""Whether a spell or ability may be used, and the choosing of its costs and targets."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...model.cards import Card, Family
from ...model.events import Target
from ...model.moves import NO, YES, Act, BossPrompt, Decision, Move, Shown
from ...model.places import Place, Zone, hand_of
from ...model.rules import USES_A_TURN
from ...model.state import GameState, Question, Task, Use
from ..actions import heroes
from .ability import Limit
from .selector import Pick


def limit_key(use: Use) -> tuple[int, ...]:
    hero = use.targets[0] if use.ability.limit is Limit.ONCE_A_HERO else None
    return (use.card.id, use.number, *([hero.id] if isinstance(hero, Card) else []))


def times_used(table: GameState, use: Use) -> int:
    return table.uses.get((use.seat, use.card.kind.name), 0)


def can_use(table: GameState, use: Use) -> bool:
    """Given that it is the right moment for it."""
    return _can_finish(table, use) and not _restriction(table, use)


def _can_finish(table: GameState, use: Use) -> bool:
    """Whether it has any `completions`. Every window asks this of every card, so it makes none."""
    if not (left := len(use.ability.choices) - len(use.targets)):
        return True
    for target in options(table, use):
        if left == 1 or _can_finish(table, use.choosing(target)):
            return True
    return False


def obstacle(table: GameState, use: Use) -> str | None:
    """Why `can_use` says no."""
    if (reason := _restriction(table, use)) or can_use(table, use):
        return reason
    while found := options(table, use):
        use = use.choosing(found[0])
    missing = use.ability.choices[len(use.targets)]
    if missing.zone is Zone.HAND:
        return f"You do not hold enough {missing.sort or 'card'}s to pay for it."
    if missing.noun == "spell":
        return "It can only answer a spell that a rival has just cast."
    if missing.pick is Pick.FORCED:
        return "It needs a hero to be standing in this room."
    return f"It needs {missing.words.replace('any ', 'a ', missing.noun == 'room')}."


def _restriction(table: GameState, use: Use) -> str | None:
    ability = use.ability
    if ability.limit and limit_key(use) in table.spent:
        return "It has already been used this turn."
    if times_used(table, use) >= USES_A_TURN:
        return f"No card may act more than {USES_A_TURN} times in a turn."
    if ability.only_if and not ability.only_if.rivals(table, use.seat):
        return f"It works only if {ability.only_if.english()}."
    for verb in ability.steps:
        if reason := verb.obstacle(table, use):
            return reason
    return None


def options(table: GameState, use: Use) -> list[Target]:
    """What the next choice could be, whether or not the rest could then be made."""
    selector = use.ability.choices[len(use.targets)]
    found = selector.candidates(table, use)
    if not use.targets or selector.pick is not Pick.CHOSEN or selector.noun == "player":
        return found
    taken = use.targets[use.ability.first_cost :]
    return [card for card in found if card not in taken] if taken else found


def completions(table: GameState, use: Use) -> Iterator[Use]:
    """Every way to finish a declaration."""
    if len(use.targets) == len(use.ability.choices):
        yield use
    else:
        for target in options(table, use):
            yield from completions(table, use.choosing(target))


def finished(table: GameState, use: Use) -> Use | None:
    """The whole declaration, if nothing is left for the player to choose."""
    if any(each.pick is Pick.CHOSEN for each in use.ability.choices[len(use.targets) :]):
        return None
    return next(completions(table, use), None)


def use_after(table: GameState, move: Move) -> Use | None:
    """The declaration that `move` begins or adds to, if it does either."""
    if move.act is Act.USE and move.card and table.asked is not None:
        return Use(table.asked, move.card, move.ability)
    if move.act is Act.PASS or not isinstance(question := table.question, Declaring):
        return None
    target = move.card or move.seat
    return question.use if target is None else question.use.choosing(target)


def pick_move(table: GameState, seat: int, target: Target) -> Move:
    if isinstance(target, int):
        return Move(f"pick seat {target}", Act.PICK, seat=target, place=Place(Zone.BOSS, target))
    if target.kind.family is Family.HERO:
        place = heroes.find(table, target)
        assert place is not None
        where = place.zone if place.seat is None else f"seat {place.seat}, {place.zone}"
        if place.zone in (Zone.TOWN, Zone.ENTRANCE):
            queue = table.town if place.seat is None else table.players[place.seat].entrance
            where = f"{where} {queue.index(target) + 1}"
        return Move(f"pick {target} ({where})", Act.PICK, target, place)
    for player in table.players:
        for number, stack in enumerate(player.dungeon if target in player.rooms else (), 1):
            if stack.room == target:
                text = f"pick {target} (seat {player.seat}, room {number})"
                return Move(text, Act.PICK, target, Place(Zone.DUNGEON, player.seat, stack.id))
    return Move(f"discard {target}", Act.PICK, target, hand_of(seat))


@dataclass(frozen=True, slots=True)
class Occasion(Task):
    """A window or a trigger: something that a finished declaration is handed back to."""

    def accept(self, table: GameState, use: Use) -> None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Declaring(Question):
    """Nothing changes, and nobody else can tell, until the last choice is made."""

    use: Use
    occasion: Occasion
    begun: bool
    """The seat has already made a move toward it."""

    def run(self, table: GameState) -> None:
        use, ability = self.use, self.use.ability
        optional = ability.may and not self.begun
        if len(use.targets) == len(ability.choices):
            if optional:
                table.ask(self, use.seat, (YES, NO))
            else:
                self.occasion.accept(table, use)
            return
        targets = options(table, use)
        if len(use.targets) + 1 < len(ability.choices):
            targets = [target for target in targets if _can_finish(table, use.choosing(target))]
        chosen = ability.choices[len(use.targets)].pick is Pick.CHOSEN
        if not chosen or (len(targets) == 1 and not self.begun and not optional):
            table.push(Declaring(use.choosing(targets[0]), self.occasion, self.begun))
            return
        # Equal cards in a hand or a score pile have the same text, and so are one move.
        moves: dict[str, Move] = {}
        for target in targets:
            move = pick_move(table, use.seat, target)
            moves.setdefault(move.text, move)
        table.ask(self, use.seat, (*moves.values(), *([NO] if optional else [])))

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        use, ability = self.use, self.use.ability
        if len(use.targets) == len(ability.choices):
            return BossPrompt(f"Use {use.card}? {ability.text}", Decision.MAY, use.card)
        selector = ability.choices[len(use.targets)]
        paying = len(use.targets) < ability.first_target
        may = "you may " if ability.may and not self.begun else ""
        purpose = {"card": " to discard", "room": " to destroy"}.get(selector.noun, " to give up")
        wanted = selector.words.replace("that rival", "a rival")
        shown: tuple[Shown, ...] = ()
        if selector.zone in (Zone.SOULS, Zone.WOUNDS):
            places = dict.fromkeys(heroes.find(table, hero) for hero in _cards(options(table, use)))
            shown = tuple(
                Shown(place, getattr(table.players[place.seat], place.zone))
                for place in places
                if place and place.seat is not None
            )
        return BossPrompt(
            f"{use.card}: {may}choose {wanted}{purpose if paying else ''}.",
            Decision.COST if paying else Decision.TARGET,
            use.card,
            shown,
            can_back_out=self.begun,
            chosen=use.targets[ability.first_cost :],
        )

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        if move.act is not Act.PASS:
            target = move.card or move.seat
            use = self.use if target is None else self.use.choosing(target)
            table.push(Declaring(use, self.occasion, begun=True))

    def to_others(self) -> Task:
        return self.occasion


def _cards(targets: list[Target]) -> list[Card]:
    return [target for target in targets if isinstance(target, Card)]
