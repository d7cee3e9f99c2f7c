"""The music. A game's loop has the game's name."""

from dataclasses import replace

from tools.sounds.band import Score, Section
from tools.sounds.synth import PULSE, REED, SQUARE, TRIANGLE, Voice

FLUTE = Voice(TRIANGLE, 0.75, decay=1.4, vibrato=0.14)
PIPE = Voice(SQUARE, 0.55, decay=0.9, brightness=2000, vibrato=0.12)
PLUCK = Voice(PULSE, 0.6, decay=0.28, brightness=2200)
OBOE = Voice(REED, 0.36, decay=1.1, brightness=1800, vibrato=0.16)
LUTE = Voice(PULSE, 0.17, decay=0.3, brightness=1300)
BASS = Voice(TRIANGLE, 0.55, decay=0.7)


def title() -> Score:
    """A tavern waltz in G major."""
    theme = """
        B4 - - C5 D5 - | A4 - - - F#4 A4 | G4 - - A4 B4 - | E5 - - - D5 C5 |
        B4 - D5 - G5 - | E5 - - D5 C5 -  |"""
    question = Section(
        chords="G D Em C G C Am D",
        lead=FLUTE,
        melody=theme + "C5 - B4 - A4 - | A4 - - - . .",
        backing=". . 35 - 35 -",
        bass="1 - - - . .",
        drums=". . . . . .",
    )
    answer = replace(
        question,
        chords="G D Em C G C D G",
        melody=theme + "A4 - D5 - F#4 - | G4 - - - . .",
        drums=". . h . h .",
    )
    bridge = Section(
        chords="Em Bm C G Am Em A D",
        lead=PIPE,
        melody="""
            E5 - - F#5 G5 - | F#5 - D5 - B4 - | E5 - - F#5 G5 E5 | D5 - - - B4 -  |
            C5 - - D5 E5 -  | B4 - G4 - B4 -  | C#5 - E5 - G5 -  | F#5 - - - D5 C5""",
        backing="1 3 5 8 5 3",
        bass="1 - - - 5 -",
        drums="k . h . h .",
    )
    reprise = replace(answer, backing=bridge.backing)
    return Score(108, 6, LUTE, BASS, (question, answer, bridge, reprise))


def slime() -> Score:
    """A bouncing swing in F major."""
    theme = """
        C5 . A4 C5 F5 - C5 .  | D5 . A4 D5 F5 - E5 D5 | Bb4 . D5 . G5 - F5 D5 |
        E5 - C5 - . G4 A4 Bb4 | C5 . A4 C5 F5 - A5 .  | G5 F5 D5 . Bb4 - D5 . |"""
    question = Section(
        chords="F Dm Gm C F Bb Gm C",
        lead=PLUCK,
        melody=theme + "D5 . Bb4 . G4 - A4 Bb4 | C5 - - . . . . .",
        backing=". . 35 . . . 35 .",
        bass="1 - . . 5 - . .",
        drums=". . h . . . h .",
    )
    answer = replace(
        question,
        chords="F Dm Gm C F Bb C F",
        melody=theme + "C5 . E5 . G5 - E5 . | F5 - - . . . . .",
        drums="k . h h k . s h",
    )
    bridge = Section(
        chords="Bb C Am Dm Gm Am Bb C",
        lead=FLUTE,
        melody="""
            D5 - - - F5 - D5 -   | E5 - - - G5 - E5 -   | C5 - - - E5 - A5 G5 |
            F5 - - - D5 - . .    | Bb4 - - C5 D5 - G5 - | E5 - - D5 C5 - A4 - |
            Bb4 - D5 - F5 - D5 - | E5 - D5 - C5 . G4 .""",
        backing="1 3 5 3 8 5 3 5",
        bass="1 - 3 - 5 - 3 -",
        drums="k . h . . . h h",
    )
    reprise = replace(answer, lead=PIPE, backing=". 35 . . 58 . 35 .")
    return Score(116, 8, LUTE, BASS, (question, answer, bridge, reprise), swing=0.25)


def boss_monster() -> Score:
    """A prowl through the dungeon in D minor."""
    theme = """
        D4 - F4 A4 D5 - - C#5 | D5 - A4 - F4 - A4 -   | Bb4 - - A4 Bb4 - D5 - |
        A4 - - - E4 - . .     | D4 - F4 A4 D5 - E5 F5 | G5 - - F5 D5 - Bb4 -  |"""
    question = Section(
        chords="Dm Dm Bb A Dm Gm A A",
        lead=OBOE,
        melody=theme + "A4 - C#5 - E5 - G5 F5 | E5 - - - - - . .",
        backing=". . 13 . . . 13 .",
        bass="1 - . 1 5 - . .",
        drums="k . . . . . h .",
    )
    answer = replace(
        question,
        chords="Dm Dm Bb A Dm Gm A Dm",
        lead=PIPE,
        melody=theme + "E5 - D5 - C#5 - A4 - | D5 - - - - - . .",
        backing="1 5 3 5 1 5 3 5",
        drums="k . h k s . h .",
    )
    bridge = Section(
        chords="F C Gm Dm Bb F Eb A",
        lead=FLUTE,
        melody="""
            A4 - C5 - F5 - - -   | E5 - - D5 C5 - G4 - | Bb4 - D5 - G5 - - -  |
            F5 - - E5 D5 - A4 -  | D5 - - - F5 - D5 -  | C5 - - Bb4 A4 - C5 - |
            Bb4 - G4 - Eb5 - - - | C#5 - - - A4 - . .""",
        backing="1 3 5 8 5 3 5 3",
        bass="1 - - - - - 5 -",
        drums="k . . . h . . h",
    )
    return Score(96, 8, LUTE, BASS, (question, answer, bridge))


SCORES = {"title": title(), "slime": slime(), "boss-monster": boss_monster()}
