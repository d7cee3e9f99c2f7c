"""`tabletop check`."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path

from tabletop.cardfiles.folders import candidates
from tabletop.cardfiles.oversights import warnings_for
from tabletop.cardfiles.packs import as_list, open_pack
from tabletop.core.errors import CardFileError, Fault, listed, quoted
from tabletop.core.game import Game
from tabletop.games import GAMES, load_game
from tabletop.solo import campaigns


def run(options: Namespace) -> int:
    packs, faults = as_list([*options.cards, *options.folders]), []
    for pack in map(open_pack, packs):
        print(f"Pack: {pack.credit}", *filter(None, [pack.description]), sep="\n  ")
    for listing in GAMES:
        try:
            game = load_game(listing.name, packs)
        except CardFileError as error:
            faults += error.faults
        else:
            _print_files(game, packs)
            for warning in _font_warnings(game):
                print(f"Warning: {warning}", file=sys.stderr)
    faults += _check_campaigns()
    print_warnings(packs, faults)
    if faults:
        print(CardFileError(faults), file=sys.stderr)
    return 1 if faults else 0


def print_warnings(packs: Sequence[Path], faults: Iterable[Fault] = ()) -> None:
    """Each place is warned of once, though it may be meant for either game, and not if faulty."""
    told = {fault.place for fault in faults}
    for listing in GAMES:
        for warning in warnings_for(listing.game_class, packs):
            if warning.place not in told:
                print(f"Warning: {warning}", file=sys.stderr)
            told.add(warning.place)


def _check_campaigns() -> list[Fault]:
    faults: list[Fault] = []
    for each in campaigns.own(faults):
        print(
            f"Campaign: {each.name}, for {each.game}, up to stage {len(each.stages)}\n  {each.path}"
        )
    return faults


def _print_files(game: Game, packs: Sequence[Path]) -> None:
    print(f"{game.name}: {game.describe()}")
    found, in_use = candidates(type(game), packs), list(game.files.values())
    for file in in_use:
        print(f"  {file.label}")
        if unused := [quoted(each.pack) for each in found[file.name][1:] if each not in in_use]:
            others = f"the {file.name} of {listed(unused, 'and')} is not used"
            print(f"    The last pack, {quoted(file.pack)}, wins: {others}.")


def _font_warnings(game: Game) -> list[Fault]:
    if str(game.card_figures()).isascii():
        return []
    # Only other alphabets are worth the wait for pygame.
    from tabletop.screens.workshop.loaded_cards import font_warnings, workshop_spec_of

    return font_warnings(workshop_spec_of(game.name).cards(game, game))
