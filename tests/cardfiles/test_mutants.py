"""Each shipped card file, damaged at random, either loads or is refused with a place."""

import random
import re

import pytest

from tabletop import CardFileError
from tabletop.cardfiles.folders import standard_files
from tabletop.core.game import CardFile
from tabletop.core.paths import CARDDATA
from tabletop.games import TITLES, listing
from tabletop.games.boss_monster.cardfiles.catalogue import SET_FILES

MUTANTS_A_FILE = 6
FILES = sorted(path for path in CARDDATA.rglob("*.yaml") if path.parent.name in TITLES)
SCRAPS = (
    *"\t :-#[]{},\"'&*!|>%@?~\\\0\xa0火",
    *("", "0", "-1", "1e9", "9" * 30, "8.5", "null", "no", "[]", "{}", "[[x]]", "{a: {b: c}}"),
    *("\n---\n", "<<: ", "&a ", "*a", "!!python/name:os ", "../x.png", "that hero", "each room"),
)
PYTHONS_WORDS = re.compile(r"Input should|Value error|\btuple\b|\bNone\b|object at|embedded null")


def mutated(text, rng):
    lines = text.splitlines(keepends=True) or ["\n"]
    live = [place for place, line in enumerate(lines) if line.strip() and line[0] != "#"]
    place = rng.choice(live or [0])
    line, other = lines[place], lines[rng.choice(live or [0])]
    cut = rng.randrange(len(line))
    words = re.split(r"([\w' ]*\w)", line)
    words[rng.randrange(1, len(words), 2) if len(words) > 1 else 0] = rng.choice(
        (rng.choice(SCRAPS), rng.choice(re.findall(r"[\w' ]*\w", text)))
    )
    lines[place] = rng.choice(
        (
            "",
            line * 2,
            other,
            line + other,
            f" {line}",
            line.removeprefix("  "),
            line[:cut] + line[cut + 1 :],
            line[:cut] + rng.choice(SCRAPS) + line[cut:],
            f"{line.partition(':')[0]}: {rng.choice(SCRAPS)}\n",
            *["".join(words)] * 4,
        )
    )
    return "".join(lines)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(CARDDATA).as_posix())
def test_a_mutant_loads_or_gets_a_located_error(path, mutants=MUTANTS_A_FILE, seed=0):
    game_class, rng = listing(path.parent.name).game_class, random.Random(f"{seed} {path.name}")
    files, refused = standard_files(game_class), 0
    rules = {"sets": ["next-level", path.stem]} if path.name in SET_FILES.values() else {}
    # The examples that custom.yaml keeps in comments are mutated too.
    original = re.sub(r"(?m)^# (?=  )", "", path.read_text("utf-8", "replace")) + "\n# end\n"
    for _ in range(mutants):
        text = original
        for _ in range(rng.choice((1, 1, 3))):
            text = mutated(text, rng)
        try:
            game = game_class(files | {path.name: CardFile(path.name, text.encode(), path)}, rules)
        except CardFileError as error:
            refused += 1
            for fault in error.faults:
                assert fault.file == str(path), text
                assert 1 <= fault.line <= text.count("\n") + 1, text
                assert fault.message.endswith((".", "?")), text
                assert not PYTHONS_WORDS.search(fault.message), text
        else:
            assert game.new(3, seed=1).moves()
    assert refused
