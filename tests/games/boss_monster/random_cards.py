"""Makes cards at random from the editors' schema, and so from the whole vocabulary, and plays them.

The tests and benchmarks/random_cards.py share it.
"""

import json
import random
from contextlib import suppress
from itertools import count
from pathlib import Path

from pydantic import ValidationError

from tabletop.bots.advice import adviser
from tabletop.cardfiles.folders import standard_files
from tabletop.cardfiles.tree import Node
from tabletop.core import paths
from tabletop.core.game import CardFile
from tabletop.games.boss_monster.analysis.auto_pass import is_real_choice
from tabletop.games.boss_monster.cardfiles.entries import ENTRIES
from tabletop.games.boss_monster.cardfiles.idle_steps import idle_steps
from tabletop.games.boss_monster.cardfiles.verbs import VERBS
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.model.amounts import Measure
from tabletop.games.boss_monster.text.log import describe
from tabletop.games.boss_monster.text.names import names_for
from tabletop.games.boss_monster.text.outcomes import forecast_in_words
from tabletop.games.boss_monster.text.prompts import move_label
from tabletop.games.boss_monster.text.why_not import why_not
from tabletop.games.boss_monster.ui.hover_preview import concerned, outlook
from tabletop.screens.match.result import ResultDialog
from tests.games.boss_monster.ui.making_moves import make

SCHEMA = paths.CARDDATA / "boss-monster/custom.schema.json"
DEFINED = json.loads(SCHEMA.read_text())["definitions"]
STEPS = DEFINED["Step"]["properties"]
MOST_TRIES = 40
KINDS = {"bosses": 8, "rooms": 14, "spells": 8, "heroes": 4, "items": 4}
RULES = (
    {},
    {"build_over": "any", "opening": "keep-seven"},
    {"rooms_per_turn": "unlimited", "choose_boss": True},
    {"max_rooms": 2},
    {"sets": ["base", "next-level"], "mulligan": True, "machinations": True},
    {"sets": ["next-level"], "hard_mode": True, "unlimited_lives": True},
    {"sets": ["base", "tools-of-hero-kind", "crash-landing"]},
)
NARROW = {"advanced", "epic", "ordinary", "cleric", "fighter", "mage", "thief"}
RARE = {
    "unless",
    "may_if",
    "optional_cost",
    "if_you_do",
    "flavour",
    "seeks",
    "used_by_rivals",
    "phase",
}
EXTRAS = ("only_if", "unless", "may_if", "optional_cost", "if_you_do", "used_by_rivals")
LEVELS = tuple(BossMonster.bots)
LONGEST_GAME = 20_000
THINK = 0.002


def made_up(schema, rng):
    """A value that fits the schema. Small numbers and wide phrases, which act, come up most."""
    if "$ref" in schema:
        return made_up(DEFINED[schema["$ref"].rpartition("/")[2]], rng)
    if "anyOf" in schema:
        real = [
            each for each in schema["anyOf"] if "pattern" not in each and each != {"type": "null"}
        ]
        return made_up(rng.choice(real), rng)
    if "const" in schema:
        return schema["const"]
    if "enum" in schema:
        wide = [each for each in schema["enum"] if NARROW.isdisjoint(each.split())]
        return rng.choice(wide if wide and rng.random() < 0.8 else schema["enum"])
    match schema["type"]:
        case "string":
            return "Some words."
        case "boolean":
            return rng.random() < 0.5
        case "integer":
            least, most = schema.get("minimum", -3), schema.get("maximum", 99)
            return rng.randint(least, most if rng.random() < 0.03 else min(most, least + 6))
        case "array":
            return [
                made_up(schema["items"], rng)
                for _ in range(max(rng.choice((1, 1, 1, 2, 3)), schema.get("minItems", 1)))
            ]
    return {key: made_up(schema["properties"][key], rng) for key in _some_keys(schema, rng)}


def _some_keys(schema, rng):
    keys = [key for key in schema["properties"] if key != "name"]
    if schema.get("maxProperties") == 1:
        keys = [rng.choice(keys)]
    elif "souls_gained" in keys:
        keys = _one_measure(keys, rng)
    else:
        needed = schema.get("required", ())
        keys = [k for k in keys if k in needed or rng.random() < (0.05 if k in RARE else 0.25)]
        if "optional_cost" in keys or "if_you_do" in keys:
            keys += ["optional_cost", "if_you_do"]
    return keys


def _one_measure(keys, rng):
    """An amount or a condition has a key for each measure, and takes just one of them."""
    if "by" not in keys:
        return [rng.choice(list(Measure)), "times", "at_most"][: rng.choice((1, 1, 2, 3))]
    if rng.random() < 0.3:
        return ["a_rival_has_more"]
    return [rng.choice(list(Measure)), rng.choice(("at_least", "at_most", "at_most", "exactly"))]


def refusals(model, card):
    try:
        entry = model.model_validate(Node.of(card, "made up").plain())
    except ValidationError as error:
        assert {each["type"] for each in error.errors()} == {"plain"}, card
        return [each["msg"] for each in error.errors()]
    abilities = entry.as_kind("", custom=True).abilities
    return [fault for ability in abilities for _, fault in idle_steps(ability)]


def valid_step(verb, rng):
    while True:
        value = made_up(STEPS[verb], rng)
        with suppress(ValidationError):
            VERBS[verb].model_validate(Node.of(value, "made up").plain())
            return {verb: value}


def _card(schema, name, rng, step):
    """Few cards with several steps are valid, so one with a given `step` has no other."""
    card = made_up(schema, rng) | {"name": name}
    if "abilities" in schema["properties"]:
        card["abilities"] = made_up(schema["properties"]["abilities"]["anyOf"][1], rng)
        if "seeks" not in card:
            card["treasure"] = made_up(schema["properties"]["treasure"], rng)
    if "copies" in schema["properties"]:
        card["copies"] = 6
    if "boss_ability" in card:
        card["power_up"] = made_up(schema["properties"]["power_up"]["anyOf"][1], rng)
    effect = card.get("abilities") or card.get(rng.choice(("power_up", "boss_ability")), card)
    if step:
        effect["do"] = [step]
        for key in EXTRAS if rng.random() < 0.7 else ():
            effect.pop(key, None)
    if "when" in effect and rng.random() < 0.2:
        effect["when"] = rng.choice(("always", "activated"))
    return card


def valid_card(key, name, rng, refused, verb=None):
    """A card that has this `verb`, unless that seems impossible for its family.

    Each card that is refused on the way must be given a reason, and is added to `refused`.
    """
    model = ENTRIES[key]
    for tries in count():
        step = valid_step(verb, rng) if verb and tries < MOST_TRIES else None
        card = _card(DEFINED[model.__name__], name, rng, step)
        if not (reasons := refusals(model, card)):
            break
        assert all(reason.endswith((".", "?")) for reason in reasons), reasons
        refused.append(card)
    return card


def some_verb(rng):
    """Without this, the verbs that fit few cards would almost never be played."""
    return rng.choice(list(VERBS)) if rng.random() < 0.5 else None


def random_game(seed, counts=KINDS):
    """A game with random cards among the printed ones, and the cards that were refused."""
    rng, refused = random.Random(seed), []
    custom = {
        key: [
            valid_card(key, f"The {key} no. {n}", rng, refused, some_verb(rng))
            for n in range(kinds)
        ]
        for key, kinds in counts.items()
    }
    files = standard_files(BossMonster) | {
        "bosses.yaml": CardFile("bosses.yaml", b""),
        "custom.yaml": CardFile("custom.yaml", json.dumps(custom).encode(), Path("custom.yaml")),
    }
    return BossMonster(files, rng.choice(RULES)), refused


def words_used(game):
    """The verbs, events and measures of the random cards."""
    printed = (ability for kind in game.kinds.values() if kind.custom for ability in kind.abilities)
    return {
        word
        for ability in printed
        for each in ability.and_nested()
        for word in (
            each.when,
            *(trigger.when for trigger in each.triggers),
            *map(type, each.cost + each.steps),
            *(reading.measure for reading in each.readings()),
        )
    }


def assert_nothing_logged():
    """The app plays on past a fault in a bot, a hint or the forecast, but logs it."""
    for log in (paths.user_folder() / "logs").glob("*"):
        raise AssertionError(log.read_text())


def _ids(state):
    return sorted(card.id for card in state.table.cards())


def _try_the_screens_help(view):
    table, seat = view.table, view.seat
    names, idle = names_for(table, seat), outlook(view, None)
    assert view.prompt.text
    assert len({str(move) for move in view.moves}) == len(view.moves) > 0
    for move in view.moves:
        supposed = outlook(view, move)
        assert forecast_in_words(supposed, concerned(move, seat, idle, supposed), names)
        assert move_label(table, move, names)
    for card in table.players[seat].hand:
        assert why_not(table, card)
    is_real_choice(table, always_stop=False)


def _try_each_seats_view(state, rng):
    for seat in (*range(len(state.scores)), None):
        view = state.view(seat)
        outlook(view, None)
        guess = view.guess(rng)
        assert seat != state.seat or guess.view(seat) == view
        if guess.seat is not None:
            guess.play(rng.choice(guess.moves()))


def _try_a_hint(game, view, seed):
    advice = adviser(game, seed, think=THINK).advise(view)
    # Choices that read the same are listed once, but each card that can be played is named.
    listed = [moves[0] for each in advice for moves in (each.moves, *each.equals)]
    assert set(listed) <= set(view.moves)
    assert {str(move.card) for move in listed} == {str(move.card) for move in view.moves}
    assert all(each.reason for each in advice)


def play_with_bots(game, seed, *, share):
    """Plays a whole game, trying every kind of help at about this `share` of the windows.

    Decisions of other kinds are rarer, and so are tried more often. Returns how many were made.
    """
    rng, players = random.Random(seed), game.seat_counts[seed % len(game.seat_counts)]
    levels = [LEVELS[(seed + seat) % len(LEVELS)] for seat in range(players)]
    bots = [game.bot(level, seed, think=THINK) for level in levels]
    state, decisions = game.new(players, seed), 0
    dealt = _ids(state)
    while state.seat is not None:
        view, decisions = state.view(state.seat), decisions + 1
        if rng.random() < share * (1 if view.prompt.moment else 4):
            _try_the_screens_help(view)
            _try_each_seats_view(state, rng)
            _try_a_hint(game, view, seed)
            assert_nothing_logged()
        if state.chapter:
            assert game.from_position(state.position()).position() == state.position()
        for event in state.play(bots[view.seat].choose(view)):
            describe(event.seen_by(view.seat), names_for(view.table, view.seat))
        assert _ids(state) == dealt
        assert decisions < LONGEST_GAME
    assert state.winners
    assert_nothing_logged()
    return decisions


def play_in_the_window(app, game, seed):
    """Plays a whole game with the mouse, pointing at each thing before it is clicked."""
    rng = random.Random(seed)

    def point_and_click(key):
        app.move_to(app.point(key))
        app.frame()
        app.click(key)

    table = app.sit_down(game, ("you,easy", "you,normal,random")[seed % 2], seed)
    while not isinstance(app.scene, ResultDialog):
        make(app, table, rng.choice(table.view().moves), point_and_click)
    assert table.match.state.winners
    assert_nothing_logged()
