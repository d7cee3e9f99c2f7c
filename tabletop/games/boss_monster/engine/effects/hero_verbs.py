"""Verbs that act on heroes."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Annotated

from ...model.cards import Card
from ...model.events import CardMoved, HeroSent, How, Modified
from ...model.places import GONE, Place, Zone
from ...model.state import GameState, Modifier, Piled, Use, Visit
from ...text.grammar import a
from ..actions import heroes, scoring
from ..actions.figures import Aspect
from .amounts import Amount, amount
from .phrases import Heroes, Players
from .selector import MINE, THEIRS, Pick, Selector
from .spelling import phrase
from .verb import SOUL, Clause, LastingVerb, Verb, Voice, favour, whose


def _check_in_dungeon(hero: Selector[Card], what: str) -> None:
    if hero.zone not in (Zone.DUNGEON, None):
        fix = 'Write "here" or "a hero in your dungeon".'
        raise ValueError(f'Only a hero in a dungeon can {what}, and "{hero}" is not. {fix}')


def _from_its_place(hero: Selector[Card]) -> str:
    """Says what the hero leaves, since souls and wounds go with it."""
    if hero.zone not in (Zone.SOULS, Zone.WOUNDS):
        return hero.text.replace(" in town", " from town")
    which = hero.text if hero.refers_to else a(hero.sort or "hero")
    owner = "your" if hero.side == MINE else "a rival's"
    return f"{which} from {owner} {hero.zone}"


def _check_alive(hero: Selector[Card]) -> None:
    if hero.zone is Zone.SOULS:
        raise ValueError(f'This could do nothing to "{hero}". Name a living hero.')


class Damage(Verb):
    """Deal damage to a hero in a dungeon."""

    example = "damage: {hero: a hero in your dungeon, amount: 2}"

    hero: Heroes
    amount: Annotated[Amount, amount(1)]

    def check(self) -> None:
        _check_in_dungeon(self.hero, "take damage")

    def apply(self, table: GameState, use: Use) -> None:
        for hero in self.hero.find(table, use):
            heroes.hurt(table, hero, self.amount.of(table.players[use.seat]), use.card)

    def english(self, voice: Voice) -> Clause:
        return Clause("deal", self.amount.english(f"damage to {self.hero.text}"))

    def worth(self) -> float:
        return favour(self.hero, min(SOUL, 0.6 * self.amount.typical))


class Toughen(LastingVerb):
    """Raise or lower the health of heroes."""

    example = "toughen: {hero: a hero in any dungeon, amount: 2}"

    hero: Heroes
    amount: Annotated[Amount, amount(-99)]
    aspect = Aspect.HEALTH

    def subjects(self, table: GameState, use: Use) -> Sequence[Card]:
        return self.hero.find(table, use)

    def size(self, table: GameState, use: Use) -> int:
        return self.amount.of(table.players[use.seat])

    def phrase(self, table: GameState, use: Use) -> str:
        return f"{self.size(table, use):+} health"

    def apply(self, table: GameState, use: Use) -> None:
        if self.hero.slot is not None or (self.hero.pick, self.hero.zone) == (
            Pick.EACH,
            Zone.DUNGEON,
        ):
            super().apply(table, use)
            return
        # It stays with the heroes that the phrase means now, wherever they go.
        found = tuple(self.subjects(table, use))
        pinned = self.model_copy(update={"hero": replace(self.hero, slot=len(use.targets))})
        table.this_turn += tuple(Modifier(pinned, use.choosing(hero)) for hero in found)
        table.emit(Modified(use.card, found, self.phrase(table, use)))

    def english(self, voice: Voice) -> Clause:
        health = self.amount.english("health", "+")
        if voice.standing:
            return Clause("get", health, self.hero.text)
        return Clause("give", f"{self.hero.text} {health} this turn")

    def worth(self) -> float:
        return favour(self.hero, -0.8 * self.amount.typical)


class Kill(Verb):
    """Turn heroes into souls: those in a dungeon for its owner, and any others for you."""

    example = "kill: a hero in your dungeon"

    hero: Heroes

    def check(self) -> None:
        _check_alive(self.hero)

    def apply(self, table: GameState, use: Use) -> None:
        for hero in self.hero.find(table, use):
            scoring.kill(table, hero, use.seat)

    def english(self, voice: Voice) -> Clause:
        if self.hero.zone is Zone.WOUNDS:
            return Clause("move", f"{_from_its_place(self.hero)} to your souls")
        scored = self.hero.zone in (Zone.TOWN, Zone.ENTRANCE)
        return Clause("kill", self.hero.text + (" and take its souls" if scored else ""))

    def worth(self) -> float:
        return favour(self.hero, SOUL) if self.hero.zone is Zone.DUNGEON else SOUL


class Destination(StrEnum):
    TOWN = "town"
    YOUR_ENTRANCE = "your entrance"
    THEIR_ENTRANCE = "their entrance"
    FIRST_ROOM = "the first room"
    PREVIOUS_ROOM = "the previous room"


_WITHIN = (Destination.FIRST_ROOM, Destination.PREVIOUS_ROOM)


class Send(Verb):
    """Move heroes, living or dead."""

    example = "send: {hero: a hero in town, to: your entrance}"

    hero: Heroes
    to: Annotated[Destination, phrase({to: to for to in Destination}, "a place to send a hero")]

    def check(self) -> None:
        if self.to in _WITHIN:
            _check_in_dungeon(self.hero, f"go to {self.to}")
        if self.hero.zone is Zone.TOWN and self.to is not Destination.YOUR_ENTRANCE:
            raise ValueError('A hero in town can only be sent to "your entrance".')

    def apply(self, table: GameState, use: Use) -> None:
        for hero in self.hero.find(table, use):
            if (source := heroes.find(table, hero)) is None:
                continue
            if self.to not in _WITHIN:
                seats = {Destination.YOUR_ENTRANCE: use.seat, Destination.TOWN: None}
                heroes.send(table, hero, source, seats.get(self.to, source.seat))
            elif table.visit and table.visit.hero == hero:
                self._send_back(table, table.visit, source)

    def _send_back(self, table: GameState, visit: Visit, source: Place) -> None:
        stacks = table.players[visit.seat].dungeon
        place = 0
        if self.to is Destination.PREVIOUS_ROOM:
            own_stack_stands = any(stack.id == visit.stack for stack in stacks)
            place = visit.ahead - 1 - (visit.sent is False and own_stack_stands)
            if place < 0 or stacks[place].room is None:
                return
        table.visit = visit._replace(ahead=place, sent=True)
        to = Place(Zone.DUNGEON, visit.seat, stacks[place].id if stacks else None)
        table.emit(HeroSent(visit.hero, source, to))

    def english(self, voice: Voice) -> Clause:
        back = "" if self.to is Destination.YOUR_ENTRANCE else "back "
        to: str = self.to
        if self.to is Destination.THEIR_ENTRANCE:
            owners = {MINE: "your", THEIRS: "that rival's"}
            to = f"{owners.get(self.hero.side, 'its')} entrance"
        return Clause("send", f"{_from_its_place(self.hero)} {back}to {to}")

    def worth(self) -> float:
        if self.hero.zone is Zone.SOULS:
            return favour(self.hero, -SOUL / 2)
        return SOUL * {Destination.PREVIOUS_ROOM: 0.3, Destination.FIRST_ROOM: 0.6}.get(
            self.to, 0.45
        )


class Banish(Verb):
    """Remove heroes from the game, with any souls or wounds that they count for."""

    example = "banish: a dead hero of yours"

    hero: Heroes

    def apply(self, table: GameState, use: Use) -> None:
        for hero in self.hero.find(table, use):
            if source := heroes.find(table, hero):
                heroes.lift(table, hero, source)
                table.gone += (Piled(hero),)
                table.emit(CardMoved(hero, source, GONE, How.BANISH))

    def english(self, voice: Voice) -> Clause:
        scored = self.hero.zone in (Zone.SOULS, Zone.WOUNDS)
        loss = f", {self.hero.zone} and all" if scored else ""
        return Clause("remove", f"{self.hero.text} from the game{loss}")

    def worth(self) -> float:
        return favour(self.hero, -SOUL) if self.hero.zone is Zone.SOULS else SOUL / 2


class BarEntrance(LastingVerb):
    """Keep heroes waiting at an entrance."""

    example = "bar_entrance: you"

    who: Players
    aspect = Aspect.ENTERING

    def subjects(self, table: GameState, use: Use) -> Sequence[int]:
        return self.who.find(table, use)

    def phrase(self, table: GameState, use: Use) -> str:
        return "a barred entrance"

    def english(self, voice: Voice) -> Clause:
        return Clause("keep", f"heroes out of {whose(self.who, 'dungeon')}{voice.duration}")

    def worth(self) -> float:
        return 1.0
