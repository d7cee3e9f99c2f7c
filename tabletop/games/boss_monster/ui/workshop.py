"""Boss Monster's cards in the workshop."""

from functools import partial
from pathlib import Path

from tabletop.cardfiles.splicing import entry_lines
from tabletop.games import listing
from tabletop.ui.app import App
from tabletop.ui.workshop_spec import CHANGED, NEW, Saved, WorkshopCard, WorkshopSpec

from ..cardfiles.catalogue import CUSTOM, Written
from ..cardfiles.entries import ENTRIES
from ..copying import copy_card, entries_of
from ..dealing import Position, deal_to, opening, without_boss_choice
from ..game import BossMonster
from ..model.cards import Family, Kind
from ..text.phrases import sort_name
from .card_faces import HEIGHT, WIDTH, front

_LISTS = {model.family: key.capitalize() for key, model in ENTRIES.items()}
_SETS = listing(BossMonster.name).sets
_ORDER = (Family.ROOM, Family.SPELL, Family.BOSS, Family.HERO, Family.ITEM)


def _cards(game: BossMonster, standard: BossMonster) -> list[WorkshopCard]:
    entries = entries_of(game)
    kinds = sorted(game.kinds.values(), key=lambda kind: _ORDER.index(kind.family))
    return [_card(game, kind, entries[kind.name], standard.kinds.get(kind.name)) for kind in kinds]


def _card(game: BossMonster, kind: Kind, written: Written, printed: Kind | None) -> WorkshopCard:
    changed = printed and (kind.custom or kind.figures != printed.figures)
    tags = {_LISTS[kind.family], *(icon.capitalize() for icon in kind.treasure)}
    return WorkshopCard(
        name=kind.name,
        front=front(kind),
        sort=sort_name(kind.sort).removeprefix("ordinary ").capitalize(),
        text=kind.text,
        tags=frozenset(tags | {_SETS[kind.card_set]} if kind.card_set else tags),
        edit_label="Copy as my own card",
        edit=partial(_copy, game, kind),
        trial=partial(_trial, game, kind),
        mark=CHANGED if changed else "" if printed else NEW,
        copies=kind.copies,
        place=f"{Path(written.node.file).name}, line {written.node.line}",
        entry=tuple(entry_lines(written.node.plain())),
        picture=kind.picture if isinstance(kind.picture, Path) else None,
    )


def _copy(game: BossMonster, kind: Kind, app: App, saved: Saved) -> None:
    name = copy_card(app.cards, game, kind.name)
    saved(name, f"{name} is in {CUSTOM}. Open the card folder, edit it and save: it redraws here.")


def _trial(game: BossMonster, kind: Kind, players: int, seed: int) -> tuple[BossMonster, Position]:
    game = without_boss_choice(game)
    position = opening(game, players, seed)
    deal_to(game, position, kind, 0)
    return game, position


WORKSHOP = WorkshopSpec(
    (WIDTH, HEIGHT),
    lambda game: (
        tuple(_LISTS[family] for family in _ORDER),
        tuple(icon.capitalize() for icon in game.treasures),
        tuple(_SETS.values()),
    ),
    _cards,
    first_step='Pick any card and press "Copy as my own card".',
)
