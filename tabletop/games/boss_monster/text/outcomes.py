"""How a hero, a turn or the game turns out."""

from collections.abc import Sequence

from tabletop.core.errors import listed

from ..analysis.counting import HandCount
from ..analysis.forecast import Fate, Forecast
from ..model.cards import Card, Family
from ..model.events import Ending, GameOver, TieBreak
from ..model.state import GameState
from ..model.terms import Seeks
from .grammar import bare, counted, opening
from .log import Tone
from .names import Names

_TIE_BREAKS = {
    None: "",
    TieBreak.SCORE: " Souls minus wounds decided it.",
    TieBreak.XP: " The lowest XP broke the tie.",
}


def fate_in_words(hero: Card, fate: Fate, names: Names) -> tuple[str, str, Tone]:
    """Where it goes, what becomes of it, and the tone of that news."""
    if fate.seat is None:
        return "stays in town", "nobody leads" if fate.sure else "unless voted for", Tone.PLAIN
    where, own = f"to {names.of(fate.seat)}", fate.seat == names.you
    if fate.dies is None:
        return where, "next turn", Tone.PLAIN
    doubt = "" if fate.sure else "?"
    if fate.dies:
        souls = counted(hero.kind.souls, "soul")
        return where, f"dies: {souls}{doubt}", Tone.GOOD if own else Tone.SOUL
    wounds = counted(hero.kind.souls, "wound")
    return where, f"lives: {wounds}{doubt}", Tone.BAD if own else Tone.NEUTRAL


def forecast_in_words(forecast: Forecast, seats: Sequence[int], names: Names) -> str:
    """What the turn brings these seats, with no full stop at the end."""
    if forecast.failed:
        return "no forecast could be made"
    told = ". ".join(_for_seat(forecast, seat, names, alone=not seats[1:]) for seat in seats)
    if names.you in seats and names.you is not None and (ban := forecast.spell_bans.get(names.you)):
        return f"{told}. {opening(names.target(ban))} will stop your spells"
    if not forecast.choices:
        return told
    seat, card = forecast.choices[0]
    if card.kind.seeks is Seeks.MOST_VOTES:
        return f"{told}, but the vote on {card} is still to come"
    source = "Level Up" if card.kind.family is Family.BOSS else bare(card)
    return f"{told}, but {names.whose(seat)} {source} brings a choice that is still to come"


def _for_seat(forecast: Forecast, seat: int, names: Names, *, alone: bool) -> str:
    souls, wounds = forecast.souls_and_wounds(seat)
    own, damage = seat == names.you, f"{forecast.damage.get(seat, 0)} damage"
    s = "" if own else "s"
    news = [f"win{s} {counted(souls, 'soul')}"] * bool(souls)
    news += [f"take{s} {counted(wounds, 'wound')}"] * bool(wounds)
    news += [f"level{s} up"] * (seat in forecast.levelling)
    out = bool(wounds) and forecast.puts_out(seat)
    if own and alone:
        outcome = f"You {listed(news, 'and')}" if news else "No hero enters your dungeon"
        return f"{damage}. {outcome} this turn" + ", and are out of the game" * out
    news += [f"go{'es' * (not own)} out"] * out
    news = [f"{'have' if own else 'has'} {damage}", *(news or [f"meet{s} no hero"])]
    return f"{opening(names.of(seat))} {listed(news, 'and')}" + " this turn" * alone


def ending(over: GameOver, table: GameState) -> str:
    reason = {
        Ending.SOULS: f"The race to {counted(table.rules.souls_to_win, 'soul')} is over.",
        Ending.LAST_STANDING: "Every other boss has fallen.",
        Ending.NO_HEROES: "The last hero has come to town.",
        Ending.ALL_OUT: "The last bosses fell together.",
    }[over.reason]
    return reason + _TIE_BREAKS[over.tie_break]


def hand_in_words(hand: HandCount) -> str:
    parts = [counted(hand.rooms, "room"), counted(hand.spells, "spell")]
    parts += [f"{hand.unsure} more that may be either"] * bool(hand.unsure)
    known = f" Known: {listed(hand.known[:8], 'and')}." if hand.known else ""
    return f"In hand: {listed(parts, 'and')}.{known}"
