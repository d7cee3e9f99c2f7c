"""A player's own items and treasure types."""

import pytest

from tabletop import CardFileError, load_game
from tabletop.cardfiles.images import image_info
from tests.games.boss_monster.scenario import position, seat
from tests.matches import opened, played, saved, standing
from tests.pictures import picture

SHOE = """\
items:
  - name: Shoe
    treasure: [thief]
    power_up:
      - when: always
        do: [toughen: {hero: this hero, amount: 2}]
    boss_ability:
      do: [draw: 2 rooms]
"""
BARD = """\
treasures:
  - name: bard
    picture: spell
rooms:
  - name: Hall
    kind: trap
    damage: 5
    treasure: [bard]
    abilities:
      - when: a bard hero dies here
        do: [draw: spell]
heroes:
  - {name: Singer, health: 5, treasure: [bard]}
"""
CAVE = "Neanderthal Cave"
FOUR_MORE = "".join(f"  - {{name: {name}, picture: star}}\n" for name in "wxyz")
TWO_LIMITS = """\
when: this hero enters a room
        limit: once a turn
        do:
          - this_turn:
              when: a hero enters your dungeon
              limit: once a hero
              do: [draw: room]
      - when: always"""


@pytest.fixture
def load(write_cards):
    def load(content):
        write_cards("boss-monster/lute.png", picture())
        return load_game("boss-monster", cards=write_cards("boss-monster/custom.yaml", content))

    return load


def next_turn(state, *wanted):
    """Everyone passes, but for these moves."""
    while state.position()["turn"] == 1:
        state.play(next((move for move in state.moves() if str(move) in wanted), "pass"))
    return state.position()


def test_an_item_gets_its_text_and_is_dealt_with_the_base_set_alone(load):
    game = load(SHOE + "    copies: 2\n")
    assert game.kinds["Shoe"].text == "This hero gets +2 health.\nOnce claimed: Draw 2 rooms."
    assert game.new(2).position()["decks"]["items"] == ["Shoe"] * 2


def test_an_item_attaches_helps_its_hero_and_is_claimed_and_used(load):
    own = seat(CAVE, CAVE, entrance=["Thief 6 + Shoe", "Thief 4 + Shoe"])
    decks = {"items": ["Shoe"], "heroes": ["Mage 4", "Thief 4", "Mage 8"]}
    now = next_turn(load(SHOE).from_position(position(own, decks=decks)), "use Shoe")
    own = now["seats"][0]
    assert (own["wounds"], own["souls"], len(own["hand"])) == (["Thief 6"], ["Thief 4"], 3)
    assert own["items"] == {"ready": [], "spent": ["Shoe"] * 2}
    assert now["town"] == ["Mage 4", "Thief 4 + Shoe"]


def test_a_treasure_type_lures_its_heroes_and_names_a_sort(load):
    game = load(BARD)
    assert game.kinds["Hall"].text == "When a bard hero dies here, draw a spell."
    table = position(seat(), seat("Hall", entrance=["Mage 4"]), town=["Singer"])
    own = next_turn(game.from_position(table))["seats"][1]
    assert (own["souls"], own["hand"].count("Trepidation")) == (["Mage 4", "Singer"], 1)


def test_a_treasure_type_counts_for_building_on_top_and_for_items(load):
    game = load(BARD + SHOE.replace("thief", "bard"))
    decks = {"items": ["Shoe"], "heroes": ["Thief 4", "Singer", "Mage 8"]}
    state = game.from_position(position(seat(CAVE, "Hall", hand=["Hall"]), decks=decks))
    assert [str(move) for move in state.moves() if " on " in str(move)] == ["build Hall on room 2"]
    assert next_turn(state)["town"] == ["Thief 4", "Singer + Shoe"]


@pytest.mark.parametrize(
    ("written", "art"),
    [
        ("spell", "icons/spell"),
        ("Level Up", "icons/level-up"),
        ("Mage", "icons/mage"),
        ("Ice Rod", "items/ice-rod"),
    ],
)
def test_an_icon_may_be_built_in(load, written, art):
    game = load(BARD.replace("picture: spell", f"picture: {written}"))
    assert game.treasures["bard"] == f"boss-monster/{art}"


def test_a_save_keeps_the_item_the_treasure_type_and_its_icon(load):
    game = load(BARD.replace("picture: spell", "picture: lute.png") + SHOE)
    match = played(game, 60)
    path = saved(match)
    game.treasures["bard"].unlink()
    resumed = opened(path).match
    assert standing(resumed) == standing(match)
    assert image_info(resumed.game.treasures["bard"]) == (8, 8, 1)


def test_a_bot_plays_a_game_with_both_to_its_end(load):
    halls = BARD.replace("damage: 5", "damage: 5\n    copies: 20")
    game = load(halls + SHOE.replace("thief", "bard, thief") + "    copies: 9\n")
    state, bot = game.new(2, 1), game.bot("normal")
    moves = []
    while state.seat is not None:
        moves.append(str(bot.choose(state.view(state.seat))))
        state.play(moves[-1])
    assert {"use Shoe", "build Hall as a new room"} <= set(moves)


@pytest.mark.parametrize(
    ("file", "right", "wrong", "line", "fix"),
    [
        (SHOE, "items", "item", 1, 'Did you mean "items"?'),
        (SHOE, "thief", "theif", 3, 'Did you mean "thief"?'),
        (SHOE, "thief", "explorar", 3, 'Did you mean "explorer"?'),
        (SHOE, "[thief]", "[any]", 3, 'leave "treasure" out'),
        (SHOE, "[thief]", "Universal", 3, 'leave "treasure" out'),
        (SHOE, "power_up", "powerup", 4, 'Did you mean "power_up"?'),
        (SHOE, "power_up", "abilities", 4, 'under "power_up:" and "boss_ability:"'),
        (SHOE, "always", "built", 5, "It belongs on a room."),
        (SHOE, "always", "activated", 5, 'goes under "boss_ability:"'),
        (SHOE, "when: always", TWO_LIMITS, 10, 'one "limit". Remove this.'),
        (SHOE, "    boss_ability:\n      do: [draw: 2 rooms]\n", "", 2, 'Add "boss_ability:"'),
        (SHOE, "do: [draw", "- do: [draw", 7, "with no dash"),
        (SHOE, "draw: 2 rooms", "destroy: this room", 8, "nothing on an item. Write"),
        (SHOE, "Shoe", "Freeze", 2, "Give yours another name"),
        (BARD, "treasure: [bard]", "treasure: [brad]", 8, 'Did you mean "bard"?'),
        (BARD, "bard hero", "brad hero", 10, "Did you mean"),
        (BARD, "    picture: spell\n", "", 2, 'Add "picture:"'),
        (BARD, "picture", "icon", 3, 'Did you mean "picture"?'),
        (BARD, "picture: spell", "picture: harp.png", 3, "Put it in"),
        *(
            (BARD, "rooms:", f"  - {{name: {name}, picture: star}}\nrooms:", 4, fix)
            for name, fix in (
                ("sea dog", "one word of up to 16 letters"),
                ("Mage", "already. Remove this."),
                ("book", "means mage treasure. Use another word."),
                ("epic", "Use another word."),
                ("BARD", 'treasure type "BARD" is listed twice'),
            )
        ),
        (
            BARD,
            "rooms:",
            "".join(f"  - {{name: {n}, picture: star}}\n" for n in "wxyz") + "rooms:",
            1,
            "room for 8 treasure types, not 9. Add fewer.",
        ),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_mistake_gets_one_line_and_a_fix(load, file, right, wrong, line, fix):
    with pytest.raises(CardFileError) as caught:
        load(file.replace(right, wrong, 1))
    [fault] = caught.value.faults
    assert (fault.line, fix in fault.message) == (line, True), fault.message
