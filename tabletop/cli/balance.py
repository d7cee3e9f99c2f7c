"""`tabletop balance`."""

import json
import time
from argparse import Namespace
from collections.abc import Iterator

from tabletop.bots.balance import USUAL_DEALS, Plan
from tabletop.bots.experiment import RISK, Experiment, Finding
from tabletop.cli.progress import with_progress
from tabletop.games import load_game
from tabletop.games.balance_specs import balance_spec_of


def run(options: Namespace) -> int:
    game = load_game(options.game, options.cards, dict(options.rule))
    spec = balance_spec_of(options.game)
    players, deals = options.players or spec.usual_players, options.deals or USUAL_DEALS
    plan = Plan(players, options.bots.lower(), deals, options.seed or 0, options.card)
    experiment = Experiment(spec(game, plan), options.workers)
    try:
        for _ in with_progress(_deals_done(experiment), plan.deals):
            pass
    finally:
        experiment.stop()
    if options.json:
        findings = [_as_data(each) for topic in experiment.findings() for each in topic]
        print(json.dumps({"game": game.name, **vars(plan), "findings": findings}))
    else:
        _print(experiment)
    return 0


def _deals_done(experiment: Experiment) -> Iterator[int]:
    while experiment.running:
        done = experiment.done
        experiment.advance()
        yield from range(done, experiment.done)
        time.sleep(0.005)


def _as_data(finding: Finding) -> dict[str, object]:
    return {
        "topic": finding.topic.title,
        "label": finding.label,
        "before": finding.before,
        "after": finding.after,
        "interval": finding.difference and finding.difference[1:],
        "verdict": finding.verdict,
    }


def _print(experiment: Experiment) -> None:
    spec, plan, findings = experiment.spec, experiment.spec.plan, experiment.findings()
    print(f"{spec.game.name}: {spec.game.describe()}")
    print(f"{plan.deals} deals, {plan.players} {plan.level} bots, seed {plan.seed}. {spec.note}")
    width = 2 + max(len(words) for topic in spec.topics for words in (topic.title, *topic.labels))
    for topic, rows in zip(spec.topics, findings, strict=True):
        print(f"\n{topic.title:{width + 2}}{topic.sides[0]:>9}{topic.sides[1]:>9}   Difference")
        for each in rows:
            figures = f"{each.written(each.before):>9}{each.written(each.after):>9}"
            print(f"  {each.label:{width}}{figures}   {each.change:25} {each.verdict}")
    print(f"\n{experiment.headline()}")
    print(f"The intervals hold all together {1 - RISK:.0%} of the time.")
