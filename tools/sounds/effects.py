"""A recipe for each effect."""

import numpy as np

from tools.sounds.synth import (
    PULSE,
    REED,
    SQUARE,
    TRIANGLE,
    Samples,
    Voice,
    after,
    echo,
    frames,
    levelled,
    mix,
    noise,
)

# Peaks. What is heard often is softest.
FAINT, SOFT, FULL = 0.1, 0.18, 0.235

BLIP = Voice(SQUARE, decay=0.04)
BELL = Voice(TRIANGLE, decay=0.16, brightness=6000)
GLASS = Voice(PULSE, decay=0.07, brightness=6000)
HORN = Voice(PULSE, decay=0.5, brightness=2400, vibrato=0.2)
BUZZ = Voice(REED, decay=0.25, brightness=1600)
GOO = Voice(TRIANGLE, decay=0.15)
THUD = Voice(TRIANGLE, decay=0.06)
BASS = Voice(TRIANGLE, decay=0.8)


def effects() -> dict[str, Samples]:
    recipes = _cards() | _slimes() | _dungeon() | _cues()
    # The silence at each end takes the encoder's ripple.
    return {
        name: np.pad(levelled(sound, peak), frames(0.008))
        for name, (peak, sound) in recipes.items()
    }


def _flicks(count: int, step: float) -> Samples:
    flicks = (noise(1200, 3500 + 400 * (n % 3), 0.05 + 0.001 * n, 0.014) for n in range(count))
    return mix(*(after(n * step, flick) for n, flick in enumerate(flicks)))


def _cards() -> dict[str, tuple[float, Samples]]:
    slap = mix(noise(700, 3500, 0.1, 0.025, 0.012), after(0.01, THUD.slide("A3 D3", 0.08)))
    return {
        "card": (SOFT, slap),
        "deal": (SOFT, _flicks(8, 0.075)),
        "flip": (SOFT, mix(noise(900, 2500, 0.07, 0.04, 0.03), after(0.06, _flicks(1, 0)))),
        "shuffle": (SOFT, mix(_flicks(9, 0.024), after(0.28, _flicks(7, 0.02)))),
    }


def _slimes() -> dict[str, tuple[float, Samples]]:
    swallow = mix(GOO.slide("E5 G4 C4", 0.11), after(0.11, GOO.slide("A3 E4 E5", 0.15)))
    pop = mix(THUD.slide("C5 C3", 0.14), noise(200, 2500, 0.4, 0.09))
    drops = 0.35 * THUD.run("E6 A5 C6 F5 G5", 0.065, 0.06)
    return {
        "gulp": (FULL, swallow),
        "tick": (FAINT, BLIP.slide("C5 F5", 0.05)),
        "burst": (FULL, mix(0.6 * GOO.slide("C4 C6", 0.1), after(0.09, pop), after(0.24, drops))),
        "crown": (FULL, echo(mix(GLASS.run("F5 A5 C6", 0.06, 0.1), BELL.run("F5 F6", 0.18, 0.4)))),
        "sulk": (SOFT, mix(BUZZ.slide("A4 G#4", 0.17), after(0.2, BUZZ.slide("G4 F#4 D4", 0.4)))),
    }


def _dungeon() -> dict[str, tuple[float, Samples]]:
    knock = mix(THUD.slide("E4 E3", 0.11), 0.6 * noise(300, 1800, 0.07, 0.018))
    blow = mix(BLIP.slide("A4 A2", 0.13), noise(400, 3500, 0.14, 0.035))
    rubble = (after(0.1 * n, noise(90, 1500 - 250 * n, 0.3 + 0.01 * n, 0.09)) for n in range(4))
    frost = 0.25 * noise(4500, 8000, 0.5, 0.2, 0.08)
    ascent = HORN.run("D4 F4 A4 D5 F5 A5", 0.065, 0.09)
    return {
        "build": (FULL, mix(0.7 * knock, after(0.12, knock))),
        "step": (FAINT, mix(THUD.slide("C4 F3", 0.06), 0.4 * noise(400, 1500, 0.04, 0.012))),
        "hit": (FULL, blow),
        "soul": (FULL, echo(mix(0.5 * GOO.slide("D5 A5", 0.16), BELL.run("D5 A5 D6", 0.08, 0.3)))),
        "wound": (FULL, mix(blow, BUZZ.slide("D4 D3", 0.45), BUZZ.slide("G#3 G#2", 0.45))),
        "spell": (SOFT, echo(GLASS.run("D5 E5 G#5 A#5 D6 E6 G#6", 0.04, 0.12))),
        "ability": (SOFT, echo(GLASS.run("A4 E5 A5", 0.05, 0.12), 0.08)),
        "cancel": (SOFT, mix(GLASS.run("G#5 D5 G#4 D4", 0.045, 0.08), noise(2e3, 5e3, 0.2, 0.04))),
        "destroy": (FULL, mix(BASS.slide("D3 D2", 0.4), *rubble)),
        "freeze": (SOFT, echo(mix(BELL.run("B6 F#6 G6 D6 E6", 0.05, 0.2), frost))),
        "level-up": (FULL, echo(mix(ascent, after(0.39, HORN.run("F#5 A5 D6", 0, 0.5)) / 2))),
        "out": (
            FULL,
            mix(BUZZ.run("D4 C#4 C4 G#3", 0.17, 0.2), after(0.68, BASS.slide("D3", 0.7))),
        ),
        "hero": (SOFT, mix(HORN.run("A4 A4", 0.09, 0.07), after(0.18, HORN.slide("D5", 0.28)))),
    }


def _cues() -> dict[str, tuple[float, Samples]]:
    victory = mix(
        HORN.run("G4 C5 E5 G5", 0.11, 0.13),
        after(0.55, HORN.run("F5 A5 B5", 0.14, 0.15)),
        after(0.97, 0.55 * HORN.run("E5 G5 C6", 0, 1)),
        BASS.run("C3 F3", 0.55, 0.42),
        after(0.97, BASS.slide("C3", 1)),
    )
    defeat = mix(
        HORN.run("E5 D5 C5 B4", 0.24, 0.26),
        after(0.96, 0.6 * HORN.run("C4 E4 A4", 0, 1)),
        BASS.run("F3 E3", 0.48, 0.46),
        after(0.96, BASS.slide("A2", 1)),
    )
    return {
        "click": (FAINT, BLIP.slide("A5 E5", 0.035)),
        "refuse": (SOFT, BUZZ.run("E3 C#3", 0.1, 0.09)),
        "your-turn": (FAINT, echo(BELL.run("D5 A5", 0.1, 0.35))),
        "victory": (FULL, echo(victory)),
        "defeat": (FULL, echo(defeat)),
    }
