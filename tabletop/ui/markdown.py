"""Lays out Markdown: headings, paragraphs, lists, tables and code. Pictures are left out."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import Box
from tabletop.ui.theme import Style

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode as Node

_SECTION = Style(23, theme.GOLD, "bold")
_SUBSECTION = theme.STRONG.tinted(theme.ICE)
_CODE = Style(16, theme.GOOD)


class Page:
    def __init__(self, markdown: str, canvas: Canvas, width: float) -> None:
        # Imported here, so that neither launch nor the start of a match waits for it.
        from markdown_it import MarkdownIt, tree

        self.canvas, self.width, self.height = canvas, width, 0.0
        self.words: list[tuple[str, Box, Style]] = []
        self.rules: list[Box] = []
        """The lines under the rows of tables."""
        self._add_blocks(tree.SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)), 0)

    def _add_blocks(self, parent: "Node", left: float) -> None:
        for node in parent.children:
            top, width = self.height, self.width - left
            match node.type:
                case "heading":
                    style = _SECTION if node.tag in ("h1", "h2") else _SUBSECTION
                    self.height = self._flow(node, left, top + 12, width, style) + 6
                case "paragraph":
                    gap = 5 if parent.type == "list_item" else 10
                    self.height = self._flow(node, left, top, width, theme.BODY) + gap
                case "list_item":
                    marker = f"{node.info}." if node.info else "•"
                    self._add_text(marker, left + 6, top, theme.BODY)
                    self._add_blocks(node, left + 30)
                case "fence" | "code_block":
                    for line in node.content.splitlines():
                        indent = left + 20 + 8 * (len(line) - len(line.lstrip()))
                        self.height += self._add_text(line.strip(), indent, self.height, _CODE).h
                    self.height += 10
                case "table":
                    self._add_table([row.children for row in node.walk() if row.type == "tr"])
                case _:
                    self._add_blocks(node, left)

    def _add_table(self, rows: list[list["Node"]]) -> None:
        lengths = ([len(cell[0].content) for cell in column] for column in zip(*rows, strict=True))
        shares = [min(max(column) + 2, 60) + 8 for column in lengths]
        for row in rows:
            left, top = 0.0, self.height + 4
            style = theme.LABEL.tinted(theme.SOFT) if row is rows[0] else Style(16)
            for cell, share in zip(row, shares, strict=True):
                width = self.width * share / sum(shares)
                self.height = max(self.height, self._flow(cell, left, top, width - 12, style) + 4)
                left += width
            self.rules.append(Box(0, self.height, self.width, 1))
        self.height += 14

    def _add_text(self, text: str, left: float, top: float, style: Style) -> Box:
        box = Box((left, top), self.canvas.measure(text, style, self.width - left))
        self.words.append((text, box, style))
        return box

    def _flow(self, node: "Node", left: float, top: float, width: float, style: Style) -> float:
        """Place a paragraph word by word. Returns its bottom edge."""
        x, line_height = 0.0, self.canvas.measure("Ag", style)[1]
        for word, its_style in _words(node, style):
            if x and x + self.canvas.measure(word, its_style)[0] > width:
                x, top = 0, top + line_height
            x += self._add_text(word, left + x, top, its_style).w - 2
        return top + line_height


def _words(node: "Node", style: Style) -> Iterator[tuple[str, Style]]:
    if node.type in ("text", "code_inline", "softbreak", "hardbreak"):
        style = style.tinted(theme.GOOD) if node.type == "code_inline" else style
        for word in re.findall(r"\S+\s?|\s", " " if node.tag == "br" else node.content):
            # An ordinary space would be trimmed away.
            yield word.replace(" ", "\N{NO-BREAK SPACE}"), style
    elif node.type != "image":
        for child in node.children:
            yield from _words(child, style._replace(face="bold") if node.tag == "strong" else style)
