"""Packs for the tests, as folders and as zips."""

from zipfile import ZIP_DEFLATED, ZipFile

from tests.pictures import picture, room

CUSTOM = "boss-monster/custom.yaml"


def with_room(name, colour="#ff00ff"):
    """The files of a pack that adds one room, with a picture."""
    return {
        CUSTOM: "rooms:\n" + room(name, "art/room.png"),
        "boss-monster/art/room.png": picture(colour=colour),
    }


def folder(path, files):
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def zipped(path, files):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def own_cards(game):
    return [kind.name for kind in game.kinds.values() if kind.custom]
