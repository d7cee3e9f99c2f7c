"""Writes on a blank card, in the player's blanks.yaml."""

from tabletop.cardfiles.editing import edit_file
from tabletop.cardfiles.packs import PackPaths
from tabletop.cardfiles.reading import Reading
from tabletop.cardfiles.splicing import with_entry, with_value

from .cards import Blank, Colour
from .game import Slime

FILE = "blanks.yaml"


def blanks_of(game: Slime) -> dict[Colour, Blank]:
    """Each colour's blank card, whether or not it is written on."""
    listed = {blank.colour: blank for blank in _listed(game) if blank}
    return {colour: listed.get(colour, Blank(colour=colour)) for colour in Colour}


def write_blank(packs: PackPaths, blank: Blank) -> Slime:
    """Save `blank`, and return the game as it then loads. Raises `BadInput`."""

    def change(game: Slime, text: str) -> str:
        colours = [each and each.colour for each in _listed(game)]
        if blank.colour not in colours:
            return with_entry(text, "blanks", blank.model_dump(mode="json"))
        for field, number in (("value", blank.value), ("replaces", blank.replaces)):
            if number != getattr(blanks_of(game)[blank.colour], field):
                written = "" if number is None else str(number)
                text = with_value(text, "blanks", colours.index(blank.colour), field, written)
        return text

    def is_intended(before: Slime, after: Slime) -> bool:
        return blanks_of(after) == blanks_of(before) | {blank.colour: blank}

    return edit_file(Slime, packs, FILE, change, is_intended)


def _listed(game: Slime) -> list[Blank | None]:
    """The file's entries in order, with `None` for a bare dash."""
    entries = Reading({FILE: game.files[FILE]}).root(FILE).plain() or {}
    return [entry and Blank.model_validate(entry) for entry in entries.get("blanks") or ()]
