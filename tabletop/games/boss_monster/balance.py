"""What the balance lab measures in Boss Monster: length, wins by boss, and one card's worth."""

from typing import NamedTuple

from tabletop.bots.balance import BalanceSpec, Pair, Plan, Topic, Trial
from tabletop.bots.estimates import Tally
from tabletop.core.errors import BadInput, quoted, suggestion
from tabletop.games import listing
from tabletop.session.simulate import play_out

from .dealing import Position, deal_to, opening, without_boss_choice
from .game import BossMonster
from .model.cards import Family, Kind
from .model.rules import CardSet

_IN_TOWN = (Family.HERO, Family.ITEM)


class Played(NamedTuple):
    turns: int
    bosses: list[Kind]
    winners: list[int]

    def wins(self, seats: list[int]) -> Tally:
        return Tally(sum(seat in self.winners for seat in seats), len(seats))

    def seats_of(self, boss: Kind) -> list[int]:
        return [seat for seat, each in enumerate(self.bosses) if each == boss]


class BossBalance(BalanceSpec):
    usual_players = 2
    weighs_cards = True
    game: BossMonster
    standard: BossMonster

    def __init__(self, game: BossMonster, plan: Plan) -> None:
        super().__init__(game, plan)
        self.game = without_boss_choice(game)
        self.bosses = [kind for kind in game.kinds.values() if kind.family is Family.BOSS]
        self.bosses.sort(key=lambda boss: not boss.custom)
        self.topics = [
            Topic("Game length", ["Turns"], "turns"),
            Topic("Wins by boss", [boss.name for boss in self.bosses]),
        ]
        self.card = _named(game, plan.card) if plan.card else None
        if self.card:
            self.topics.insert(0, _topic_of(self.card))
        notes = {
            "A new boss is set against the standard boss of its seat.": any(
                boss.name not in self.standard.kinds for boss in self.bosses
            ),
            "Bosses are dealt, not chosen.": game.rules.choose_boss,
        }
        if sets := listing(game.name).sets_in_words(game.rules.model_dump(mode="json")):
            notes[f"The cards in play: {sets}."] = True
        self.note = " ".join(note for note, applies in notes.items() if applies)

    def trial(self, seed: int) -> Trial:
        players = self.plan.players
        deal = opening(self.game, players, seed)
        before = after = self._play(self.game, deal, seed)
        if self.changed:
            before = self._play(self.standard, opening(self.standard, players, seed), seed)
        trial = [
            [(Tally(before.turns), Tally(after.turns))],
            [self._boss_wins(boss, before, after) for boss in self.bosses],
        ]
        if self.card:
            deal_to(self.game, deal, self.card, seed % players)
            dealt = self._play(self.game, deal, seed)
            seats = _concerned(self.card, dealt.bosses, seed % players)
            trial.insert(0, [(after.wins(seats), dealt.wins(seats))])
        return trial

    def _boss_wins(self, boss: Kind, before: Played, after: Played) -> Pair:
        seats = after.seats_of(boss)
        rivals = before.seats_of(boss) if boss.name in self.standard.kinds else seats
        return before.wins(rivals), after.wins(seats)

    def _play(self, game: BossMonster, deal: Position, seed: int) -> Played:
        state = game.from_position(deal, seed)
        bosses = [player.boss.kind for player in state.table.players]
        play_out(game, state, self.levels, seed)
        return Played(state.table.turn, bosses, state.winners)


def _named(game: BossMonster, name: str) -> Kind:
    for kind in game.kinds.values():
        if kind.name.casefold() == name.casefold():
            return kind
    if any(name.casefold() == each.casefold() for g in game.with_each_set() for each in g.kinds):
        fix = f"Add its set, as in --rule sets={','.join(CardSet)}."
        raise BadInput(f"{quoted(name)} is not among the cards in play. {fix}")
    raise BadInput(f"There is no card {quoted(name)}. {suggestion(name, game.kinds)}")


def _topic_of(card: Kind) -> Topic:
    if card.family in _IN_TOWN:
        label = "Its bosses' wins" if card.treasure else "Last player's wins"
        title, side = f"{card.name} on top of its deck", "On top"
    else:
        where = "as your boss" if card.family is Family.BOSS else "in the opening hand"
        label, title, side = "Holder's wins", f"{card.name} {where}", "Dealt it"
    return Topic(title, [label], sides=("Any deal", side))


def _concerned(card: Kind, bosses: list[Kind], holder: int) -> list[int]:
    """A hero or an item concerns the bosses with its treasure, or else the last to play."""
    if card.family not in _IN_TOWN:
        return [holder]
    if card.treasure:
        return [seat for seat, boss in enumerate(bosses) if set(boss.treasure) & set(card.treasure)]
    return [min(range(len(bosses)), key=lambda seat: bosses[seat].rank)]


BALANCE = BossBalance
