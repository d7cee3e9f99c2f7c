"""Verbs that change rooms, and what may be built."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from tabletop.core.cardfiles.schema import whole
from tabletop.games.boss_monster.actions import dungeon
from tabletop.games.boss_monster.actions.figures import Aspect
from tabletop.games.boss_monster.cards import Card, Kind, Phase
from tabletop.games.boss_monster.effects.amounts import Amount, amount
from tabletop.games.boss_monster.effects.phrases import ROOMS, Players, Rooms, RoomSort
from tabletop.games.boss_monster.effects.picks import BuildingNow, Sacrificing
from tabletop.games.boss_monster.effects.selector import Pick
from tabletop.games.boss_monster.effects.verb import (
    Clause,
    Count,
    LastingVerb,
    Verb,
    Voice,
    favour,
    subject_of,
    whose,
)
from tabletop.games.boss_monster.events import Modified
from tabletop.games.boss_monster.rules import RoomsPerTurn, Rules
from tabletop.games.boss_monster.tableau import Table, Use
from tabletop.games.boss_monster.words import a, some

_ROOM = 2.0
"""The worth of a room that is built."""


class Boost(LastingVerb):
    room: Rooms
    amount: Annotated[Amount, amount(-99)]
    aspect = Aspect.DAMAGE

    def subjects(self, table: Table, use: Use) -> Sequence[Card]:
        return self.room.find(table, use)

    def size(self, table: Table, use: Use) -> int:
        return self.amount.of(table.players[use.seat])

    def phrase(self, table: Table, use: Use) -> str:
        return f"{self.size(table, use):+} damage"

    def english(self, voice: Voice) -> Clause:
        damage = self.amount.english("damage", "+")
        if voice.standing:
            return Clause("get", damage, self.room.words)
        return Clause("give", f"{self.room} {damage} this turn")

    def worth(self) -> float:
        return favour(self.room, 0.6 * self.amount.typical)


class MultiplyTreasure(LastingVerb):
    room: Rooms
    times: Annotated[int, whole(0, 9)] = 2
    aspect = Aspect.TREASURE

    def subjects(self, table: Table, use: Use) -> Sequence[Card]:
        return self.room.find(table, use)

    def size(self, table: Table, use: Use) -> int:
        return self.times

    def phrase(self, table: Table, use: Use) -> str:
        return {0: "no", 2: "double", 3: "triple"}.get(self.times, f"{self.times}x") + " treasure"

    def english(self, voice: Voice) -> Clause:
        how = {0: "for nothing", 2: "double", 3: "triple"}.get(self.times, f"{self.times} times")
        return Clause("count", how + voice.duration, f"the treasure of {self.room}")

    def worth(self) -> float:
        return favour(self.room, min(self.times - 1, 2))


class Destroy(Verb):
    room: Rooms

    def apply(self, table: Table, use: Use) -> None:
        for room in self.room.find(table, use):
            dungeon.destroy(table, room)

    def english(self, voice: Voice) -> Clause:
        return Clause("destroy", self.room.words)

    def worth(self) -> float:
        return favour(self.room, -_ROOM)


class Sacrifice(Verb):
    who: Players
    room: RoomSort = "room"

    def apply(self, table: Table, use: Use) -> None:
        table.push(*(Sacrificing(seat, self.room, use.card) for seat in self.who.find(table, use)))

    def english(self, voice: Voice) -> Clause:
        subject = subject_of(self.who)
        return Clause("destroy", f"one of {'their' if subject else 'your'} {self.room}s", subject)

    def worth(self) -> float:
        return favour(self.who, -_ROOM)


class Deactivate(Verb):
    room: Rooms

    def apply(self, table: Table, use: Use) -> None:
        for room in self.room.find(table, use):
            dungeon.deactivate(table, room)

    def english(self, voice: Voice) -> Clause:
        return Clause("deactivate", f"{self.room} this turn")

    def worth(self) -> float:
        return favour(self.room, -1.6)


class Swap(Verb):
    room: Rooms
    other: Rooms = Field(ROOMS["another room in that dungeon"], alias="with")

    def check(self) -> None:
        if Pick.EACH in (self.room.pick, self.other.pick):
            raise ValueError('One room is swapped with one other. Write phrases without "each".')
        if self.room.side * self.other.side < 0:
            raise ValueError('Rooms swap within one dungeon. Write "another room in that dungeon".')

    def apply(self, table: Table, use: Use) -> None:
        for one in self.room.find(table, use):
            for other in self.other.find(table, use):
                dungeon.swap(table, one, other)

    def english(self, voice: Voice) -> Clause:
        return Clause("swap", f"{self.room} with {self.other}")

    def worth(self) -> float:
        return 0.2


class Build(Verb):
    room: RoomSort

    def apply(self, table: Table, use: Use) -> None:
        table.push(BuildingNow(use, self.room))

    def english(self, voice: Voice) -> Clause:
        return Clause("you may build", f"{a(self.room)} at once, face up")

    def worth(self) -> float:
        return _ROOM


class ExtraRooms(Verb):
    count: Count

    def obstacle(self, table: Table, use: Use) -> str | None:
        too_late = table.phase is not Phase.BUILD or table.players[use.seat].builds is None
        return "Your Build step is over." if too_late else None

    def idle_under(self, rules: Rules) -> bool:
        return rules.rooms_per_turn is RoomsPerTurn.UNLIMITED

    def apply(self, table: Table, use: Use) -> None:
        player = table.players[use.seat]
        if player.builds is not None:
            player.builds += self.count
            table.emit(Modified(use.card, (use.seat,), some(self.count, "extra room")))

    def english(self, voice: Voice) -> Clause:
        return Clause("you may place", f"{some(self.count, 'extra room')} this turn")

    def worth(self) -> float:
        return 0.6 * _ROOM * self.count


class Unbuild(Verb):
    who: Players

    def apply(self, table: Table, use: Use) -> None:
        for seat in self.who.find(table, use):
            dungeon.take_back(table, table.players[seat])

    def english(self, voice: Voice) -> Clause:
        return Clause("return", f"{whose(self.who)} face-down rooms to hand")

    def worth(self) -> float:
        return favour(self.who, -_ROOM)


class BanBuilding(LastingVerb):
    who: Players
    aspect = Aspect.BUILDING

    def subjects(self, table: Table, use: Use) -> Sequence[int]:
        return self.who.find(table, use)

    def phrase(self, table: Table, use: Use) -> str:
        return "no building"

    def english(self, voice: Voice) -> Clause:
        if self.who.words == "each player":
            return Clause("stop", f"all building{voice.duration}")
        who = subject_of(self.who) or "yourself"
        return Clause("stop", f"{who} from building{voice.duration}")

    def worth(self) -> float:
        return favour(self.who, -_ROOM)


class BanOnTop(LastingVerb):
    card: RoomSort
    of: Rooms = ROOMS["this room"]
    aspect = Aspect.COVERING

    def subjects(self, table: Table, use: Use) -> Sequence[Card]:
        return self.of.find(table, use)

    def applies_to(self, kind: Kind) -> bool:
        return self.card in kind.sorts

    def phrase(self, table: Table, use: Use) -> str:
        return f"no {self.card} on top"

    def english(self, voice: Voice) -> Clause:
        return Clause(f"no {self.card} may be built", f"on {self.of}{voice.duration}")

    def worth(self) -> float:
        return favour(self.of, -0.15)
