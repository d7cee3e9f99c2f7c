from dataclasses import dataclass


@dataclass(frozen=True)
class Earned:
    """Something that a match earned, as the result screen shows it."""

    title: str
    """A few words, such as "3-day streak"."""
    note: str
    """One short line, such as the goal that was met."""
    picture: str
    """A square sprite, such as "badges/star" or "badges/streak"."""
