"""Hosting and joining in the window, against friends who are plain connections."""

import json
import subprocess
import sys
import time

import pygame
import pytest
from websockets.exceptions import ConnectionClosedOK

from tabletop.core.match import Match, Seat
from tabletop.screens.friends.lobby import Lobby
from tabletop.screens.friends.table import FriendsTable
from tabletop.screens.game_ui import standard_game
from tabletop.screens.match.replay import ReplayScreen
from tabletop.solo import deal_codes
from tabletop.storage import results
from tabletop.storage.saves import Save
from tabletop.ui import clipboard
from tests.matches import save_files, told
from tests.net.served import PATIENCE, connected, hear, say, served


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    monkeypatch.setattr("tabletop.screens.friends.menu.USUAL_PORT", 0)


def until(app, condition):
    give_up = time.monotonic() + PATIENCE
    while app.frame(0.01) or not condition():
        assert time.monotonic() < give_up, app.texts
        time.sleep(0.02)


def press(app, key):
    until(app, lambda: key in app.controls)
    app.click(key)


def see(app, words):
    until(app, lambda: app.shows(words))


def host_slime(app):
    app.click("Play with friends")
    app.click("slime")
    see(app, "Waiting for a guest")
    return clipboard.pasted()


def paste(app, invite):
    clipboard.copy(invite)
    app.press(pygame.K_v, mod=pygame.KMOD_CTRL)


def sit(link, name="Bo", **keys):
    say(link, type="hello", protocol=1, name=name, **keys)
    return hear(link, "welcome")


def hosted(name, roles, position, **rules):
    seats = [Seat("", None if role == "guest" else role) for role in roles.split(",")]
    return Save(Match(standard_game(name).with_rules(rules), seats, 1, position))


def test_the_host_sees_guests_come_chats_changes_the_table_and_removes_one(app):
    with connected(host_slime(app)) as bo:
        sit(bo)
        say(bo, type="chat", words="{hi} %s")
        see(app, "Bo: {hi} %s")
        app.click("name")
        app.type("Ada")
        app.click("chat")
        app.type("Hello")
        app.press(pygame.K_RETURN)
        assert [hear(bo, "chat")["name"] for _ in range(2)] == ["Bo", "Ada"]
        app.click("Seats, rules and packs")
        app.click(("players", 5))
        app.click((("seat", 4), "easy"))
        app.click("Done")
        app.app.notices.messages.clear()
        see(app, "Easy bot")
        assert not (app.overlaps() or app.app.viewport.cut)
        app.click(("out", 1))
        with pytest.raises(ConnectionClosedOK, match="removed"):
            hear(bo, "nothing")


def test_three_clicks_seat_the_host_who_can_hand_a_seat_to_a_bot_and_continue_later(app):
    with connected(invite := host_slime(app)) as bo:
        token = sit(bo)["token"]
        app.click("Start")
        until(app, lambda: isinstance(app.scene, FriendsTable))
    assert [seat.bot for seat in app.scene.seats] == [None, None, "normal", "normal"]
    see(app, "Bo's link has dropped")
    press(app, "Let a bot play")
    until(app, lambda: app.scene.asking and not app.shows("dropped"))
    assert "Hint" not in app.controls
    hand = app.scene.view().hand
    app.click("Menu")
    assert "Copy code" not in app.controls
    assert json.loads(save_files()[0].read_text())["seed"].bit_length() > 64
    app.click("Save and leave")
    press(app, "Continue")
    until(app, lambda: isinstance(app.scene, FriendsTable))
    assert app.scene.view().hand == hand
    with connected(app.scene.party.invites[0]) as bo:
        assert sit(bo, token=token)["seat"] == 1
    assert app.scene.party.invites[0][-14:] == invite[-14:]


def test_a_paste_seats_a_guest_who_consents_plays_and_keeps_the_replay_and_result(app):
    position = {"dealer": 0, "points": [0, 0, 0], "hands": [["R3"], ["R9"], ["R15"]]}
    save = hosted("slime", "guest,guest,easy", position, games=1)
    with served(save) as server, connected(server.invites[0]) as bo:
        sit(bo)
        paste(app, f"Come and play: {server.invites[0]}")
        see(app, "Waiting for Bo")
        say(bo, type="move", id=hear(bo, "ask")["id"], move="R3")
        say(bo, type="undo")
        press(app, "Agree")
        say(bo, type="move", id=hear(bo, "ask")["id"], move="R3")
        until(app, lambda: app.scene.asking and app.scene.client.ask.id > 1)
        app.click(("hand", app.scene.view().hand[0], 0))
        until(app, lambda: app.scene.hurry() or "Replay and review" in app.controls)
    assert app.shows("Sizes, round by round")
    app.click("Copy code")
    assert deal_codes.read(clipboard.pasted()).start == position
    app.click("Replay and review")
    app.click("Close")
    assert (type(app.scene), app.scene.viewer) == (ReplayScreen, 1)
    (result,) = results.load(pytest.fail)
    assert (result.player, result.winners, len(save_files())) == (1, save.match.winners, 1)
    app.click("Play from here")
    assert [seat.bot for seat in app.scene.seats] == ["normal", None, "easy"]


def test_auto_pass_goes_on_beneath_a_dialog_and_a_rematch_opens_a_new_table(app):
    seats = [
        {"boss": "Robobo", "hand": ["Freeze"]},
        {"boss": "Gorgona", "dungeon": [["Dark Altar"]]},
    ]
    save = hosted("boss-monster", "guest,guest", {"seats": seats})

    def rematch(match):
        return Match(match.game, match.seats, 2)

    with served(save, rematch=rematch) as server, connected(server.invites[0]) as bo:
        paste(app, server.invites[0])
        see(app, "Waiting for the host")
        sit(bo)
        server.call(lambda host: host.start())
        press(app, "Rules")
        table = app.app.scenes[-2]
        say(bo, type="move", id=hear(bo, "ask")["id"], move="pass")
        until(app, lambda: table.asking)
        assert [(step.seat, step.move) for step in save.match.steps] == [(1, "pass"), (0, "pass")]
        say(bo, type="concede")
        hear(bo, "over")
        say(bo, type="rematch")
        see(app, "Good company")
        press(app, "Rematch")
        until(app, lambda: isinstance(app.scene, FriendsTable) and app.scene is not table)
    see(app, "The host has saved and left")


def test_a_guest_is_told_why_it_cannot_join(app):
    paste(app, "milk, eggs")
    assert "nor an invite" in told(app)
    with served() as server:
        paste(app, server.invites[0] + "x")
        see(app, "does not know this invite's key")
    app.click("Close")
    assert not any(isinstance(scene, Lobby) for scene in app.app.scenes)


LOCAL_GAME = """
import sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and print(event))
from tabletop.cli import main
main(["play", "slime", "--screenshot", sys.argv[1]])
print([name for name in sys.modules if name.startswith(("websockets", "tabletop.net", "ssl"))])
"""


def test_the_title_screen_and_a_local_game_open_no_socket_and_load_no_network_code(tmp_path):
    command = [sys.executable, "-c", LOCAL_GAME, tmp_path / "table.png"]
    assert subprocess.check_output(command, text=True) == "[]\n"
    assert (tmp_path / "table.png").exists()


def test_typing_in_the_lobby_goes_to_the_chat_and_starts_nothing(app):
    with connected(host_slime(app)) as bo:
        sit(bo)
        for key, text in ((pygame.K_m, "m"), (pygame.K_SPACE, " "), (pygame.K_o, "o")):
            app.press(key)
            app.type(text)
        app.press(pygame.K_RETURN)
        assert hear(bo, "chat")["words"] == "m o"
        assert isinstance(app.scene, Lobby)
        assert not app.app.settings.muted
