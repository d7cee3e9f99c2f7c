import pytest

from tabletop import load_game
from tabletop.games.boss_monster.model.cards import Family
from tabletop.games.boss_monster.ui import card_faces
from tabletop.ui import text
from tests.games.boss_monster.ui.positions import ALL_SETS, LATER_HEROES, dungeon
from tests.matches import dealt, sit_at


@pytest.fixture(scope="module")
def game():
    return load_game("boss-monster", rules=ALL_SETS)


@pytest.fixture
def text_sizes(monkeypatch):
    """In pixels, of all text that is drawn, that on shrunken cards included."""
    sizes, font, shrink = set(), text.Font, card_faces.smoothscale_by
    monkeypatch.setattr(text, "Font", lambda face, size: sizes.add(size) or font(face, size))
    monkeypatch.setattr(
        card_faces, "smoothscale_by", lambda card, by: sizes.add(13 * by) or shrink(card, by)
    )
    text.block.cache_clear()
    return sizes


def longest_names(game, family):
    names = (kind.name for kind in game.kinds.values() if kind.family is family)
    return sorted(names, key=len, reverse=True)


def crowded(game, players):
    rooms, bosses = longest_names(game, Family.ROOM), longest_names(game, Family.BOSS)
    seats = [
        {
            "boss": bosses[seat],
            "dungeon": dungeon(*rooms[seat:30:6]),
            "levelled": True,
            "souls": ["Mage 4"] * 9,
            "wounds": ["Epic Mage 11"] * 6,
            "entrance": ["Fighter 8 + Oversized Sword", "Epic Thief 13"],
            "items": {"ready": ["Necronomicon"], "spent": ["Ice Rod"] * 3},
        }
        for seat in range(players)
    ]
    seats[0]["hand"] = rooms[:5]
    town = ["Epic Cleric 11 + Extra Life", "The King", "Explorer 4"] * 3
    return {"seats": seats, "town": town, "town_items": ["The Bomb"], "discard": ["Fear"]}


@pytest.mark.parametrize(
    ("players", "size"), [(5, (1280, 720)), (6, (1280, 720)), (6, (1920, 1080))]
)
def test_every_dungeon_can_be_read(launch, game, painted, text_sizes, players, size):
    app, start_at = launch(size=size), crowded(game, players)
    table = sit_at(app, dealt(game, ",".join(["you"] * players), position=start_at))
    app.click("Show my hand")
    assert table.asking
    assert {room for seat in start_at["seats"] for (room,) in seat["dungeon"]} <= {*painted}
    assert min(text_sizes) >= 13
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])
    assert all(app.point(key) for key in app.controls if key[0] in ("room", "item", "boss"))


def test_the_own_dungeon_is_large_and_so_is_the_raided_or_chosen_one(app, game):
    seats = [{"boss": boss} for boss in longest_names(game, Family.BOSS)[:6]]
    seats[0]["hand"] = ["Open Grave"]
    seats[4] |= {"dungeon": dungeon("Open Grave"), "entrance": ["Mage 8"]}
    start_at = {"turn": 3, "seats": seats, "decks": LATER_HEROES}
    table = app.sit_down(game, "you" + ",easy" * 5, position=start_at)

    def large():
        return {seat for seat, row in table.board.layout.rows.items() if not row.compact}

    app.click(("boss", 2))
    assert large() == {0, 2}
    app.tab_to(("boss", 3))
    assert large() == {0, 3}
    state, raids = game.from_position(start_at), []
    while not raids:
        state.play("pass", lambda _: state.table.visit and raids.append(state.view(0)))
    table.board.show(raids[0])
    assert large() == {0, 4}
