import json
import os
import random
import shutil

import pytest

from tabletop import load_game
from tabletop.core.errors import BadInput
from tabletop.storage import files, results, saves
from tabletop.storage.saves import Save
from tests.games.boss_monster.scenario import ALL_SETS
from tests.matches import (
    dealt,
    disk_full,
    edit,
    every_game,
    mutants,
    opened,
    played,
    save_files,
    saved,
    set_aside,
    standing,
)


@every_game
def test_a_save_opens_at_the_very_decision_where_it_stopped(name):
    steps, match = played(name).steps, dealt(name)
    save, checked = Save(match), random.Random(1).sample(range(len(steps)), 6)
    for number, step in enumerate(steps):
        match.play(step.move)
        if number in (0, *checked, len(steps) - 1):
            save.write()
            again = opened(save.path)
            assert (again.notice, again.path) == (None, save.path)
            assert standing(again.match) == standing(match)
            assert again.match.steps == match.steps
    assert list(saves.folder().iterdir()) == [save.path]


def test_a_save_of_six_seats_with_all_sets_opens_where_it_stopped():
    game = load_game("boss-monster", rules=ALL_SETS)
    for moves in (150, -1):
        match = played(game, moves, roles="you" + ",random" * 5)
        again = opened(saved(match))
        assert (again.notice, standing(again.match)) == (None, standing(match))


def test_a_save_opens_in_the_middle_of_a_spell():
    match = dealt("boss-monster")
    for step in played("boss-monster").steps:
        match.play(step.move)
        if match.state.position()["pending"]:
            break
    assert match.state.position()["pending"]
    again, seat = opened(saved(match)).match, match.state.seat
    assert again.state.view(seat) == match.state.view(seat)
    assert again.state.view(seat).prompt == match.state.view(seat).prompt


@every_game
def test_each_saved_position_plays_on_as_the_match_did(name):
    match = played(name)
    ends = [chapter.step for chapter in match.chapters[2:]] + [len(match.steps)]
    for chapter, end in zip(match.chapters[1:], ends, strict=True):
        state = match.game.from_position(json.loads(json.dumps(chapter.state.position())))
        for step in match.steps[chapter.step : end]:
            state.play(step.move)
        assert state.position() == match.state_at(end).position()


@every_game
def test_a_match_from_a_position_resumes(name):
    match = dealt(name, position=played(name, 60).chapters[-1].state.position())
    match.play(match.state.moves()[0])
    again = opened(saved(match))
    assert (again.notice, standing(again.match)) == (None, standing(match))


def test_starting_the_same_deal_twice_keeps_both():
    assert saved(dealt("slime")) != saved(dealt("slime"))
    assert len(save_files()) == 2


@every_game
def test_editing_card_files_leaves_a_save_as_it_was(home, name):
    match = played(load_game(name), 20)
    path = saved(match)
    for file in match.game.files:
        (home / "cards" / name / file).write_text("not: [cards")
    again = opened(path).match
    assert standing(again) == standing(match)
    assert again.game.card_figures() == match.game.card_figures()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_carries_the_players_cards_and_rules(home, encoding):
    blanks = home / "cards/slime/blanks.yaml"
    blanks.write_text("# 火\nblanks: [{colour: red, value: 8}]", encoding)
    path = saved(played(load_game("slime", rules={"burst_from": 120}), 5))
    blanks.write_text("")
    game = opened(path).match.game
    assert (game.describe(), game.rules.burst_from) == ("56 cards; you wrote red 8", 120)


@every_game
@pytest.mark.parametrize("fault", ["an illegal move", "another position"])
def test_moves_that_no_longer_replay_give_way_to_the_position(home, name, fault):
    match = played(name, 61)
    path, moves = saved(match), [step.move for step in match.steps]
    edit(path, **{"moves": ["gone", *moves[1:]]} if fault == "an illegal move" else {"seed": 2})
    before = path.read_bytes()
    save = opened(path)
    assert f"from the position saved at {match.chapters[-1].name}" in save.notice
    assert standing(save.match) == standing(match)
    assert (set_aside(home), save_files()) == ([before], [save.path])
    again = opened(save.path)
    assert (again.notice, standing(again.match)) == (None, standing(match))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: bytes(len(data)), "not JSON"),
        (lambda data: b"\xff" + data, "not JSON"),
        (lambda data: b"[" * 200_000, "not JSON"),
        (lambda data: b"[]", "not a Tabletop save"),
        (lambda data: data.replace(b'"seats"', b'"sets"'), '"seats" is missing'),
        (lambda data: data + b" " * files.MAX_BYTES, "over the limit of 20 MB"),
    ],
)
def test_a_damaged_save_is_set_aside_and_the_rest_are_listed(home, spoil, cause):
    good, bad = saved(dealt("slime")), saved(dealt("slime"))
    bad.write_bytes(spoilt := spoil(bad.read_bytes()))
    messages = []
    assert [summary.path for summary in saves.summaries(messages.append)] == [good]
    [message] = messages
    assert cause in message
    assert str(home / "set-aside") in message
    assert set_aside(home) == [spoilt]


def test_setting_aside_never_overwrites(home):
    path = saved(dealt("slime"))
    for text in (b"one", b"two"):
        path.write_bytes(text)
        with pytest.raises(BadInput):
            opened(path)
    assert sorted(set_aside(home)) == [b"one", b"two"]


def test_a_save_from_a_newer_release_is_refused_and_left():
    edit(path := saved(dealt("slime")), version=saves.VERSION + 1, seats="a new shape")
    before, messages = path.read_bytes(), []
    assert list(saves.summaries(messages.append)) == []
    with pytest.raises(BadInput, match="newer Tabletop") as refusal:
        opened(path)
    assert (messages, path.read_bytes()) == ([str(refusal.value)], before)


@pytest.mark.parametrize("file", ["settings.json", "cards/slime/blanks.yaml", "../sent.json"])
def test_a_file_outside_the_saves_is_never_moved(home, file):
    (home / file).write_text("{}")
    with pytest.raises(BadInput, match="not a Tabletop save"):
        opened(home / file)
    assert (home / file).read_text() == "{}"


@every_game
def test_any_mangled_field_is_refused_or_plays_on_and_nothing_is_deleted(home, monkeypatch, name):
    games, read_cards = {}, saves._game

    def read_once(data, game_class):
        if (key := repr((data.get("cards"), data.get("rules")))) not in games:
            games[key] = read_cards(data, game_class)
        return games[key]

    monkeypatch.setattr(saves, "_game", read_once)
    whole = played(name, 60)
    match = dealt(name, position=whole.chapters[-2].state.position())
    for step in whole.steps[whole.chapters[-2].step :]:
        match.play(step.move)
    path, outcomes = saved(match), set()
    for mutant in mutants(path.read_text(), each=1):
        shutil.rmtree(home / "set-aside", ignore_errors=True)
        path.write_text(mutant)
        try:
            state = opened(path).match.state
        except BadInput:
            outcomes.add("refused")
        else:
            outcomes.add("opened")
            if state.seat is not None:
                state.play(state.view(state.seat).moves[0])
        assert mutant.encode() in ([path.read_bytes()] if path.exists() else set_aside(home))
    assert outcomes == {"refused", "opened"}


def nested(levels):
    return json.loads('{"a":' * levels + "1" + "}" * levels)


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(20))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"cards": {"cards.yaml": "!!python/object/apply:os.mkdir [ran]"}}, "Tags are not allowed"),
        ({"cards": {"cards.yaml": LAUGHS}}, "100,000 nodes"),
        ({"cards": {"cards.yaml": "#" * 1_000_001}}, "limit of 1 MB"),
        ({"start": {"hands": "\ud800"}}, "not Unicode"),
        ({"game": "os"}, "no game called"),
        ({"game": "../slime"}, "no game called"),
        ({"rules": nested(40)}, "32 levels"),
        ({"start": {"hands": [[]] * 100_001}}, "100,000 values"),
        ({"moves": ["pass"] * 20_001}, "20,000 moves"),
        ({"seats": [{"name": "A"}] * 9}, "seats"),
        ({"seats": [{"name": "A", "bot": "os.system"}] * 3}, "unknown bot"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_strangers_save_is_held_to_the_limits(tmp_path, monkeypatch, changes, cause):
    monkeypatch.chdir(tmp_path)
    edit(path := saved(dealt("slime")).rename(tmp_path / "sent.json"), **changes)
    before = set(tmp_path.rglob("*"))
    with pytest.raises(BadInput, match=cause):
        opened(path)
    assert set(tmp_path.rglob("*")) == before


@every_game
def test_a_friends_save_is_only_read_and_names_no_other_file(tmp_path, name):
    path = saved(match := played(name, 9)).rename(tmp_path / "sent.json")
    cards = json.loads(path.read_text())["cards"] | {"../../escaped.yaml": "x"}
    edit(path, cards=cards, path=str(tmp_path / "escaped.json"))
    sent, before = path.read_bytes(), set(tmp_path.rglob("*"))
    save = opened(path)
    assert standing(save.match) == standing(match)
    game = save.match.game
    paths = {name: file.path for name, file in game.files.items()}
    assert paths == dict.fromkeys(game.fixed_files + game.player_files)
    save.match.play(save.match.state.moves()[0])
    save.write()
    assert path.read_bytes() == sent
    assert [*set(tmp_path.rglob("*")) - before] == save_files() == [save.path]


def test_long_words_in_a_save_are_cut_before_they_are_shown():
    long = "x" * 100_000
    edit(saved(dealt("slime")), game=long, chapter=long, seats=[{"name": long, "bot": long}])
    [summary] = saves.summaries(pytest.fail)
    assert len(f"{summary.game}{summary.chapter}{summary.seats}") < 200


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_failed_write_leaves_the_last_save_whole(monkeypatch, call):
    save = Save(played("slime", 4))
    save.write()
    before = save.path.read_bytes()
    save.match.play(save.match.state.moves()[0])
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, call, disk_full)
        save.write()
    assert [path.read_bytes() for path in saves.folder().iterdir()] == [before]
    save.write()
    assert [len(opened(path).match.steps) for path in save_files()] == [5]


def test_two_copies_playing_on_in_one_save_keep_both_games():
    path = saved(played("slime", 4))
    copies = opened(path), opened(path)
    for _ in range(3):
        for save, choice in zip(copies, (0, -1), strict=True):
            save.match.play(save.match.state.moves()[choice])
            save.write()
    assert save_files() == sorted(save.path for save in copies)
    for save in copies:
        assert standing(opened(save.path).match) == standing(save.match)


def test_a_move_saved_while_another_copy_opens_the_file_is_kept():
    first = opened(saved(played("slime", 4)))

    def meanwhile(name):
        first.match.play(first.match.state.moves()[0])
        first.write()
        return type(first.match.game)

    Save.open(first.path, meanwhile).write()
    assert sorted(len(opened(path).match.steps) for path in save_files()) == [4, 5]


@every_game
def test_a_match_past_the_limit_of_moves_is_saved_from_a_later_turn(monkeypatch, name):
    monkeypatch.setattr(saves, "MAX_MOVES", 70)
    match = played(name, 90)
    again = opened(saved(match))
    assert (again.notice, standing(again.match)) == (None, standing(match))
    assert 20 < len(again.match.steps) <= 70
    kept, made = ([step.move for step in each.steps] for each in (again.match, match))
    assert kept == made[-len(kept) :]


@pytest.mark.parametrize(
    ("module", "limit", "most"),
    [(saves, "MAX_MOVES", 1), (files, "MAX_NODES", 50), (files, "MAX_BYTES", 500)],
)
def test_a_save_that_could_not_be_read_is_not_written(monkeypatch, module, limit, most):
    (save := Save(played("slime", 4))).write()
    save.match.play(save.match.state.moves()[0])
    with monkeypatch.context() as patch, pytest.raises(OSError, match="over the limit"):
        patch.setattr(module, limit, most)
        save.write()
    assert len(opened(save.path).match.steps) == 4


@pytest.mark.parametrize("changes", [{}, {"id": None, "version": 1}, {"id": "../elsewhere"}])
def test_a_save_from_outside_has_one_result_however_often_it_is_opened(tmp_path, changes):
    own = opened(saved(played("slime", 4)))
    edit(sent := shutil.copy(own.path, tmp_path / "sent.json"), **changes)
    first, second = opened(sent), opened(shutil.copy(sent, tmp_path / "renamed.json"))
    second.write()
    names = {save.result_name() for save in (first, second, opened(second.path))}
    assert [name.startswith("slime-") for name in names] == [True]
    assert changes or names == {own.result_name()}
    assert Save(first.match.same_deal()).result_name() not in names


def test_the_hidden_files_of_macos_are_skipped(home):
    path = saved(dealt("slime"))
    for folder in saves.folder(), results.folder():
        folder.mkdir(exist_ok=True)
        (folder / f"._{path.name}").write_bytes(b"\0\5\26\7")
    assert [summary.path for summary in saves.summaries(pytest.fail)] == [path]
    assert (results.load(pytest.fail), set_aside(home)) == ([], [])
