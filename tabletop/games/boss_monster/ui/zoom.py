"""Draws the card under the pointer large, with notes on what modifies it."""

from collections.abc import Iterator

from tabletop.core.errors import listed
from tabletop.ui import theme
from tabletop.ui.layout import TOP_LEFT, Box, around, cut_top
from tabletop.ui.sprites import draw_card
from tabletop.ui.theme import Style
from tabletop.ui.tween import Pose

from ..analysis.counting import count_hand
from ..engine import figures
from ..model.cards import Card, Family
from ..model.state import GameState, Player, Stack
from ..model.verbs import Aspect
from ..text.clauses import modifier_name
from ..text.grammar import counted, opening
from ..text.names import ORDINALS, seat_name
from ..text.outcomes import fate_in_words, hand_in_words
from .card_faces import front
from .frame import Frame
from .layout import ZOOM

_NOTES_WIDTH = 280
_FITS_ON_A_CARD, _FITS_WITH_FLAVOUR = 380, 240
_NOTE = Style(15)


def draw_zoom(frame: Frame, card: Card) -> None:
    ui, box, context = frame.ui, frame.layout.zoom, frame.board.context
    if frame.wide_hand:
        box = around(frame.layout.dungeons.center, *box.size)
    elif "hint" in ui.controls.all or context.open_play:
        box = box.move_to(left=frame.layout.town.left)
    else:
        ui.panel(frame.layout.log, theme.DARK)
    draw_card(ui, Pose(*box.center, ZOOM), front(card.kind))
    side = 1 if box.x == frame.layout.town.left else -1
    if item := frame.table.item_of(card):
        box = box.move(side * (box.w + 2), 0)
        draw_card(ui, Pose(*box.center, ZOOM), front(item.kind))
    if notes := list(_notes_on(frame, card)):
        heights = [ui.measure(words, _NOTE, _NOTES_WIDTH - 24)[1] + 6 for words in notes]
        height = sum(heights) + 14
        panel = Box(box.x - _NOTES_WIDTH - 4, box.bottom - height, _NOTES_WIDTH, height)
        if side > 0:
            panel.x = box.right + 4
        ui.panel(panel, theme.SLATE)
        panel = panel.inflate(-24, -20)
        for words, height in zip(notes, heights, strict=True):
            ui.text(words, cut_top(panel, height), _NOTE, TOP_LEFT)


def _notes_on(frame: Frame, card: Card) -> Iterator[str]:
    table, kind = frame.table, card.kind
    if len(kind.text) > _FITS_ON_A_CARD:
        yield kind.text
    if kind.flavour and len(kind.text + kind.flavour) > _FITS_WITH_FLAVOUR:
        yield kind.flavour
    yield from _modifiers(table, card)
    if counters := table.state_of(card).counters:
        yield f"It has {counted(counters, 'counter')}."
    if stack := next((s for s in _stacks(table) if card == (s.face_down or s.cards[-1])), None):
        yield from _room_notes(table, stack, card)
    if kind.family is Family.HERO:
        yield from _hero_notes(frame, card)
    if kind.family is Family.ITEM:
        yield from _item_notes(table, card, frame.view.seat)
    for player in table.players:
        if player.boss == card:
            yield from _boss_notes(frame, player)


def _boss_notes(frame: Frame, player: Player) -> Iterator[str]:
    table = frame.table
    yield from _modifiers(table, player.seat)
    full = f"Levels up the first time it has {table.rules.max_rooms} rooms."
    yield "It has levelled up." if player.levelled else full
    yield hand_in_words(count_hand(player, frame.view.seat))
    yield "A gold frame marks a treasure in which it leads, and so lures those heroes."
    if table.five_or_more:
        yield "A pale frame marks a tie: those heroes are shared equally, and the rest stay."
        yield "Its score, beside the cup, is souls minus wounds. The best wins."
        yield f"It plays {ORDINALS[table.order.index(player.seat)]}."
    if frame.layout.rows[player.seat].compact:
        yield f"Played by {seat_name(frame.board.context.seats[player.seat])}."
        if not frame.choosing.seat_move(player.seat):
            yield "Click the boss to see its dungeon large."


def _item_notes(table: GameState, item: Card, viewer: int | None) -> Iterator[str]:
    if item in table.town_items:
        suits = f"{listed(item.kind.treasure)} " if item.kind.treasure else ""
        yield f"It waits for the next {suits}hero with no item and no star."
    for player in table.players:
        if item in player.ready:
            who = "click it to" if player.seat == viewer else f"{player.boss} can"
            yield f"Ready: {who} use it once."
        elif item in player.spent:
            yield "Spent: it does nothing face down. It was used, or its hero got through."


def _room_notes(table: GameState, stack: Stack, top: Card) -> Iterator[str]:
    if stack.face_down:
        yield "Face down until the reveal. Only you can see it."
    elif stack.deactivated:
        yield "Deactivated this turn: no damage, treasure or text."
    elif any(hero is None for _, hero in table.state_of(top).used):
        yield "Already used this turn."
    if beneath := [room for room in reversed(stack.cards) if room != top]:
        yield f"Beneath it: {listed(beneath[:6], 'and')}."


def _stacks(table: GameState) -> Iterator[Stack]:
    return (stack for player in table.players for stack in player.dungeon)


def _modifiers(table: GameState, subject: Card | int) -> Iterator[str]:
    for aspect in Aspect:
        for modifier in figures.bearing_on(table, aspect, subject):
            change = modifier_name(modifier.verb, figures.size_of(table, modifier))
            duration = "" if modifier in table.standing else " this turn"
            yield f"{opening(change)}{duration}, from {modifier.use.card}."


def _hero_notes(frame: Frame, hero: Card) -> Iterator[str]:
    table = frame.table
    visit = table.visit if table.visit and table.visit.hero == hero else None
    if (taken := figures.damage_taken(table, hero)) or visit:
        yield f"Damage taken: {taken} of {figures.health(table, hero)}."
    if visit and visit.skips:
        yield f"It will skip {counted(visit.skips, 'room')}."
    if hero.kind.treasure[1:]:
        yield f"It counts {listed(hero.kind.treasure, 'and')} treasure together."
    if (fate := frame.fate_of(hero)) is None:
        return
    if fate.seat is None:
        yield (
            "It stays in town while no one player leads for it."
            if fate.sure
            else "A vote decides where it goes."
        )
        return
    where, what, _ = fate_in_words(hero, fate, frame.names)
    yield (
        f"As things stand it goes {where}{' and' * (fate.dies is not None)} {what}"
        + "." * fate.sure
    )
    if any(stack.face_down and stack.face_down.hidden for stack in _stacks(table)):
        yield "Face-down rooms may change that."
    if fate.dies is False:
        yield f"It would take {fate.damage} damage, {fate.left} short of killing it."
