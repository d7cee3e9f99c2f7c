"""Verbs that change rooms, and what may be built."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from tabletop.cardfiles.schema import whole

from ...model.cards import Card, Kind, Phase
from ...model.events import Modified
from ...model.rules import RoomsPerTurn, Rules
from ...model.state import GameState, Use
from ...text.grammar import a, some
from ..actions import dungeon
from ..actions.figures import Aspect
from .amounts import Amount, amount
from .phrases import ROOMS, Players, Rooms, RoomSort
from .picks import BuildingNow, Sacrificing
from .selector import Pick
from .verb import Clause, Count, LastingVerb, Verb, Voice, favour, subject_of, whose

_ROOM = 2.0
"""The worth of a room that is built."""


class Boost(LastingVerb):
    """Raise or lower the damage of rooms."""

    example = "boost: {room: each room of yours, amount: 1}"

    room: Rooms
    amount: Annotated[Amount, amount(-99)]
    aspect = Aspect.DAMAGE

    def subjects(self, table: GameState, use: Use) -> Sequence[Card]:
        return self.room.find(table, use)

    def size(self, table: GameState, use: Use) -> int:
        return self.amount.of(table.players[use.seat])

    def phrase(self, table: GameState, use: Use) -> str:
        return f"{self.size(table, use):+} damage"

    def english(self, voice: Voice) -> Clause:
        damage = self.amount.english("damage", "+")
        if voice.standing:
            return Clause("get", damage, self.room.text)
        return Clause("give", f"{self.room.text} {damage} this turn")

    def worth(self) -> float:
        return favour(self.room, 0.6 * self.amount.typical)


class MultiplyTreasure(LastingVerb):
    """Multiply the treasure of rooms."""

    example = "multiply_treasure: {room: a room of yours, times: 2}"

    room: Rooms
    times: Annotated[int, whole(0, 9)] = 2
    aspect = Aspect.TREASURE

    def check(self) -> None:
        if self.times == 1:
            raise ValueError('"times: 1" would change nothing. Write 2 to double, or 0 for none.')

    def subjects(self, table: GameState, use: Use) -> Sequence[Card]:
        return self.room.find(table, use)

    def size(self, table: GameState, use: Use) -> int:
        return self.times

    def phrase(self, table: GameState, use: Use) -> str:
        return {0: "no", 2: "double", 3: "triple"}.get(self.times, f"{self.times}x") + " treasure"

    def english(self, voice: Voice) -> Clause:
        treasure = f"the treasure of {self.room.text}"
        if verb := {0: "ignore", 2: "double", 3: "triple"}.get(self.times):
            return Clause(verb, treasure + voice.duration)
        return Clause("multiply", f"{treasure} by {self.times}{voice.duration}")

    def worth(self) -> float:
        return favour(self.room, min(self.times - 1, 2))


class Destroy(Verb):
    """Put rooms in the discards, uncovering any beneath."""

    example = "destroy: a room of yours"

    room: Rooms

    def apply(self, table: GameState, use: Use) -> None:
        for room in self.room.find(table, use):
            dungeon.destroy(table, room)

    def english(self, voice: Voice) -> Clause:
        return Clause("destroy", self.room.text)

    def worth(self) -> float:
        return favour(self.room, -_ROOM)


class Sacrifice(Verb):
    """Make players destroy a room of their own choosing."""

    example = "sacrifice: each rival"

    who: Players
    room: RoomSort = "room"

    def apply(self, table: GameState, use: Use) -> None:
        table.push(*(Sacrificing(seat, self.room, use.card) for seat in self.who.find(table, use)))

    def english(self, voice: Voice) -> Clause:
        subject = subject_of(self.who)
        if not subject:
            return Clause("destroy", f"one of your {self.room}s")
        return Clause("choose", f"one of their {self.room}s to destroy", subject)

    def worth(self) -> float:
        return favour(self.who, -_ROOM)


class Deactivate(Verb):
    """Make rooms blank until the end of the turn."""

    example = "deactivate: any room"

    room: Rooms

    def apply(self, table: GameState, use: Use) -> None:
        for room in self.room.find(table, use):
            dungeon.deactivate(table, room)

    def english(self, voice: Voice) -> Clause:
        return Clause("deactivate", f"{self.room.text} this turn")

    def worth(self) -> float:
        return favour(self.room, -1.6)


class Swap(Verb):
    """Swap two stacks of one dungeon."""

    example = "swap: {room: any room, with: another room in that dungeon}"

    room: Rooms
    other: Rooms = Field(ROOMS["another room in that dungeon"], alias="with")

    def check(self) -> None:
        if Pick.EACH in (self.room.pick, self.other.pick):
            raise ValueError('One room is swapped with one other. Write phrases without "each".')
        if self.room.pick is Pick.ONE and self.room.words == self.other.words:
            raise ValueError('A room cannot swap with itself. Name another after "with:".')
        if self.other.refers_to and self.room.needs_room and self.other.pick is Pick.CHOSEN:
            raise ValueError(f'Say what "{self.room}" swaps with: "with: another room of yours".')
        if self.room.side * self.other.side < 0:
            raise ValueError('Rooms swap within one dungeon. Write "another room in that dungeon".')

    def apply(self, table: GameState, use: Use) -> None:
        for one in self.room.find(table, use):
            for other in self.other.find(table, use):
                dungeon.swap(table, one, other)

    def english(self, voice: Voice) -> Clause:
        if (self.room.words, self.other.words) == ("any room", "another room in that dungeon"):
            return Clause("swap", "two rooms within any one dungeon")
        other = self.other.text
        if self.other.refers_to and self.other.pick is Pick.CHOSEN:
            other = other.replace("that dungeon", "the same dungeon")
        return Clause("swap", f"{self.room.text} with {other}")

    def worth(self) -> float:
        return 0.2


class Build(Verb):
    """Offer to build a room from your hand at once, face up."""

    example = "build: room"

    room: RoomSort

    def apply(self, table: GameState, use: Use) -> None:
        table.push(BuildingNow(use, self.room))

    def english(self, voice: Voice) -> Clause:
        return Clause("you may build", f"{a(self.room)} from your hand at once, face up")

    def worth(self) -> float:
        return _ROOM


class ExtraRooms(Verb):
    """Allow more face-down rooms in your Build step."""

    example = "extra_rooms: 1"

    count: Count

    def obstacle(self, table: GameState, use: Use) -> str | None:
        too_late = table.phase is not Phase.BUILD or table.players[use.seat].builds is None
        return "Your Build step is over." if too_late else None

    def idle_under(self, rules: Rules) -> bool:
        return rules.rooms_per_turn is RoomsPerTurn.UNLIMITED

    def apply(self, table: GameState, use: Use) -> None:
        player = table.players[use.seat]
        if player.builds is not None:
            player.builds += self.count
            table.emit(Modified(use.card, (use.seat,), some(self.count, "extra room")))

    def english(self, voice: Voice) -> Clause:
        return Clause("you may build", f"{some(self.count, 'extra room')} this turn")

    def worth(self) -> float:
        return 0.6 * _ROOM * self.count


class Unbuild(Verb):
    """Return face-down rooms to their owner's hand."""

    example = "unbuild: a rival"

    who: Players

    def apply(self, table: GameState, use: Use) -> None:
        for seat in self.who.find(table, use):
            dungeon.take_back(table, table.players[seat])

    def english(self, voice: Voice) -> Clause:
        if self.who.words == "each player":
            return Clause("return", "all face-down rooms to their owners' hands")
        hand = "their hand" if subject_of(self.who) else "your hand"
        return Clause("return", f"{whose(self.who, 'face-down rooms')} to {hand}")

    def worth(self) -> float:
        return favour(self.who, -_ROOM)


class BanBuilding(LastingVerb):
    """Stop players from building."""

    example = "ban_building: each rival"

    who: Players
    aspect = Aspect.BUILDING

    def subjects(self, table: GameState, use: Use) -> Sequence[int]:
        return self.who.find(table, use)

    def phrase(self, table: GameState, use: Use) -> str:
        return "no building"

    def english(self, voice: Voice) -> Clause:
        if self.who.words == "each player":
            return Clause("stop", f"all building{voice.duration}")
        who = subject_of(self.who) or "yourself"
        return Clause("stop", f"{who} from building{voice.duration}")

    def worth(self) -> float:
        return favour(self.who, -_ROOM)


class BanOnTop(LastingVerb):
    """Stop a sort of room from being built on top of rooms."""

    example = "ban_on_top: {card: trap room, of: each room}"

    card: RoomSort
    of: Rooms = ROOMS["this room"]
    aspect = Aspect.COVERING

    def subjects(self, table: GameState, use: Use) -> Sequence[Card]:
        return self.of.find(table, use)

    def applies_to(self, kind: Kind) -> bool:
        return self.card in kind.sorts

    def phrase(self, table: GameState, use: Use) -> str:
        return f"no {self.card} on top"

    def english(self, voice: Voice) -> Clause:
        if voice.standing and self.of.pick is not Pick.EACH:
            return Clause(f"no {self.card} may be built", f"on top of {self.of.text}")
        return Clause("stop", f"{self.card}s from being built on {self.of.text}{voice.duration}")

    def worth(self) -> float:
        return favour(self.of, -0.15)
