"""How a hero, a turn or the game turns out."""

from tabletop.core.errors import listed

from ..analysis.forecast import Fate, Forecast
from ..model.cards import Card
from ..model.events import Ending, GameOver, TieBreak
from ..model.state import GameState
from .grammar import counted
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
        return "stays in town", "nobody leads", Tone.PLAIN
    where, own = f"to {names.of(fate.seat)}", fate.seat == names.you
    if fate.dies is None:
        return where, "next turn", Tone.PLAIN
    if fate.dies:
        return where, f"dies: {counted(hero.kind.souls, 'soul')}", Tone.GOOD if own else Tone.SOUL
    return where, f"lives: {counted(hero.kind.souls, 'wound')}", Tone.BAD if own else Tone.NEUTRAL


def forecast_in_words(forecast: Forecast, seat: int) -> str:
    if forecast.failed:
        return "no forecast could be made"
    souls, wounds = forecast.souls_and_wounds(seat)
    news = [f"win {counted(souls, 'soul')}"] * bool(souls)
    news += [f"take {counted(wounds, 'wound')}"] * bool(wounds)
    news += ["level up"] * (seat in forecast.levelling)
    outcome = f"You {listed(news, 'and')}" if news else "No hero enters your dungeon"
    return f"{forecast.damage.get(seat, 0)} damage. {outcome} this turn"


def ending(over: GameOver, table: GameState) -> str:
    reason = {
        Ending.SOULS: f"The race to {counted(table.rules.souls_to_win, 'soul')} is over.",
        Ending.LAST_STANDING: "Every other boss has fallen.",
        Ending.NO_HEROES: "The last hero has come to town.",
        Ending.ALL_OUT: "The last bosses fell together.",
    }[over.reason]
    return reason + _TIE_BREAKS[over.tie_break]
