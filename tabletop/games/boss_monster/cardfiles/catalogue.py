"""Reads the built-in cards, and works in what custom.yaml adds, changes and removes."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from tabletop.cardfiles.reading import MAX_CARDS, Reading
from tabletop.cardfiles.tree import Node, folded
from tabletop.core.errors import quoted, suggestion
from tabletop.core.game import CardFile

from ..model.cards import Family, Kind
from ..model.rules import (
    ANY_BOSS,
    BIG_SETS,
    MOST_TREASURES,
    OPENING_HAND,
    SEATS,
    SEEDED_DISCARDS,
    CardSet,
    Opening,
    Rules,
)
from ..model.terms import BASE_TREASURES, Treasure
from ..text.grammar import counted
from . import pictures
from .entries import ENTRIES, Entry, HeroEntry, TreasureEntry
from .idle_steps import idle_steps
from .treasures import with_treasures

CUSTOM = "custom.yaml"
SET_FILES = {each: f"{each}.yaml" for each in CardSet if each is not CardSet.BASE}
BASE_FILES = {key: f"{key}.yaml" for key in ("bosses", "rooms", "spells", "heroes")}
TREASURES = "treasures"
Icons = dict[Treasure, str | Path]
"""Each treasure type's picture."""


class Written(NamedTuple):
    node: Node
    model: type[Entry]
    custom: bool
    card_set: CardSet | None = None


def read_cards(
    reading: Reading, files: Mapping[str, CardFile], rules: Rules
) -> tuple[dict[str, Kind], Icons]:
    labels = {file.label: file for file in files.values()}
    treasures = _Treasures(reading, labels, rules)
    with with_treasures(treasures.names):
        written = gather(reading, rules)
        nodes = {kind: each.node for each in written if (kind := _kind(reading, each, labels))}
    if (total := sum(kind.copies for kind in nodes)) > MAX_CARDS:
        most = nodes[max(nodes, key=lambda kind: kind.copies)].at("copies")
        message = f"With copies there are {total:,} cards, over the limit of {MAX_CARDS:,}."
        reading.fault(most, f"{message} Use {total - MAX_CARDS:,} fewer.")
    if not reading.faults:
        _check_enough(reading, nodes, rules)
    added = tuple(treasures.icons.items())[len(BASE_TREASURES) :]
    kinds = [replace(kind, icons=added) for kind in nodes] if added else nodes
    return {kind.name: kind for kind in kinds}, treasures.icons


class _Treasures:
    """The treasure types. A set that is not in play is read only if a card names an unknown one."""

    def __init__(self, reading: Reading, files: Mapping[str, CardFile], rules: Rules) -> None:
        self._reading, self._files = reading, files
        self._unread = [each for each in SET_FILES if each not in rules.sets]
        self.icons: Icons = {name: pictures.icon(name) or "" for name in BASE_TREASURES}
        for card_set in rules.sets:
            self._add(_lists(reading, card_set)[TREASURES])
        own = _lists(reading, None)[TREASURES]
        _no_repeats(reading, own, what="treasure type")
        self._add(own)
        if len(self.icons) > MOST_TREASURES:
            most = f"A game has room for {MOST_TREASURES} treasure types, not {len(self.icons)}."
            reading.fault(reading.root(CUSTOM).at(TREASURES), f"{most} Add fewer.")

    def _add(self, nodes: list[Node]) -> None:
        unknown = f"{pictures.ART}/icons/unknown"
        for node in nodes:
            if entry := self._reading.model(node, TreasureEntry):
                own = pictures.icon(entry.picture) or _picture(self._reading, node, self._files)
                self.icons[entry.name] = own or unknown
            elif name := _identity(node):
                # The cards that show it are not at fault too.
                self.icons.setdefault(name, unknown)

    def names(self) -> Iterator[Treasure]:
        yield from list(self.icons)[len(BASE_TREASURES) :]
        while self._unread:
            known = len(self.icons)
            listed = _lists(self._reading, self._unread.pop())[TREASURES]
            self._add([node for node in listed if _identity(node) not in self.icons])
            yield from list(self.icons)[known:]


def _lists(reading: Reading, card_set: CardSet | None) -> dict[str, list[Node]]:
    """A set's lists, or the player's. The base set has a file for each, and any other one file."""
    keys = (*ENTRIES, TREASURES)
    if card_set is CardSet.BASE:
        lists = {key: reading.lists(file, key)[key] for key, file in BASE_FILES.items()}
        return {key: lists.get(key, []) for key in keys}
    if card_set is None:
        return reading.lists(CUSTOM, *keys, "change", "remove")
    return reading.lists(SET_FILES[card_set], *keys)


def _printed(reading: Reading, card_set: CardSet) -> list[Written]:
    lists = _lists(reading, card_set)
    return [Written(node, ENTRIES[key], False, card_set) for key in ENTRIES for node in lists[key]]


def _in_play(reading: Reading, rules: Rules) -> list[Written]:
    cards = (each for card_set in rules.sets for each in _printed(reading, card_set))
    left_out = [each for each in BIG_SETS if each is not rules.hero_set]
    return [each for each in cards if each.model is not HeroEntry or each.card_set not in left_out]


def _is_printed(reading: Reading, node: Node) -> bool:
    """In any set. Naming a card that is not in play changes nothing."""
    printed = (each for card_set in CardSet for each in _printed(reading, card_set))
    return any(_identity(each.node) == _identity(node) for each in printed)


def gather(reading: Reading, rules: Rules) -> list[Written]:
    """Every card's entry, as it stands after the player's changes."""
    own = _lists(reading, None)
    added = [Written(node, model, True) for key, model in ENTRIES.items() for node in own[key]]
    # A player's card may be older than a set that has its name, and then takes that card's place.
    taken = {_identity(each.node) for each in added}
    printed = [
        each
        for each in _in_play(reading, rules)
        if each.card_set is CardSet.BASE or _identity(each.node) not in taken
    ]
    _no_repeats(reading, [each.node for each in printed])
    _no_repeats(reading, own["change"] + own["remove"])
    by_name = {_identity(each.node): each for each in printed}
    known = [_name(each.node) for each in printed]
    amended: dict[str, Written | None] = {}
    for key in ("change", "remove"):
        for node in own[key]:
            if key == "remove" and isinstance(node.value, dict) and len(node.value) > 1:
                fix = 'To keep some copies, set "copies" under "change:".'
                reading.fault(node, f'Write only a name under "remove:". {fix}')
            elif original := by_name.get(_identity(node)):
                amended[_identity(node)] = (
                    _changed(reading, original, node) if key == "change" else None
                )
            elif not _name(node):
                reading.fault(node, f'Say which card to {key}: "- name: Dark Altar".')
            elif all(reading.root(file).line for file in BASE_FILES.values()) and not _is_printed(
                reading, node
            ):
                message = f"There is no built-in card {quoted(_name(node))} to {key}."
                reading.fault(node.at("name"), f"{message} {suggestion(_name(node), known)}")
    kept = [each for old in printed if (each := amended.get(_identity(old.node), old))]
    fix = 'Give yours another name or, to alter the built-in card, list it under "change:".'
    _no_repeats(reading, [each.node for each in added])
    for each in added:
        identity = _identity(each.node)
        if identity and (twin := amended.get(identity, by_name.get(identity))):
            _no_repeats(reading, [twin.node, each.node], fix)
    return kept + added


def _name(node: Node) -> str:
    written = node.at("name").value
    return " ".join(written.split()) if isinstance(written, str) else ""


def _identity(node: Node) -> str:
    return folded(_name(node)).replace("\u2019", "'")


def _no_repeats(
    reading: Reading, nodes: list[Node], fix: str = "Keep one.", what: str = "card"
) -> None:
    named = (node for node in nodes if _name(node))
    reading.no_repeats(
        ((node.at("name"), _identity(node), f"The {what} {quoted(_name(node))}") for node in named),
        fix,
    )


def _changed(reading: Reading, original: Written, change: Node) -> Written:
    before = original.node.value
    if not (isinstance(change.value, dict) and isinstance(before, dict)):
        fix = f'Write "- name: {_name(change)}", and under it the keys to change.'
        reading.fault(change, f"This does not say what to change. {fix}")
        return original
    reading.model(original.node, original.model)
    # A change can spoil a key that it leaves alone, and the fault is then the change's.
    kept = {
        key: node if key == "picture" else Node.of(node.plain(), change.file, change.line)
        for key, node in before.items()
    }
    keys = {key: node for key, node in change.value.items() if node.value is not None}
    return Written(
        Node(kept | keys | {"name": kept["name"]}, change.file, change.line),
        original.model,
        True,
        original.card_set,
    )


def _picture(reading: Reading, entry: Node, files: Mapping[str, CardFile]) -> str | Path | None:
    node = entry.at("picture")
    if node is not entry and isinstance(node.value, str):
        try:
            return pictures.find(node.value, files[node.file])
        except ValueError as error:
            reading.fault(node, str(error))
    return None


def _kind(reading: Reading, written: Written, files: Mapping[str, CardFile]) -> Kind | None:
    picture = _picture(reading, written.node, files)
    if not written.custom:
        keys = json.dumps(written.node.plain())
        if kind := _built_in(written.model, keys, picture, written.card_set):
            return kind
    if (entry := reading.model(written.node, written.model)) is None:
        return None
    kind = entry.as_kind(picture, custom=written.custom, card_set=written.card_set)
    # An idle step does no harm, so a saved game that holds one must still open.
    if files[written.node.file].path:
        for number, first in enumerate(each for each in kind.abilities if each.part < 2):
            for where, fault in (fault for part in first.parts for fault in idle_steps(part)):
                reading.fault(written.node.at(*entry.ability_at(number), *where), fault)
    return kind


@lru_cache(maxsize=1024)
def _built_in(
    model: type[Entry], keys: str, picture: str | Path | None, card_set: CardSet | None
) -> Kind | None:
    """Compiled once for all loads. `None` if it has a fault, or names an added treasure type."""
    try:
        with with_treasures(tuple):
            entry = model.model_validate(json.loads(keys))
    except ValidationError:
        return None
    kind = entry.as_kind(picture, custom=False, card_set=card_set)
    return None if any(any(idle_steps(each)) for each in kind.abilities) else kind


def _check_enough(reading: Reading, kinds: Iterable[Kind], rules: Rules) -> None:
    custom = reading.root(CUSTOM)
    held: Counter[Family] = Counter()
    for kind in kinds:
        held[kind.family] += kind.copies_in(SEATS[0], rules)
    seeded = SEEDED_DISCARDS if rules.opening is Opening.KEEP_SEVEN else {}
    needed = {Family.BOSS: rules.seats[-1], Family.HERO: 1} | {
        family: rules.seats[-1] * each + seeded.get(family, 0)
        for family, each in OPENING_HAND.items()
    }
    for key, file in BASE_FILES.items():
        model = ENTRIES[key]
        if (has := held[model.family]) < (needs := needed[model.family]):
            removals = custom.at("remove")
            where = reading.root(file) if removals is custom else removals
            message = f"Too few cards to deal: a game needs {counted(needs, model.family)}"
            reading.fault(where, f"{message} and has {has}. Add {needs - has}, or remove fewer.")


def picked_bosses(
    reading: Reading, option: Node, names: Iterable[str], kinds: Mapping[str, Kind]
) -> dict[int, Kind]:
    """The bosses that the rule option `bosses` names, by seat."""
    bosses = {folded(name): kind for name, kind in kinds.items() if kind.family is Family.BOSS}
    picked: dict[int, Kind] = {}
    for seat, name in enumerate(names):
        if (boss := bosses.get(folded(name))) in picked.values():
            reading.fault(option, f"{quoted(name)} is listed twice. Give each seat its own boss.")
        elif boss:
            picked[seat] = boss
        elif folded(name) != ANY_BOSS and not reading.faults:
            known = [ANY_BOSS, *(kind.name for kind in bosses.values())]
            reading.fault(option, f"There is no boss {quoted(name)}. {suggestion(name, known)}")
    return picked
