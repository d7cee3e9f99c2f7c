"""One game of Slime as an OpenSpiel game, so that OpenSpiel's bots can play it.

It has a lean state of its own, as a search through the product's events and views would be
slowed by them. An action is a card's place in the deck.
"""

import random

import pyspiel  # type: ignore[import-not-found]

from tabletop.games.slime.cards import HAND_SIZE, Card
from tabletop.games.slime.rules import Rules, count_of, strongest
from tabletop.games.slime.state import SlimeState

_TYPE = pyspiel.GameType(
    short_name="slime",
    long_name="Best of the Super Slime",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=5,
    min_num_players=3,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, deck: tuple[Card, ...], players: int, rules: Rules) -> None:
        info = pyspiel.GameInfo(
            num_distinct_actions=len(deck),
            max_chance_outcomes=0,
            num_players=players,
            min_utility=rules.points.woss - rules.points.big_boss,
            max_utility=rules.points.big_boss - rules.points.woss,
            utility_sum=0,
            max_game_length=players * HAND_SIZE,
        )
        super().__init__(_TYPE, info, {})
        self.deck, self.players, self.rules = deck, players, rules

    def mirror(self, dealt: SlimeState) -> "SpielState":
        hands = [sorted(map(self.deck.index, hand)) for hand in dealt.hands]
        return SpielState(self, hands, [0] * self.players, [], [], dealt.dealer)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(
        self,
        game: SpielGame,
        hands: list[list[int]],
        sizes: list[int],
        trick: list[Card],
        played: list[int],
        seat: int,
    ) -> None:
        super().__init__(game)
        self.game, self.hands, self.sizes = game, hands, sizes
        self.trick, self.played, self.seat = trick, played, seat

    def current_player(self) -> int:
        return self.seat if self.hands[self.seat] else pyspiel.PlayerId.TERMINAL

    def is_terminal(self) -> bool:
        return not self.hands[self.seat]

    def is_chance_node(self) -> bool:
        return False

    def legal_actions(self, player: int | None = None) -> list[int]:
        return self.hands[self.seat].copy()

    def apply_action(self, action: int) -> None:
        self.hands[self.seat].remove(action)
        self.played.append(action)
        self.trick.append(self.game.deck[action])
        self.seat = (self.seat + 1) % len(self.hands)
        if len(self.trick) == len(self.hands):
            self.seat = (self.seat + strongest(self.trick)) % len(self.hands)
            self.sizes[self.seat] += sum(card.value for card in self.trick)
            self.trick = []

    def returns(self) -> list[float]:
        """Points over the rivals' mean: the very figure that the benchmark reports."""
        points = count_of(tuple(self.sizes), self.game.rules).points
        return [own - (sum(points) - own) / (len(points) - 1) for own in points]

    def information_state_string(self, player: int | None = None) -> str:
        return f"{self.hands[self.seat if player is None else player]} {self.played}"

    def clone(self) -> "SpielState":
        return self._holding([hand.copy() for hand in self.hands])

    def redealt(self, player: int, rng: random.Random) -> "SpielState":
        """The same game as `player` sees it, with the rivals' cards dealt afresh."""
        unseen = sorted(c for seat, hand in enumerate(self.hands) if seat != player for c in hand)
        rng.shuffle(unseen)
        return self._holding(
            [
                hand.copy() if seat == player else sorted(unseen.pop() for _ in hand)
                for seat, hand in enumerate(self.hands)
            ]
        )

    def _holding(self, hands: list[list[int]]) -> "SpielState":
        sizes, trick, played = self.sizes.copy(), self.trick.copy(), self.played.copy()
        return SpielState(self.game, hands, sizes, trick, played, self.seat)
