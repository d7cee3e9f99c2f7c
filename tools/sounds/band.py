"""Plays a score as a loop. docs/sound.md gives the notation."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tools.sounds.synth import TRIANGLE, Samples, Voice, frames, levelled, noise, pitch

PEAK = 0.24
_LOWEST_ROOT = pitch("F2")
_ECHO_STEPS, _ECHO_LEVEL = 1, 0.2
_DRUMS = {
    "k": Voice(TRIANGLE, 0.55, decay=0.05).slide("D3 D2", 0.12),
    "s": 0.16 * noise(900, 3500, 0.12, 0.035),
    "h": 0.07 * noise(4500, 7500, 0.05, 0.014),
}


@dataclass(frozen=True)
class Section:
    chords: str
    lead: Voice
    melody: str
    backing: str
    bass: str
    drums: str


@dataclass(frozen=True)
class Score:
    tempo: float
    steps: int
    """Eighth notes to a bar."""
    backing: Voice
    bass: Voice
    form: tuple[Section, ...]
    swing: float = 0
    """How late every second step comes, as a part of a step."""

    def time(self, step: int) -> float:
        return (step + self.swing * (step % 2)) * 30 / self.tempo


def perform(score: Score) -> Samples:
    bars = [
        (section, chord, melody)
        for section in score.form
        for chord, melody in zip(section.chords.split(), section.melody.split("|"), strict=True)
    ]
    loop = np.zeros(frames(score.time(len(bars) * score.steps)))
    for number, bar in enumerate(bars):
        for step, sound in _bar(score, *bar):
            # What rings past the end is heard at the start, so the loop has no seam.
            start = frames(score.time(number * score.steps + step))
            loop[np.arange(start, start + len(sound)) % len(loop)] += sound
    return levelled(loop, PEAK)


def _bar(score: Score, section: Section, chord: str, melody: str) -> Iterator[tuple[int, Samples]]:
    for step, note, seconds in _notes(score, melody):
        sound = section.lead.slide(note, seconds)
        yield step, sound
        yield step + _ECHO_STEPS, _ECHO_LEVEL * sound
    tones = _tones(chord)
    parts = (score.bass, section.bass, 0), (score.backing, section.backing, 12)
    for voice, pattern, lift in parts:
        for step, degrees, seconds in _notes(score, pattern):
            for degree in degrees:
                yield step, voice.play([tones[degree] + lift], seconds)
    for step, drum, _ in _notes(score, section.drums):
        yield step, _DRUMS[drum]


def _notes(score: Score, bar: str) -> Iterator[tuple[int, str, float]]:
    """The step, name and seconds of each note."""
    marks = bar.split()
    if len(marks) != score.steps:
        raise ValueError(f'"{bar.strip()}" has {len(marks)} steps, not {score.steps}.')
    starts = [step for step, mark in enumerate(marks) if mark != "-"]
    for start, end in zip(starts, [*starts[1:], len(marks)], strict=True):
        if marks[start] != ".":
            yield start, marks[start], score.time(end) - score.time(start)


def _tones(chord: str) -> dict[str, int]:
    root = _LOWEST_ROOT + (pitch(chord.removesuffix("m") + "2") - _LOWEST_ROOT) % 12
    return {"1": root, "3": root + (3 if chord.endswith("m") else 4), "5": root + 7, "8": root + 12}
