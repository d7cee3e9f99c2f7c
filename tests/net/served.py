"""A host on a free port of 127.0.0.1, in a thread."""

import json
import threading
import time
from contextlib import contextmanager

from websockets.sync.client import connect

from tabletop.net.host import Host, Options
from tabletop.net.server import Server, listen
from tests.net.tables import Table

PATIENCE = 60


@contextmanager
def served(save=None, port=0, **options):
    options = {"saving": False, "pace": 0} | options
    host = Host(save or Table().host.save, Options(print, **options))
    server = Server(host, listen("127.0.0.1", port))
    (thread := threading.Thread(target=server.run, daemon=True)).start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()


def until(condition):
    give_up = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.005)


def connected(invite):
    return connect(invite, proxy=None, open_timeout=PATIENCE)


def say(link, **message):
    link.send(json.dumps(message))


def hear(link, kind):
    while (message := json.loads(link.recv(PATIENCE)))["type"] != kind:
        pass
    return message
