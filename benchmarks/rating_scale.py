"""How much rating a lead of one point a game is worth in Slime, for assets/ratings.yaml."""

import math
from statistics import fmean

from tabletop import load_game
from tabletop.session.simulate import simulate

MATCHES, RIVALS, GAMES_A_MATCH = 600, 3, 3
PAIRS = (("easy", "random"), ("normal", "random"), ("normal", "easy"))


def main() -> None:
    for level, against in PAIRS:
        entrants = [level, *[against] * RIVALS]
        outcomes = list(simulate(load_game("slime"), entrants, MATCHES, seed=1))
        won = fmean(each.won[0] / sum(each.won) for each in outcomes)
        lead = fmean(each.lead(0) for each in outcomes) / GAMES_A_MATCH
        gap = 400 * math.log10(RIVALS * won / (1 - won))
        print(
            f"{level} against {against}: won {won:.1%}, a gap of {gap:.0f}; "
            f"{lead:.2f} points a game ahead, so {gap / lead:.0f} for a point"
        )


if __name__ == "__main__":
    main()
