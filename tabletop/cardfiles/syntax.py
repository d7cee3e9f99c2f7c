"""Says in plain words why PyYAML could not read a file."""

import re

import yaml

from tabletop.core.errors import Fault, quoted
from tabletop.core.game import CardFile

MAX_DEPTH = 32
TOO_DEEP = f"This is nested over the limit of {MAX_DEPTH} levels deep."
ODD_SPACES = "\xa0\u2002\u2003\u200b\u3000\ufeff"
SPECIAL_SPACES = "This line is indented with special spaces, as pasted text can be. Retype them."

_COMMON_MISTAKES = {
    r"^[ -]*\t\s*[^\s#]": "This line is indented with a tab. Use spaces instead.",
    f"^[ -]*[{ODD_SPACES}]": SPECIAL_SPACES,
    r"^ *(```|~~~)": "Remove this line. It marks pasted code, and is no part of it.",
    r"^ *-[A-Za-z]": 'Put a space after the dash, as in "- name: value".',
    r"^ *[*\u2022\u2010-\u2015] ": 'Start an entry with a plain dash, "-".',
    r"^[ -]*\w+\uff1a": 'Retype the colon as a plain one, ":", with a space after it.',
    r"^ *(//|/\*|;|===|----)": 'Start a comment with "#", or remove this line.',
    r"^(%YAML 1\.[3-9]|%YAML [2-9])": "Remove this line.",
}
# PyYAML's errors have no codes, so its wording is all that tells them apart.
_PARSER_COMPLAINTS = {
    "nesting": TOO_DEEP,
    "quoted scalar": "Close the quote that opens here, and double any \\ inside it.",
    "flow": "Close the bracket that opens here, with commas between items.",
    "simple key": 'This line needs a colon and a space, as in "name: value".',
}
# These are told only of the line at which the parser stopped, since elsewhere they can be valid.
_QUOTES = 'Put quotes round the whole of this text, as in name: "Cell #9: the [best] one".'
_LIKELY_MISTAKES = {
    r"""^[ -]*(name|picture): +(?!"[^"]*" *(#|$)|'[^']*' *(#|$))([^\w\s]|[^#]*:(\s|$))""": _QUOTES,
    r"[{,] *name: [^,}]{0,80} #\S": _QUOTES,
    r"\w:[\[{,}]": "Put a space after each colon.",
    r"^[ -]*\w+: +- ": "Give each dash its own line, below the key.",
    r"\]\s*,\s*\[|: \[[^\[\]]*\]\s*[^\s#,}]": "Write one list, as in [one, two].",
}
_NESTED = re.compile(r"^[ -]*(\w+): +([a-z_]+: [^#]+)")
_SPECIAL_SPACE_AFTER_KEY = re.compile(r"^[ {-]*\w+:[\xa0\u3000]")
_NO_KEY = re.compile(r"^\w[^:]*$")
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
    fixes = (fix for mistake, fix in _COMMON_MISTAKES.items() if re.match(mistake, line))
    return next(fixes, missing_space(line))


def _general_fault(file: str, lines: list[str], error: yaml.MarkedYAMLError) -> Fault:
    stopped = min(error.problem_mark.line + 1, len(lines)) if error.problem_mark else 1
    began = error.context_mark.line + 1 if error.context_mark else stopped
    context, problem = error.context or "", error.problem or ""
    for number in dict.fromkeys((began, stopped) if "flow" in context else (stopped,)):
        for mistake, fix in _LIKELY_MISTAKES.items():
            if "quoted scalar" not in context and re.search(mistake, lines[number - 1][:1000]):
                return Fault(file, number, fix)
    for sign, fix in _PARSER_COMPLAINTS.items():
        if sign in f"{problem} {context}":
            return Fault(file, began, fix)
    if "cannot start any token" in problem or context.endswith(("alias", "anchor", "tag")):
        return Fault(file, stopped, "Put quotes round text that starts with a sign such as % or @.")
    above = next(
        (n for n in range(stopped - 1, 0, -1) if lines[n - 1].partition("#")[0].strip()), 0
    )
    if above and _NO_KEY.match(lines[above - 1]):
        return Fault(
            file, above, 'End this line with a colon or, if it is a note, start it with "#".'
        )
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
