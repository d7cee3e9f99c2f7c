"""Which cards the workshop's search field and filter buttons let through."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from tabletop.ui.workshop_spec import WorkshopCard

MINE = "Mine"
_LOOKALIKES = str.maketrans(dict(zip("øłđħ\u0131\u2019æœ", [*"oldhi'", "ae", "oe"], strict=True)))
"""Those that Unicode does not split into a plain letter and an accent."""


@dataclass
class Search:
    query: str = ""
    filters: set[str] = field(default_factory=set)

    def toggle(self, tag: str, group: Sequence[str]) -> None:
        """Turn `tag` on or off, and the rest of its `group` off."""
        self.filters = self.filters - set(group) | {tag} - self.filters

    def matches(self, card: WorkshopCard) -> bool:
        if not self.filters <= card.tags | ({MINE} if card.mark else set()):
            return False
        words = _plain(self.query).split()
        text = _plain(" ".join((card.name, card.sort, card.text, *card.tags))) if words else ""
        return all(word in text for word in words)


def _plain(text: str) -> str:
    """In small letters, with no accents."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LOOKALIKES)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
