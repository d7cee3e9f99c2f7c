"""A host: lets guests in, and acts on what they send. It knows nothing of sockets."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from time import monotonic

from tabletop.cardfiles.standard import has_custom_cards
from tabletop.core.errors import listed
from tabletop.core.game import Game
from tabletop.core.match import Match, Seat
from tabletop.net import limits, protocol
from tabletop.net.hosting import hosting_of
from tabletop.net.peer import Peer
from tabletop.net.protocol import OVER_A_LIMIT, PROTOCOL, Occupant, Refusal
from tabletop.net.seats import Holders
from tabletop.net.table import Table
from tabletop.session.autosave import Autosave
from tabletop.storage.saves import Save

_IDLE_SECONDS = 1.0


@dataclass(frozen=True)
class Options:
    notify: Callable[[str], object]
    """Is given what whoever runs the host should hear."""
    saving: bool = True
    pace: float = 1
    rematch: Callable[[Match], Match] | None = None
    """With it, a person starts each match. Without, one match starts when the table is full."""


class Host:
    def __init__(
        self, save: Save, options: Options, clock: Callable[[], float] = monotonic
    ) -> None:
        self.hosting, self.options, self.clock = hosting_of(save), options, clock
        self.holders = Holders(clock)
        for seat, token in self.hosting.tokens.items():
            self.holders.add(seat, save.match.seats[seat].name, token)
        self._chat: deque[protocol.Chat] = deque(maxlen=limits.CHAT_LINES_KEPT)
        self._lobby: protocol.Lobby | None = None
        self.table: Table | None = None
        self._use(save)
        if self.hosting.started:
            self.start()

    @property
    def free_seats(self) -> list[int]:
        people = [] if self.table else self.save.match.people
        return [seat for seat in people if seat not in self.holders]

    def receive(self, peer: Peer, text: str | bytes) -> None:
        """Act on a message, or answer it with an error and change nothing."""
        if peer.closed:
            return
        message, moved = None, False
        try:
            message, _ = protocol.read(text, protocol.FROM_GUEST)
            if message:
                self._handle(peer, message)
            moved = isinstance(message, protocol.Move)
        except Refusal as refusal:
            about = {"id": message.id} if isinstance(message, protocol.Move) else {}
            peer.send(protocol.Error(reason=refusal.reason, message=str(refusal), **about))
        if not (moved or peer.messages.take()):
            peer.close(OVER_A_LIMIT, "Too many messages.")

    def leave(self, peer: Peer) -> None:
        if self.table and peer.seat is not None:
            self.table.attach(peer.seat, None)
        self.holders.leave(peer)

    def update(self) -> float:
        """Do what is due. Returns the seconds until there may be more."""
        wait = None
        if self.table:
            self._settle_undo(self.table)
            self._settle_rematch(self.table)
        elif gone := set(self.holders.long_gone()) - {self.save.seat}:
            for seat in gone:
                self.remove(seat)
        if not (self.table or self.free_seats or self.options.rematch):
            self.start()
        self._tell_lobby()
        if self.table:
            wait = self.table.update()
        return _IDLE_SECONDS if wait is None else wait

    def close(self) -> None:
        if self.table:
            self.table.close()

    def start(self, bots: Sequence[Seat] = ()) -> None:
        """`bots` has one for each seat, which takes it if no guest has."""
        match, free = self.save.match, self.free_seats if bots else []
        match.seats = tuple(bots[n] if n in free else seat for n, seat in enumerate(match.seats))
        self.hosting.started = True
        self.table = Table(self.save, self.hosting, self._autosave, self.options.pace, self.clock)
        self.store()
        self._seat_stand_ins()
        for seat, holder in self.holders.items():
            self.table.attach(seat, holder.peer)

    def deal(self, match: Match) -> None:
        """Take the same guests to another match, which has yet to start."""
        self.close()
        save = Save(match)
        save.seat, self.hosting.started = self.save.seat, False
        self.hosting.deal += 1
        self.hosting.jumps += 1
        self.holders.fit_to(match.seats)
        self._use(save)
        self.store()
        for seat in self.holders:
            self._welcome(seat)

    def remove(self, seat: int) -> None:
        """In the lobby this frees the seat. In play, a bot takes it for good."""
        if self.table:
            self.table.attach(seat, None)
        self.holders.remove(seat, "The host has removed you from the table.")
        self._seat_stand_ins()
        self.store()

    def stand_in(self, seat: int) -> None:
        """Hand the seat of someone who is away to a bot, until they return."""
        if (holder := self.holders.get(seat)) and not holder.peer:
            holder.stand_in = True
            self._seat_stand_ins()
            self._say(f"A bot plays for {holder.name} until they return.")

    def allow_hints(self, allowed: bool) -> None:
        self.hosting.hints = allowed
        self.store()

    def store(self) -> None:
        holders, match = self.holders, self.save.match
        match.seats = tuple(
            Seat(holders[n].name) if n in holders else seat for n, seat in enumerate(match.seats)
        )
        self.hosting.tokens = {seat: holder.token for seat, holder in holders.items()}
        self.save.hosting = self.hosting.model_dump(mode="json")
        # A window's lobby is not yet a game, and would only litter the list of saves.
        if self._autosave and (self.table or not self.options.rematch):
            self._autosave.write()

    def _use(self, save: Save) -> None:
        self.save, self._summary = save, _summary_of(save.match.game)
        self._autosave = Autosave(save, self.options.notify) if self.options.saving else None
        self.table = None
        self._wanting_rematch: set[int] = set()

    def _handle(self, peer: Peer, message: protocol.Message) -> None:
        seat, table = peer.seat, self.table
        match message:
            case protocol.Hello() if seat is None:
                self._admit(peer, message)
            case protocol.Move() if table and seat is not None:
                table.move(seat, message)
            case protocol.Move():
                raise Refusal("stale", "That decision is not open.")
            case _ if seat is None:
                raise Refusal("illegal", 'Send "hello" first.')
            case protocol.Chat() | protocol.Undo() if not peer.remarks.take():
                raise Refusal("illegal", "That is too much at once. Wait a moment.")
            case protocol.Chat(words=words) if words:
                self._say(words, self.holders[seat].name)
            case protocol.Rename(name=name) if not table:
                self.holders.rename(seat, name)
                self.store()
            case _ if table:
                self._request(table, seat, message)
            case _:
                raise Refusal("illegal", "That cannot be done now.")

    def _request(self, table: Table, seat: int, message: protocol.Message) -> None:
        name, undo = self.holders[seat].name, table.undo
        match message:
            case protocol.Undo():
                present = [each for each, holder in self.holders.items() if holder.peer]
                table.ask_to_undo(seat, present, always_stop=message.always_stop)
            case protocol.Consent(agree=True) if undo and seat in undo.undecided:
                undo.undecided.remove(seat)
            case protocol.Consent() if undo and seat in undo.undecided:
                table.undo = None
                self._say(f"{name} does not agree to the undo.")
            case protocol.Concede():
                table.concede(seat)
                self._say(f"{name} has conceded.")
            case protocol.Hint() if self.hosting.hints and table.match.seat is not None:
                if not table.match.assisted:
                    table.match.assisted = True
                    self.store()
            case protocol.Rematch() if self.options.rematch and table.over:
                if seat not in self._wanting_rematch:
                    self._wanting_rematch.add(seat)
                    self._say(f"{name} wants a rematch.")
            case _:
                raise Refusal("illegal", "That cannot be done now.")

    def _admit(self, peer: Peer, hello: protocol.Hello) -> None:
        replaced = [number for number, holder in self.holders.items() if holder.stand_in]
        seat = self.holders.admit(peer, hello, self.free_seats)
        if self.hosting.tokens.get(seat) != self.holders[seat].token:
            self.store()
        self._welcome(seat)
        if not self._tell_lobby() and self._lobby:
            peer.send(self._lobby)
        for line in self._chat:
            peer.send(line)
        if self.table:
            self._seat_stand_ins()
            self.table.attach(seat, peer)
        if seat in replaced:
            self._say(f"{self.holders[seat].name} is back, and takes over from the bot.")

    def _welcome(self, seat: int) -> None:
        holder, game = self.holders[seat], self.save.match.game.name
        if holder.peer:
            welcome = protocol.Welcome(protocol=PROTOCOL, game=game, seat=seat, token=holder.token)
            holder.peer.send(welcome)

    def _stands_in(self, seat: int) -> bool:
        holder = self.holders.get(seat)
        return bool(self.table) and (not holder or holder.stand_in)

    def _seat_stand_ins(self) -> None:
        if self.table:
            self.table.stand_in_for(set(filter(self._stands_in, self.save.match.people)))

    def _settle_undo(self, table: Table) -> None:
        if not (undo := table.undo):
            return
        name = table.match.seats[undo.seat].name
        if self.clock() > undo.lapses_at or table.match.seat is None:
            table.undo = None
            self._say(f"The undo that {name} asked for has lapsed.")
        elif not undo.undecided:
            table.undo = None
            self._say(f"{name} takes back a move.")
            table.take_back(undo.step)

    def _settle_rematch(self, table: Table) -> None:
        present = {seat for seat, holder in self.holders.items() if holder.peer}
        if self.options.rematch and present and present <= self._wanting_rematch:
            for holder in self.holders.values():
                holder.stand_in = not holder.peer
            self.deal(self.options.rematch(table.match))
            self.start()

    def _say(self, words: str, name: str = "") -> None:
        self._chat.append(line := protocol.Chat(words=words, name=name))
        for peer in self.holders.peers:
            peer.send(line)

    def _tell_lobby(self) -> bool:
        """Tell everyone how the table stands, if that has changed. Returns whether it had."""
        undo = self.table and self.table.undo
        lobby = protocol.Lobby(
            seats=[self._occupant(*each) for each in enumerate(self.save.match.seats)],
            summary=self._summary,
            started=bool(self.table),
            hints=self.hosting.hints,
            assisted=self.save.match.assisted,
            undo=undo.seat if undo else None,
            undecided=sorted(undo.undecided) if undo else [],
            rematch=sorted(self._wanting_rematch) if self.options.rematch else None,
        )
        changed, self._lobby = lobby != self._lobby, lobby
        for peer in self.holders.peers if changed else ():
            peer.send(lobby)
        return changed

    def _occupant(self, number: int, seat: Seat) -> Occupant:
        if seat.bot or number in self.free_seats:
            return Occupant(name=seat.name if seat.bot else "", bot=seat.bot)
        holder = self.holders.get(number)
        stand_in = self._stands_in(number) or number in self.save.match.conceded
        return Occupant(name=seat.name, away=not (holder and holder.peer), stand_in=stand_in)


def _summary_of(game: Game) -> list[str]:
    """The packs, and the rule options that are not the printed ones."""
    usual = type(game.rules)().model_dump(mode="json")
    lines = [
        f"{option.replace('_', ' ').capitalize()}: {_in_words(value)}"
        for option, value in game.rules.model_dump(mode="json").items()
        if value != usual[option]
    ]
    packs = list(dict.fromkeys(file.pack for file in game.files.values() if file.pack))
    cards = "The host's own cards" if has_custom_cards(game) else "Standard cards"
    return [f"Packs: {listed(packs, 'and')}" if packs else cards, *(lines or ["Standard rules"])]


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
