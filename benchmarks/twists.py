"""How each twist of the daily deal plays, with `normal` in the player's seat.

python -m benchmarks.twists GAME [DAYS_A_TWIST]
"""

import sys
from collections import defaultdict
from datetime import date, timedelta
from statistics import mean

from benchmarks.bot_matches import play_out
from tabletop.solo.deals import Deal
from tabletop.solo.twists import twist_on, twists_of

FIRST_DAY = date(2027, 1, 1)


def played(game: str, day: date) -> tuple[bool, int]:
    """Whether the player's seat won, and the number of rounds or turns."""
    match = play_out(Deal.daily(game, day).match())
    return 0 in match.winners, len(match.chapters)


def main(game: str, days_a_twist: str = "20") -> None:
    outcomes = defaultdict(list)
    for number in range(int(days_a_twist) * len(twists_of(game))):
        day = FIRST_DAY + timedelta(number)
        outcomes[twist_on(game, day).name].append(played(game, day))
    for name, each in sorted(outcomes.items()):
        wins, lengths = zip(*each, strict=True)
        print(f"{name:24} won {sum(wins):3} of {len(wins):3}, {mean(lengths):4.1f} rounds or turns")


if __name__ == "__main__":
    main(*sys.argv[1:])
