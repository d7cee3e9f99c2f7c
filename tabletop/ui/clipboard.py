"""The system's clipboard."""

import pygame


def copy(text: str) -> None:
    pygame.scrap.put_text(text)


def pasted() -> str:
    """Its text, as one line."""
    return "".join(filter(str.isprintable, " ".join(pygame.scrap.get_text()[:2000].split())))
