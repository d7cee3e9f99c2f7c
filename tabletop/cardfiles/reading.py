"""One pass over a game's card files, which gathers every fault before it gives up."""

from collections.abc import Container, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import ValidationError

from tabletop.cardfiles.schema import Model, not_an_entry, unknown_key, whole
from tabletop.cardfiles.tree import Node, folded, parse
from tabletop.core.errors import BadInput, CardFileError, Fault, quoted
from tabletop.core.game import CardFile

FORMAT_VERSION = 1
MAX_CARDS = 5_000
MAX_FAULTS = 200
RULES_FILE = "rules.yaml"

M = TypeVar("M", bound=Model)


class Header(Model):
    version: Annotated[int, whole(1, 9999)] = 1


class Reading:
    """A game's card files as trees, and the faults found in them so far."""

    def __init__(self, files: Mapping[str, CardFile], deferred: Container[str] = ()) -> None:
        """A `deferred` file is not parsed until it is asked for."""
        self.faults: list[Fault] = []
        self._files = files
        self._roots = {
            name: self._open(file) for name, file in files.items() if name not in deferred
        }

    def root(self, name: str) -> Node:
        if name not in self._roots:
            self._roots[name] = self._open(self._files[name])
        return self._roots[name]

    def files_read(self) -> dict[str, CardFile]:
        return {name: file for name, file in self._files.items() if name in self._roots}

    def fault(self, node: Node, message: str) -> None:
        if len(self.faults) >= MAX_FAULTS:
            # Each fault may search for the nearest spelling, so thousands of them would be slow.
            last = node.fault(f"Reading stopped here, after {MAX_FAULTS} faults. Fix those first.")
            raise CardFileError([*self.faults[:MAX_FAULTS], last])
        self.faults.append(node.fault(message))

    def finish(self) -> None:
        """Raise all the faults found so far, if there are any."""
        if self.faults:
            raise CardFileError(self.faults)

    def model(self, node: Node, model: type[M]) -> M | None:
        try:
            return model.model_validate(node.plain())
        except ValidationError as error:
            for details in error.errors():
                self.fault(node.at(*details["loc"]), details["msg"])
            return None

    def lists(self, name: str, *keys: str) -> dict[str, list[Node]]:
        """The entries of a file made of lists under `keys`. Any list may be empty or absent.

        Where several packs have a file of this name, their lists are joined.
        """
        lists: dict[str, list[Node]] = {key: [] for key in keys}
        roots = (self.root(place) for place, file in self._files.items() if file.name == name)
        for key, node in (pair for root in roots for pair in self._keyed(root, list(keys)).items()):
            if key not in keys:
                self.fault(node, unknown_key(key, keys))
            elif isinstance(node.value, list):
                # Two packs may well list the same bare name, to remove the same card.
                known = {folded(each.value) for each in lists[key] if isinstance(each.value, str)}
                lists[key] += (entry for entry in node.value if _is_new(entry, known))
            elif node.value is not None:
                self.fault(node, f'Start each entry under "{key}:" with a dash and a space.')
        return lists

    def entries(self, nodes: Iterable[Node], model: type[M]) -> list[tuple[Node, M]]:
        """Each of `nodes` that is a valid `model`, as a pair of the node and the model."""
        return [(node, entry) for node in nodes if (entry := self.model(node, model)) is not None]

    def options(self, overrides: Mapping[str, object]) -> Node:
        """The options in rules.yaml, with `overrides` from a program or the set-up screen."""
        root = self.root(RULES_FILE)
        given = self._keyed(Node.of(overrides, "rule options"), [])
        return Node(self._keyed(root, ["option"]) | given, root.file, root.line)

    def no_repeats(
        self, named: Iterable[tuple[Node, Hashable, str]], fix: str = "Keep one."
    ) -> None:
        """Report repeats. Each item is a node, the value that must be unique, and its name."""
        first: dict[Hashable, Node] = {}
        for node, identity, called in named:
            if earlier := first.get(identity):
                there = f"line {earlier.line}"
                there += "" if earlier.file == node.file else f" of {earlier.file}"
                lines = f"on {there} and on line {node.line}"
                self.fault(
                    node, f"{called} is listed twice, {lines}. {self._clash(earlier, node) or fix}"
                )
            first.setdefault(identity, node)

    def _clash(self, first: Node, second: Node) -> str | None:
        """What to say of a repeat that is in two different packs."""
        packs = {file.label: file.pack for file in self._files.values()}
        one, other = packs.get(first.file), packs.get(second.file)
        if one and other and first.file != second.file:
            both = f"The packs {quoted(one)} and {quoted(other)} both have it."
            return f"{both} Change one of them, or play with only one."
        return None

    def _open(self, file: CardFile) -> Node:
        root, faults = _parsed(file.label, file.data)
        self.faults += faults
        if isinstance(root.value, dict) and (version := root.value.get("version")):
            rest = {key: node for key, node in root.value.items() if key != "version"}
            root = Node(rest, root.file, root.line)
            header = self.model(Node({"version": version}, root.file, root.line), Header)
            if header and header.version > FORMAT_VERSION:
                self.fault(version, "This file is from a newer Tabletop. Update to read it.")
                return Node(None, file.label)
        return root

    def _keyed(self, root: Node, keys: list[str]) -> dict[str, Node]:
        if isinstance(root.value, dict):
            return root.value
        if root.value is not None:
            self.fault(root, not_an_entry(root.plain(), keys))
        return {}


@lru_cache(maxsize=16)
def _parsed(label: str, data: bytes) -> tuple[Node, list[Fault]]:
    """Most files are the same as last time, when the workshop or set-up loads a game again."""
    faults: list[Fault] = []
    return parse(CardFile(label, data), faults) or Node(None, label), faults


def _is_new(entry: Node, known: set[str]) -> bool:
    return (
        folded(entry.value) not in known
        if isinstance(entry.value, str)
        else entry.value is not None
    )


def read_position(position: Mapping[str, Any], model: type[M]) -> M:
    """A position as `model`. Raises `BadInput` naming each key that is wrong."""
    try:
        return model.model_validate(position)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        raise BadInput(f"This position is not valid. {' '.join(faults)}") from None
