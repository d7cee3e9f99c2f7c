"""Names for kinds and abilities, by which a machine with the same cards can find them."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Any

from .abilities import Ability
from .cards import BACKS, Kind


class Definitions:
    def __init__(self, kinds: Iterable[Kind]) -> None:
        self._kinds = {kind.name: kind for kind in (*(b.kind for b in BACKS.values()), *kinds)}
        printed = (ability for kind in self._kinds.values() for ability in kind.abilities)
        self._abilities = [each for ability in printed for each in ability.and_nested()]
        self._places = {ability: place for place, ability in enumerate(self._abilities)}

    def name_of(self, definition: Kind | Ability) -> Sequence[object]:
        if isinstance(definition, Kind):
            return definition.name, *definition.gained
        if definition not in self._places:
            # A power that another card has gained differs from the printed one only in its number.
            self._places[definition] = next(
                place
                for place, each in enumerate(self._abilities)
                if each.steps == definition.steps
                and each.renumbered(definition.number) == definition
            )
        return self._places[definition], definition.number

    def named(self, name: Sequence[Any]) -> Kind | Ability:
        match name:
            case [str(printed), *gained] if all(isinstance(each, Kind) for each in gained):
                return reduce(Kind.gaining, gained, self._kinds[printed])
            case [int(place), int(number)]:
                ability = self._abilities[place]
                return ability if ability.number == number else ability.renumbered(number)
        raise LookupError(name)
