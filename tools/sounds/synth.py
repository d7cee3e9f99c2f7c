"""The voices of an 8-bit console: pulse, triangle and noise."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tabletop.ui.sound import SAMPLE_RATE

Samples = NDArray[np.float64]

_ORDERS = np.arange(1, 33)
# A wave is the strength of each harmonic, so that those too high for the file can be left out.
SQUARE, PULSE, REED = (np.sin(np.pi * _ORDERS * duty) / _ORDERS for duty in (1 / 2, 1 / 4, 1 / 8))
TRIANGLE = (_ORDERS % 2) / _ORDERS**2
_HIGHEST = 0.45 * SAMPLE_RATE
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(note: str) -> int:
    """The MIDI number of a note such as "F#4" or "Bb3"."""
    return _SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * (int(note[-1]) + 1)


def frames(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


@dataclass(frozen=True)
class Voice:
    wave: Samples
    level: float = 1
    decay: float = 0.3
    """Seconds to fall to about a third."""
    brightness: float = 3000
    """Harmonics above this many hertz fade away."""
    vibrato: float = 0
    """In semitones."""

    def play(self, pitches: Sequence[float], seconds: float) -> Samples:
        """One note, which slides through `pitches`."""
        time = np.arange(frames(seconds)) / SAMPLE_RATE
        path = np.interp(time, np.linspace(0, seconds, len(pitches)), pitches)
        path += self.vibrato * np.minimum(time / 0.3, 1) * np.sin(2 * np.pi * 5.5 * time)
        hertz = 440 * 2 ** ((path - 69) / 12)
        phase = 2 * np.pi * np.cumsum(hertz) / SAMPLE_RATE
        note = np.zeros_like(time)
        for order, strength in zip(_ORDERS, self.wave / self.wave[0], strict=True):
            if abs(strength) > 1e-3 and order * hertz.max() < _HIGHEST:
                note += strength * np.cos(order * phase) * _low_pass(order * hertz, self.brightness)
        return self.level * _shaped(note, self.decay)

    def slide(self, notes: str, seconds: float) -> Samples:
        return self.play([pitch(note) for note in notes.split()], seconds)

    def run(self, notes: str, step: float, ring: float) -> Samples:
        """Notes `step` seconds apart, each sounding for `ring`."""
        return mix(*(after(n * step, self.slide(x, ring)) for n, x in enumerate(notes.split())))


def noise(low: float, high: float, seconds: float, decay: float, attack: float = 0.003) -> Samples:
    """A hiss between `low` and `high` hertz."""
    length = frames(seconds)
    spectrum = np.fft.rfft(np.random.default_rng(length).normal(size=length))
    hertz = np.fft.rfftfreq(length, 1 / SAMPLE_RATE).astype(np.float64)
    hiss = np.fft.irfft(spectrum * _low_pass(hertz, high) * (1 - _low_pass(hertz, low)), length)
    return _shaped(hiss / (2 * hiss.std()), decay, attack)


def after(seconds: float, samples: Samples) -> Samples:
    return np.pad(samples, (frames(seconds), 0))


def mix(*parts: Samples) -> Samples:
    whole = np.zeros(max(map(len, parts)))
    for part in parts:
        whole[: len(part)] += part
    return whole


def echo(samples: Samples, delay: float = 0.11) -> Samples:
    return mix(samples, after(delay, 0.3 * samples), after(2 * delay, 0.09 * samples))


def levelled(samples: Samples, peak: float) -> Samples:
    return samples * (peak / float(np.abs(samples).max()))


def _low_pass(hertz: Samples, corner: float) -> Samples:
    return 1 / (1 + (hertz / corner) ** 4)


def _shaped(samples: Samples, decay: float, attack: float = 0.005) -> Samples:
    """Starts and ends at silence, so that it cannot click."""
    time = np.arange(len(samples)) / SAMPLE_RATE
    release = min(0.06, time[-1] / 2)
    ramp = np.minimum(1, np.minimum(time / attack, time[::-1] / release))
    shaped: Samples = samples * np.sin(ramp * np.pi / 2) ** 2 * np.exp(-time / decay)
    return shaped
