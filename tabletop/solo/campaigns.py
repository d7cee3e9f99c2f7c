"""Campaigns and their stages: where they are kept, and how a stage is dealt."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tabletop.cardfiles.folders import standard_files
from tabletop.cardfiles.layout import visible_entries
from tabletop.cardfiles.reading import RULES_FILE, Reading
from tabletop.cardfiles.tree import Node
from tabletop.core import paths
from tabletop.core.errors import BadInput, CardFileError, Fault, quoted
from tabletop.core.game import CardFile, Game
from tabletop.core.match import YOU, Match, Seat
from tabletop.games import TITLES, game_named
from tabletop.solo import campaign_files
from tabletop.solo.campaign_files import StageEntry, as_own_file, seat_for, spec_of
from tabletop.solo.goals import Measures

BUILT_IN = paths.CARDDATA / "campaigns"
CHALLENGE = "stage:"
_OWN = "own-"
"""Starts the id of a player's campaign, so that a copy of a built-in one has its own stars."""


@dataclass(frozen=True, eq=False)
class Stage:
    campaign: "Campaign"
    number: int
    """From 0."""
    entry: StageEntry
    node: Node

    @property
    def key(self) -> str:
        """What its stars are kept under."""
        return f"{self.campaign.id}/{self.entry.name}"

    @property
    def following(self) -> "Stage | None":
        return next(iter(self.campaign.stages[self.number + 1 :]), None)

    @property
    def rivals(self) -> list[Seat]:
        return [s for each in self.entry.rivals if (s := seat_for(each, self.campaign.game))]

    @property
    def goals_in_words(self) -> list[str]:
        return [goal.words(self._measures) for goal in self.entry.goals]

    def goals_with_figures(self, match: Match, label: str) -> list[str]:
        """Such as "Win by at least 4 souls (now 2)", where `label` is "now"."""
        figures = (goal.figure(match, self._measures) for goal in self.entry.goals)
        return [
            words if figure is None else f"{words} ({label} {figure})"
            for words, figure in zip(self.goals_in_words, figures, strict=True)
        ]

    def goals_met(self, match: Match) -> list[int]:
        """An assisted match meets only a goal that is just to win."""
        return [
            number
            for number, goal in enumerate(self.entry.goals)
            if goal.is_met(match, self._measures) and not (match.assisted and goal.count)
        ]

    @property
    def _measures(self) -> Measures:
        return spec_of(self.campaign.game).measures

    @cached_property
    def game(self) -> Game:
        """The printed game with the stage's rules and cards, and none of the player's."""
        game_class = game_named(self.campaign.game)
        parts = {RULES_FILE: "rules", game_class.player_files[0]: "cards"}
        written = {
            name: CardFile(name, as_own_file(self.node.at(key)), self.campaign.path)
            for name, key in parts.items()
            if getattr(self.entry, key)
        }
        # Both have one path, and a card's pictures are kept with the last file that has its path.
        return game_class(written | standard_files(game_class) | written, {})

    def deal(self, seed: int) -> Match:
        """Raises `CardFileError`."""
        game, seats, node = self.game, [Seat(YOU), *self.rivals], self.node.at("rivals")
        try:
            game.check_seats(len(seats))
            position = None
            if self.entry.position:
                node, spec, reading = self.node.at("position"), spec_of(game.name), Reading({})
                start = reading.model(node, spec.start)
                reading.finish()
                position = spec.deal_round(game, start, len(seats), seed)
            match = Match(game, seats, seed, position)
        except CardFileError:
            raise
        except BadInput as error:
            named = (each for each in _texts(node) if quoted(each.value) in str(error)[:80])
            raise CardFileError([next(named, node).fault(str(error))]) from None
        match.challenge = CHALLENGE + self.key
        return match


def _texts(node: Node) -> Iterator[Node]:
    if isinstance(node.value, str):
        yield node
    elif node.value:
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _texts(child)


class Campaign:
    def __init__(self, path: Path) -> None:
        """Raises `CardFileError`."""
        entry, root = campaign_files.read(path)
        self.path, self.id = path, _id_of(path)
        self.name, self.game, self.ending = entry.name, entry.game, entry.ending
        self.stages = [Stage(self, n, e, root.at("stages", n)) for n, e in enumerate(entry.stages)]

    @property
    def is_built_in(self) -> bool:
        return not self.id.startswith(_OWN)

    def faults(self) -> list[Fault]:
        """Those that only dealing each stage can show."""
        faults = []
        for stage in self.stages:
            try:
                stage.deal(0)
            except CardFileError as error:
                faults += error.faults
        return faults


def _id_of(path: Path) -> str:
    return path.stem if path.parent == BUILT_IN else _OWN + path.stem


def built_in(game: str) -> Campaign:
    return Campaign(BUILT_IN / f"{game}.yaml")


def own_files() -> list[Path]:
    """Raises `CardFileError`."""
    return [
        p for p in visible_entries(paths.user_campaigns()) if p.suffix.lower() in (".yaml", ".yml")
    ]


def own(faults: list[Fault]) -> list[Campaign]:
    """The player's campaigns that can be read. Adds all that is wrong with them to `faults`."""
    found: list[Campaign] = []
    try:
        files = own_files()
    except CardFileError as error:
        faults += error.faults
        return found
    for path in files:
        try:
            found.append(Campaign(path))
            faults += found[-1].faults()
        except CardFileError as error:
            faults += error.faults
    return found


def editable_folder() -> Path:
    """The player's folder, with an example if it has no campaign. Raises `OSError`."""
    paths.user_campaigns().mkdir(parents=True, exist_ok=True)
    for name in ("campaign.schema.json", *(() if own_files() else ("example.yaml",))):
        shutil.copyfile(BUILT_IN / name, paths.user_campaigns() / name)
    return paths.user_campaigns()


def stage_of(challenge: str) -> Stage | None:
    """The stage that a match was dealt from, if it still exists. Raises `CardFileError`."""
    if not challenge.startswith(CHALLENGE):
        return None
    campaign, _, name = challenge.removeprefix(CHALLENGE).partition("/")
    files = own_files() if campaign.startswith(_OWN) else [BUILT_IN / f"{g}.yaml" for g in TITLES]
    stages = (
        stage for path in files if _id_of(path) == campaign for stage in Campaign(path).stages
    )
    return next((stage for stage in stages if stage.entry.name == name), None)
