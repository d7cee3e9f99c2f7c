"""Shows a page of the manual: headings, paragraphs, lists, tables and code."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from tabletop.core.paths import DOCS
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.canvas import Canvas, Viewport
from tabletop.ui.layout import TOP_LEFT, Box, around, cut_bottom
from tabletop.ui.scene import Scene
from tabletop.ui.theme import Style
from tabletop.ui.widgets import Ui

_WIDTH = 940
_SECTION = Style(23, theme.GOLD, "bold")
_SUBSECTION = theme.STRONG.tinted(theme.ICE)
_CODE = Style(16, theme.GOOD)
_ITEM = re.compile(r"( *)(-|\d+\.) (.*)")
_RUN = re.compile(r"\*\*(.+?)\*\*|`(.+?)`|([^*`]+|.)")


class Piece(NamedTuple):
    """Words to draw or, with none, a rule between the rows of a table."""

    words: str
    box: Box
    style: Style


class Typesetter:
    def __init__(self, canvas: Canvas, width: float) -> None:
        self.canvas, self.width = canvas, width
        self.pieces: list[Piece] = []
        self.y = 0.0

    def page(self, markdown: str) -> None:
        markdown = re.sub(r"!\[.*?\]\(.*?\)|<!--.*?-->", "", markdown)
        markdown = re.sub(r"\[([^\]]+)\]\([^)]+\)", r"\1", markdown)
        for number, part in enumerate(re.split(r"^```.*\n", markdown, flags=re.MULTILINE)):
            if number % 2:
                self._code(part)
            else:
                for block in re.findall(r"(?:^\|.*\n?)+|^.+", part, flags=re.MULTILINE):
                    self._block(block)

    def _block(self, block: str) -> None:
        if block.startswith("|"):
            self._table(block)
        elif block.startswith("#"):
            style = _SUBSECTION if block.startswith("###") else _SECTION
            self.y = self._flow(block.lstrip("# "), 0, self.y + 12, self.width, style) + 6
        elif item := _ITEM.fullmatch(block):
            left = 30 + 8 * len(item[1])
            self._flow(item[2].replace("-", "•"), left - 24, self.y, 40, theme.BODY)
            self.y = self._flow(item[3], left, self.y, self.width - left, theme.BODY) + 5
        else:
            self.y = self._flow(block, 0, self.y, self.width, theme.BODY) + 10

    def _code(self, code: str) -> None:
        for line in code.splitlines():
            left = 20 + 8 * (len(line) - len(line.lstrip()))
            size = self.canvas.measure(line.strip() or " ", _CODE, self.width - left)
            self.pieces.append(Piece(line.strip() or " ", Box((left, self.y), size), _CODE))
            self.y += size[1]
        self.y += 10

    def _table(self, block: str) -> None:
        table = [re.split(r"(?<!\\)\|", line)[1:-1] for line in block.splitlines()]
        del table[1]
        needs = [min(max(map(len, column)), 60) + 8 for column in zip(*table, strict=True)]
        for number, row in enumerate(table):
            left, top = 0.0, self.y + 4
            for cell, need in zip(row, needs, strict=True):
                width = self.width * need / sum(needs)
                style = Style(16) if number else theme.LABEL.tinted(theme.SOFT)
                self.y = max(self.y, self._flow(cell.strip(), left, top, width - 12, style) + 4)
                left += width
            self.pieces.append(Piece("", Box(0, self.y, self.width, 1), theme.BODY))
        self.y += 14

    def _flow(self, text: str, left: float, top: float, width: float, style: Style) -> float:
        """Set a paragraph word by word. Returns its bottom edge."""
        x, pitch = 0.0, self.canvas.measure("Ag", style)[1]
        for word, look in _words(text, style):
            size = self.canvas.measure(word, look)
            if x and x + size[0] > width:
                x, top = 0, top + pitch
            self.pieces.append(Piece(word, Box((left + x, top), size), look))
            x += size[0] - 2
        return top + pitch


def _words(text: str, style: Style) -> Iterator[tuple[str, Style]]:
    for bold, code, plain in _RUN.findall(text):
        look = style._replace(face="bold") if bold else style.tinted(theme.GOOD) if code else style
        for word in re.findall(r"\S+\s?|\s", bold or code or plain):
            # An ordinary space would be trimmed away.
            yield word.replace(" ", "\N{NO-BREAK SPACE}"), look


class Document(Scene):
    overlay = True

    def __init__(self, app: App, page: str) -> None:
        super().__init__(app)
        heading, _, self.body = (DOCS / f"{page}.md").read_text("utf-8").partition("\n")
        self.title = heading.lstrip("# ")
        self._set: tuple[Viewport, Typesetter] | None = None

    def draw(self, ui: Ui) -> None:
        box = ui.dialog(self.title, _WIDTH, ui.box.h - 40)
        button = around(cut_bottom(box, 42, 12).center, 200, 42)
        if not self._set or self._set[0] is not ui.viewport:
            self._set = ui.viewport, Typesetter(ui, box.w - 16)
            self._set[1].page(self.body)
        with ui.pane(box, "page", self._set[1].y) as content:
            for words, place, style in self._set[1].pieces:
                if not box.colliderect(shown := place.move(content.topleft)):
                    continue
                if words:
                    ui.text(words, shown, style, TOP_LEFT)
                else:
                    ui.fill(shown, theme.EDGE)
        ui.button(button, "Close", self.close, primary=True, hotkeys=(pygame.K_r,))


def toggle_controls_page(app: App) -> None:
    if isinstance(app.top, Document):
        app.top.close()
    else:
        app.push(Document(app, "controls"))
