"""Copies a card into the player's custom.yaml, as a start for one of their own."""

from itertools import count
from pathlib import Path

from tabletop.cardfiles.editing import edit_file
from tabletop.cardfiles.packs import PackPaths
from tabletop.cardfiles.pictures import copied_picture
from tabletop.cardfiles.reading import Reading
from tabletop.cardfiles.splicing import with_entry

from .cardfiles.catalogue import CUSTOM, SET_FILES, Written, gather
from .cardfiles.entries import ENTRIES, LONGEST_NAME
from .game import BossMonster
from .text.grammar import bare


def entries_of(game: BossMonster) -> dict[str, Written]:
    """How and where each card is written, by its name."""
    return dict(
        zip(game.kinds, gather(Reading(game.files, SET_FILES.values()), game.rules), strict=True)
    )


def copy_card(packs: PackPaths, source: BossMonster, name: str) -> str:
    """Copy a card of `source`, which may be a pack. Returns its new name. Raises `BadInput`."""
    written = entries_of(source)[name]
    key = next(key for key, model in ENTRIES.items() if model is written.model)

    entry = written.node.plain()

    def change(game: BossMonster, text: str) -> str:
        entry["name"] = _free_name(game, name)
        if isinstance(picture := source.kinds[name].picture, Path):
            entry["picture"] = copied_picture(picture, game.files[CUSTOM])
        return with_entry(text, key, entry)

    def as_meant(before: BossMonster, after: BossMonster) -> bool:
        figures = {name: kind.figures for name, kind in after.kinds.items()}
        return figures.pop(entry["name"], None) is not None and figures == before.card_figures()

    edit_file(BossMonster, packs, CUSTOM, change, as_meant)
    return str(entry["name"])


def _free_name(game: BossMonster, name: str) -> str:
    taken = {each.casefold() for each in game.kinds}
    stem = f"My {bare(name.removeprefix('My '))}"
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (stem[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if each.casefold() not in taken)
