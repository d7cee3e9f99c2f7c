"""Each folder of tests/samples is a user folder as that version wrote it. Never rewrite one."""

import json
import shutil
from pathlib import Path

import pytest

from tabletop import load_game
from tabletop.cardfiles.images import image_info
from tabletop.core.game import Facts
from tabletop.core.match import Seat
from tabletop.net.hosting import hosting_of
from tabletop.storage import results, saves, tokens
from tabletop.storage.results import Result
from tabletop.storage.settings import Settings, SettingsFile, SetUp
from tests.matches import every_game, opened

SAMPLES = Path(__file__).parent.parent / "samples" / "v1"
SEATS = (Seat("Zoë"), Seat("Minty", "easy"), Seat("Marmalade", "hard"))


@pytest.fixture(autouse=True)
def samples(home):
    shutil.copytree(SAMPLES, home, dirs_exist_ok=True)


@every_game
def test_a_save_replays_and_keeps_every_field(home, name):
    path = home / "saves" / f"{name}.json"
    sample, save = json.loads(path.read_text()), opened(path)
    assert save.notice is None
    save.write()
    written = json.loads(path.read_text())
    written["rules"] = {option: written["rules"][option] for option in sample["rules"]}
    sample["seats"] = [seat | {"rival": None} for seat in sample["seats"]]
    assert {key: written[key] for key in sample} == sample | {"version": saves.VERSION}


def test_the_slime_save(home):
    match = opened(home / "saves/slime.json").match
    assert (match.seats, match.seed, match.assisted, len(match.steps)) == (SEATS, 7, True, 58)
    assert (match.state.seat, match.state.scores) == (0, [5, 0, -1])
    assert [str(move) for move in match.state.moves()] == ["R3", "R6", "P11"]


def test_the_slime_card_files():
    game = load_game("slime")
    assert game.describe() == "56 cards; you wrote red 8 and green -5"
    assert [card.value for card in game.suits["green"]] == [-5, 4, 5, 6, 7, 9, 10, 11, 12, 13, 15]
    assert game.rules.model_dump(mode="json") == {
        "games": 2,
        "perfect_size": 90,
        "burst_from": 95,
        "boss_beside_big_boss": False,
        "colours": ["green", "red", "purple"],
        "points": {"big_boss": 7, "boss": 5, "none": 3, "burst": 0, "woss": -1},
    }


def test_the_boss_monster_save(home):
    match = opened(home / "saves/boss-monster.json").match
    position = match.state.position()
    assert (match.seed, match.assisted, len(match.steps)) == (2, False, 78)
    assert (position["turn"], position["pending"], match.state.seat) == (3, ["Trepidation"], 0)
    assert [seat["boss"] for seat in position["seats"]] == ["Gorgona", "Draculord", "Seducia"]
    assert [str(move) for move in match.state.moves()] == ["use All-Seeing Eye (room 3)", "pass"]


def test_the_boss_monster_card_files():
    game = load_game("boss-monster")
    own = {name for name, kind in game.kinds.items() if kind.custom}
    assert own == {"Slime Pit", "Banana Peel", "Gloop", "The Tax Collector", "Dragon Hatchery"}
    assert "Jeopardy" not in game.kinds
    pit, peel, gloop = (game.kinds[name] for name in ("Slime Pit", "Banana Peel", "Gloop"))
    collector, hatchery = game.kinds["The Tax Collector"], game.kinds["Dragon Hatchery"]
    assert (pit.monster, pit.damage, pit.treasure, pit.copies) == (True, 2, ("mage",), 2)
    assert (peel.phases, peel.copies) == (("adventure",), 2)
    assert (gloop.xp, gloop.treasure, hatchery.damage) == (550, ("mage",), 1)
    assert (collector.health, collector.treasure, collector.marks) == (7, ("thief",), (2, 4))
    assert [len(kind.abilities) for kind in (pit, peel, gloop)] == [1, 1, 1]
    assert game.rules.model_dump(mode="json", exclude_unset=True) == {
        "build_over": "any",
        "opening": "keep-seven",
        "rooms_per_turn": "unlimited",
        "choose_boss": True,
        "souls_to_win": 8,
        "wounds_to_lose": 6,
        "max_rooms": 4,
    }


def test_the_settings():
    stored = SettingsFile()
    assert stored.problem is None
    assert stored.settings == Settings(
        width=1600,
        height=900,
        full_screen=True,
        speed="fast",
        reduced_motion=True,
        larger_text=True,
        count_for_me=True,
        always_stop=True,
        effects_volume=3,
        music_volume=1,
        muted=True,
        lessons_offered=True,
        set_ups={"slime": SetUp(SEATS, {"games": 1})},
    )


def test_the_result():
    counts = ((100, "BIG-BOSS"), (62, "BOSS"), (123, "Burst"))
    facts = [Facts({"sizes": [size]}, {"titles": [title]}) for size, title in counts]
    assert results.load(pytest.fail) == [
        Result("slime", SEATS, [0], facts, assisted=True, custom=False, finished=1798230000 * 10**9)
    ]


def test_a_version_2_save_keeps_its_id_and_its_pictures():
    save = opened(path := SAMPLES.with_name("v2") / "saves/pictures.json")
    assert (save.notice, len(save.match.steps)) == (None, 30)
    assert save.result_name() == json.loads(path.read_text())["id"]
    assert image_info(save.match.game.kinds["Cell #9"].picture) == (8, 8, 1)


def test_a_version_2_save_keeps_the_cards_of_each_pack():
    save = opened(SAMPLES.with_name("v2") / "saves/two-packs.json")
    pictures = {k.name: k.picture.read_bytes() for k in save.match.game.kinds.values() if k.custom}
    assert (save.notice, list(pictures), len(set(pictures.values()))) == (None, ["Pit", "Hole"], 2)


def test_the_save_with_a_picked_boss_and_a_person_who_conceded():
    match = opened(SAMPLES.parent / "v2/saves/conceded.json").match
    assert (match.conceded, match.seats_now[1], len(match.steps)) == (
        {1: 20},
        Seat("Bo", "normal"),
        30,
    )
    assert match.state.position()["seats"][0]["boss"] == "Gorgona"


def test_the_save_of_a_next_level_game():
    save = opened(SAMPLES.with_name("v2") / "saves/next-level.json")
    rules, state = save.match.game.rules, save.match.state
    assert (save.notice, len(save.match.steps), state.scores) == (None, 70, [-1, -2, -2])
    assert (rules.sets, rules.heroes) == (("next-level",), "next-level")
    assert (rules.mulligan, rules.hard_mode, rules.machinations) == (True, True, True)
    bosses = [seat["boss"] for seat in state.position()["seats"]]
    assert bosses == ["Nicolius", "Belladonna", "Porkus"]
    assert [str(move) for move in state.moves()] == ["take Surprise Gift (discards)"]


def test_the_save_of_six_seats_with_all_sets_in_the_middle_of_claiming_an_item():
    save = opened(SAMPLES.with_name("v2") / "saves/six-seats.json")
    match, state = save.match, save.match.state
    assert (save.notice, len(match.steps), state.scores) == (None, 111, [1, -7, 0, -1, -2, 0])
    assert match.game.rules.sets == ("base", "next-level", "tools-of-hero-kind", "crash-landing")
    assert list(map(str, state.moves())) == ["flip Ring of Invisibility", "flip Vorpal Blade"]
    state.play("flip Vorpal Blade")
    items = {"ready": ["Ring of Invisibility"], "spent": ["Goblin Suit", "Vorpal Blade"]}
    assert state.position()["seats"][0]["items"] == items


def test_a_version_1_save_has_the_base_set_and_no_later_option(home):
    rules = opened(home / "saves/boss-monster.json").match.game.rules
    assert (rules.sets, rules.hero_set, rules.bosses) == (("base",), "base", ())
    assert not (rules.mulligan or rules.hard_mode or rules.machinations or rules.unlimited_lives)


def test_a_hosts_save_and_a_guests_token(home):
    shutil.copytree(SAMPLES.with_name("v2"), home, dirs_exist_ok=True)
    hosting = hosting_of(save := opened(home / "saves/hosted.json"))
    assert (save.notice, save.seat, hosting.port, hosting.started) == (None, 0, 7457, True)
    assert hosting.tokens == {0: "a" * 32, 1: "b" * 32}
    assert tokens.recall(hosting.key) == ["b" * 32]
