"""The `normal` bot: it tries each move, and takes the one that leaves it best placed.

It reads only what the asked seat may know, so play-outs can hand it a whole table.
"""

import math
from functools import lru_cache

from ..engine.actions import dungeon, heroes, items, scoring
from ..engine.effects.declaring import Declaring
from ..engine.effects.legality import completions
from ..engine.effects.picks import Discarding, Giving, Sacrificing, Search
from ..engine.effects.resolving import Claiming, Trigger
from ..engine.phases.bait import Voting
from ..engine.phases.beginning import Drawing
from ..engine.phases.set_up import Mulligan
from ..engine.phases.windows import Window
from ..model.abilities import Ability
from ..model.cards import Cards, Family, Phase
from ..model.moves import Act, Moment, Move
from ..model.places import TOWN
from ..model.selectors import Heroes, Owner
from ..model.state import GameState, Use
from ..model.triggers import LEVEL_UP, When
from ..model.verbs import Banish, Boost, Deactivate, Skip
from ..state import BossView
from . import card_values
from .dungeon_summary import dies_in, summary_of, will_die
from .evaluate_move import after_best_use, after_builds, after_use, likely
from .evaluation import Evaluation
from .verb_values import typical

_WORTH_THE_BOTHER = 0.4
"""The least that a spell or ability must gain."""


def best_move(view: BossView) -> Move:
    return choose(view.table)


def choose(table: GameState) -> Move:
    moves, seat, question = table.moves, asked(table), table.question
    if len(moves) == 1:
        return moves[0]
    if isinstance(question, Window):
        # The room comes first, since what is worth casting depends on it.
        if builds := [move for move in moves if move.act is Act.BUILD]:
            *built, unbuilt = after_builds(table, seat, [*builds, moves[-1]])
            if max(built) > unbuilt:
                return builds[built.index(max(built))]
        moves = (moves[-1], *(move for move in moves if could_help(table, seat, move)))
        if len(moves) == 1 or not calls_for_action(table, seat, question):
            return moves[0]
    elif isinstance(question, Declaring) and moves[0].act is Act.PICK:
        targets = likely(table, question.use)[:3]
        picks = [move for move in moves if (move.card or move.seat) in targets]
        moves = (*picks, *(move for move in moves if move.act is Act.PASS)) if picks else moves
        if len(moves) == 1:
            return moves[0]
    scores = merits(table, moves)
    return moves[scores.index(max(scores))]


def asked(table: GameState) -> int:
    assert table.asked is not None
    return table.asked


def could_help(table: GameState, seat: int, move: Move) -> bool:
    """It is a spell or ability that could help. Those that only bring cards wait for Build."""
    if move.act is not Act.USE or move.card is None:
        return False
    ability = move.card.kind.abilities[move.ability]
    if table.phase is Phase.BUILD:
        return True
    pressing = ability.affects_heroes or Phase.BUILD not in ability.phases
    return pressing and _suits(ability, seat == table.active)


@lru_cache(maxsize=4096)
def _suits(ability: Ability, at_home: bool) -> bool:
    """Whether it is of use with the hero in one's own dungeon, or else in a rival's."""
    match ability.steps:
        case [Deactivate()]:
            return not at_home
        case [Skip()] | [Banish(hero=Heroes(owner=Owner.RIVALS))]:
            return not at_home
        case [Boost(amount=amount)]:
            return (typical(amount) > 0) == at_home
    return True


def calls_for_action(table: GameState, seat: int, window: Window) -> bool:
    """It is the seat's own Build step, a card is to be answered, or a hero is going badly."""
    if window.about:
        return window.moment is Moment.CANCEL or table.visit is not None
    if window.moment is Moment.BUILD or table.active is None:
        return seat == table.active
    owner = table.players[table.active]
    if visit := table.visit:
        # Whatever could be done in between can be done in the first room or in the last.
        first_or_last = visit.ahead in (1, len(owner.dungeon))
        special = visit.room and visit.room.kind.activated
        timely = first_or_last or special or visit.damage >= visit.hero.kind.health
        return bool(timely) and will_die(table, visit) != (seat == table.active)
    if not owner.entrance:
        # The last chance for a card that undoes a wound, or that staves off going out.
        wounded = any(
            each.when is When.WOUNDS and each.seat == owner.seat for each in table.history
        )
        return wounded or (seat == owner.seat and bool(owner.ready))
    dies = dies_in(table, owner, summary_of(table, owner), owner.entrance[0])
    return dies != (seat == table.active)


def merits(table: GameState, moves: tuple[Move, ...]) -> list[float]:
    """One figure for each of these moves of the asked seat; higher is better."""
    seat, question = asked(table), table.question
    if isinstance(question, Window):
        return _in_window(table, seat, question, moves)
    if isinstance(question, Declaring):
        return [_declaring(table, question, move, most=1 + 4 // len(moves)) for move in moves]
    if isinstance(question, Trigger):
        return [_part(table, question, move) for move in moves]
    if isinstance(question, Claiming):
        return [_second_item(table, question, move) for move in moves]
    if isinstance(question, Voting):
        return [_vote(table, question, move) for move in moves]
    if isinstance(question, Mulligan):
        return [_mulligan(table.players[seat].hand) * (move.act is Act.YES) for move in moves]
    if any(move.act is Act.BUILD for move in moves):
        return after_builds(table, seat, moves)
    return [_picking(table, seat, move) for move in moves]


def _in_window(table: GameState, seat: int, window: Window, moves: tuple[Move, ...]) -> list[float]:
    """Each move's gain over passing."""
    gains = dict.fromkeys(moves, 0.0)
    if builds := [move for move in moves if move.act is Act.BUILD]:
        *built, unbuilt = after_builds(table, seat, [*builds, table.moves[-1]])
        gains |= {move: merit - unbuilt for move, merit in zip(builds, built, strict=True)}
    uses = any(move.act is Act.USE for move in moves)
    bar = after_use(table, seat) + _WORTH_THE_BOTHER if uses else 0
    for move in moves:
        if move.act is Act.USE and move.card:
            best = after_best_use(table, Use.of(seat, move.card, move.ability), window)
            gains[move] = -math.inf if best is None else best - bar
    return list(gains.values())


def _declaring(table: GameState, question: Declaring, move: Move, most: int) -> float:
    if move.act is Act.PASS:
        return after_use(table, question.use.seat)
    best = after_best_use(table, question.adding(move), question.occasion, most)
    return -math.inf if best is None else best


def _part(table: GameState, question: Trigger, move: Move) -> float:
    if move.act is Act.PASS:
        return after_use(table, asked(table))
    if (seat := asked(table)) != question.use.seat:
        way = next(completions(table, question.parts[move.ability]), None)
        return after_use(table, seat, (question, way) if way else None)
    best = after_best_use(table, question.parts[move.ability], question)
    return -math.inf if best is None else best


def _second_item(table: GameState, question: Claiming, move: Move) -> float:
    assert move.card is not None
    if move.act is Act.USE:
        best = after_best_use(table, Use.of(question.seat, move.card, move.ability), question)
        return -math.inf if best is None else best
    after = table.copy()
    items.flip(after, move.card)
    return after_use(after, question.seat)


def _vote(table: GameState, question: Voting, move: Move) -> float:
    """As if this vote settled it. One that follows earlier votes is likelier to."""
    if move.seat is None:
        return 0
    after, voter = table.copy(), question.seat
    heroes.send(after, question.hero, TOWN, move.seat)
    gain = Evaluation(after, voter).merit() - Evaluation(table, voter).merit()
    return gain * (1 + table.state_of(question.hero).votes.count(move.seat))


def _mulligan(hand: Cards) -> float:
    """A hand is worth redrawing if it has hardly a room to start a dungeon with."""
    return 1.5 - sum(card.kind.family is Family.ROOM and not card.kind.advanced for card in hand)


def _picking(table: GameState, seat: int, move: Move) -> float:
    player, question, card = table.players[seat], table.question, move.card
    if isinstance(question, Drawing):
        rooms = sum(held.kind.family is Family.ROOM for held in player.hand)
        return float((move.option is Family.SPELL) == (rooms >= 2)) if move.option else -1
    if card and card.kind.family is Family.BOSS:
        return card_values.once(card.kind.abilities, LEVEL_UP) + card_values.in_play(
            card.kind.abilities
        )
    if card and isinstance(question, Discarding | Giving):
        return -card_values.to_keep(table, player, card.kind)
    if card and card.kind.family is not Family.HERO and not isinstance(question, Sacrificing):
        return card_values.to_keep(table, player, card.kind)
    after = table.copy()
    if card and isinstance(question, Sacrificing):
        dungeon.destroy(after, card, question.use.seat)
    elif card and move.place and isinstance(question, Search) and question.as_souls:
        scoring.score(after, card, move.place, seat)
    elif card and move.place:
        heroes.send(after, card, move.place, seat)
    return Evaluation(after, seat).merit() - Evaluation(table, seat).merit()
