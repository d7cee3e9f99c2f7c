"""How often Boss Monster's table stops for a person, and whether it skips a play that matters.

The `normal` bot plays every seat. In the person's, it moves only where the table stops.

A stop is a window at which the person is asked, other than a Build step with a room to place.
Each skipped window is searched without the forecast: every spell or ability, with every choice of
costs and targets, is played in the real game, and the turn is played out with everyone passing.
Rivals' face-down rooms are never revealed, since the person cannot know them. A play matters if
a hero ends as a soul or wound for someone else than it would have, or for nobody. It is missed
unless, with everyone passing, a later stop of the turn lets the same card make the same change.
A change is harmful if it can only cost the person a soul, wound them, give a rival a soul, or
spare a rival a wound. The table does not stop for those, and they are counted apart.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator

from tabletop import load_game
from tabletop.games.boss_monster.analysis.auto_pass import is_building, is_real_choice
from tabletop.games.boss_monster.engine.actions import dungeon
from tabletop.games.boss_monster.engine.phases.build import Reveal
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.model.cards import Card
from tabletop.games.boss_monster.model.moves import Act, Decision
from tabletop.games.boss_monster.model.state import GameState
from tabletop.games.boss_monster.state import BossState

End = tuple[int, bool] | None
"""The seat that ends the turn with a hero, and whether as a soul."""
Change = tuple[str, Card, End, End]
"""The card played, a hero, and its end without the play and with it."""
SEARCHED: dict[tuple[int, int, int], tuple[GameState, set[Change]]] = {}


def in_window(table: GameState, seat: int) -> bool:
    return table.asked == seat and table.question.prompt(table, seat).kind is Decision.WINDOW


def stops(table: GameState, seat: int) -> bool:
    return is_real_choice(BossState(table).screen_view(seat).table, always_stop=False)


def answer(table: GameState, seat: int, place: int) -> None:
    """Make the move at this place of the list. No rival's room is ever revealed."""
    table.answer(table.moves[place])
    while table.asked is None and table.agenda:
        if isinstance(table.agenda[-1], Reveal):
            for rival in table.rivals(seat):
                dungeon.take_back(table, table.players[rival])
        table.agenda.pop().run(table)


def after(table: GameState, seat: int, place: int) -> GameState:
    answer(table := table.copy(), seat, place)
    return table


def ends(table: GameState, seat: int, turn: int) -> dict[Card, End]:
    table = table.copy()
    while table.asked is not None and table.turn == turn:
        answer(table, seat, -1)
    found: dict[Card, End] = {}
    for player in table.players:
        found |= dict.fromkeys(player.souls, (player.seat, True))
        found |= dict.fromkeys(player.wounds, (player.seat, False))
    return found


def declared(table: GameState, seat: int) -> Iterator[GameState]:
    """The table after each way of choosing the rest of a play's costs and targets."""
    if table.asked == seat and table.question.prompt(table, seat).can_back_out:
        for place in range(len(table.moves)):
            yield from declared(after(table, seat, place), seat)
    else:
        yield table


def changes(table: GameState, seat: int) -> set[Change]:
    """Each skipped window looks ahead to the same later ones, so their results are kept."""
    key = seat, table.turn, table.windows
    if key not in SEARCHED or SEARCHED[key][0] != table:
        SEARCHED[key] = table.copy(), search_changes(table, seat)
    return set(SEARCHED[key][1])


def search_changes(table: GameState, seat: int) -> set[Change]:
    idle, found = ends(table, seat, table.turn), set()
    for place, move in enumerate(table.moves):
        for played in declared(after(table, seat, place), seat) if move.act is Act.USE else ():
            now = ends(played, seat, table.turn)
            changed = (hero for hero in idle | now if idle.get(hero) != now.get(hero))
            found |= {(str(move.card), hero, idle.get(hero), now.get(hero)) for hero in changed}
    return found


def is_harmful(change: Change, seat: int) -> bool:
    was, now = (0 if end is None else 1 if end[1] == (end[0] == seat) else -1 for end in change[2:])
    return now < was


def missed(table: GameState, seat: int) -> set[Change]:
    turn, left = table.turn, changes(table, seat)
    while left and (table := after(table, seat, -1)).turn == turn and table.asked is not None:
        if in_window(table, seat) and stops(table, seat):
            left -= changes(table, seat)
    return left


def play(game: BossMonster, seed: int, *, search: bool) -> Counter[str]:
    players, counts = 2 + seed % 3, Counter[str]()
    SEARCHED.clear()
    state, bot, seat = game.new(players, seed), game.bot("normal", seed), seed // 3 % players
    while (asked := state.seat) is not None:
        table, move = state.table, bot.choose(state.view(asked))
        if in_window(table, seat) and not is_building(table) and len(table.moves) > 1:
            if stops(table, seat):
                counts["stops"] += 1
            else:
                move, counts["skipped"] = table.moves[-1], counts["skipped"] + 1
                lost = missed(table, seat) if search else set()
                useful = [change for change in lost if not is_harmful(change, seat)]
                counts["missed" if useful else "only harmful"] += bool(lost)
                if useful:
                    print(
                        f"Seed {seed}, turn {table.turn}, {table.phase}: missed {useful}",
                        flush=True,
                    )
        state.play(move)
    counts["turns"] = state.table.turn
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the table's stops for a person.")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--no-search", action="store_true", help="only count the stops")
    options, game = parser.parse_args(), load_game("boss-monster")
    assert isinstance(game, BossMonster)
    played = (play(game, seed, search=not options.no_search) for seed in range(options.games))
    counts = sum(played, Counter[str]())
    stopped, turns = counts["stops"], counts["turns"]
    print(f"{stopped:,} stops in {turns:,} turns: {stopped / turns:.2f} a turn")
    print(f"{counts['skipped']:,} windows with a legal play were skipped")
    if not options.no_search:
        print(
            f"{counts['only harmful']:,} lost only harmful changes; {counts['missed']} lost others"
        )
    sys.exit(bool(counts["missed"]))


if __name__ == "__main__":
    main()
