"""Says in plain words why PyYAML could not read a file."""

import re

import yaml

from tabletop.core.errors import Fault, quoted
from tabletop.core.game import CardFile

MAX_DEPTH = 32
TOO_DEEP = f"This is nested over the limit of {MAX_DEPTH} levels deep."
SPECIAL_SPACES = "This line is indented with special spaces, as pasted text can be. Retype them."

_COMMON_MISTAKES = {
    re.compile(r"^[ -]*\t\s*[^\s#]"): "This line is indented with a tab. Use spaces instead.",
    re.compile(r"^[ -]*[\xa0\u3000]"): SPECIAL_SPACES,
    re.compile(r"^ *(```|~~~)"): "Remove this line. It marks pasted code, and is no part of it.",
    re.compile(r"^ *-[A-Za-z]"): 'Put a space after the dash, as in "- name: value".',
}
# PyYAML's errors have no codes, so its wording is all that tells them apart.
_PARSER_COMPLAINTS = {
    "nesting": TOO_DEEP,
    "quoted scalar": "Close the quote that opens here, and double any \\ inside it.",
    "flow": "Close the bracket that opens here, with commas between items.",
    "simple key": 'This line needs a colon and a space, as in "name: value".',
}
_NESTED = re.compile(r"^[ -]*(\w+): +([a-z_]+: [^#]+)")
_SPECIAL_SPACE_AFTER_KEY = re.compile(r"^[ {-]*\w+:[\xa0\u3000]")
_NO_SPACE = re.compile(r"^[ -]*([A-Za-z_]+):([^\s#][^#]*)")


def missing_space(text: str) -> str | None:
    """The fix for `value:8`, if that is what `text` looks like."""
    if _SPECIAL_SPACE_AFTER_KEY.match(text):
        return "The space after the colon is a special one, as pasted text can have. Retype it."
    if joined := _NO_SPACE.match(text):
        return f"Put a space after the colon: {quoted(f'{joined[1]}: {joined[2]}')}."
    return None


def encoding_fault(file: CardFile, error: yaml.reader.ReaderError) -> Fault:
    line = file.data[: error.position].count(b"\n") + 1
    message = (
        "A character here is not readable text, so the file may be in another encoding. "
        'Use "Save as" and choose the encoding UTF-8.'
    )
    return Fault(file.label, line, message)


def syntax_faults(file: str, text: str, error: yaml.MarkedYAMLError) -> list[Fault]:
    """The parser stops at the first fault, so every line is searched for common mistakes."""
    lines = re.split(r"\r\n|\r|\n", text)
    faults = [Fault(file, place, fix) for place, line in enumerate(lines, 1) if (fix := _fix(line))]
    return faults[:50] or [_general_fault(file, lines, error)]


def _fix(line: str) -> str | None:
    fixes = (fix for mistake, fix in _COMMON_MISTAKES.items() if mistake.match(line))
    return next(fixes, missing_space(line))


def _general_fault(file: str, lines: list[str], error: yaml.MarkedYAMLError) -> Fault:
    stopped = min(error.problem_mark.line + 1, len(lines)) if error.problem_mark else 1
    began = error.context_mark.line + 1 if error.context_mark else stopped
    context, problem = error.context or "", error.problem or ""
    for sign, fix in _PARSER_COMPLAINTS.items():
        if sign in f"{problem} {context}":
            return Fault(file, began, fix)
    if "cannot start any token" in problem or context.endswith(("alias", "anchor", "tag")):
        return Fault(file, stopped, "Put quotes round text that starts with a sign such as % or @.")
    if nested := _NESTED.match(lines[stopped - 1]):
        braced = quoted(f"{nested[1]}: {{{nested[2].strip()}}}")
        return Fault(file, stopped, f"Put braces round keys that belong to another: {braced}.")
    if lines[stopped - 1].partition("#")[0].count(": ") > 1:
        message = "Give each key its own line, and put quotes round text that holds a colon."
        return Fault(file, stopped, message)
    message = (
        "The indentation is off on this line or the one above, or a colon or a pair of quotes is "
        "missing. Keys of one entry start in the same column, as do the dashes of one list."
    )
    return Fault(file, stopped, message)
