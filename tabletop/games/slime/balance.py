"""What the balance lab measures in Slime: sizes, titles and bursts."""

from bisect import bisect_left
from collections import Counter
from itertools import pairwise

from tabletop.bots.balance import BalanceSpec, Plan, Topic, Trial
from tabletop.bots.estimates import Tally
from tabletop.core.errors import listed
from tabletop.core.rng import Rng
from tabletop.session.simulate import play_out

from .cards import Colour
from .dealing import lined_up, with_colours
from .game import Slime
from .rules import Title

_TOPS = range(50, 141, 10)
_RANGES = (
    f"to {_TOPS[0]}",
    *(f"{below + 1}-{top}" for below, top in pairwise(_TOPS)),
    f"over {_TOPS[-1]}",
)


class SlimeBalance(BalanceSpec):
    usual_players = 4
    game: Slime
    standard: Slime

    def __init__(self, game: Slime, plan: Plan) -> None:
        super().__init__(game, plan)
        altered = [colour for colour in Colour if game.suits[colour] != self.standard.suits[colour]]
        self.game = with_colours(game, altered)
        self.standard = with_colours(self.standard, self.game.rules.colours)
        self.note = (
            f"Each deal is a match in {listed(self.game.rules.colours[: plan.players], 'and')}."
        )
        if left_out := altered[plan.players :]:
            self.note += f" Your {listed(left_out, 'and')} cards need more players."
        self.topics = [
            Topic("Titles and bursts", [title.value for title in Title]),
            Topic("Size at the count", ["Average size", "Top-to-bottom gap"], "size"),
            Topic("Spread of sizes", _RANGES, spread=True),
        ]

    def trial(self, seed: int) -> Trial:
        before = self._match(self.standard, seed)
        after = self._match(self.game, seed) if self.changed else before
        return [list(zip(*sides, strict=True)) for sides in zip(before, after, strict=True)]

    def _match(self, game: Slime, seed: int) -> list[list[Tally]]:
        players = self.plan.players
        state = game.new(players, seed)
        state.deck, state.rng = lined_up(state.deck, self.standard.deck(players)), Rng.of(seed)
        state.deal(state.rng.below(players))
        play_out(game, state, self.levels, seed)
        sizes = [size for count in state.counts for size in count.sizes]
        titles = Counter(title for count in state.counts for title in count.titles)
        ranges = Counter(bisect_left(_TOPS, size) for size in sizes)
        gaps = [max(count.sizes) - min(count.sizes) for count in state.counts]
        return [
            [Tally(titles[title], len(sizes)) for title in Title],
            [Tally(sum(sizes), len(sizes)), Tally(sum(gaps), len(gaps))],
            [Tally(ranges[place], len(sizes)) for place in range(len(_RANGES))],
        ]


BALANCE = SlimeBalance
