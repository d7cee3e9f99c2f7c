"""Boss Monster's cards and rule options, from which games start."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Self

from tabletop.cardfiles.reading import Reading
from tabletop.core.errors import BadInput
from tabletop.core.game import CardFile, CardId, Event, Facts, Game
from tabletop.core.rng import Rng

from . import position as positions
from .analysis import auto_pass
from .bots import BOTS
from .bots.styles import STYLES
from .cardfiles.catalogue import BASE_FILES, SET_FILES, picked_bosses, read_cards
from .engine.in_use import in_use
from .engine.phases.set_up import ChoosingBoss, Deal, OpeningMoves
from .engine.phases.turn import Turn
from .facts import facts_of
from .model.cards import Card, Family, Kind
from .model.definitions import Definitions
from .model.places import DECKS, Zone
from .model.rules import BIG_SETS, MORE_SEATS, SEATS, CardSet, Rules
from .model.state import GameState, Player
from .state import BossState, BossView
from .text.grammar import counted


class BossMonster(Game):
    name = "boss-monster"
    seat_counts = SEATS
    fixed_files = (*BASE_FILES.values(), *SET_FILES.values())
    player_files = ("custom.yaml", "rules.yaml")
    set_options = ("sets", "heroes")
    knocks_out = True
    bots = BOTS
    styles = STYLES
    view_class = BossView

    rules: Rules

    def __init__(self, files: Mapping[str, CardFile], rules: Mapping[str, object]) -> None:
        super().__init__(files, rules)
        reading = Reading(files, deferred=SET_FILES.values())
        options = reading.options(rules)
        self.rules = reading.model(options, Rules) or Rules()
        self.kinds, self.treasures = read_cards(reading, files, self.rules)
        """The kinds of card, in the order of the files, and each treasure type's picture."""
        self.seat_counts = self.rules.seats
        self.picked = picked_bosses(reading, options.at("bosses"), self.rules.bosses, self.kinds)
        reading.finish()
        self.files_read = reading.files_read()
        self._in_use = in_use(self.kinds.values(), self.rules, self.treasures)
        self._decks = [zone for zone in DECKS if zone is not Zone.ITEM_DECK or self._in_use.items]
        self._printed = {players: self.printed(players) for players in self.seat_counts}
        self._bosses = tuple(kind for kind in self.kinds.values() if kind.family is Family.BOSS)
        self._cards = {
            players: [Card(CardId(n), kind) for n, kind in enumerate(printed + self._bosses)]
            for players, printed in self._printed.items()
        }

    def describe(self) -> str:
        cards: Counter[str] = Counter()
        for kind in self.kinds.values():
            cards[kind.family] += kind.copies
        families = ", ".join(counted(number, family) for family, number in cards.items())
        own = sum(kind.custom for kind in self.kinds.values())
        yours = f"{counted(own, 'kind')} added or changed" if own else "none added or changed"
        return f"{cards.total()} cards: {families}; {yours}"

    def card_figures(self) -> object:
        return {name: kind.figures for name, kind in self.kinds.items()}

    def definitions(self) -> Definitions:
        return Definitions(self.kinds.values())

    def with_each_set(self) -> list[Self]:
        choices = [{"sets": tuple(CardSet), "heroes": each} for each in BIG_SETS]
        choices.sort(key=lambda rules: rules["heroes"] is not self.rules.hero_set)
        return [self, *map(self.with_rules, choices)]

    def check_seats(self, players: int) -> None:
        try:
            super().check_seats(players)
        except BadInput as error:
            if type(players) is not int or players not in MORE_SEATS:
                raise
            sets = ",".join((*self.rules.sets, CardSet.CRASH_LANDING))
            raise BadInput(f"{error} For 5 or 6, add a set: --rule sets={sets}.") from None

    def facts(self, view: BossView, past: Sequence[Event] = ()) -> Facts:
        return facts_of(view.table, view.seat or 0, past)

    def is_real_choice(self, view: BossView, *, always_stop: bool) -> bool:
        return auto_pass.is_real_choice(view.table, always_stop=always_stop)

    def new(self, players: int, seed: int = 0) -> BossState:
        table = self._empty_table(players, seed)
        bosses, cards = self._bosses, list(self._cards[players])
        each = 2 if self.rules.choose_boss else 1
        if len(bosses) < each * players:
            needed = f"{players} players need {each * players} bosses to choose from"
            raise BadInput(f"{needed}, and there are {len(bosses)}.")
        table.bosses = bosses
        table.rng.shuffle(cards)
        piles: dict[Zone | None, list[Card]] = {zone: [] for zone in (*table.decks, None)}
        for card in cards:
            piles[card.kind.deck].append(card)
        table.decks, offered = {zone: tuple(piles[zone]) for zone in table.decks}, piles[None]
        picked = {seat: boss.name for seat, boss in self.picked.items() if seat < players}
        unpicked = [card for card in offered if card.kind.name not in picked.values()]
        for player in table.players:
            if player.seat in picked:
                player.offered = tuple(c for c in offered if c.kind.name == picked[player.seat])
            else:
                player.offered = tuple([unpicked.pop() for _ in range(each)])
        table.push(*map(ChoosingBoss, range(players)), Deal(), OpeningMoves(), Turn())
        table.advance()
        return BossState(table)

    def from_position(self, position: Mapping[str, Any], seed: int | None = None) -> BossState:
        read = positions.read(position)
        table = self._empty_table(len(read.seats), 0 if seed is None else seed)
        positions.lay_out(table, read, self.kinds)
        table.advance()
        return BossState(table)

    def printed(self, players: int) -> tuple[Kind, ...]:
        """The kind of each card, bosses aside, that a game of this size is dealt from."""
        kinds = (kind for kind in self.kinds.values() if kind.family is not Family.BOSS)
        return tuple(kind for kind in kinds for _ in range(kind.copies_in(players, self.rules)))

    def _empty_table(self, players: int, seed: int) -> GameState:
        self.check_seats(players)
        seats = [Player(seat, known=((),) * (players + 1)) for seat in range(players)]
        return GameState(
            self.rules,
            self._in_use,
            self._printed[players],
            Rng.seeded(seed),
            seats,
            dict.fromkeys(self._decks, ()),
        )


GAME = BossMonster
