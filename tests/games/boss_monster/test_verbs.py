"""The card files, the text, the engine and the bots each cover every verb."""

import math
from typing import get_args

from tabletop.cardfiles.folders import standard_files
from tabletop.core.game import CardFile
from tabletop.games.boss_monster.bots.verb_values import verb_value
from tabletop.games.boss_monster.cardfiles.steps import EXAMPLES
from tabletop.games.boss_monster.cardfiles.verbs import COSTS
from tabletop.games.boss_monster.engine.actions.dungeon import lay
from tabletop.games.boss_monster.engine.effects.legality import completions
from tabletop.games.boss_monster.engine.effects.steps import apply
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.model.state import CardState, Use, Visit
from tabletop.games.boss_monster.model.verbs import Choose, Mimic, Repeat, Then, Verb
from tabletop.games.boss_monster.text.clauses import clause
from tests.games.boss_monster.scenario import position, seat

ACTIVATED = "when: activated, limit: once a turn"
ABILITIES = {f"{ACTIVATED}, do: [{example}]" for example in EXAMPLES.values()}
ABILITIES |= {f"{ACTIVATED}, do: [draw: room], cost: [{each.example}]" for each in COSTS.values()}
NOT_ALONE = ("draw_instead", "recover", "choose", "claim", "mimic", "this_way")
ABILITIES -= {f"{ACTIVATED}, do: [{EXAMPLES[name]}]" for name in NOT_ALONE}
ABILITIES |= {
    f"{ACTIVATED}, do: [choose: a rival, look: that player]",
    f"{ACTIVATED}, do: [choose: a hero in your dungeon, claim: that hero's item]",
    "when: always, do: [draw_instead: spell]",
    f"{ACTIVATED}, do: [destroy: another room of yours, recover: that room]",
}


def busy_table(game, room):
    """Seat 0 has this room, and every verb has something to act on."""
    rooms, hand = ("Open Grave", "Golem Factory"), ["Open Grave", "Golem Factory", "Freeze"]
    each = {"hand": hand, "souls": ["Mage 4"]}
    items = {"ready": ["Ice Rod"], "spent": ["Necronomicon"]}
    own = seat(room, *rooms, ["Open Grave", "Mimic Vault"], **each, boss="Klonos", items=items)
    town = ["Thief 4 + Oversized Sword", "Thief 4"]
    laid = position(own, seat(*rooms, **each), town=town, town_items=["Pet Monster"])
    table = game.from_position(laid).table
    rival = table.players[1]
    table.visit, table.town = Visit(table.town[0], 0, damage=1), table.town[1:]
    table.pending = (Use.of(1, rival.hand[2]),)
    lay(table, rival, (rival.dungeon[0], rival.dungeon[1]._replace(face_down=rival.hand[0])))
    for room in table.players[0].rooms + rival.rooms:
        table.set_state(room, CardState(counters=2))
    return table


def test_every_verb_is_read_worded_valued_and_carried_out():
    cards = [f"{{name: T{n}, kind: trap, abilities: [{{{a}}}]}}" for n, a in enumerate(ABILITIES)]
    text = f"rooms: [{', '.join(cards)}]"
    files = standard_files(BossMonster) | {"custom.yaml": CardFile("custom.yaml", text.encode())}
    game, covered = BossMonster(files, {"sets": "base,tools-of-hero-kind,crash-landing"}), set()
    for number in range(len(cards) + 1):
        table = busy_table(game, f"T{number % len(cards)}")
        own = table.players[0]
        use = next(
            completions(table, Use.of(0, own.boss if number == len(cards) else own.rooms[0]))
        )
        for verb in use.ability.cost + use.ability.steps:
            assert clause(verb, use.ability).verb
            assert math.isfinite(verb_value(verb))
            before = table.copy()
            apply(table, use, verb)
            assert table != before or isinstance(verb, Choose | Then | Repeat | Mimic), verb
            covered.add(type(verb))
    assert covered == set(get_args(Verb))
