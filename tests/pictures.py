"""Picture files, as bytes."""

import io
import struct

import pygame


def picture(kind="png", size=(8, 8), colour="#ff00ff"):
    surface, file = pygame.Surface(size), io.BytesIO()
    surface.fill(colour)
    surface.fill("#000000", (0, 0, size[0] // 4, size[1] // 4))
    pygame.image.save(surface, file, f"picture.{kind}")
    return file.getvalue()


def turned(jpeg, orientation):
    """The JPEG as a phone saves it when held another way up."""
    exif = b"Exif\0\0MM" + struct.pack(">HIHHHIH6x", 42, 8, 1, 0x0112, 3, 1, orientation)
    return jpeg[:2] + struct.pack(">HH", 0xFFE1, len(exif) + 2) + exif + jpeg[2:]


def room(name, picture=None):
    """An entry for the list of rooms in custom.yaml."""
    return f"  - name: {name}\n    kind: trap\n" + (f"    picture: {picture}\n" if picture else "")
