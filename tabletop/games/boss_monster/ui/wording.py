"""The table's words: who is who, and what a move or a hero would come to."""

from dataclasses import dataclass

from tabletop.core.errors import listed
from tabletop.core.match import Seat
from tabletop.ui import theme

from ..analysis.forecast import Fate, Forecast
from ..model import events
from ..model.cards import Card, Family
from ..model.events import Ending, Target
from ..model.moves import Act, Move
from ..model.places import NEW_STACK, TOWN, Place, Zone
from ..model.state import GameState
from ..text.grammar import counted, opening, the_hero

ORDINALS = ("1st", "2nd", "3rd", "4th")


@dataclass(frozen=True)
class Names:
    """Players go by their bosses, as in the prompts, and a lone person is "you"."""

    bosses: tuple[str, ...]
    you: int | None

    def of(self, seat: int) -> str:
        return "you" if seat == self.you else self.bosses[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.you else f"{self.bosses[seat]}'s"

    def target(self, target: Target) -> str:
        if isinstance(target, int):
            return self.of(target)
        return the_hero(target) if target.kind.family is Family.HERO else str(target)

    def place(self, place: Place) -> str:
        if place.seat is not None:
            return f"{self.whose(place.seat)} {place.zone}"
        return "town" if place == TOWN else f"the {place.zone}"


def sitter_in_words(sitter: Seat) -> str:
    return f"{sitter.name} ({sitter.bot})" if sitter.bot else sitter.name


def fate_in_words(hero: Card, fate: Fate, names: Names) -> tuple[str, str, str]:
    """Where it goes, what becomes of it, and the colour of that news."""
    if fate.seat is None:
        return "stays in town", "nobody leads", theme.SOFT
    where, own = f"to {names.of(fate.seat)}", fate.seat == names.you
    if fate.dies is None:
        return where, "next turn", theme.SOFT
    if fate.dies:
        return where, f"dies: {counted(hero.kind.souls, 'soul')}", theme.GOOD if own else theme.ICE
    return where, f"lives: {counted(hero.kind.souls, 'wound')}", theme.BAD if own else theme.PAPER


def outlook_in_words(outlook: Forecast, seat: int) -> str:
    coming = [(hero, fate) for hero, fate in outlook.fates.items() if fate.seat == seat]
    souls = sum(hero.kind.souls for hero, fate in coming if fate.dies)
    wounds = sum(hero.kind.souls for hero, fate in coming if fate.dies is False)
    news = [f"win {counted(souls, 'soul')}"] * bool(souls)
    news += [f"take {counted(wounds, 'wound')}"] * bool(wounds)
    news += ["level up"] * (seat in outlook.levelling)
    outcome = f"You {listed(news, 'and')}" if news else "No hero enters your dungeon"
    return f"{outlook.damage.get(seat, 0)} damage. {outcome} this turn"


def label(move: Move, table: GameState, names: Names) -> str:
    if move.seat is not None:
        return f"Choose {names.of(move.seat)}"
    if move.card is None or move.place is None:
        return move.label
    if move.act is Act.BUILD and move.place.seat is not None:
        stacks = {stack.id: stack.room for stack in table.players[move.place.seat].dungeon}
        where = "as a new room" if move.slot == NEW_STACK else f"on {stacks[move.slot or 0]}"
        return f"{move.card} {where}"
    verb = opening(move.text.split()[0])
    seat = move.place.seat if move.place.zone is Zone.DUNGEON and move.act is Act.PICK else None
    if seat is not None:
        return f"{verb} {move.card.kind.title} in {names.whose(seat)} dungeon"
    return f"{verb} {move.card}"


def ending(over: events.GameOver, table: GameState) -> str:
    reason = {
        Ending.SOULS: f"The race to {counted(table.rules.souls_to_win, 'soul')} is over.",
        Ending.LAST_STANDING: "Every other boss has fallen.",
        Ending.NO_HEROES: "The last hero has come to town.",
        Ending.ALL_OUT: "The last bosses fell together.",
    }[over.reason]
    decided = {"score": " Souls minus wounds decided it.", "xp": " The lowest XP broke the tie."}
    return reason + decided.get(over.tie_break, "")
