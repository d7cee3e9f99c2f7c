"""The system's clipboard."""

import pygame

_LONGEST = 60_000
"""More than the longest deal code."""


def copy(text: str) -> None:
    pygame.scrap.put_text(text)


def pasted() -> str:
    """Its text, as one line."""
    return "".join(filter(str.isprintable, " ".join(pygame.scrap.get_text()[:_LONGEST].split())))
