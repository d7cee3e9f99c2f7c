"""The example packs: folders shaped like carddata/, which ship inside it."""

from pathlib import Path

from tabletop.cardfiles.folders import EXAMPLES
from tabletop.core import paths


def card_sets(game: str, own: Path | None) -> dict[Path | None, str]:
    """The player's own cards, then each pack that has some for `game`: titles, by folder."""
    folders = sorted(path.parent for path in (paths.CARDDATA / EXAMPLES).glob(f"[!.]*/{game}"))
    titles = ((folder, folder.name.replace("-", " ").capitalize()) for folder in folders)
    return dict([(own, "Your cards"), *titles])
