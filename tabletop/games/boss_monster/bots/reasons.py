"""Says what a move does, from a forecast of the turn with it and without."""

import textwrap
from collections import Counter
from typing import NamedTuple

from ..analysis.forecast import Fate, Forecast, forecast
from ..engine import figures
from ..engine.effects.declaring import finished, use_after
from ..engine.effects.picks import Discarding, Sacrificing
from ..engine.phases.bait import Voting
from ..engine.phases.beginning import Drawing
from ..model.cards import Card, Family, Kind
from ..model.moves import Act, Move
from ..model.state import GameState, Use
from ..model.triggers import BUILT
from ..text.cards import ability_text, part_text
from ..text.grammar import a, counted, opening, the_hero
from ..text.names import names_for
from . import normal
from .dungeon_summary import dies_in, summary_of

LONGEST = 112


class Clause(NamedTuple):
    words: str
    good: bool = True
    """Whether it speaks for the move."""


def sentence(clauses: list[Clause], ending: str = "", *, best: bool = False) -> str:
    """As many clauses as fit before `ending`. For the `best` move, what speaks for it is first."""
    room = LONGEST - len(ending)
    first, *more = sorted(clauses, key=lambda clause: best and not clause.good)
    words, good = first
    for clause in more:
        joint = "; " if clause.good == good or ", but " in words else ", but "
        if len(longer := f"{words}{joint}{clause.words}") <= room:
            words, good = longer, clause.good
    shortened = textwrap.shorten(opening(words), room, placeholder="…")
    return f"{shortened}{ending}".replace("….", "…")


def clauses_of(table: GameState, move: Move) -> list[Clause]:
    """The most telling first. Of a choice with several parts, give the last, on its own table."""
    seat = normal.asked(table)
    if move.act is Act.BUILD:
        return _building(table, seat, move)
    if move.act is Act.PASS:
        return [Clause(_passing(table, seat))]
    if use := use_after(table, move):
        return _using(table, finished(table, use) or use)
    if isinstance(question := table.question, Voting) and move.seat is not None:
        return [Clause(_sending(table, question.hero, move.seat, seat))]
    if isinstance(question, Drawing) or move.card is None:
        held = [card.kind.family for card in table.players[seat].hand]
        rooms, spells = (counted(held.count(each), each) for each in (Family.ROOM, Family.SPELL))
        return [Clause(f"adds to a hand of {rooms} and {spells}")]
    return [Clause(_picking(table, seat, move.card))]


def _building(table: GameState, seat: int, move: Move) -> list[Clause]:
    before, after = forecast(table), forecast(table, build=move)
    clauses = _changes(table, seat, before, after)
    if seat in after.levelling - before.levelling:
        clauses.insert(0, Clause("earns your Level Up"))
    if (now := after.damage[seat]) != (was := before.damage[seat]):
        change = "raises" if now > was else "lowers"
        clauses.append(Clause(f"{change} your damage to {now}", now > was))
    for ability in move.card.kind.abilities if move.card else ():
        if BUILT in ability.triggers and not ability.part:
            effect = part_text(ability).removesuffix(".")
            clauses.append(Clause(f"when built, {effect[0].lower()}{effect[1:]}"))
    held = before.treasure[seat]
    if richer := [icon for icon, count in after.treasure[seat].items() if count > held[icon]]:
        clauses.append(Clause(f"adds {', '.join(richer)} treasure"))
    return clauses or [Clause(f"keeps your damage at {now}")]


def _using(table: GameState, use: Use) -> list[Clause]:
    clauses = []
    if len(use.targets) == len(use.ability.choices):
        clauses += _changes(table, use.seat, forecast(table), forecast(table, use=use))
    if use.ability.cancels and table.pending:
        clauses.append(Clause(f"cancels {table.pending[-1].card}"))
    if not clauses and use.ability.affects_heroes:
        return [Clause("by itself, changes no hero's fate this turn", good=False)]
    if clauses:
        return clauses + [Clause(f"costs {paid}", False) for paid in use.paid]
    rivals = (table.players[target] for target in use.aims if isinstance(target, int))
    hands = [Clause(f"{each.boss} holds {counted(len(each.hand), 'card')}") for each in rivals]
    return hands or [Clause(ability_text(use.ability).removesuffix("."))]


def _picking(table: GameState, seat: int, card: Card) -> str:
    player, kind = table.players[seat], card.kind
    if kind.family is Family.BOSS:
        return kind.text.removesuffix(".") or f"{card} has {kind.xp} XP"
    if kind.family is Family.HERO:
        return _sending(table, card, seat, seat)
    if kind.family is Family.ITEM:
        return f"keeps {next(each for each in player.ready if each != card)} face up"
    loses = isinstance(table.question, Sacrificing | Discarding)
    return f"{'gives up' if loses else 'gains'} {_described(kind)}"


def _sending(table: GameState, hero: Card, host: int, seat: int) -> str:
    summary, whose = summary_of(table, table.players[host]), names_for(table, seat).whose(host)
    fate = "dies to" if dies_in(table, table.players[host], summary, hero) else "survives"
    health = figures.health(table, hero)
    return f"{the_hero(hero)}, with {health} health, {fate} {whose} {summary.damage} damage"


def _described(kind: Kind) -> str:
    if kind.family is Family.SPELL:
        return f"a spell: {kind.text.removesuffix('.')}"
    damage = "varying" if kind.damage_varies else kind.damage
    room, icons = a("advanced room" if kind.advanced else "room"), dict.fromkeys(kind.treasure)
    return f"{room} of {damage} damage and {', '.join(icons) or 'no'} treasure"


def _passing(table: GameState, seat: int) -> str:
    if not table.turn:
        return "keeps your cards, and leaves your dungeon empty"
    visit = table.visit
    if visit and visit.seat != seat and (fate := forecast(table).fates.get(visit.hero)):
        outcome = f"{'die for' if fate.dies else 'wound'} {table.players[visit.seat].boss}"
        return f"spends nothing, and lets {the_hero(visit.hero)} {outcome}"
    return "spends nothing"


def _changes(table: GameState, seat: int, before: Forecast, after: Forecast) -> list[Clause]:
    """What becomes of each hero whose fate changes, one's own first."""
    pairs = [(hero, before.fates.get(hero, Fate(None)), now) for hero, now in after.fates.items()]
    pairs.sort(key=lambda each: (seat not in (each[1].seat, each[2].seat), -each[0].kind.souls))
    changes = Counter(
        _change(table, seat, f"{the_hero(hero)} ({hero.kind.health})", was, now)
        for hero, was, now in pairs
        if was[:2] != now[:2]
    )
    return [
        Clause(words + (f", {count} times over" if count > 1 else ""), good)
        for (words, good), count in changes.items()
    ]


def _change(table: GameState, seat: int, hero: str, was: Fate, now: Fate) -> Clause:
    if now.seat == seat and now.dies is not None:
        if was.seat != seat:
            words = f"lures and kills {hero}" if now.dies else f"lures {hero}, who may wound you"
        else:
            words = f"kills {hero}, who would wound you" if now.dies else f"lets {hero} wound you"
        return Clause(words, now.dies)
    if was.seat == seat and was.dies is not None:
        words = f"gives up {hero}" if was.dies else f"turns away {hero}, who would wound you"
        return Clause(words, not was.dies)
    if now.seat is not None and now.dies is not None:
        host = table.players[now.seat].boss
        words = f"lets {host} kill {hero}" if now.dies else f"{hero} may then wound {host}"
        return Clause(words, not now.dies)
    if was.seat is not None and was.dies is not None:
        host = table.players[was.seat].boss
        words = f"keeps {hero} from {host}" if was.dies else f"spares {host} a wound from {hero}"
        return Clause(words, was.dies)
    return Clause(f"leaves {hero} waiting")
