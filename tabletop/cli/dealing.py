"""The seats, seed and position that a command's flags ask for."""

import json
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tabletop.cardfiles import tree
from tabletop.core.errors import BadInput, CardFileError, Fault, quoted, suggestion
from tabletop.core.game import CardFile, Game
from tabletop.core.match import Match, Seat
from tabletop.screens.seating import fresh_seed, named
from tabletop.storage import files


def seats_for(game: type[Game], roles: Sequence[str], *people: str) -> list[Seat]:
    """`people` are the roles that are not bots."""
    for role in roles:
        if role not in (known := (*people, *game.bots)):
            raise BadInput(f"There is no {quoted(role)} bot. {suggestion(role, known)}")
    return named([Seat("", None if role in people else role) for role in roles])


def match_for(
    game: Game, seats: Sequence[Seat], options: Namespace, new_seed: Callable[[], int] = fresh_seed
) -> Match:
    game.check_seats(len(seats))
    seed = new_seed() if options.seed is None else options.seed
    file = getattr(options, "position", None)
    match = Match(game, seats, seed, read_position(file) if file else None)
    if (players := len(match.state.scores)) != len(seats):
        raise BadInput(f"{file} has {players} seats, so --seats must list {players}.")
    return match


def read_position(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(tree.MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
    try:
        position = json.loads(data)
    except (ValueError, RecursionError):
        faults: list[Fault] = []
        root = tree.parse(CardFile(path.name, data, path), faults)
        if faults or not root:
            raise CardFileError(faults) from None
        position = root.plain()
    if not isinstance(position, dict):
        raise BadInput(f"{path} is not a position. docs/interface.md shows one for each game.")
    try:
        files.check_limits(position)
    except files.Damaged as error:
        raise BadInput(f"{path} cannot be used: {error}.") from None
    return position
