"""Changes a part of a YAML text, and leaves every other character as the player typed it.

YAML anchors can defeat an edit. It then raises `YAMLError` or changes more than was asked, so
load the result and check it.
"""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from tabletop.cardfiles.tidying import with_plain_spaces
from tabletop.cardfiles.tree import clean_key

_LINE_END = re.compile(r"\r\n|\r|\n")
_BLANK_OR_COMMENT = re.compile(r"\s*(#.*)?\s*")
_PLAIN = re.compile(r"(?!(?i:null)$)[+-]?\w([\w '.+/-]*\w)?")
_WIDEST_FLOW = 44


def with_entry(text: str, key: str, entry: Mapping[str, Any]) -> str:
    """`text` with `entry` at the end of the list under `key`, which is made if it is missing."""
    root = _root(text)
    inline = json.dumps(entry, ensure_ascii=False)
    if not (pair := _pair(root, key)):
        if root and root.flow_style:
            return _spliced(text, root.start_mark.index + 1, f'"{key}": [{inline}], ')
        indent = " " * root.start_mark.column if root else ""
        end = _last_written(text, root.end_mark.index) if root else len(text.rstrip("\r\n"))
        return _with_lines(text, end, [f"{indent}{key}:", *entry_lines(entry, f"{indent}  ")])
    name, entries = pair
    start, end = entries.start_mark.index, entries.end_mark.index
    if isinstance(entries, yaml.SequenceNode) and entries.value:
        if entries.flow_style:
            return _spliced(text, entries.value[-1].end_mark.index, f", {inline}")
        dash = re.search(r"(?:^|[\r\n])( *)-\s", text[name.end_mark.index :])
        indent = dash[1] if dash else ""
        return _with_lines(text, _last_written(text, end), entry_lines(entry, indent))
    if root.flow_style:
        return _spliced(text, start, f" [{inline}]", end)
    lines = entry_lines(entry, " " * (name.start_mark.column + 2))
    return _with_lines(text[:start] + text[end:], start, lines)


def with_value(text: str, key: str, place: int, field: str, value: str) -> str:
    """`text` with `field` set, or cleared, in entry number `place` of the list under `key`."""
    if not (entries := _pair(_root(text), key)):
        raise yaml.YAMLError(f'"{key}" is merged in from elsewhere.')
    entry = entries[1].value[place]
    if not (pair := _pair(entry, field)):
        if not value:
            return text
        name, last = entry.value[-1]
        if entry.flow_style:
            brace = entry.end_mark.index - 1
            comma = " " if text[:brace].rstrip().endswith(",") else ", "
            return _spliced(text, brace, f"{comma}{field}: {value}")
        line = f"{' ' * name.start_mark.column}{field}: {value}"
        return _with_lines(text, max(name.end_mark.index, last.end_mark.index), [line])
    start, end = pair[1].start_mark.index, pair[1].end_mark.index
    if text[start - 1] == ":" and value:
        value = f" {value}"
    elif text[start - 2 : start] == ": " and not value and not entry.flow_style:
        start -= 1
    if comment := re.match(r"  +(?=#)", text[end:]):
        # A comment keeps its column.
        end += len(comment[0])
        value = f"{value}  ".ljust(end - start)
    return _spliced(text, start, value, end)


def entry_lines(entry: Mapping[str, Any], indent: str = "") -> list[str]:
    """An entry as a player would write it in a list."""
    return [f"{indent}{'  ' if place else '- '}{line}" for place, line in enumerate(_keys(entry))]


def _keys(entry: Mapping[str, Any]) -> Iterator[str]:
    for key, value in entry.items():
        if isinstance(value, list) and value and all(isinstance(v, dict) and v for v in value):
            yield f"{key}:"
            yield from (line for item in value for line in entry_lines(item, "  "))
        elif isinstance(value, dict) and len(f"{key}: {_flow(value)}") > _WIDEST_FLOW:
            yield f"{key}:"
            yield from (f"  {line}" for line in _keys(value))
        else:
            yield f"{key}: {_flow(value)}".rstrip()


def _flow(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {_flow(each)}' for key, each in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    if value is None:
        return ""
    return str(value) if _PLAIN.fullmatch(str(value)) else json.dumps(value, ensure_ascii=False)


def _root(text: str) -> Any:
    documents = yaml.compose_all(with_plain_spaces(text), yaml.CSafeLoader)
    return next((root for root in documents if isinstance(root, yaml.MappingNode)), None)


def _pair(mapping: Any, key: str) -> tuple[Any, Any] | None:
    pairs = mapping.value if mapping else ()
    return next((pair for pair in pairs if clean_key(str(pair[0].value)) == key), None)


def _last_written(text: str, end: int) -> int:
    """The end of the last line before `end` that is neither blank nor a comment."""
    lines = text[:end].splitlines(keepends=True)
    while lines and _BLANK_OR_COMMENT.fullmatch(lines[-1]):
        lines.pop()
    return len("".join(lines).rstrip("\r\n"))


def _with_lines(text: str, within: int, lines: list[str]) -> str:
    """`text` with `lines` after the line that holds the character at index `within`."""
    first, following = _LINE_END.search(text), _LINE_END.search(text, within)
    line_end = first[0] if first else "\n"
    added = line_end.join(lines)
    if not text:
        return added + line_end
    return _spliced(text, following.start() if following else len(text), line_end + added)


def _spliced(text: str, start: int, new: str, end: int | None = None) -> str:
    return text[:start] + new + text[start if end is None else end :]
