"""Finds a font for each letter: a bundled one if any has it, or else one of the system's."""

import subprocess
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import fontpkg_atkinson_hyperlegible
import fontpkg_fira_sans
import fontpkg_press_start_2p
import pygame
import pygame.freetype

_ATKINSON = fontpkg_atkinson_hyperlegible.ROOT / "files"
_FIRA = fontpkg_fira_sans.ROOT / "files"
BUNDLED = {
    "regular": (_ATKINSON / "AtkinsonHyperlegible-Regular.ttf", _FIRA / "FiraSans-Regular.ttf"),
    "bold": (_ATKINSON / "AtkinsonHyperlegible-Bold.ttf", _FIRA / "FiraSans-Bold.ttf"),
    "pixel": (
        fontpkg_press_start_2p.ROOT / "files/PressStart2P-Regular.ttf",
        _FIRA / "FiraSans-Bold.ttf",
    ),
}
"""For each face, its own font, then one that adds Greek, Cyrillic and rarer Latin letters."""
_PLAIN_FAMILIES = (
    *("notosans", "segoeui", "microsoftyahei", "yugothic", "malgungothic"),
    *("pingfang", "hiragino", "applesdgothic", "arial", "dejavusans"),
)
"""System fonts whose names start so are tried before the rest, of which many are ornamental."""
_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "HEBREW": "Hebr",
    "TAMIL": "Taml",
    "THAI": "Thai",
}
"""Scripts whose letters join or change places, which a font does only if it is given this code."""
_RIGHT_TO_LEFT = ("Arab", "Hebr")
_MOST_FAILED_SEARCHES = 3
_FONT_LIST_SECONDS = 20

_found: list[Path] = []
_failed_searches: Counter[str] = Counter()


class Font:
    """One face at one size. It measures and renders a line in as many fonts as it needs."""

    def __init__(self, face: str, pixels: int) -> None:
        self._face, self._pixels = face, max(pixels, 1)
        self._own = _opened(BUNDLED[face][0], self._pixels)
        self.height = self._own.get_height()

    def width(self, line: str) -> int:
        if line.isascii():
            return _width(self._own, line)
        return sum(_width(font, run) for run, font in self._runs(line))

    def draw(self, line: str, colour: str, surface: pygame.Surface, left: float, top: int) -> None:
        for run, font in self._runs(line):
            if width := _width(font, run):
                drop = self._own.get_ascent() - font.get_ascent()
                surface.blit(font.render(run, True, colour), (left, top + drop))
                left += width

    def _runs(self, line: str) -> Iterator[tuple[str, pygame.Font]]:
        for run, file, script in _split(line, self._face):
            yield run, _opened(file, self._pixels, script)


def missing_letters(text: str) -> list[str]:
    """The letters of `text` that no font on this computer has."""
    letters = "" if text.isascii() else dict.fromkeys(unicodedata.normalize("NFC", text))
    return [letter for letter in letters if not _file_for(letter, "regular")]


@lru_cache(maxsize=128)
def _opened(file: Path, pixels: int, script: str = "") -> pygame.Font:
    font = pygame.Font(file, pixels)
    if script:
        font.set_script(script)
    if script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=4096)
def _width(font: pygame.Font, run: str) -> int:
    return font.size(run)[0]


@lru_cache(maxsize=4096)
def _split(line: str, face: str) -> list[tuple[str, Path, str]]:
    """Runs of text, each with its font and, if it is one of `_SHAPED`, its script."""
    own = BUNDLED[face][0]
    if line.isascii():
        return [(line, own, "")]
    letters: list[tuple[str, Path, str]] = []
    for _, group in groupby(unicodedata.normalize("NFC", line), str.isalpha):
        word = "".join(group)
        # A word looks best in a single font.
        whole = next((file for file in BUNDLED[face] if all(_has(file, c) for c in word)), None)
        for letter in word:
            file = whole or _file_for(letter, face) or own
            letters.append((letter, file, _SHAPED.get(_script_of(letter), "")))
    for place in range(1, len(letters)):
        letter, before, after = letters[place][0], letters[place - 1], letters[place + 1 :][:1]
        # An accent stays with its letter, and a space between two words of one script with them.
        joins = letter == " " and before[2] and after and after[0][2] == before[2]
        if joins or (_is_attached(letter) and _has(before[1], letter)):
            letters[place] = (letter, *before[1:])
    return [
        ("".join(letter for letter, *_ in run), file, script)
        for (file, script), run in groupby(letters, lambda each: each[1:])
    ]


def _script_of(letter: str) -> str:
    """Such as "HANGUL". It is "" for a sign."""
    return unicodedata.name(letter, "?").split()[0] if letter.isalpha() else ""


def _is_attached(letter: str) -> bool:
    return unicodedata.category(letter) in ("Mn", "Mc", "Cf")


@lru_cache(maxsize=16384)
def _file_for(letter: str, face: str) -> Path | None:
    if file := _first_with(letter, (*BUNDLED[face], *_found)):
        return file
    # A search opens every font on the computer, so one for a script that none has is given up.
    script = _script_of(letter)
    if _failed_searches[script] < _MOST_FAILED_SEARCHES:
        if file := _first_with(letter, _system_fonts()):
            _found.append(file)
        else:
            _failed_searches[script] += 1
    return file


def _first_with(letter: str, files: Iterable[Path]) -> Path | None:
    return next((file for file in files if _has(file, letter)), None)


@lru_cache(maxsize=16384)
def _has(file: Path, letter: str) -> bool:
    """Spaces, and codes that are never seen, need no shape."""
    if not letter.isprintable() or "\ufe00" <= letter <= "\ufe0f":
        return True
    with suppress(OSError, pygame.error):
        font = _inspected(file)
        return font.scalable and font.get_metrics(letter)[0] is not None
    return False


@lru_cache(maxsize=8)
def _inspected(file: Path) -> pygame.freetype.Font:
    """Unlike `pygame.Font`, this can tell which letters a font lacks."""
    pygame.freetype.init()
    return pygame.freetype.Font(file, 12)


@cache
def _system_fonts() -> list[Path]:
    # pygame gives fc-list one second, and it takes longer while it builds its cache.
    with suppress(OSError, subprocess.TimeoutExpired):
        if sys.platform not in ("win32", "darwin"):
            subprocess.run(["fc-list"], capture_output=True, timeout=_FONT_LIST_SECONDS)
    # On macOS, Last Resort has a box for every letter.
    names = sorted(name for name in pygame.font.get_fonts() if "lastresort" not in name)
    names.sort(key=lambda name: not name.startswith(_PLAIN_FAMILIES))
    return [Path(file) for name in names if (file := pygame.font.match_font(name))]
