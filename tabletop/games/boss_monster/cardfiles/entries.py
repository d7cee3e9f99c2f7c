"""How each family of card is written in a card file."""

import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from tabletop.cardfiles.reading import MAX_CARDS
from tabletop.cardfiles.schema import LOOSE_LIST, Model, Where, YesNo, at_most, refusal, whole
from tabletop.core.errors import quoted
from tabletop.core.rng import Rng

from ..model.abilities import Ability
from ..model.cards import Family, Kind
from ..model.rules import MORE_SEATS, SEATS, CardSet
from ..model.selectors import Relation
from ..model.terms import BASE_TREASURES, Seeks
from ..model.triggers import When
from ..model.verbs import Boost
from ..text.cards import card_text
from . import pictures
from .abilities import (
    PHASES,
    BossAbility,
    HeroAbility,
    ItemAbility,
    PhaseName,
    PowerUp,
    Printed,
    RoomAbility,
    numbered,
)
from .phrases import HEROES, PLAYERS, ROOMS, SYMBOLS, TRIGGER_NAMES, Icons
from .spelling import normalised, phrase

LONGEST_NAME = 40
LONGEST_TREASURE = 16
MAX_ABILITIES = 4
GENERIC_PICTURES = 6
LONGEST_FLAVOUR = 120
MAX_HERO_COPIES = 100
ROOM_KINDS = ("monster", "trap", "advanced monster", "advanced trap")


def _name(written: str) -> str:
    # The font draws an accent only as part of its letter.
    name = unicodedata.normalize("NFC", " ".join(written.split()))
    if len(name) > LONGEST_NAME:
        raise ValueError(f"This name is too long for a card. Keep to {LONGEST_NAME} characters.")
    if any(unicodedata.category(character) == "Cc" for character in name):
        raise ValueError("This name holds a character that cannot be shown. Type it again.")
    return name


def _flavour(written: str) -> str:
    if len(line := unicodedata.normalize("NFC", " ".join(written.split()))) > LONGEST_FLAVOUR:
        raise ValueError(f"This is too long for a card. Keep to {LONGEST_FLAVOUR} characters.")
    return "".join(character for character in line if unicodedata.category(character) != "Cc")


Name = Annotated[str, AfterValidator(_name)]
RoomKind = Annotated[
    str,
    phrase(
        {kind: kind for kind in ROOM_KINDS},
        "a kind of room",
        {f"{kind} room": kind for kind in ROOM_KINDS},
    ),
]
_FEW_ABILITIES = at_most(MAX_ABILITIES, "abilities")
Copies = Annotated[int, whole(1, MAX_CARDS)]


def _meaning(key: str, *guesses: str) -> dict[str, str]:
    return dict.fromkeys(guesses, f'Did you mean "{key}"?')


_HOW_MANY = ("copies", "count", "quantity", "number")
_ANY_CARD = {
    **_meaning("picture", "image", "art"),
    **_meaning("copies", *_HOW_MANY),
    **_meaning("name", "title"),
    **_meaning("flavour", "flavour_text", "flavor_text", "story", "quote"),
    **dict.fromkeys(
        ("text", "description"),
        'A card\'s text is made from its effects. For a line of story, write "flavour".',
    ),
}
_UNDER_ABILITIES = dict.fromkeys(
    ("when", "do", "cost", "limit", "may", "effect", "effects", "level_up"),
    'What a card does goes in a list under "abilities:", each entry with "when" and "do".',
)


def _varied(name: str, picture: str, family: str = "") -> str:
    """One of a family's generic pictures, which is always the same for a name."""
    number = Rng.of(0, name).below(GENERIC_PICTURES) + 1
    return picture if number == 1 else f"{picture}{family}-{number}"


class Entry(Model):
    family: ClassVar[Family]

    name: Name
    flavour: Annotated[str, AfterValidator(_flavour)] = Field("", description="A line of story.")
    picture: str | None = Field(
        None, description="A built-in picture, or a PNG or JPEG beside this file."
    )

    @property
    def plain_picture(self) -> str:
        """The built-in picture of a card that names none."""
        raise NotImplementedError

    def figures(self) -> dict[str, Any]:
        raise NotImplementedError

    def ability_at(self, number: int) -> Where:
        """Where an ability is written, counting one with several parts as one."""
        return "abilities", number

    def as_kind(
        self, picture: str | Path | None, *, custom: bool, card_set: CardSet | None = None
    ) -> Kind:
        kind = Kind(
            self.name,
            self.family,
            flavour=self.flavour,
            picture=picture or f"{pictures.ART}/{self.plain_picture}",
            custom=custom,
            card_set=card_set,
            **self.figures(),
        )
        return replace(kind, text=card_text(kind))


class BossEntry(Entry):
    family = Family.BOSS
    suggestions: ClassVar[Mapping[str, str]] = {
        **_ANY_CARD,
        **_UNDER_ABILITIES,
        **dict.fromkeys(_HOW_MANY, "There is one of each boss. Remove this."),
    }

    xp: Annotated[int, whole(0, 9999)] = Field(description="The highest XP plays first.")
    loses_ties: YesNo = Field(False, description="It is the lower of two with the same XP.")
    treasure: Icons = ()
    abilities: Annotated[tuple[BossAbility, ...], _FEW_ABILITIES, LOOSE_LIST] = ()

    @property
    def plain_picture(self) -> str:
        return _varied(self.name, "bosses/generic", "-boss")

    def figures(self) -> dict[str, Any]:
        return {
            "xp": self.xp,
            "loses_ties": self.loses_ties,
            "treasure": self.treasure,
            "abilities": numbered(self.abilities),
        }


class RoomEntry(Entry):
    family = Family.ROOM
    suggestions: ClassVar[Mapping[str, str]] = {
        **_ANY_CARD,
        **_UNDER_ABILITIES,
        **_meaning("kind", "type"),
        "advanced": 'Write "kind: advanced monster" or "kind: advanced trap".',
    }

    kind: RoomKind
    damage: Annotated[int, whole(0, 99)] = 0
    treasure: Icons = ()
    copies: Copies = 1
    on_any_room: YesNo = Field(False, description="It may go on a room of any treasure.")
    abilities: Annotated[tuple[RoomAbility, ...], _FEW_ABILITIES, LOOSE_LIST] = ()

    @model_validator(mode="after")
    def _can_be_built(self) -> Self:
        if self.kind.startswith("advanced") and not (self.treasure or self.on_any_room):
            fault = (
                "An advanced room goes on a room that shares a treasure type with it, "
                'so this one could never be built. Add "treasure: [cleric]", or another type.'
            )
            raise refusal([((), fault)])
        return self

    @property
    def plain_picture(self) -> str:
        return _varied(self.name, f"rooms/generic-{self.kind.split()[-1]}")

    def figures(self) -> dict[str, Any]:
        abilities = numbered(self.abilities)
        counted = any(
            isinstance(verb, Boost) and verb.amount.per and verb.room.relation is Relation.THIS
            for ability in abilities
            for verb in ability.steps
            if ability.when is When.ALWAYS
        )
        return {
            "monster": self.kind.endswith("monster"),
            "trap": self.kind.endswith("trap"),
            "advanced": self.kind.startswith("advanced"),
            "on_any_room": self.on_any_room,
            "damage": self.damage,
            "damage_varies": counted and not self.damage,
            "treasure": self.treasure,
            "copies": self.copies,
            "abilities": abilities,
        }


class SpellEntry(Printed, Entry):
    family = Family.SPELL
    suggestions: ClassVar[Mapping[str, str]] = {
        **Printed.suggestions,
        **_ANY_CARD,
        **_meaning("phase", "when", "trigger", "on", "type", "kind"),
        **dict.fromkeys(("abilities", "ability"), 'A spell lists its steps straight under "do:".'),
        **dict.fromkeys(
            ("limit", "may", "once", "once_a_turn", "once_per_turn", "optional"),
            "A spell is cast once, by choice. Remove this.",
        ),
    }

    phase: PhaseName
    copies: Copies = 1

    @property
    def plain_picture(self) -> str:
        return _varied(self.name, "spells/generic", "-spell")

    def base(self, number: int) -> tuple[Family, Ability]:
        return Family.SPELL, Ability(number, When.CAST, (), PHASES[self.phase])

    def figures(self) -> dict[str, Any]:
        return {"phases": PHASES[self.phase], "copies": self.copies, "abilities": self.compiled(0)}


class HeroEntry(Entry):
    family = Family.HERO
    suggestions: ClassVar[Mapping[str, str]] = {
        **_ANY_CARD,
        **_UNDER_ABILITIES,
        **_meaning("health", "hp", "life"),
        **_meaning("treasure", "class", "type", "kind"),
        **dict.fromkeys(_HOW_MANY, 'For two copies, write "players: [2, 2]".'),
    }

    health: Annotated[int, whole(1, 99)]
    treasure: Icons = Field((), description="With two, it adds up both.")
    seeks: Annotated[Seeks, phrase({each: each for each in Seeks}, "what a hero seeks")] = Field(
        Seeks.FEWEST_SOULS, description="Whom it goes to, if it has no treasure."
    )
    epic: YesNo = False
    star: YesNo = Field(False, description="It shows a star in place of a player mark.")
    abilities: Annotated[tuple[HeroAbility, ...], _FEW_ABILITIES, LOOSE_LIST] = ()
    players: Annotated[
        tuple[Annotated[int, whole(SEATS[0], MORE_SEATS[-1])], ...],
        at_most(MAX_HERO_COPIES, "copies"),
        LOOSE_LIST,
        Field(min_length=1),
    ] = Field((SEATS[0],), description="For each copy, the fewest players with which it is used.")

    @model_validator(mode="after")
    def _seeks_one_thing(self) -> Self:
        if self.treasure and "seeks" in self.model_fields_set:
            raise refusal([(("seeks",), 'A hero goes by "treasure" or "seeks". Remove one.')])
        return self

    @property
    def plain_picture(self) -> str:
        name = "epic-" * self.epic + "".join(self.treasure[:1])
        known = pictures.built_in().get(name) == f"{pictures.ART}/heroes/{name}"
        return f"heroes/{name if known else 'the-fool'}"

    def figures(self) -> dict[str, Any]:
        return {
            "health": self.health,
            "treasure": tuple(dict.fromkeys(self.treasure)),
            "seeks": self.seeks,
            "abilities": numbered(self.abilities),
            "star": self.star,
            "epic": self.epic,
            "marks": self.players,
            "copies": len(self.players),
        }


class ItemEntry(Entry):
    family = Family.ITEM
    suggestions: ClassVar[Mapping[str, str]] = {
        **_ANY_CARD,
        **dict.fromkeys(
            ("abilities", *_UNDER_ABILITIES),
            'What an item does goes under "power_up:" and "boss_ability:".',
        ),
    }

    treasure: Icons = Field((), description="The heroes that take it. With none, any does.")
    copies: Copies = 1
    power_up: Annotated[tuple[PowerUp, ...], _FEW_ABILITIES, LOOSE_LIST] = ()
    boss_ability: ItemAbility

    @field_validator("treasure", mode="before")
    @classmethod
    def _is_not_any(cls, written: object) -> object:
        icons = written if isinstance(written, list) else [written]
        if any(str(each).casefold() in ("any", "all", "universal") for each in icons):
            raise ValueError('For an item that any hero takes, leave "treasure" out.')
        return written

    @property
    def plain_picture(self) -> str:
        return "items/generic-item"

    def ability_at(self, number: int) -> Where:
        return ("power_up", number) if number < len(self.power_up) else ("boss_ability",)

    def figures(self) -> dict[str, Any]:
        abilities = numbered((*self.power_up, self.boss_ability))
        return {"treasure": self.treasure, "copies": self.copies, "abilities": abilities}


def _treasure_name(written: str) -> str:
    name = normalised(unicodedata.normalize("NFC", written))
    if not name.isalpha() or len(name) > LONGEST_TREASURE:
        raise ValueError(f"A treasure type is one word of up to {LONGEST_TREASURE} letters.")
    if name in BASE_TREASURES:
        raise ValueError(f"Every game has {quoted(name)} treasure already. Remove this.")
    if name in SYMBOLS:
        raise ValueError(f"{quoted(name)} means {SYMBOLS[name]} treasure. Use another word.")
    if any(name in words.split() for words in (*ROOMS, *HEROES, *PLAYERS, *TRIGGER_NAMES)):
        raise ValueError(f"{quoted(name)} has a meaning in card effects. Use another word.")
    return name


class TreasureEntry(Model):
    """A further treasure type, which rooms, bosses, heroes and items may then show."""

    suggestions: ClassVar[Mapping[str, str]] = _meaning("picture", "icon", "image", "art")

    name: Annotated[str, AfterValidator(_treasure_name)]
    picture: str = Field(description="Its icon: a built-in picture, or a PNG or JPEG.")


ENTRIES: dict[str, type[Entry]] = {
    "bosses": BossEntry,
    "rooms": RoomEntry,
    "spells": SpellEntry,
    "heroes": HeroEntry,
    "items": ItemEntry,
}
"""By the key of their list."""
