"""`tabletop simulate`."""

import json
import math
from argparse import Namespace

from tabletop.bots.estimates import mean_of, share_of
from tabletop.cli.progress import with_progress
from tabletop.core.log import errors_logged
from tabletop.games import load_game
from tabletop.session.simulate import simulate


@errors_logged()
def run(options: Namespace) -> int:
    game = load_game(options.game, options.cards, dict(options.rule))
    # A wrong number of seats or an unknown bot is refused here, before any worker starts.
    game.new(len(options.seats))
    for level in options.seats:
        game.bot(level)
    seed, games, entrants = options.seed or 0, options.games, range(len(options.seats))
    matches = simulate(game, options.seats, games, seed, options.workers)
    outcomes = list(with_progress(matches, games))

    wins = [sum(outcome.won[entrant] for outcome in outcomes) for entrant in entrants]
    shares = [share_of(won, games) for won in wins]
    leads = [mean_of([outcome.lead(entrant) for outcome in outcomes]) for entrant in entrants]
    if options.json:
        report = {
            "game": game.name,
            "games": games,
            "seed": seed,
            "seats": options.seats,
            "wins": wins,
            "win_intervals": [share[1:] for share in shares],
            "leads": [lead.value for lead in leads],
            "lead_intervals": [lead[1:] if math.isfinite(lead.low) else None for lead in leads],
        }
        print(json.dumps(report))
        return 0
    print(f"{game.name}: {games} matches, seats rotated, seed {seed}; 95% intervals in brackets")
    print(f"{'bot':8}{'wins':>7}  {'share':27}score over the rivals' mean")
    for level, won, share, lead in zip(options.seats, wins, shares, leads, strict=True):
        rate = f"{share.value:.1%} [{share.low:.1%}, {share.high:.1%}]"
        print(f"{level:8}{won:7}  {rate:27}{lead.value:+.2f} [{lead.low:+.2f}, {lead.high:+.2f}]")
    return 0
