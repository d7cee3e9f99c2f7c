import hashlib
import json
import os
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

import pytest

from tabletop.solo import daily, deal_codes
from tabletop.solo.daily import Try
from tabletop.solo.deals import Deal
from tabletop.solo.twists import in_rotation, twist_on, twists_of
from tabletop.storage.progress import Progress
from tests.matches import every_game

DAY = date(2026, 12, 29)
DAYS = [DAY - timedelta(back) for back in range(400)][::-1]
PINNED = {
    "slime": ("Big eaters", "e927facfca505618", "af07e92f021e4541"),
    "boss-monster": ("No easy meals", "9dff8d3697a6b7d6", "80953368222339c4"),
}
"""The twist and opening cards of `DAY`, and the deals of all `DAYS`. They may never change."""


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def fingerprints(name):
    deals = (Deal.daily(name, day) for day in DAYS)
    return (
        twist_on(name, DAY).name,
        digest(Deal.daily(name, DAY).match().state.position()),
        digest([(deal.roles, deal.rules, deal.seed) for deal in deals]),
    )


@every_game
def test_past_dates_keep_their_deals(name):
    assert fingerprints(name) == PINNED[name]


def test_another_process_with_its_own_time_zone_and_card_files_deals_the_same(home):
    (home / "cards/slime/rules.yaml").write_text("games: 1")
    (home / "cards/slime/blanks.yaml").write_text("blanks: [{colour: red, value: 8}]")
    program = """
import datetime, json, sys
from tabletop.solo import deal_codes, deals
both = deals.Deal.daily("slime", datetime.date(2026, 12, 29)), deal_codes.read(sys.argv[1])
print(json.dumps([deal.match().state.position() for deal in both]))
"""
    command = [sys.executable, "-c", program, deal_codes.write(Deal.daily("slime", DAY))]
    elsewhere = os.environ | {"TZ": "LINT-14", "PYTHONHASHSEED": "7"}
    printed = subprocess.run(command, env=elsewhere, capture_output=True, check=True).stdout
    assert [digest(position) for position in json.loads(printed)] == [PINNED["slime"][1]] * 2


@every_game
def test_every_twist_comes_round_and_can_be_dealt_to_rivals_that_do_not_search(name):
    days = {twist_on(name, day).name: day for day in DAYS[:40]}
    assert days.keys() == {twist.name for twist in twists_of(name) if twist.since <= DAYS[0]}
    for day in days.values():
        seats = Deal.daily(name, day).match().seats
        assert [seat.bot for seat in seats] == [None, *twist_on(name, day).levels]
        assert {seat.bot for seat in seats} <= {None, "easy", "normal"}
        assert len({seat.rival for seat in seats}) == len(seats)


@every_game
def test_no_twist_comes_twice_running(name):
    assert all(one is not other for one, other in pairwise(twist_on(name, day) for day in DAYS))


def test_a_new_twist_changes_no_day_before_its_date():
    twists = twists_of("slime")
    more = [*twists, new := replace(twists[0], name="New", since=DAYS[300])]
    assert all(in_rotation(more, day) is in_rotation(twists, day) for day in DAYS[:300])
    assert new in [in_rotation(more, day) for day in DAYS[300 : 300 + len(more)]]


@pytest.mark.parametrize("day", [date.min, date(2024, 2, 29), date.max])
def test_any_date_has_a_deal(day):
    assert Deal.daily("slime", day).match().seat is not None


@pytest.mark.parametrize(
    ("history", "streak", "best"),
    [("", 0, 0), ("ppp", 3, 3), ("ppp.", 3, 3), ("ppp..", 0, 3), ("pplp", 1, 2), ("pbppb", 2, 2)],
)
def test_a_streak_is_of_days_finished_that_were_begun_on_the_day(history, streak, best):
    kinds = {"p": Try(on_the_day=True, place=3), "l": Try(place=1), "b": Try(on_the_day=True)}
    days = zip(DAYS[::-1], history[::-1], strict=False)
    tries = {day: kinds[kind] for day, kind in days if kind in kinds}
    assert (daily.streak(tries, DAY), daily.best_streak(tries)) == (streak, best)


def test_the_line_to_share():
    tries = dict.fromkeys(DAYS[-2:], Try(True, 2, 4, 11, assisted=True))
    assert daily.share_line("slime", DAY, tries) == (
        "Tabletop daily 2026-12-29 · Best of the Super Slime · Big eaters · "
        "2nd of 4, scoring 11, with help · 2-day streak"
    )


def test_mangled_tries_and_those_of_another_game_do_no_harm():
    kept = {f"slime/{DAY}": {"place": "x", "score": 3}, "slime/x": {}, f"other/{DAYS[0]}": {}}
    assert daily.tries_of("slime", Progress(dailies=kept)) == {DAY: Try(score=3)}


def test_the_title_screen_can_name_the_twist_without_pydantic():
    code = "import sys, tabletop.solo.news as n; n.news_of('slime', n.Progress())"
    code += "; sys.exit('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
