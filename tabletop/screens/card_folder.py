"""Shows the player where a game's card files are."""

from pathlib import Path

from tabletop.cardfiles.folders import editable_folder
from tabletop.cardfiles.oversights import warnings_for
from tabletop.core import paths
from tabletop.core.game import Game
from tabletop.games import listing
from tabletop.ui.app import App
from tabletop.ui.desktop import open_folder


def open_card_folder(app: App, name: str) -> None:
    with app.reporting("The card folder cannot be made"):
        open_folder(app, editable_folder(listing(name).game_class, app.cards))


def warn_of_oversights(app: App, name: str) -> None:
    if warnings := warnings_for(listing(name).game_class, app.cards):
        more = f" The workshop lists {len(warnings) - 1} more." if warnings[1:] else ""
        app.notify(f"{warnings[0]}{more}")


def files_in_use(game: Game) -> str:
    """Which folder each file came from, so that a player can see which copy to edit."""
    folders: dict[str, list[str]] = {}
    for file in game.files.values():
        if file.path and file.path.is_relative_to(paths.user_packs()):
            # There may be many, and one line of names is all that there is room for.
            if file.pack not in (names := folders.setdefault("Installed packs", [])):
                names.append(file.pack)
        elif file.path:
            bundled = file.path.is_relative_to(paths.CARDDATA) and not paths.IN_CHECKOUT
            folder = "Built in" if bundled else str(Path(file.label).parent)
            folders.setdefault(folder, []).append(file.name)
    return "\n".join(f"{folder}: {', '.join(names)}" for folder, names in folders.items())
