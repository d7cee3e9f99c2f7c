"""Saved games: one JSON file a match, rewritten after every move."""

import errno
import json
import os
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cached_property, partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from tabletop.core import paths
from tabletop.core.disk import Stamp, stamp
from tabletop.core.errors import BadInput, IllegalMove
from tabletop.core.game import Game
from tabletop.core.match import Match, Seat
from tabletop.storage import files, saved_cards
from tabletop.storage.files import Damaged, field, list_field, name_field, optional

VERSION = 2
MAX_MOVES = 20_000

GameNamed = Callable[[str], type[Game]]


def folder() -> Path:
    return paths.user_folder() / "saves"


@dataclass(frozen=True)
class Summary:
    path: Path
    played: datetime
    game: str
    seats: tuple[Seat, ...]
    chapter: str
    winners: list[int]
    assisted: bool
    rules: dict[str, Any]
    challenge: str


def summaries(report: Callable[[str], object]) -> Iterator[Summary]:
    """The saves, latest first, each read only when it is asked for. Faulty ones are reported."""
    for changed, name in sorted(_times_and_names(), reverse=True):
        path = folder() / name
        try:
            data = files.read(path, "save", VERSION)
            yield Summary(
                path,
                datetime.fromtimestamp(changed),
                name_field(data, "game"),
                files.seats_field(data),
                name_field(data, "chapter", 40),
                list_field(data, "winners", int),
                field(data, "assisted", bool),
                field(data, "rules", dict),
                optional(data, "challenge", str) or "",
            )
        except BadInput as error:
            report(files.recover(path, error))


def _times_and_names() -> Iterator[tuple[float, str]]:
    """Each save's time and name. Making a `Path` for each would be slow in a full folder."""
    with suppress(OSError), os.scandir(folder()) as entries:
        for entry in entries:
            with suppress(OSError):
                # macOS leaves a hidden "._NAME.json" beside each file on a USB stick.
                if entry.name.endswith(".json") and not entry.name.startswith("."):
                    yield entry.stat().st_mtime, entry.name


class Save:
    """A match and the file that keeps it."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.path = self._new_path()
        self.match_id = self.path.stem
        """The same in every copy of the file, so that the statistics count the match once."""
        self.notice: str | None = None
        """Something about how it was opened that the player should hear."""
        self.seat: int | None = None
        """In a match over a network, the seat of this machine's player."""
        self.hosting: dict[str, Any] | None = None
        """What a host needs to take its guests back."""
        self._own_stamp: Stamp = None

    @classmethod
    def open(cls, path: Path, game_named: GameNamed, *, in_place: bool = False) -> "Save":
        """Raises `BadInput`, having set the file aside if it is damaged.

        With `in_place`, play goes on in this file wherever it is.
        """
        # A file from outside the saves folder is only read: play goes on in a new one.
        own = path.suffix == ".json" and path.parent.resolve() == folder().resolve()
        # Taken before reading, so that a write by another running copy meanwhile is noticed.
        before = stamp(path)
        try:
            data = files.read(path, "save", VERSION)
            match, whole = _restore(data, partial(_game, data, game_named))
            seat, hosting = optional(data, "seat", int), optional(data, "hosting", dict)
        except BadInput as error:
            raise BadInput(files.recover(path, error, own=own)) from None
        save = cls(match)
        save.match_id = _match_id(data, path.stem if own else None)
        save.seat = seat if seat in match.people else None
        # Opening a friend's file must not open a port, with a key that the friend knows.
        save.hosting = hosting if own or in_place else None
        if in_place or (own and whole):
            save.path, save._own_stamp = path, before
        if not whole:
            save.notice = (
                "The saved moves do not all replay under today's rules, so the game goes on "
                f"from the position saved at {match.chapters[-1].name}."
            )
            if own and not in_place:
                with suppress(OSError):
                    save.write()
                    files.set_aside(path)
        return save

    @classmethod
    def of_guest(cls, game: Game, snapshot: dict[str, Any], seat: int) -> "Save":
        """A finished match, from the `snapshot` that its host sent. Raises `BadInput`."""
        match, whole = _restore(snapshot, lambda: game)
        if not whole or match.seat is not None or seat not in match.people:
            raise Damaged("its moves do not make a whole match")
        save = cls(match)
        save.seat, save.match_id = seat, _match_id(snapshot | {"game": game.name, "id": None}, None)
        return save

    def claim(self) -> Path:
        """The file to write: a new one, if another running copy is playing on in this one."""
        if stamp(self.path) not in (None, self._own_stamp):
            self.path = self._new_path()
            self.match_id = self.path.stem
        return self.path

    def result_name(self) -> str:
        """The name under which the statistics keep this match's result."""
        self.claim()
        return self.match_id

    def write(self) -> None:
        """Raises `OSError`."""
        self.store(self.snapshot())

    def store(self, snapshot: dict[str, Any]) -> None:
        """Raises `OSError`. It does not read the match, so another thread may call it."""
        if len(snapshot["moves"]) > MAX_MOVES:
            raise OSError(errno.EFBIG, f"this turn is over the limit of {MAX_MOVES:,} moves")
        path = self.claim()
        data = {"id": self.match_id} | snapshot | self._cards
        self._own_stamp = files.write(path, "save", VERSION, data)

    @cached_property
    def _cards(self) -> dict[str, Any]:
        return saved_cards.keep(self.match.game.files_read)

    def snapshot(self) -> dict[str, Any]:
        match = self.match
        name, step, state = match.chapters[-1]
        # Past the limit the earliest turns are left out, and the save starts from a position.
        fitting = (each for each in match.chapters if len(match.steps) - each.step <= MAX_MOVES)
        first = next(fitting, match.chapters[-1])
        turn = {"move": step - first.step, "position": state.position()} if state.chapter else None
        return {
            "game": match.game.name,
            "chapter": name,
            "winners": match.winners,
            "assisted": match.assisted,
            "seats": [asdict(seat) for seat in match.seats],
            "seed": match.seed,
            "rules": match.game.rules.model_dump(mode="json"),
            "start": first.state.position() if first.step else match.start,
            "moves": [made.move for made in match.steps[first.step :]],
            "turn": turn,
            "conceded": [
                {"seat": seat, "move": max(move - first.step, 0)}
                for seat, move in match.conceded.items()
            ],
            **({"challenge": match.challenge} if match.challenge else {}),
            **({} if self.seat is None else {"seat": self.seat}),
            **({"hosting": self.hosting} if self.hosting else {}),
        }

    def _new_path(self) -> Path:
        name = f"{self.match.game.name}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
        return folder() / f"{name}.json"


def _match_id(data: dict[str, Any], own_name: str | None) -> str:
    """Saves of format 1 have no id. Their results go by the file's name, or else by the deal."""
    written = data.get("id")
    if isinstance(written, str) and re.fullmatch(rf"{data['game']}-[0-9a-f-]{{1,40}}", written):
        return written
    deal = json.dumps([data.get(key) for key in ("seed", "seats", "start", "rules")])
    return own_name or f"{data['game']}-{sha256(deal.encode()).hexdigest()[:24]}"


def _restore(data: dict[str, Any], load_game: Callable[[], Game]) -> tuple[Match, bool]:
    """The match, and whether its moves replayed from the first to the last."""
    files.check_limits(data)
    moves, turn = list_field(data, "moves", str), optional(data, "turn", dict)
    if len(moves) > MAX_MOVES:
        raise Damaged(f"it is over the limit of {MAX_MOVES:,} moves")
    seats, seed = files.seats_field(data), field(data, "seed", int)
    step = field(turn, "move", int) if turn else 0
    if step < 0:
        raise Damaged('"move" is out of range')
    position = field(turn, "position", dict) if turn else {}
    try:
        game = load_game()
        match = _seated(game, seats, seed, optional(data, "start", dict))
        # A later release may add keys to a position, so only the saved ones are compared.
        whole = (
            _replayed(match, moves[:step]) and position.items() <= match.state.position().items()
        )
        if not whole:
            match = _seated(game, seats, seed, position)
    except BadInput as error:
        raise Damaged(str(error).partition("\n")[0][:200]) from None
    whole = _replayed(match, moves[step:]) and whole
    match.assisted = field(data, "assisted", bool)
    match.challenge = optional(data, "challenge", str) or ""
    for each in optional(data, "conceded", list) or ():
        seat, move = field(each, "seat", int), field(each, "move", int)
        if seat not in match.people or move < 0 or len({seat, *match.conceded}) == len(seats):
            raise Damaged('"conceded" does not fit its seats')
        match.conceded[seat] = min(move, len(match.steps))
    return match, whole


def _game(data: dict[str, Any], game_named: GameNamed) -> Game:
    game_class = game_named(field(data, "game", str))
    return game_class(saved_cards.restore(data, game_class), field(data, "rules", dict))


def _seated(game: Game, seats: tuple[Seat, ...], seed: int, start: dict[str, Any] | None) -> Match:
    match = Match(game, seats, seed, start)
    if len(match.state.scores) != len(seats):
        raise Damaged("its seats do not match its position")
    if any(seat.bot not in (None, *game.bots) for seat in seats):
        raise Damaged("it names an unknown bot")
    return match


def _replayed(match: Match, moves: list[str]) -> bool:
    try:
        for move in moves:
            match.play(move)
    except IllegalMove:
        return False
    return True
