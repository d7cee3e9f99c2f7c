"""Parses YAML into a tree that keeps line numbers and leaves every scalar as text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import yaml

from tabletop.cardfiles import syntax
from tabletop.cardfiles.tidying import tidied
from tabletop.core.errors import CardFileError, Fault, quoted
from tabletop.core.game import CardFile

MAX_BYTES = 1_000_000
MAX_NODES = 100_000

_NOTHING = {"", "~", "null", "Null", "NULL"}
_PLAIN_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "null", "seq", "map")
}


@dataclass(frozen=True)
class Node:
    value: "str | list[Node] | dict[str, Node] | None"
    file: str
    line: int | None = None

    @classmethod
    def of(cls, data: object, file: str, line: int | None = None) -> "Node":
        """Python data as the tree that a file holding it would give."""
        if isinstance(data, Mapping):
            keyed = {clean_key(str(key)): cls.of(item, file, line) for key, item in data.items()}
            return cls(keyed, file, line)
        if isinstance(data, list | tuple):
            return cls([cls.of(item, file, line) for item in data], file, line)
        return cls(None if data is None else str(data), file, line)

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def at(self, *path: str | int) -> "Node":
        """The node at `path` or, where the file stops short of it, the nearest one above."""
        node = self
        for step in path:
            if isinstance(node.value, dict) and isinstance(step, str):
                node = node.value.get(step, node)
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
        return node

    def fault(self, message: str) -> Fault:
        return Fault(self.file, self.line, message)


def folded(text: str) -> str:
    """`text` for comparing: trimmed, in lower case, with full-width characters as plain ones."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def clean_key(key: str) -> str:
    return (
        re.sub(r"[\s-]+", "_", folded(key)).replace("color", "colour").replace("flavor", "flavour")
    )


def parse(file: CardFile, faults: list[Fault]) -> Node | None:
    """The file's tree, or `None` if it cannot be parsed. Adds what is wrong to `faults`."""
    if len(file.data) > MAX_BYTES:
        faults.append(Fault(file.label, None, "This file is over the limit of 1 MB."))
        return None
    try:
        text = tidied(file.text)
        return _Builder(file.label, yaml.parse(text, yaml.CSafeLoader), faults).document()
    except yaml.reader.ReaderError as error:
        faults.append(syntax.encoding_fault(file, error))
    except yaml.MarkedYAMLError as error:
        faults.extend(syntax.syntax_faults(file.label, text, error))
    except CardFileError as error:
        faults.extend(error.faults)
    return None


class _Builder:
    """Builds the tree from parser events, so that a file over a limit is refused early."""

    def __init__(self, file: str, events: Iterable[Any], faults: list[Fault]) -> None:
        self.file, self.faults = file, faults
        self.events: Iterator[Any] = iter(events)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.nodes = self.deepest = 0

    def document(self) -> Node:
        roots = [self.node(event, 1) for event in self.events if isinstance(event, yaml.NodeEvent)]
        written = [root for root in roots if root.value is not None]
        if len(written) > 1:
            message = 'Remove the "---" above: it splits the file in two.'
            raise self.refusal(written[1].line, message)
        return written[0] if written else Node(None, self.file, 1)

    def node(self, event: Any, depth: int, key_line: int | None = None) -> Node:
        line = key_line or event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), depth, line)
        if event.tag not in _PLAIN_TAGS:
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            raise self.refusal(line, f"Tags are not allowed. Remove {quoted(tag)}, or quote it.")
        before, deepest, self.deepest = self.nodes, self.deepest, 0
        self.count(1, depth, line)
        if isinstance(event, yaml.ScalarEvent):
            unwritten = not event.value.strip() or (not event.style and event.value in _NOTHING)
            node = Node(None if unwritten else event.value, self.file, line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node([self.node(item, depth + 1) for item in self.children()], self.file, line)
        else:
            node = Node(self.mapping(depth + 1), self.file, line)
        if event.anchor:
            self.anchors[event.anchor] = node, self.nodes - before, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        return node

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, depth: int) -> dict[str, Node]:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for event in self.children():
            key = self.node(event, depth)
            value = self.node(next(self.events), depth, key.line)
            if not isinstance(key.value, str):
                message = "Write a name before the colon, and put quotes round text with { or [."
                self.faults.append(key.fault(message))
            elif key.value.startswith(tuple(syntax.ODD_SPACES)):
                self.faults.append(key.fault(syntax.SPECIAL_SPACES))
            elif key.value == "<<":
                merged = self.merge(value) | merged
            elif (name := clean_key(key.value)) in own:
                twice = f"is written twice, on line {own[name].line} and on line {key.line}"
                self.faults.append(key.fault(f"{quoted(name)} {twice}. Keep one."))
            else:
                own[name] = value
        return merged | own

    def merge(self, sources: Node) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for source in sources.value if isinstance(sources.value, list) else [sources]:
            if not isinstance(source.value, dict):
                raise self.refusal(sources.line, '"<<" takes the *anchor of another entry.')
            merged = source.value | merged
        return merged

    def alias(self, anchor: str, depth: int, line: int) -> Node:
        if anchor not in self.anchors:
            message = f"No &{anchor} is complete above this line. If it is text, put it in quotes."
            raise self.refusal(line, message)
        node, size, height = self.anchors[anchor]
        self.count(size, depth + height, line)
        return Node(node.value, self.file, line)

    def count(self, nodes: int, depth: int, line: int) -> None:
        self.nodes += nodes
        self.deepest = max(self.deepest, depth)
        if depth > syntax.MAX_DEPTH:
            raise self.refusal(line, syntax.TOO_DEEP)
        if self.nodes > MAX_NODES:
            message = f"This file is over the limit of {MAX_NODES:,} nodes, with aliases expanded."
            raise self.refusal(line, message)

    def refusal(self, line: int | None, message: str) -> CardFileError:
        return CardFileError([Fault(self.file, line, message)])
