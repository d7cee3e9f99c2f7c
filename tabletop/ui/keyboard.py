"""Turns key presses into the keys that screens name, whatever the layout and the modifiers."""

import string

import pygame

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
PASTE = 0x4000007D
"""SDL's Paste key, for which pygame has no name."""
_ERASING = (pygame.K_BACKSPACE, pygame.K_DELETE)
_REPEATING = (
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN),
    *(pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN, *_ERASING),
)
_Chord = tuple[str | int, ...]
"""The modifiers held, then the key."""
_SHIFT, _COMMAND, _ALT = "Shift", "Ctrl or Cmd", "Alt or AltGr"
_MODIFIERS = {
    _COMMAND: pygame.KMOD_CTRL | pygame.KMOD_GUI,
    _ALT: pygame.KMOD_ALT | pygame.KMOD_MODE,
    _SHIFT: pygame.KMOD_SHIFT,
}
_SHORTCUTS: dict[_Chord, int] = {
    **{(_ALT, key): pygame.K_F11 for key in ENTER},
    **{(_SHIFT, key): key for key in (pygame.K_TAB, *_ERASING)},
    (_COMMAND, pygame.K_z): pygame.K_z,
    (_COMMAND, pygame.K_y): pygame.K_y,
    (_COMMAND, _SHIFT, pygame.K_z): pygame.K_y,
    (_COMMAND, pygame.K_v): PASTE,
    (_SHIFT, pygame.K_INSERT): PASTE,
    (_COMMAND, pygame.K_f): pygame.K_SLASH,
}
"""The plain key that each stands for. Any other key with a modifier does nothing."""
_SIGNS: dict[_Chord, int] = {
    (modifier, ord(key)): ord(sign)
    for modifier, keys, sign in (
        (_SHIFT, "=", "+"),
        (_SHIFT, "7:\\", "/"),
        (_SHIFT, ";", "."),
        (_ALT, "85", "["),
        (_ALT, "96)", "]"),
    )
    for key in keys
}
"""How common layouts type a sign for which they have no key of its own."""
_US_KEYS = {
    **dict(enumerate(map(ord, string.ascii_lowercase), pygame.KSCAN_A)),
    pygame.KSCAN_MINUS: pygame.K_MINUS,
    pygame.KSCAN_EQUALS: pygame.K_EQUALS,
    pygame.KSCAN_LEFTBRACKET: pygame.K_LEFTBRACKET,
    pygame.KSCAN_RIGHTBRACKET: pygame.K_RIGHTBRACKET,
    pygame.KSCAN_COMMA: pygame.K_COMMA,
    pygame.KSCAN_PERIOD: pygame.K_PERIOD,
    pygame.KSCAN_SLASH: pygame.K_SLASH,
}
"""By scan code, which is a place on the keyboard."""
_SCAN_CODES = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
"""Indexed by a key, it gives that key's scan code in the layout in use, or 0."""


class Keyboard:
    def __init__(self) -> None:
        self._held: set[int] = set()
        self._held_before_typing: int | None = None
        self._typing = False
        pygame.key.stop_text_input()

    def set_typing(self, on: bool) -> None:
        """Text input is otherwise off, or an input method would take the letter keys."""
        if on != self._typing:
            self._typing = on
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()

    def translate(self, event: pygame.Event) -> pygame.Event | None:
        """The event for the screens, or `None` if it is to do nothing.

        A key press gets `keys`: the keys that it may stand for. The likeliest is also its `key`.
        """
        if event.type == pygame.TEXTINPUT and self._held_before_typing in self._held:
            return None
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return event
        physical = getattr(event, "scancode", 0) or event.key
        if event.type == pygame.KEYUP:
            self._held.discard(physical)
            return None
        keys, repeat = _with_modifiers(_meanings(event), event.mod), physical in self._held
        if not repeat:
            self._held.add(physical)
            self._held_before_typing = None if self._typing else physical
        if not keys or (repeat and keys[0] not in _REPEATING):
            return None
        return pygame.Event(pygame.KEYDOWN, key=keys[0], keys=keys, mod=event.mod)


def _meanings(event: pygame.Event) -> list[int]:
    """A key means what is printed on it or, failing that, the US key in its place."""
    key: int = event.key
    us_key = _US_KEYS.get(getattr(event, "scancode", 0), key)
    if key not in range(1, 128):
        return [us_key]
    if chr(key).isalpha() or key in (us_key, pygame.K_MINUS):
        return [key]
    if chr(us_key).isalpha():
        # Greek has no Q, and a sign in its place. French has its M elsewhere.
        return [key] if _SCAN_CODES[us_key] else [us_key]
    return [key, us_key]


def _with_modifiers(keys: list[int], mod: int) -> list[int]:
    held = [name for name, bits in _MODIFIERS.items() if mod & bits]
    if not held:
        return keys
    chord: _Chord = (*held, keys[0])
    if chord in _SIGNS and not _SCAN_CODES[_SIGNS[chord]]:
        return [_SIGNS[chord]]
    return [_SHORTCUTS[chord]] if chord in _SHORTCUTS else []
