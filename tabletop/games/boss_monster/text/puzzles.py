"""A puzzle's goal, and a nudge toward its answer."""

from ..model.moves import Act, Move
from ..model.places import HERO_DECKS
from ..model.state import GameState


def goal_in_words(table: GameState, goal: str) -> str:
    if goal == "survive":
        return f"Survive this turn.\nEnd it with fewer than {table.losing_wounds} wounds."
    ways = f"End it with {table.rules.winning_souls} souls, or as the last boss standing."
    if not any(table.decks[zone] for zone in HERO_DECKS):
        ways = "The heroes have run out, so this turn is the last. Most souls minus wounds wins."
    return f"Win this turn.\n{ways}"


def nudge(move: Move) -> str:
    if move.card and move.act in (Act.BUILD, Act.USE):
        return f"You will need {move.card}, but where, and when?"
    return "When a card next gives you a choice, weigh each answer."
