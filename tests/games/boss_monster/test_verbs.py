"""The card files, the text, the engine and the bots each cover every verb."""

from typing import get_args

import pytest

from tabletop.cardfiles.folders import standard_files
from tabletop.core.game import CardFile
from tabletop.games.boss_monster.bots.verb_values import verb_value
from tabletop.games.boss_monster.cardfiles.verbs import COSTS, VERBS
from tabletop.games.boss_monster.engine.effects.legality import completions
from tabletop.games.boss_monster.engine.effects.steps import apply
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.model.state import Use, Visit
from tabletop.games.boss_monster.model.verbs import Verb
from tabletop.games.boss_monster.text.clauses import clause
from tests.games.boss_monster.scenario import position, seat

EXAMPLES = {each.makes: each.example for each in (*VERBS.values(), *COSTS.values())}
KEYS = {
    COSTS["discard"].makes: "when: activated, do: [draw: room], cost",
    VERBS["draw_instead"].makes: "when: always, do",
}


def busy_table(game):
    """Seat 0 has the room named Test, and every verb has something to act on."""
    rooms, hand = ("Open Grave", "Golem Factory"), ["Open Grave", "Golem Factory", "Freeze"]
    each = {"hand": hand, "souls": ["Mage 4"]}
    laid = position(seat("Test", *rooms, **each), seat(*rooms, **each), town=["Thief 4"] * 2)
    table = game.from_position(laid).table
    rival = table.players[1]
    table.visit, table.town = Visit(table.town[0], 0), table.town[1:]
    table.pending = (Use(1, rival.hand[2]),)
    rival.dungeon = (rival.dungeon[0]._replace(face_down=rival.hand[0]), rival.dungeon[1])
    return table


@pytest.mark.parametrize("kind", get_args(Verb), ids=lambda kind: kind.__name__)
def test_every_verb_is_read_worded_valued_and_carried_out(kind):
    keys = KEYS.get(kind, "when: activated, limit: once a turn, do")
    text = f"rooms: [{{name: Test, kind: trap, abilities: [{{{keys}: [{EXAMPLES[kind]}]}}]}}]"
    files = standard_files(BossMonster) | {"custom.yaml": CardFile("custom.yaml", text.encode())}
    table = busy_table(BossMonster(files, {}))
    use = next(completions(table, Use(0, table.players[0].rooms[0])))
    verb = (use.ability.cost + use.ability.steps)[0]
    assert type(verb) is kind
    assert clause(verb, use.ability).verb
    assert verb_value(verb) != 0
    before = table.copy()
    apply(table, use, verb)
    assert table != before
