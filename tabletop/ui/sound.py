"""Plays the effects and the music. docs/sound.md says how they are made."""

import os
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

import pygame

from tabletop.core.paths import ASSETS
from tabletop.storage.settings import Settings

EFFECTS, MUSIC = ASSETS / "sounds" / "effects", ASSETS / "sounds" / "music"
SAMPLE_RATE = 22050
VOICES = 3
"""The most effects heard at once: few enough that, with the music, they cannot clip."""
GAINS = (0, 0.18, 0.35, 0.55, 0.78, 1)
"""The loudness of each step of a volume setting."""
_BUFFER = 512
_MOST_PER_FRAME = 2
_SOONEST_REPEAT = 0.06
_FADE_MS = 250


class Sound:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._requested: deque[str] = deque(maxlen=_MOST_PER_FRAME)
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._not_before: dict[str, float] = {}
        self._music_gain: float | None = None
        self.track = ""
        """The loop that is playing, unless it is fading out."""

    def play(self, name: str) -> None:
        """Skipping an animation requests dozens of effects in a frame: only the last are heard."""
        if name in self._requested:
            self._requested.remove(name)
        self._requested.append(name)

    def update(self, now: float, track: str, *, focused: bool) -> None:
        """After each frame is shown: play the effects that it requested, and keep `track` going."""
        requested = list(self._requested)
        self._requested.clear()
        if not self._has_device:
            return
        gain = self._gain(self._settings.effects_volume)
        for name in requested:
            if gain and now >= self._not_before.get(name, 0):
                self._not_before[name] = now + _SOONEST_REPEAT
                self._start_effect(name, gain)
        if not gain:
            pygame.mixer.stop()
        self._keep_playing(track, self._gain(self._settings.music_volume) if focused else 0)

    def stop(self) -> None:
        if pygame.mixer.get_init():
            pygame.mixer.stop()
            pygame.mixer.music.stop()

    @cached_property
    def _has_device(self) -> bool:
        """Opens the device when first read, so that launch does not wait for it."""
        try:
            with _alsa_silenced():
                pygame.mixer.init(SAMPLE_RATE, channels=1, buffer=_BUFFER, allowedchanges=0)
        except pygame.error:
            return False
        pygame.mixer.set_num_channels(VOICES)
        return True

    def _gain(self, volume: int) -> float:
        return 0 if self._settings.muted else GAINS[volume]

    def _start_effect(self, name: str, gain: float) -> None:
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(EFFECTS / f"{name}.ogg")
        self._loaded[name].set_volume(gain)
        pygame.mixer.find_channel(True).play(self._loaded[name])

    def _keep_playing(self, track: str, gain: float) -> None:
        music = pygame.mixer.music
        if gain != self._music_gain:
            # It waits for the audio lock, which is too slow for every frame.
            self._music_gain = gain
            music.set_volume(gain)
        if track == self.track and gain:
            return
        if not gain:
            # music.pause and unpause take the audio lock without releasing the GIL, and so
            # deadlock with an effect that is ending.
            self.track = ""
            music.stop()
        elif music.get_busy():
            self.track = ""
            music.fadeout(_FADE_MS)
        else:
            self.track = track
            music.unload()
            if (file := MUSIC / f"{track}.ogg").exists():
                music.load(file)
                music.play(-1, fade_ms=_FADE_MS)


@contextmanager
def _alsa_silenced() -> Iterator[None]:
    """With no sound card, Linux's sound library prints its complaints straight to stderr."""
    if sys.platform != "linux":
        yield
        return
    stderr, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
        os.close(nowhere)
