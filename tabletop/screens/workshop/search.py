"""Which cards the workshop's search field and filter buttons let through."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tabletop.ui.workshop_spec import WorkshopCard

MINE = "Mine"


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
        text = " ".join((card.name, card.sort, card.text, *card.tags)).casefold()
        return all(word in text for word in self.query.casefold().split())
