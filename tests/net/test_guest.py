"""What the app makes of a host's messages."""

import json
import random

import pytest

from tabletop import load_game
from tabletop.core.errors import BadInput
from tabletop.core.paths import DOCS
from tabletop.games import game_named
from tabletop.games.boss_monster.model.verbs import LastingVerb
from tabletop.net.codec import Decoder, Encoder
from tabletop.net.guest import Guest, OutOfStep
from tabletop.net.invite import new_key, read_invite
from tabletop.net.schema import Schema
from tabletop.screens.game_ui import standard_game
from tabletop.session.client import SeatClient
from tabletop.session.messages import Beat, Over
from tests.net.tables import ALL_SETS, Table


def play_as_app(table, rng, moves=10_000):
    """Random moves, each checked against the true state. Returns the messages."""
    guest = table.join_as_app().guest
    client, messages = SeatClient(guest.line), []
    for _ in range(moves):
        messages += client.poll()
        if not (ask := client.ask):
            break
        state = table.match.state.copy()
        for part in client.parts:
            state.play(part)
        true = state.screen_view(ask.seat)
        assert (ask.view.position(), str(ask.view.prompt)) == (true.position(), str(true.prompt))
        assert [*map(str, ask.view.moves)] == [*map(str, true.moves)]
        client.submit(ask.id, rng(ask.view.moves))
    return guest, messages + client.poll()


@pytest.mark.parametrize(
    ("name", "rules"), [("slime", {"games": 1}), ("boss-monster", {"souls_to_win": 2})]
)
def test_the_app_gets_every_event_and_at_the_end_the_whole_match(name, rules):
    table = Table(load_game(name, rules=rules), "guest,random,random", seed=2**100)
    guest, messages = play_as_app(table, random.Random(1).choice)
    events = [event.seen_by(0) for step in table.match.steps for event in step.events]
    beats = [message.event for message in messages if isinstance(message, Beat)]
    assert [*map(type, beats)] == [*map(type, filter(None, events))]
    assert [each.winners for each in messages if isinstance(each, Over)] == [(*guest.winners,)]
    assert guest.line.record.match.state.position() == table.match.state.position()
    *before, last = map(json.dumps, table.ends[0].heard)
    assert str(2**100) in last
    assert str(2**100) not in "".join(before)


def test_every_lasting_effect_arrives_and_so_does_a_power_that_a_card_has_gained():
    game = standard_game("boss-monster", {"sets": ALL_SETS})
    encoder, decoder = Encoder(Schema(game)), Decoder(Schema(game))

    def carried(value):
        return decoder.decode(json.loads(json.dumps(encoder.encode(value))), type(value))

    mimics = [game.kinds["Klonos"].gaining(kind) for kind in game.kinds.values() if kind.powers]
    for kind in (*game.kinds.values(), *mimics, game.kinds["Magic Mirror"].gaining(mimics[0])):
        assert (carried(kind).abilities, carried(kind).text) == (kind.abilities, kind.text)
        for ability in (each for outer in kind.abilities for each in outer.and_nested()):
            lasting = tuple(verb for verb in ability.steps if isinstance(verb, LastingVerb))
            assert carried((ability, lasting)) == (ability, lasting)
    seats = [{"boss": "Klonos", "copied": ["Gorgona"], "items": {"ready": ["Magic Mirror"]}}]
    table = Table(game, "guest,random", position={"seats": [*seats, {"boss": "Gorgona"}]})
    assert play_as_app(table, lambda moves: moves[0], 3)[0].line.ready


def test_a_hosts_own_cards_arrive_for_this_game_only(write_cards, home):
    folder = write_cards(
        "boss-monster/custom.yaml",
        "treasures: [{name: bard, picture: star}]\n"
        "rooms: [{name: Stage, kind: trap, damage: 2, treasure: [bard], copies: 30}]",
    )
    stored = sorted(home.rglob("*"))
    table = Table(load_game("boss-monster", folder), "guest,random")
    guest, _ = play_as_app(table, random.Random(1).choice, 8)
    assert guest.line.game.kinds["Stage"].treasure == ("bard",)
    assert sorted(home.rglob("*")) == stored


def heard_by_an_app():
    table = Table(roles="guest,random,random")
    play_as_app(table, lambda moves: moves[0], 2)
    return table.ends[0].heard


def read_all(messages):
    guest = Guest("Ada", game_named)
    for message in messages:
        guest.receive(json.dumps(message))
    return guest


def test_a_repeat_is_ignored_and_a_gap_is_noticed():
    heard = heard_by_an_app()
    twice = read_all(message for message in heard for _ in range(2))
    assert twice.line.inbox == read_all(heard).line.inbox
    with pytest.raises(OutOfStep):
        read_all(heard[:-2] + heard[-1:])


@pytest.mark.parametrize(
    ("kind", "change", "words"),
    [
        ("welcome", {"protocol": 2}, "same release"),
        ("welcome", {"game": "chess"}, "no game"),
        ("start", {"fingerprint": "other"}, "another release"),
        ("start", {"cards": {"cards": {"cards.yaml": "!!python/name:os.system"}}}, "be loaded"),
        ("start", {"rules": {"games": 10**9}}, "be loaded"),
    ],
)
def test_a_host_that_cannot_be_played_with_is_explained(kind, change, words):
    with pytest.raises(BadInput, match=words):
        read_all(m | change if m["type"] == kind else m for m in heard_by_an_app())


def test_a_picture_that_a_host_names_is_not_looked_for_on_this_disk():
    table = Table("boss-monster", "guest,random")
    welcome, start = (end := table.join_as_app()).last("welcome"), end.last("start")
    room = "rooms: [{name: Pit, kind: trap, damage: 1, treasure: [mage], picture: '%s'}]"
    start["cards"]["cards"]["custom.yaml"] = room % (DOCS / "pictures/slime.png")
    guest = read_all([welcome, start | {"n": 2}])
    assert "slime.png" not in str(guest.line.game.kinds["Pit"].picture)


@pytest.mark.parametrize(
    ("text", "invite", "address"),
    [
        ("Come! <ws://127.0.0.1:7/key>.", "ws://127.0.0.1:7/key", ("127.0.0.1", 7)),
        (" 127.0.0.1:7/key\n", "ws://127.0.0.1:7/key", ("127.0.0.1", 7)),
        ("wss://[::1]/table/key", "wss://[::1]/table/key", ("::1", 443)),
    ],
)
def test_an_invite_is_found_in_what_is_pasted(text, invite, address):
    assert read_invite(text) == (invite, address)


@pytest.mark.parametrize("text", ["", "hello", "http://a/key", "ws://a:99999/key", "ws://a:1/"])
def test_other_text_is_not_an_invite(text):
    with pytest.raises(BadInput, match="not an invite"):
        read_invite(text)


def test_a_key_has_over_40_bits():
    keys = [new_key() for _ in range(400)]
    choices = [len(set(letters)) for letters in zip(*keys, strict=True)]
    assert choices == [16, 5] * 7
