import random
import zlib
from base64 import b32encode
from dataclasses import replace

import pytest

from tabletop import load_game
from tabletop.bots.rivals import rivals_of
from tabletop.core.errors import BadInput
from tabletop.core.match import Match, Seat
from tabletop.core.paths import CARDDATA
from tabletop.games import game_named
from tabletop.solo import deal_codes
from tabletop.solo.deal_codes import ALPHABET, code_of, read, sealed, write
from tabletop.solo.deals import Deal
from tests.matches import dealt, every_game, played

YOU, NORMAL = (None, None), ("normal", None)
USUAL = Deal("slime", (YOU, NORMAL, NORMAL, NORMAL), {}, 2**39 - 5)
EVERY_OPTION = {
    "slime": {
        "games": 2,
        "perfect_size": 79,
        "burst_from": 9999,
        "boss_beside_big_boss": False,
        "colours": ["purple", "green", "red", "blue", "yellow"],
        "points": {"big_boss": 99, "boss": 3, "none": 0, "burst": -99, "woss": 1},
    },
    "boss-monster": {
        "sets": ["base", "next-level", "tools-of-hero-kind", "crash-landing"],
        "heroes": "base",
        "build_over": "any",
        "opening": "keep-seven",
        "rooms_per_turn": "unlimited",
        "choose_boss": True,
        "bosses": ["Torix Uz'Kali", "any", "king croak"],
        "souls_to_win": 99,
        "wounds_to_lose": 1,
        "max_rooms": 9,
        "mulligan": True,
        "hard_mode": True,
        "machinations": True,
        "unlimited_lives": True,
    },
}
POSITION = {"hands": [["R3"], ["B9"], ["Y15"]]}
SAMPLES = {
    "TSCBJMBNFAB9999999NN2B4": USUAL,
    "TSCDKHAWDU23KQP33VA6VUQK3VGPK8ME8FUPU3HBNVXQ4BJK3HEYLEN3NWN2C3KBPHE6U3KKTRWAR8NP93": Deal(
        "slime", (("hard", "fizz"), YOU, ("random", None)), EVERY_OPTION["slime"], -1
    ),
    "TSGBJFBENW4WLVLU7XQYL5MXRY9CC3QBNEKXYU5VHEBTZE55BPNTF5NB3HG2VDNT3YQ4MMPSAAATVKV": Deal(
        "boss-monster", (YOU, YOU, ("easy", "hex")), EVERY_OPTION["boss-monster"], 0
    ),
    "TSCBJMBJBXPMNWUGNKNWXPNWLT3MAWNUYTML2UXVUYJCFHENGW3FMDNPXAADSCW79": Deal(
        "slime", (YOU, NORMAL, NORMAL), {}, 7, POSITION
    ),
}


def forged(payload):
    body = b32encode(payload).decode().rstrip("=").translate(deal_codes._TO_ALPHABET)
    return sealed("T" + body)


def deflated(data):
    return zlib.compress(data, 9, -zlib.MAX_WBITS)


@pytest.mark.parametrize("code", SAMPLES, ids=len)
def test_codes_of_version_1_keep_their_meaning(code):
    assert read(code) == SAMPLES[code]


def test_the_phrases_of_version_1_keep_their_places():
    phrases = list(deal_codes._phrases().values())
    assert zlib.crc32("|".join(phrases[:79]).encode()) == 3524806779
    assert len(phrases) <= 128


def test_a_usual_code_is_short():
    assert len(write(USUAL)) == 23


@every_game
def test_a_code_keeps_every_rule_option(name):
    game = load_game(name, rules=EVERY_OPTION[name])
    assert EVERY_OPTION[name].keys() == type(game.rules).model_fields.keys()
    again = read(code_of(match := dealt(game))).match()
    assert again.game.rules == game.rules
    assert again.state.position() == match.state.position()


@every_game
def test_a_code_keeps_every_level_and_rival(name):
    game, levels = load_game(name), list(game_named(name).bots)
    for number, rival in enumerate(rivals_of(name)):
        level = levels[number % len(levels)]
        seats = [rival.seated(level), Seat(""), Seat("", level)]
        assert read(code_of(Match(game, seats, 1))).seats == seats


@pytest.mark.parametrize(
    "seed", [0, 1, -1, 127, 128, -128, -129, 256, 2**128 - 1, 1 - 10**4300], ids=int.bit_length
)
def test_a_code_keeps_any_seed(seed):
    assert read(write(replace(USUAL, seed=seed))).seed == seed


@every_game
def test_a_code_keeps_a_starting_position(name):
    position = played(name).chapters[3].state.position()
    match = dealt(name, position=position)
    match.play(match.state.moves()[0])
    assert read(code_of(match)).match().state.position() == position


def test_a_code_carries_house_rules_and_ignores_the_readers_files(write_cards, home):
    match = dealt(load_game("slime", write_cards("slime/rules.yaml", "games: 1")))
    code = code_of(match)
    (home / "cards/slime/rules.yaml").write_text("burst_from: 150")
    (home / "cards/slime/blanks.yaml").write_text("blanks: [{colour: red, value: 8}]")
    again = read(code).match()
    assert (again.game.rules, again.state.position()) == (match.game.rules, match.state.position())


def test_a_game_with_other_cards_has_no_code(write_cards):
    cards = write_cards("slime/blanks.yaml", "blanks: [{colour: red, value: 8}]")
    assert code_of(dealt(load_game("slime", cards))) is None


def test_nor_has_one_whose_cards_are_listed_in_another_order(write_cards):
    head, *bosses = (CARDDATA / "boss-monster/bosses.yaml").read_text().split("  - name:")
    cards = write_cards("boss-monster/bosses.yaml", "  - name:".join([head, *bosses[::-1]]))
    assert code_of(dealt(load_game("boss-monster", cards))) is None


@pytest.mark.parametrize("code", SAMPLES, ids=len)
def test_every_single_slip_is_refused(code):
    slips = set()
    for place, sign in enumerate(code):
        before, after = code[:place], code[place + 1 :]
        slips |= {before + other + after for other in ALPHABET + "IO01-#é "}
        slips |= {before + after[:1] + sign + after[1:], before + sign * 2 + after, before}
    for slip in slips - {code}:
        with pytest.raises(BadInput, match=r"mistyped|no deal code"):
            read(slip)


@pytest.mark.parametrize(
    "form",
    ['"{}"', "'{}'.", "\u201c{}\u201d", "`{}`", "<{}>", "**{}**", "\ufeff {}\r\n", "« {} »"],
)
@pytest.mark.parametrize("gap", ["", " ", "\n", "-", "\u00a0", "\u200b", "\u00ad"])
def test_a_code_is_read_as_people_paste_it(form, gap):
    assert read(form.format(gap.join(write(USUAL).lower()))) == USUAL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "no deal code"),
        ("A" * 10_000_000, "over 50,000 characters"),
        ("\ud800", "mistyped"),
        (sealed("U" + write(USUAL)[1:-4]), "newer Tabletop"),
        (forged(b"chess\nyou\0\1"), 'no game called "chess"'),
        (forged(b"slime\nyou\nyou\0\1"), "3 to 5 players"),
        (forged(b"slime\nyou\nyou\ngod\0\1"), 'no "god" bot'),
        (forged(b"slime\nyou\nyou\neasy/hex\0\1"), 'no rival "hex"'),
        (forged(b"slime\nyou\nyou\nyou\ngames=0\0\1"), "from 1 to 9"),
        (forged(b"slime\nyou\nyou\nyou\ngames=" + b"[" * 5000 + b"\0\1"), "holds no deal"),
        (forged(b"slime\nyou\nyou\nyou\0" + b"\x7f" * 2000), "holds no deal"),
        (forged(b"slime\nyou\1" + deflated(b" " * 5_000_000 + b"{}") + b"\1"), "holds no deal"),
        (write(replace(USUAL, start=POSITION)), "seats do not match"),
    ],
    ids=range(13),
)
def test_what_is_no_deal_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


def test_no_payload_does_worse_than_be_refused():
    rng, outcomes = random.Random(1), set()
    for _ in range(400):
        payload = bytearray(deal_codes._packed(rng.choice([USUAL, *list(SAMPLES.values())[1::2]])))
        payload[rng.randrange(len(payload))] = rng.randrange(256)
        try:
            outcomes.add(type(read(forged(payload))))
        except BadInput:
            outcomes.add(BadInput)
    assert outcomes == {Deal, BadInput}
