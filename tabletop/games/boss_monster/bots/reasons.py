"""Says what a move does, from a forecast of the turn with it and without."""

import textwrap
from collections import Counter

from ..analysis.forecast import Fate, Forecast, forecast
from ..engine.effects.declaring import Declaring
from ..engine.effects.picks import Discarding, Sacrificing
from ..engine.phases.beginning import Drawing
from ..engine.phases.windows import Window
from ..model.cards import Card, Family, Kind
from ..model.moves import Act, Move
from ..model.state import GameState, Use
from ..text.cards import ability_text
from ..text.grammar import a, counted, opening, the_hero
from . import card_values, normal
from .dungeon_summary import summary_of
from .evaluate_move import best_way

LONGEST = 90


def reason(table: GameState, move: Move) -> str:
    first, *more = _clauses(table, normal.asked(table), move)
    for clause in more:
        if len(longer := f"{first}; {clause}") <= LONGEST:
            first = longer
    return textwrap.shorten(opening(first), LONGEST, placeholder="...")


def _clauses(table: GameState, seat: int, move: Move) -> list[str]:
    """The most telling first."""
    question = table.question
    if move.act is Act.BUILD:
        return _building(table, seat, move)
    if move.act is Act.PASS:
        return [_as_things_stand(table, seat)]
    if isinstance(question, Declaring):
        use, target = question.adding(move), move.card or move.seat
        return _using(table, best_way(table, use, question.occasion) or use, target)
    if isinstance(question, Window) and move.card:
        use = Use.of(seat, move.card, move.ability)
        return _using(table, best_way(table, use, question) or use)
    if isinstance(question, Drawing) or move.card is None:
        held = [card.kind.family for card in table.players[seat].hand]
        rooms, spells = held.count(Family.ROOM), held.count(Family.SPELL)
        return [f"adds to a hand of {counted(rooms, 'room')} and {counted(spells, 'spell')}"]
    return _picking(table, seat, move.card)


def _building(table: GameState, seat: int, move: Move) -> list[str]:
    before, after = forecast(table), forecast(table, build=move)
    clauses = _changes(table, seat, before, after)
    if seat in after.levelling - before.levelling:
        clauses.append("earns your Level Up")
    was, now = before.damage[seat], after.damage[seat]
    change = "raises" if now > was else "lowers" if now < was else "keeps"
    clauses.append(f"{change} your damage {'at' if now == was else 'to'} {now}")
    held = before.treasure[seat]
    richer = [
        f"{icon} treasure to {n}" for icon, n in after.treasure[seat].items() if n > held[icon]
    ]
    return [*clauses, *([f"brings your {', '.join(richer)}"] if richer else [])]


def _using(table: GameState, use: Use, target: Card | int | None = None) -> list[str]:
    clauses: list[str] = []
    if len(use.targets) == len(use.ability.choices):
        clauses += _changes(table, use.seat, forecast(table), forecast(table, use=use))
    if use.ability.cancels and table.pending:
        clauses.append(f"cancels {table.pending[-1].card}")
    if isinstance(target, int):
        victim = table.players[target]
        clauses.append(f"picks {victim.boss}, who holds {counted(len(victim.hand), 'card')}")
    elif target and target in use.paid:
        clauses.append(f"gives up {target}, {_described(target.kind)}")
    if not clauses and use.ability.affects_heroes:
        return ["changes no hero's fate this turn, as things stand"]
    return clauses or [ability_text(use.ability).removesuffix(".")]


def _picking(table: GameState, seat: int, card: Card) -> list[str]:
    player, kind = table.players[seat], card.kind
    if kind.family is Family.BOSS:
        return [kind.text.removesuffix(".") or f"{card} has {kind.xp} XP"]
    if kind.family is Family.HERO:
        damage = summary_of(table, player).damage
        fate = "dies to" if damage >= kind.health else "survives"
        return [f"{the_hero(card)}, with {kind.health} health, {fate} your {damage} damage"]
    if isinstance(table.question, Sacrificing):
        return [f"loses {_described(kind)}"]
    if not isinstance(table.question, Discarding):
        return [f"gains {_described(kind)}"]
    keep = [card_values.to_keep(table, player, held.kind) for held in player.hand]
    least = card_values.to_keep(table, player, kind) == min(keep)
    return [f"gives up {_described(kind)}", *(["it does least for you"] if least else [])]


def _described(kind: Kind) -> str:
    if kind.family is Family.HERO:
        return f"worth {counted(kind.souls, 'soul')}"
    if kind.family is Family.SPELL:
        return a(f"{' or '.join(phase.title() for phase in kind.abilities[0].phases)} spell")
    damage = "varying" if kind.damage_varies else kind.damage
    icons = ", ".join(dict.fromkeys(kind.treasure)) or "no"
    return (
        f"{a('advanced room' if kind.advanced else 'room')} of {damage} damage and {icons} treasure"
    )


def _as_things_stand(table: GameState, seat: int) -> str:
    if not table.turn:
        return "keeps your cards, and leaves your dungeon empty"
    ahead, visit = forecast(table), table.visit
    if visit and visit.seat != seat and visit.hero in ahead.fates:
        host = table.players[visit.seat].boss
        fate = "die for" if ahead.fates[visit.hero].dies else "wound"
        return f"spends nothing, and lets {the_hero(visit.hero)} {fate} {host}"
    souls, wounds = ahead.souls_and_wounds(seat)
    if not (souls or wounds):
        return "spends nothing; as things stand, no more heroes come your way this turn"
    haul = f"{counted(souls, 'soul')} and {counted(wounds, 'wound')}"
    return f"spends nothing; as things stand, this turn brings you {haul}"


def _changes(table: GameState, seat: int, before: Forecast, after: Forecast) -> list[str]:
    """What becomes of each hero whose fate changes, one's own first."""
    pairs = [(hero, before.fates.get(hero, Fate(None)), now) for hero, now in after.fates.items()]
    pairs.sort(key=lambda each: (seat not in (each[1].seat, each[2].seat), -each[0].kind.souls))
    changes = Counter(
        _change(table, seat, f"{the_hero(hero)} ({hero.kind.health})", was, now)
        for hero, was, now in pairs
        if was[:2] != now[:2]
    )
    return [words + (f", {n} times over" if n > 1 else "") for words, n in changes.items()]


def _change(table: GameState, seat: int, hero: str, was: Fate, now: Fate) -> str:
    if now.seat == seat and now.dies is not None:
        if was.seat != seat:
            return f"lures and kills {hero}" if now.dies else f"lures {hero}, who will wound you"
        return f"kills {hero}, who would wound you" if now.dies else f"lets {hero} wound you"
    if was.seat == seat and was.dies is not None:
        return f"gives up {hero}" if was.dies else f"turns away {hero}, who would wound you"
    if now.seat is not None and now.dies is not None:
        host = table.players[now.seat].boss
        return f"lets {host} kill {hero}" if now.dies else f"has {hero} wound {host}"
    if was.seat is not None and was.dies is not None:
        host = table.players[was.seat].boss
        return f"keeps {hero} from {host}" if was.dies else f"spares {host} a wound from {hero}"
    return f"leaves {hero} waiting"
