"""Each campaign stage's win rate and stars, with a bot in the player's seat.

python -m benchmarks.stages RESULTS.jsonl --levels easy normal   # stop it and resume
python -m benchmarks.stages RESULTS.jsonl slime/3 slime/4        # only the stages named
python -m benchmarks.stages RESULTS.jsonl --games 0              # only the summary
python -m benchmarks.stages RESULTS.jsonl --file MY-CAMPAIGN.yaml
"""

import argparse
import json
from collections.abc import Sequence
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from time import process_time
from typing import TypedDict

from benchmarks.bot_matches import play_out
from tabletop.bots.estimates import share_of
from tabletop.bots.pool import on_all_cores
from tabletop.core.rng import Rng
from tabletop.games import TITLES
from tabletop.solo.campaigns import BUILT_IN, Campaign, Stage
from tabletop.solo.goals import PLAYER


class Result(TypedDict):
    stage: str
    version: str
    level: str
    won: bool
    stars: list[int]
    seconds: float


loaded = cache(Campaign)


def version_of(stage: Stage) -> str:
    """Results from before a stage was changed are passed over."""
    written = stage.entry.model_dump_json(exclude={"story", "twist"})
    return sha256(written.encode()).hexdigest()[:8]


def play(path: Path, number: int, level: str, first: int, later: int) -> Result:
    stage, began = loaded(path).stages[number], process_time()
    match = play_out(stage.deal(Rng.of(stage.key, first + later).bits()), level)
    return Result(
        stage=stage.key,
        version=version_of(stage),
        level=level,
        won=PLAYER in match.winners,
        stars=stage.goals_met(match),
        seconds=process_time() - began,
    )


def summary(stage: Stage, level: str, results: Sequence[Result]) -> str:
    if not results:
        return f"  {level:7} no game has been played yet"
    won, games = share_of(sum(each["won"] for each in results), len(results)), len(results)
    stars = [sum(n in each["stars"] for each in results) for n in range(len(stage.entry.goals))]
    return (
        f"  {level:7} won {won.value:4.0%}, 95% interval [{won.low:.0%}, {won.high:.0%}]; "
        f"stars {', '.join(map(str, stars))} in {games} games "
        f"at {sum(each['seconds'] for each in results) / games:.2f} s each"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Play each stage with a bot as the player.")
    parser.add_argument("results", type=Path, help="gains a line a game; a run resumes from it")
    parser.add_argument("stages", nargs="*", help="such as slime or slime/3; all if none is named")
    parser.add_argument("--file", type=Path, help="a campaign, in place of the built-in ones")
    parser.add_argument("--levels", nargs="+", default=["easy", "normal", "hard"])
    parser.add_argument("--games", type=int, default=100, help="for each stage and level")
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_intermixed_args()
    files = [options.file] if options.file else [BUILT_IN / f"{game}.yaml" for game in TITLES]
    stages = {f"{f.stem}/{s.number + 1}": s for f in files for s in loaded(f).stages}
    if unknown := set(options.stages) - {*stages, *(file.stem for file in files)}:
        parser.error(f"there is no stage {min(unknown)}")
    lines = options.results.read_text().splitlines() if options.results.exists() else []
    kept = [json.loads(line) for line in lines]
    for name, stage in stages.items():
        if options.stages and {name, stage.campaign.path.stem}.isdisjoint(options.stages):
            continue
        print(f"{name}: {stage.entry.name}")
        for level in options.levels:
            row = stage.key, version_of(stage), level
            results = [r for r in kept if (r["stage"], r["version"], r["level"]) == row]
            game = partial(play, stage.campaign.path, stage.number, level, len(results))
            for result in on_all_cores(game, options.games - len(results), options.workers):
                results.append(result)
                with options.results.open("a") as file:
                    print(json.dumps(result), file=file)
            print(summary(stage, level, results), flush=True)


if __name__ == "__main__":
    main()
