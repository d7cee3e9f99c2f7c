"""Animates what happens at the Boss Monster table."""

from tabletop.core.game import Event
from tabletop.ui import theme
from tabletop.ui.animation import HOLD, Script
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import BOTTOM, Point
from tabletop.ui.tween import Pose, ease_in_out, ease_out

from ..model import events
from ..model.cards import Card, Family, Phase
from ..model.events import CardMoved, How, Target
from ..model.places import Place, Zone, hand_of
from ..state import BossView
from ..text.grammar import counted
from . import heroes, telling
from .faces import back, front
from .hand import sorted_hand
from .picture import BossPicture
from .scenery import figure, named
from .tempo import tempo

_SMALL = 0.3
_MAGIC = ("#c58bf5", "#ebcdff", theme.WHITE)
_STONE = (theme.FAINT, theme.EDGE, "#874d2f")


class BossBoard(BossPicture):
    _elapsed = 0.0
    """The seconds of animation so far this turn."""

    def opening(self) -> Script:
        table = self.view.table
        if table.turn == 0 and table.order:
            yield from self._introduce()
        if self.view.seat is not None:
            for place, card in enumerate(sorted_hand(table.players[self.view.seat].hand)):
                deck = Zone.SPELL_DECK if card.kind.family is Family.SPELL else Zone.ROOM_DECK
                self.motion.launch(
                    ("card", card.id), self._pose(Place(deck), face=-1), 0.07 * place
                )
            self.sound("deal")
            yield 0.7

    def _introduce(self) -> Script:
        self.cues.introduced = 0
        for turned in range(len(self.view.table.order)):
            yield 0.5
            self.cues.introduced = turned + 1
            self.sound("flip")
        yield 2.4
        self.cues.introduced = None

    def perform(self, event: Event, after: BossView) -> Script:
        if isinstance(event, events.TurnBegan):
            self._elapsed = 0
        self.tempo = tempo(after.table, self._elapsed)
        for wait in self._script(event, after):
            self._elapsed += 0 if wait == HOLD else wait / self.tempo
            yield wait

    def _script(self, event: Event, after: BossView) -> Script:
        if said := telling.describe(event, self.names):
            self.cues.news = said[0]
        if isinstance(event, CardMoved):
            yield from self._move_card(event, after)
        elif isinstance(event, events.WindowOpened):
            yield from self._neutral_stop(event, after)
        else:
            for part in (self._phases, self._heroes, self._spells, self._rooms, self._bosses):
                yield from part(event, after)

    def _at(self, place: Place) -> Point:
        return self.layout.point(self.view.table, place, self.view.seat)

    def _pose(self, place: Place, face: float = 1) -> Pose:
        return Pose(*self._at(place), 0.6 if place.zone is Zone.DUNGEON else _SMALL, face=face)

    def _find(self, target: Target) -> Point:
        """The middle of a seat's boss, or of a card wherever it is on the table."""
        table = self.view.table
        if isinstance(target, int):
            return self.layout.rows[target].boss
        if stand := heroes.stands(self.layout, table).get(target):
            return stand.x, stand.y - 13 * stand.size
        for player in table.players:
            for stack in player.dungeon:
                if target in stack.cards:
                    return self._at(Place(Zone.DUNGEON, player.seat, stack.id))
            if target == player.boss:
                return self._find(player.seat)
            if target in player.souls + player.wounds:
                return self._at(Place(Zone.SOULS, player.seat))
        return self.layout.decks.center

    def _neutral_stop(self, window: events.WindowOpened, after: BossView) -> Script:
        self.show(after)
        if self.auto_pass.shared:
            builder = after.table.players[after.table.active or 0]
            if not (builder.seat == after.seat and builder.builds and not after.table.pending):
                self.context.draw_curtain()
            if self.auto_pass.open(window, self.view.table):
                yield HOLD

    def _phases(self, event: Event, after: BossView) -> Script:
        match event:
            case events.PhaseBegan(phase):
                self.show(after)
                yield 0.2 if phase is Phase.BAIT and after.table.town else 0.05
            case events.ActiveChanged():
                self.cues.news = ""
            case events.Shuffled(deck):
                self.show(after)
                self.sound("shuffle")
                self.effects.say("Shuffled", self._at(Place(deck)), size=16)
                yield 0.3
            case events.CutOff():
                self.context.app.notify(self.cues.news)
            case events.GameOver():
                yield 0.9

    def _move_card(self, event: CardMoved, after: BossView) -> Script:
        card, source, to, how = event.card, event.source, event.to, event.how
        own_hand = hand_of(self.view.seat) if self.view.seat is not None else None
        start = self.motion.where(("card", card.id)) or self._pose(
            source, -1 if source.seat is None else 1
        )
        if how is How.DESTROY:
            self._crumble(self._at(source))
        else:
            self.sound("card")
        if to == own_hand or how is How.CAST:
            self.motion.launch(("card", card.id), start)
            self.cues.spotlight = card if how is How.CAST else None
            self.show(after)
            yield 0.25 if after.table.turn and how is not How.CAST else 0.08
        elif to.zone is Zone.DUNGEON:
            yield from self._build(card, start, to, after)
        else:
            start = start._replace(face=1)
            self.effects.fly(front(card.kind), start, self._pose(to), 0.4, back=back(card.kind))
            self.show(after)
            yield {How.DRAW: 0.08, How.DISCARD: 0.25, How.SPEND: 0.1}.get(how, 0.5)

    def _build(self, card: Card, start: Pose, to: Place, after: BossView) -> Script:
        end = Pose(*self.layout.point(after.table, to, None), 0.6)
        self.effects.fly(front(card.kind), start, end, 0.28)
        self.cues.unseen = {card}
        yield 0.28
        self.cues.unseen = set()
        self.show(after)
        self.sound("build")
        self.effects.burst((end.x, end.y + 36), _STONE, 10, 50)
        yield 0.08

    def _crumble(self, at: Point) -> None:
        self.sound("destroy")
        self.effects.flipbook(named("effects/poof"), 4, at, 0.5, 4)
        self.effects.burst(at, _STONE, 30, 110)

        def rubble(canvas: Canvas, t: float) -> None:
            for piece in range(7):
                x, y = (
                    at[0] + (piece - 3) * (12 + 26 * t),
                    at[1] + (130 * t - 50 - 20 * (piece % 3)) * t,
                )
                canvas.sprite(named("effects/rubble"), (x, y), frame=piece)

        if not self.effects.still:
            self.effects.add(rubble, 0.6)

    def _rooms(self, event: Event, after: BossView) -> Script:
        match event:
            case events.RoomsRevealed(rooms):
                self.cues.news = "The new rooms are revealed."
                yield 0.1
                self.show(after)
                self.sound("flip")
                for _, place in rooms:
                    self.motion.launch(("flip", place.stack), Pose(0, 0))
                    self.effects.burst(self._at(place), (theme.GOLD, theme.WHITE), 12, 80)
                yield 0.65
            case events.RoomDeactivated(_, place):
                self.show(after)
                self.sound("freeze")
                self.effects.burst(self._at(place), (theme.ICE, theme.WHITE, theme.BLUE), 36, 100)
                yield 0.6
            case events.RoomsSwapped():
                self.show(after)
                self.sound("build")
                yield 0.6

    def _spells(self, event: Event, after: BossView) -> Script:
        match event:
            case events.Declared(seat, card, _, targets) if card.kind.family is Family.SPELL:
                self.show(after)
                self.sound("spell")
                self.effects.burst(self.layout.dungeons.center, _MAGIC, 40, 240)
                yield 0.25 if seat == self.view.seat else 1.0 * min(self.tempo, 2)
                self.cues.spotlight = None
                yield from self._aim(self.layout.dungeons.center, targets)
            case events.Declared(_, card, _, targets) | events.Triggered(_, card, _, targets):
                self.show(after)
                self.sound("ability")
                at = self._find(card)
                self.effects.flipbook(named("effects/sparkle"), 3, at, 0.4, 5)
                self.effects.say(str(card), (at[0], at[1] - 6), theme.GOLD, 18)
                yield 0.3
                yield from self._aim(at, targets if isinstance(event, events.Declared) else ())
            case events.Cancelled(_, card):
                self.sound("cancel")
                at = self.layout.pending(self.view.table.spells_pending.index(card))
                self.effects.add(
                    lambda c, t: c.sprite(
                        named("effects/cancel"), at, 4 + round(3 * (1 - ease_out(t)))
                    ),
                    0.7,
                )
                self.effects.say("Cancelled!", (at[0], at[1] - 100), theme.BAD)
                yield 0.7
            case events.Modified(_, targets, phrase):
                self.show(after)
                for target in targets:
                    self.effects.say(phrase, self._find(target), theme.GOOD, 18)
                yield 0.5

    def _aim(self, start: Point, targets: tuple[Target, ...]) -> Script:
        for target in targets:
            self._float("effects/sparkle", start, self._find(target), 0.3, 4)
        if targets:
            yield 0.3
            for target in targets:
                self.effects.burst(self._find(target), _MAGIC, 14, 60)

    def _float(self, name: str, start: Point, end: Point, seconds: float, zoom: float = 2) -> None:
        def paint(canvas: Canvas, t: float) -> None:
            pose = Pose(*start).toward(Pose(*end), ease_in_out(t))
            canvas.sprite(named(name), (pose.x, pose.y - 120 * t * (1 - t)), zoom, int(t * 6))

        if not self.effects.still:
            self.effects.add(paint, seconds)

    def _heroes(self, event: Event, after: BossView) -> Script:
        match event:
            case events.HeroArrived(hero, source):
                self.motion.launch(("hero", hero.id), Pose(*self._at(source), 2))
                self.show(after)
                self.sound("hero")
                yield 0.16
            case events.HeroBaited(_, seat) if seat is not None:
                self.show(after)
                self.sound("step")
                yield 0.24
            case events.HeroEntered():
                self.show(after)
                self.sound("step")
                yield heroes.PACE
            case events.HeroDamaged(hero, amount):
                yield from self._hurt(hero, amount, after)
            case events.HeroDied(hero, seat):
                yield from self._die(hero, seat, after)
            case events.HeroWounded(hero, seat):
                yield from self._wound(hero, seat, after)
            case events.HeroSent(hero, source, _):
                start = self.motion.where(("hero", hero.id)) or Pose(*self._at(source), 2)
                self.motion.launch(("hero", hero.id), start)
                self.effects.flipbook(named("effects/poof"), 4, (start.x, start.y - 26), 0.35)
                self.show(after)
                yield 0.45

    def _hurt(self, hero: Card, amount: int, after: BossView) -> Script:
        self.show(after)
        at = self._find(hero)
        self.sound("hit")
        self.cues.flinching = hero
        self.effects.flipbook(named("effects/slash"), 3, at, 0.2)
        self.effects.say(f"-{amount}", (at[0] + 40, at[1] + 10), theme.RED, 26)
        yield 0.2
        self.cues.flinching = None

    def _die(self, hero: Card, seat: int, after: BossView) -> Script:
        at, boss = self._find(hero), self._find(seat)
        self.cues.unseen = {hero}
        self.sound("soul")
        self.effects.flipbook(named("effects/poof"), 4, at, 0.35)
        for soul in range(hero.kind.souls):
            self._float("effects/soul", (at[0] - 30 * soul, at[1]), boss, 0.5, 3)
        yield 0.5
        self.cues.unseen = set()
        self.show(after)
        self.motion.launch(("boss", seat), Pose(0, -16))
        self.effects.burst(boss, (theme.ICE, theme.WHITE), 14, 70)
        self.effects.say(f"+{counted(hero.kind.souls, 'soul')}", boss, theme.ICE, 20)

    def _wound(self, hero: Card, seat: int, after: BossView) -> Script:
        row, boss = self.layout.rows[seat], self._find(seat)
        start = self.motion.where(("hero", hero.id)) or Pose(*row.queue(1)[0])
        end = Pose(row.throne.x + 8, row.floor)

        def charge(canvas: Canvas, t: float) -> None:
            sprite = figure(canvas, hero.kind, 2, 1 + int(t * 6) % 3)
            canvas.place(
                sprite, start.toward(end, min(1, 2 * t)).at, BOTTOM, alpha=min(1, 4 - 4 * t)
            )

        self.cues.unseen = {hero}
        if not self.effects.still:
            self.effects.add(charge, 0.6)
        yield 0.3
        self.cues.unseen = set()
        self.show(after)
        self.sound("wound")
        self.motion.launch(("boss", seat), Pose(22, 0))
        self.effects.flipbook(named("effects/slash"), 3, boss, 0.3, 4)
        self.effects.burst(boss, (theme.RED, "#cf3440"), 24, 90)
        self.effects.say(f"+{counted(hero.kind.souls, 'wound')}", boss, theme.BAD, 20)
        yield 0.4

    def _bosses(self, event: Event, after: BossView) -> Script:
        match event:
            case events.BossChosen(seat) | events.LevelledUp(seat):
                self.show(after)
                boss = self._find(seat)
                self.motion.launch(("boss", seat), Pose(0, -30))
                self.effects.burst(boss, (theme.GOLD, theme.WHITE), 44, 170)
                if isinstance(event, events.LevelledUp):
                    self.sound("level-up")
                    self.effects.say("LEVEL UP!", boss, theme.GOLD, 34)
                yield 0.8
            case events.Eliminated(seat):
                for stack in self.view.table.players[seat].dungeon:
                    self._crumble(self._at(Place(Zone.DUNGEON, seat, stack.id)))
                yield 0.25
                self.show(after)
                self.sound("out")
                self.effects.flipbook(named("effects/poof"), 4, self._find(seat), 0.6, 4)
                self.effects.say("Defeated!", self._find(seat), theme.BAD, 30)
                yield 1.1
