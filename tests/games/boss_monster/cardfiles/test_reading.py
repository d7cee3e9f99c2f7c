"""custom.yaml and the printed files, as people write them."""

import re

import pytest

from tabletop import CardFileError, load_game
from tabletop.cardfiles.folders import standard_files
from tabletop.core.game import CardFile
from tabletop.core.paths import CARDDATA
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.model.events import CutOff, HeroDied
from tabletop.games.boss_monster.model.rules import USES_A_TURN
from tests.shipped import skip_if_written_in

PIT = "rooms:\n  - name: Pit\n    kind: trap\n    damage: 2\n    treasure: [mage]\n"


def ability(*lines):
    """Its first line is line 7."""
    return f"{PIT}    abilities:\n      - " + "\n        ".join(lines) + "\n"


def step(written):
    """On line 10."""
    return ability("when: activated", "limit: once a turn", "do:", f"  - {written}")


def spell(phase, written):
    """Its step is on line 5."""
    return f"spells:\n  - name: Zap\n    phase: {phase}\n    do:\n      - {written}\n"


def brief(value):
    return str(value).replace(PIT, "")[-40:]


@pytest.fixture
def load(write_cards):
    def load(content, name="custom.yaml"):
        return load_game("boss-monster", cards=write_cards(f"boss-monster/{name}", content))

    return load


@pytest.fixture
def own(load):
    return lambda content: [kind for kind in load(content).kinds.values() if kind.custom]


@pytest.fixture
def faults(load):
    def refused(content, name="custom.yaml"):
        with pytest.raises(CardFileError) as caught:
            load(content, name)
        assert all(fault.file.endswith(name) for fault in caught.value.faults)
        return [(fault.line, fault.message) for fault in caught.value.faults]

    return refused


@pytest.mark.parametrize(
    "file",
    [
        *(PIT.replace("2", two) for two in ("02", '"2"', "2.0", "+2")),
        PIT.replace("trap", '" TRAP room"').replace("damage", "Damage").replace("[mage]", "Book"),
        f"# Café\n---\n{PIT}    copies: ~\nspells:\n".replace("\n", "\r\n").encode("utf-8-sig"),
        PIT.encode("utf-16"),
        PIT.replace("trap", "\uff54\uff52\uff41\uff50").replace("2", "\uff12"),
        "rooms:\n  - {<<: &a {kind: trap, damage: 2}, name: Pit, treasure: mage}\n",
    ],
    ids=brief,
)
def test_a_room_as_people_save_it(own, file):
    [pit] = own(file)
    assert (pit.name, pit.trap, pit.damage, pit.treasure, pit.copies) == (
        "Pit",
        True,
        2,
        ("mage",),
        1,
    )


def test_names_stay_as_typed(own):
    names = ["No", "1984", "Café 火", "'{x} <b>%s'", "010"]
    file = "rooms:\n" + "".join(f"  - name: {name}\n    kind: trap\n" for name in names)
    assert [kind.name for kind in own(file)] == [name.strip("'") for name in names]


def test_an_accent_is_the_same_however_it_is_stored(own, faults):
    assert own(PIT.replace("Pit", "Cafe\u0301"))[0].name == "Café"
    [(_, message)] = faults(PIT.replace("Pit", "Café") + "  - {name: Cafe\u0301, kind: trap}")
    assert "listed twice" in message


def test_a_change_keeps_what_it_does_not_name(load):
    before = load("").kinds
    after = load(
        "change:\n  - {name: dark altar, damage: 4}\n  - {name: Open Grave, abilities: []}\n"
        "remove: [Witch\u2019s Kitchen, {name: Fear}]"
    ).kinds
    altar = after["Dark Altar"]
    assert (altar.damage, altar.copies, altar.custom) == (4, 3, True)
    assert (altar.text, altar.picture) == (before["Dark Altar"].text, before["Dark Altar"].picture)
    assert after["Open Grave"].text == ""
    assert before.keys() - after.keys() == {"Witch's Kitchen", "Fear"}


def test_a_removed_cards_name_is_free(own):
    assert own(PIT.replace("Pit", "Fear") + "remove: [Fear]")[0].trap


@pytest.mark.parametrize("left", ["", " ", "  "], ids=['"# " deleted', '"#" deleted', "a space"])
def test_the_shipped_examples_load_however_they_are_uncommented(load, left):
    skip_if_written_in("boss-monster")
    shipped = (CARDDATA / "boss-monster/custom.yaml").read_text("utf-8")
    kinds = load(re.sub(r"(?m)^# (?=  )", left, shipped)).kinds
    assert sum(kind.custom for kind in kinds.values()) == 5
    assert "Jeopardy" not in kinds


def test_a_shipped_example_with_one_line_still_commented_loads_or_says_why_not(load):
    skip_if_written_in("boss-monster")
    shipped = (CARDDATA / "boss-monster/custom.yaml").read_text("utf-8")
    lines = shipped.partition("\nspells:")[0].splitlines()
    example = [place for place, line in enumerate(lines) if line.startswith("#   ")]
    refusals = []
    for left in example:
        file = (line[2:] if n in example and n != left else line for n, line in enumerate(lines))
        try:
            assert "Slime Pit" in load("\n".join(file)).kinds
        except CardFileError as error:
            refusals += error.faults
    assert refusals
    assert all(example[0] <= fault.line <= example[-1] + 1 for fault in refusals)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        (step("draw: 2 spells"), "draw 2 spells"),
        (step("Draw: two Rooms"), "draw 2 rooms"),
        (step("draw: a spell card"), "draw a spell"),
        (step("take: {card: 2 monsters, from: the discard pile}"), "2 monster rooms from the d"),
        (step("destroy: one of my rooms"), "destroy one of your rooms"),
        (step("destroy: an opponent\u2019s room"), "destroy a rival's room"),
        (step("boost: {room: every adjacent room, amount: +1}"), "each neighbouring room +1"),
        (step("discard: {who: opponent, card: spell, at random: yes}"), "a random spell"),
        (step("cancel: spell"), "cancel a spell"),
        (ability("when: dies here", "limit: once per turn", "do: {draw: spell}"), "dies here"),
        (ability("when: When hero enters this room", "do: [draw: spell]"), "a hero enters"),
        (
            ability(
                "when: activated", "cost: {destroy: another room of yours}", "do: [kill: here]"
            ),
            "Destroy another of your rooms: kill",
        ),
    ],
    ids=brief,
)
def test_a_fair_guess_loads(own, file, text):
    assert text in own(file)[0].text


SLIPS = [
    (step("drew: spell"), 10, 'Did you mean "draw"?'),
    (step("freeze: any room"), 10, '"deactivate: any room"'),
    (step("draw spell"), 10, '"draw: 2 spells"'),
    (step("draw:spell"), 10, '"draw: spell"'),
    (step("draw:"), 10, "needs a value"),
    (step("draw: 2"), 10, '"draw: 2 spells"'),
    (step("draw: 2 cards"), 10, "Use room or spell"),
    (step("draw: spell\n            count: 2"), 11, "belongs inside its step"),
    (step("{draw: spell, discard: card}"), 10, "its own line"),
    (step("damage: 2"), 10, '"damage: {hero: '),
    (step("steal: spell"), 10, '"steal: {from: '),
    (step("destroy: your room"), 10, 'Did you mean "a room of yours"?'),
    (step("destroy: all my rooms"), 10, 'Did you mean "each room of yours"?'),
    (step("destroy: next room"), 10, 'Did you mean "the room to the right"?'),
    (step("kill: a hreo in twon"), 10, 'Did you mean "a hero in town"?'),
    (ability("when: on death", "do: [draw: room]"), 7, 'mean "a hero dies here" or "that hero'),
    (ability("when: build", "do: [draw: room]"), 7, 'Did you mean "built"'),
    (ability("when: built", "effect: [draw: room]"), 8, 'Did you mean "do"?'),
    (ability("when: activated", "cost: destroy: this room"), 8, '"cost: {destroy: this room}"'),
    (ability("Draw a spell when built"), 7, "a trigger and steps"),
    (PIT.replace("kind", "type"), 3, 'Did you mean "kind"?'),
    (PIT.replace("[mage]", "2 mage"), 5, "[mage, mage, thief]"),
    (PIT.replace("mage]", "mgae]"), 5, 'Did you mean "mage"?'),
    (PIT.replace("2", "2.5"), 4, "from 0 to 99"),
    (PIT.replace("Pit", '"P\\0t"'), 2, "cannot be shown"),
    (PIT.replace("    kind", "\tkind"), 3, "tab"),
    (PIT.replace("Pit", "Café").encode("cp1252"), 2, "UTF-8"),
    (PIT.replace("kind: ", "kind:\xa0"), 3, "special one"),
    (f"```yaml\n{PIT}", 1, "marks pasted code"),
    (PIT + "    text: Ouch\n", 6, "made from its effects"),
    (PIT + "    damage: 3\n", 6, "on line 4 and on line 6"),
    (PIT + "  - {name: PIT, kind: trap}\n", 6, "on line 2 and on line 6"),
    (PIT.replace("Pit", "freeze"), 2, 'under "change:"'),
    ("heroes: [{name: Bob, health: 3, players: [7]}]", 1, "from 2 to 6"),
    ("remove: [Jepardy]", 1, 'Did you mean "Jeopardy"?'),
    ("remove: [{name: Freeze, copies: 2}]", 1, 'under "change:"'),
    ("change:\n  - Freeze", 2, "what to change"),
    ("change: [{name: Fear, copies: 1}]\nremove: [Fear]", 2, "on line 1 and on line 2"),
    ("\nremove: [Draculord, Xyzax, Robobo, Gorgona, Seducia]", 2, "needs 4 bosses and has 3"),
]
COULD_NEVER_WORK = [
    (spell("build", "kill: a hero in your dungeon"), 5, "only for Adventure spells"),
    ("change:\n  - name: Exhaustion\n    phase: build", 2, "only for Adventure spells"),
    (spell("both", "destroy: this room"), 5, "means nothing on a spell"),
    (spell("both", "kill: that hero"), 5, "no earlier hero"),
    (spell("both", "bar_entrance: that rival"), 5, '"only_if"'),
    (spell("both", "draw_instead: spell"), 5, '"when: always"'),
    (spell("both", "toughen: {hero: a dead hero of yours, amount: 1}"), 5, "only in a dungeon"),
    (spell("adventure", "extra_rooms: 1"), 5, "Build spell"),
    (spell("adventure", "multiply_treasure: any room"), 5, "too late"),
    (step("multiply_treasure: {room: any room, times: 1}"), 10, "change nothing"),
    (step("swap: {room: this room, with: this room}"), 10, "with itself"),
    (step("take: hero"), 10, "No hero is ever in the discards"),
    (ability("when: level up", "do: [draw: room]"), 7, "belongs on a boss"),
    (ability("when: activated", "do: [draw: room]"), 7, "without end"),
    (ability("when: always", "do: [draw: room]"), 8, "Only lasting steps"),
    (ability("when: built", "do: [cancel: spell]"), 8, "can cancel"),
    (ability("when: built", "do: []"), 8, "does nothing"),
    (ability("when: activated", "cost: {destroy: any room}", "do: [draw: room]"), 8, "your own"),
    (
        ability("when: activated", "cost: {destroy: this room}", "do: [deactivate: this room]"),
        9,
        "cost has destroyed",
    ),
    ("rooms: [{name: Pit, kind: advanced trap}]", 1, "could never be built"),
]
AMBUSH = "take: {card: hero, from: deck}, kill: that hero"


def paid(cost, steps):
    """Its steps are on line 9."""
    return ability("when: activated", f"cost: {{{cost}}}", f"do: [{steps}]")


def steps(*written):
    """Its second step is on line 11."""
    return step("\n          - ".join(written))


IDLE = [
    (paid("banish: a dead hero of yours", AMBUSH), 9, 'cannot mean a card from "take"'),
    (paid("banish: here", "send: {hero: that hero, to: town}"), 9, "just been banished"),
    (paid("banish: here", "kill: here"), 9, "Only one hero"),
    (paid("destroy: a room of yours", "build: room, deactivate: that room"), 9, "picked too late"),
    (paid("destroy: this room", "deactivate: that room"), 9, "just been destroyed"),
    (paid("destroy: a room of yours", "destroy: another room in that dungeon"), 9, "the cost"),
    (steps("destroy: any room", "boost: {room: that room, amount: 1}"), 11, "been destroyed"),
    (steps("destroy: this room", "destroy: the room to the left"), 11, "Move this step up"),
    (steps("kill: a hero in town", "kill: that hero"), 11, "Name a living hero"),
    (steps("kill: here", "damage: {hero: a hero in your dungeon, amount: 1}"), 11, "Only one"),
    (
        steps("send: {hero: here, to: town}", "damage: {hero: that hero, amount: 1}"),
        11,
        "Only a hero in a dungeon",
    ),
]
TOO_MUCH = [
    (PIT + "    copies: 5000\n", 6, "over the limit of 5,000"),
    (PIT.replace("[mage", "[" + "mage," * 7), 5, "Keep to 6"),
    (PIT + "    picture: !!python/name:os.system\n", 6, "Tags are not allowed"),
]


@pytest.mark.parametrize(
    "file",
    [
        paid("destroy: a room of yours", "kill: any hero in that room"),
        paid("banish: a dead hero of yours", "kill: a hero in town, banish: that hero"),
        steps("kill: here", "send: {hero: that hero, to: town}"),
        steps("destroy: any room", "destroy: another room in that dungeon"),
        steps(
            "toughen: {hero: a hero in town, amount: 1}",
            "send: {hero: each hero in town, to: your entrance}",
            "send: {hero: that hero, to: town}",
        ),
    ],
    ids=brief,
)
def test_a_step_may_follow_a_target_that_is_still_in_reach(own, file):
    assert own(file)


def test_a_saved_game_with_an_idle_step_still_opens():
    kept = CardFile("custom.yaml", paid("banish: a dead hero of yours", AMBUSH).encode())
    assert "Pit" in BossMonster(standard_files(BossMonster) | {kept.name: kept}, {}).kinds


@pytest.mark.parametrize(
    ("file", "line", "fix"), SLIPS + COULD_NEVER_WORK + IDLE + TOO_MUCH, ids=brief
)
def test_a_mistake_gets_its_line_and_its_mend(faults, file, line, fix):
    [(found_line, message)] = faults(file)
    assert fix in message
    assert found_line == line


def test_one_pass_reports_every_fault(faults):
    room = ability("when: always", "may: true", "do:", "  - draw: room", "  - destroy: that room")
    file = (
        f"{room}    copies: many\n    picture: nothing\n{spell('never', 'drew: room')}remove: [X]"
    )
    assert sorted({line for line, _ in faults(file)}) == [8, 10, 11, 12, 13, 16, 18, 19]


def test_a_flood_of_faults_is_cut_short(faults):
    found = faults("remove:\n" + "".join(f"  - Card {number}\n" for number in range(2000)))
    assert len(found) == 201
    assert "stopped here" in found[-1][1]


def test_a_printed_file_is_read_by_the_same_rules(faults):
    rooms = (CARDDATA / "boss-monster/rooms.yaml").read_text("utf-8")
    line = rooms.splitlines().index("        do: [{take: card}]") + 1
    [fault] = faults(rooms.replace("{take: card}", "{tkae: card}"), "rooms.yaml")
    assert fault == (line, '"tkae" is not a verb. Did you mean "take"?')
    [(_, message)] = faults("rooms: [{name: Pit, kind: trap, copies: 19}]", "rooms.yaml")
    assert "needs 20 rooms and has 19" in message


@pytest.mark.parametrize(
    ("written", "art"),
    [
        ("Witch's Kitchen", "rooms/witchs-kitchen"),
        ("Epic Mage 11", "heroes/epic-mage"),
        ("", "rooms/generic-trap"),
    ],
)
def test_any_built_in_card_lends_its_picture(own, written, art):
    assert own(f"{PIT}    picture: {written}")[0].picture == f"boss-monster/{art}"


def one_turn(game, seat):
    state = game.from_position({"seats": [{"boss": "Draculord", **seat}, {"boss": "Robobo"}]})
    events = []
    while state.seat is not None:
        casts = [move for move in state.moves() if str(move).startswith("cast")]
        events += state.play(casts[0] if casts else "pass")
    return events


def test_an_endless_loop_is_cut_off_and_its_cards_are_named(load):
    game = load(
        "rooms:\n"
        "  - {name: Ping, kind: trap, abilities: {when: a hero enters, do: {draw: room}}}\n"
        "  - name: Pong\n    kind: trap\n"
        "    abilities: {when: a hero enters, do: {send: {hero: here, to: the first room}}}\n"
    )
    events = one_turn(game, {"dungeon": [["Ping"], ["Pong"]], "entrance": ["Mage 4"]})
    cut_offs = [event for event in events if isinstance(event, CutOff)]
    assert cut_offs[0] == CutOff(("Ping", "Pong"), USES_A_TURN)


def test_health_given_at_the_entrance_goes_into_the_dungeon(load):
    game = load(PIT + spell("build", "toughen: {hero: each hero at your entrance, amount: -2}"))
    events = one_turn(
        game, {"dungeon": [["Pit"]], "entrance": ["Mage 4", "Thief 4"], "hand": ["Zap"]}
    )
    assert [str(e.hero) for e in events if isinstance(e, HeroDied)] == ["Mage 4", "Thief 4"]
