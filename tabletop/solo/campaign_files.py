"""Reads a campaign's file. docs/campaigns.md gives the format."""

import json
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, cast

from pydantic import AfterValidator, Field

from tabletop.bots.rivals import rivals_of
from tabletop.cardfiles.layout import read_file
from tabletop.cardfiles.reading import Reading
from tabletop.cardfiles.schema import LOOSE_LIST, Model, at_most, one_of
from tabletop.cardfiles.stage_spec import StageSpec
from tabletop.cardfiles.tree import Node, clean_key, folded
from tabletop.core.errors import quoted, suggestion
from tabletop.core.match import STAND_IN, Seat
from tabletop.games import TITLES, game_named, listing
from tabletop.solo.goals import WrittenGoal
from tabletop.storage.files import MOST_SEATS

STARS = 3
MOST_STAGES = 24


def _text(longest: int) -> AfterValidator:
    def read(written: str) -> str:
        if len(text := " ".join(written.split())) > longest:
            raise ValueError(f"This is {len(text):,} characters long. Keep it to {longest}.")
        return text

    return AfterValidator(read)


def _one_a_star(goals: tuple[object, ...]) -> tuple[object, ...]:
    if len(goals) != STARS:
        raise ValueError(
            f"A stage has {STARS} goals, one for each star, and this has {len(goals)}."
        )
    return goals


class RivalEntry(Model):
    name: str
    level: str = STAND_IN


class StageEntry(Model):
    name: Annotated[str, _text(32)]
    story: Annotated[str, _text(300)] = ""
    twist: Annotated[str, _text(140)] = ""
    rivals: Annotated[
        tuple[RivalEntry, ...], at_most(MOST_SEATS - 1, "rivals"), LOOSE_LIST, Field(min_length=1)
    ]
    rules: dict[str, Any] = Field(default_factory=dict)
    cards: dict[str, Any] = Field(default_factory=dict)
    position: dict[str, Any] = Field(default_factory=dict)
    goals: Annotated[tuple[WrittenGoal, ...], AfterValidator(_one_a_star)]


class CampaignEntry(Model):
    name: Annotated[str, _text(40)]
    game: Annotated[str, one_of(TITLES, "a game")]
    ending: Annotated[str, _text(300)] = ""
    stages: Annotated[tuple[StageEntry, ...], at_most(MOST_STAGES, "stages"), Field(min_length=1)]


def spec_of(game: str) -> StageSpec:
    return cast(StageSpec, import_module(f"{listing(game).package}.stages").STAGES)


def read(path: Path) -> tuple[CampaignEntry, Node]:
    """Raises `CardFileError`. A stage's rules, cards and position are checked as it is dealt."""
    reading = Reading({path.name: read_file(path, path.name)})
    reading.finish()
    root = reading.root(path.name)
    if entry := reading.model(root, CampaignEntry):
        stages = [(root.at("stages", number), each) for number, each in enumerate(entry.stages)]
        reading.no_repeats(
            ((node, folded(each.name), f"The stage {quoted(each.name)}") for node, each in stages),
            "Rename one.",
        )
        for node, stage in stages:
            _check_stage(reading, node, stage, entry.game)
    reading.finish()
    assert entry
    return entry, root


def _check_stage(reading: Reading, node: Node, stage: StageEntry, game: str) -> None:
    levels, measures = game_named(game).bots, spec_of(game).measures
    for number, rival in enumerate(stage.rivals):
        if folded(rival.level) not in levels:
            message = f"{quoted(rival.level)} is not a level. {suggestion(rival.level, levels)}"
            reading.fault(node.at("rivals", number, "level"), message)
        if not seat_for(rival, game):
            fix = suggestion(rival.name, (each.name for each in rivals_of(game)))
            message = f"{quoted(rival.name)} is not a rival in this game. {fix}"
            reading.fault(node.at("rivals", number, "name"), message)
    for number, goal in enumerate(stage.goals):
        if goal.count and not goal.measure(measures):
            message = (
                f"A goal cannot count {quoted(goal.count)}. {suggestion(goal.count, measures)}"
            )
            reading.fault(node.at("goals", number, "count"), message)


def seat_for(entry: RivalEntry, game: str) -> Seat | None:
    for rival in rivals_of(game):
        if clean_key(entry.name) in (clean_key(rival.name), clean_key(rival.id)):
            return rival.seated(folded(entry.level))
    return None


def as_own_file(part: Node) -> bytes:
    """A part of a file as a file of its own, with each value on the line that it came from."""
    pieces, line = [], 1

    def write(node: Node, key: str = "") -> None:
        nonlocal line
        down = max((node.line or 0) - line, 0)
        line += down
        pieces.append("\n" * down + key)
        if isinstance(node.value, dict):
            pieces.append("{")
            for name, child in node.value.items():
                write(child, f"{_quoted(name)}: ")
                pieces.append(", ")
            pieces.append("}")
        elif isinstance(node.value, list):
            pieces.append("[")
            for child in node.value:
                write(child)
                pieces.append(", ")
            pieces.append("]")
        else:
            pieces.append(_quoted(node.value))

    write(part)
    return "".join(pieces).encode()


def _quoted(text: str | None) -> str:
    return json.dumps(text, ensure_ascii=False)
