"""What a host says to guests who speak the six messages, and what it does for their requests."""

import pytest

from tabletop.core.match import Match
from tabletop.games import game_named
from tabletop.net import limits
from tabletop.net.protocol import FINAL, OVER_A_LIMIT
from tabletop.storage import results
from tabletop.storage.saves import Save
from tests.matches import every_game, standing
from tests.net.tables import End, Table


def seated(game="slime", roles="guest,guest,random", **options):
    table = Table(game, roles, **options)
    return table, *table.fill()


def asked(table):
    return next(end for end in table.ends if end.ask)


def rematch(match):
    return Match(match.game, match.seats, 2)


@every_game
def test_guests_get_seats_in_order_and_play_to_the_end(name):
    table, first, second = seated(name, "guest,random,guest")
    table.play()
    for end, seat in ((first, 0), (second, 2)):
        welcome = {"type": "welcome", "protocol": 1, "game": name, "seat": seat}
        assert end.heard[0] == welcome | {"token": end.heard[0]["token"]}
        assert end.heard[-1] == {"type": "over", "winners": table.match.winners}
        asks = end.all("ask")
        assert [ask["id"] for ask in asks] == list(range(1, len(asks) + 1))
        assert asks[0].keys() == {"type", "id", "prompt", "moves", "view"}
        assert asks[0]["view"].keys() == table.match.state.position().keys()
        assert asks[0]["view"]["random"] is None


def test_a_view_has_null_for_each_card_that_the_seat_may_not_know():
    table, *_ = seated()
    seat, hands = table.match.seat, table.match.state.position()["hands"]
    shown = [hand if n == seat else [None] * len(hand) for n, hand in enumerate(hands)]
    assert asked(table).ask["view"]["hands"] == shown


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"type": "move", "id": 99, "move": "R3"}', "stale"),
        ('{"type": "move", "id": 1, "move": "R99"}', "illegal"),
        ('{"type": "move", "id": "1", "move": "R3"}', "malformed"),
        ('{"type": "move", "id": true, "move": "R3"}', "malformed"),
        ('{"type": "move"', "malformed"),
        ("[" * 5000, "malformed"),
        (b'{"type": "undo"}', "malformed"),
        ('{"type": "hello", "protocol": 1}', "illegal"),
        ('{"type": "hello", "protocol": 2}', "protocol"),
        ('{"type": "hint"}', "illegal"),
        ('{"type": "rematch"}', "illegal"),
    ],
    ids=lambda value: str(value)[:50],
)
def test_an_error_changes_nothing_and_leaves_the_ask_open(text, reason):
    table, *ends = seated()
    end, before, heard = asked(table), standing(table.match), sum(len(e.heard) for e in ends)
    end.write(text)
    assert (end.heard[-1]["reason"], standing(table.match)) == (reason, before)
    assert sum(len(each.heard) for each in ends) == heard + 1
    end.move(end.ask["moves"][0])
    assert standing(table.match) != before


def test_a_move_that_comes_twice_or_from_another_seat_is_stale():
    table, *ends = seated()
    end = asked(table)
    move = {"type": "move", "id": end.ask["id"], "move": end.ask["moves"][0]}
    other = ends[1 - ends.index(end)]
    other.send(**move)
    end.send(**move, unknown_key=1)
    made = len(table.match.steps)
    end.send(**move)
    end.send(type="unknown")
    assert [[error["reason"] for error in e.all("error")] for e in ends] == [["stale"]] * 2
    assert len(table.match.steps) == made


def test_a_full_table_and_a_wrong_token_are_refused():
    table, *_ = seated()
    assert table.join().last("error")["reason"] == "full"
    assert table.join(token="x" * 32).last("error")["reason"] == "full"


def test_a_token_takes_the_seat_back_and_closes_the_older_link():
    table, *_ = seated()
    table.play(7)
    old = asked(table)
    new = table.join(token=old.heard[0]["token"])
    assert (new.heard[0], new.ask, old.closed[0]) == (old.heard[0], old.ask, FINAL)


@every_game
def test_a_host_resumes_from_its_save_with_the_same_key_tokens_and_ask(name):
    table, *ends = seated(name, saving=True)
    table.play(12)
    table.host.close()
    resumed = Table(Save.open(table.host.save.path, game_named))
    back = [resumed.join(token=end.heard[0]["token"]) for end in ends]
    assert resumed.host.hosting.key == table.host.hosting.key
    assert [(e.heard[0], e.ask) for e in back] == [(e.heard[0], e.ask) for e in ends]


def test_a_friends_save_does_not_host(tmp_path):
    table, *_ = seated(saving=True)
    table.host.close()
    copy = tmp_path / "sent.json"
    copy.write_bytes(table.host.save.path.read_bytes())
    assert Save.open(copy, game_named).hosting is None


def test_serving_adds_nothing_to_the_statistics():
    table, *_ = seated(Table().match.game.with_rules({"games": 1}), saving=True)
    table.play()
    assert table.match.winners
    assert results.load(pytest.fail) == []


def test_a_bot_stands_in_until_the_guest_returns():
    table, stays, leaves = seated()
    leaves.drop()
    assert stays.last("lobby")["seats"][1]["away"]
    table.play()
    assert (table.match.seat, stays.last("waiting")["seat"]) == (1, 1)
    table.host.stand_in(1)
    table.settle()
    table.play(3)
    assert sum(step.seat == 1 for step in table.match.steps) > 1
    back = table.join(token=leaves.heard[0]["token"])
    table.play(4)
    assert back.all("ask")
    assert not stays.last("lobby")["seats"][1]["stand_in"]


def test_a_removed_guest_cannot_return_and_a_bot_plays_on():
    table, stays, removed = seated()
    table.host.remove(1)
    assert removed.closed[0] == FINAL
    assert table.join(token=removed.heard[0]["token"]).last("error")["reason"] == "full"
    removed.ask = None
    table.play()
    assert stays.all("over")


def test_a_seat_in_the_lobby_is_kept_for_a_while():
    table = Table()
    table.join().drop()
    table.now += limits.LOBBY_SEAT_SECONDS - 1
    table.settle()
    assert table.host.free_seats == [1]
    table.now += 2
    table.settle()
    assert table.host.free_seats == [0, 1]


@pytest.mark.parametrize("answer", [True, False, None])
def test_undo_needs_everyones_consent(answer):
    table, asker, other = seated()
    while not asker.ask:
        table.play(1)
    before, ask = standing(table.match), asker.ask
    table.play(1)
    after = standing(table.match)
    asker.send(type="undo")
    asker.send(type="consent", agree=True)
    assert (other.last("lobby")["undecided"], standing(table.match)) == ([1], after)
    if answer is None:
        table.now += limits.CONSENT_SECONDS + 1
        table.settle()
    other.send(type="consent", agree=answer is not False)
    assert standing(table.match) == (before if answer else after)
    assert asker.last("lobby")["undo"] is None
    if answer:
        assert asker.ask["id"] != ask["id"]
        assert asker.ask["view"] == ask["view"]


def test_a_hint_makes_the_match_assisted_once_the_host_allows_them():
    table, end, _ = seated()
    table.host.allow_hints(True)
    end.send(type="hint")
    assert table.match.assisted


def test_conceding_ends_a_match_of_two():
    _, first, second = seated("boss-monster", "guest,guest")
    first.send(type="concede")
    assert first.last("over") == second.last("over") == {"type": "over", "winners": [1]}


def test_a_rematch_starts_when_everyone_wants_one():
    table, first, second = seated("boss-monster", "guest,guest", rematch=rematch)
    table.host.start()
    first.send(type="concede")
    first.send(type="rematch")
    assert table.match.seed == 1
    second.send(type="rematch")
    assert (table.match.seed, bool(first.ask or second.ask)) == (2, True)


def test_names_and_chat_are_bounded_plain_text():
    table = Table()
    first, second = table.join("\x1b[2J\u202eA\nda" + "!" * 99), table.join("You")
    names = [seat["name"] for seat in first.last("lobby")["seats"]]
    assert names[:2] == ["[2JA da" + "!" * 13, "You 2"]
    first.send(type="chat", words="\0{x}\n" + "y" * 999, name="The host")
    words = "{x} " + "y" * (limits.LONGEST_CHAT - 4)
    assert second.last("chat") == {"type": "chat", "words": words, "name": names[0]}


def test_chat_is_slowed_and_only_the_last_lines_are_kept():
    table, first, second = seated()
    for _ in range(limits.REMARKS[0] + 1):
        first.send(type="chat", words="hi")
    assert (len(second.all("chat")), len(first.all("error"))) == (limits.REMARKS[0], 1)
    for _ in range(limits.CHAT_LINES_KEPT):
        table.now += 1
        first.send(type="chat", words="again")
    back = table.join(token=second.heard[0]["token"])
    assert [line["words"] for line in back.all("chat")] == ["again"] * limits.CHAT_LINES_KEPT


def test_a_flood_is_dropped_and_the_others_play_on():
    table, *_ = seated()
    flood = End(table)
    for _ in range(limits.MESSAGES[0]):
        flood.write("?")
    assert not flood.closed
    flood.write("?")
    assert flood.closed[0] == OVER_A_LIMIT
    table.play(5)
    assert len(table.match.steps) >= 5
