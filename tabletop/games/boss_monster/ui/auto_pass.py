"""When the table stops for a person in a window, and when it passes for them."""

from collections.abc import Iterator

from tabletop.core.log import attempt
from tabletop.ui.board import BoardContext

from ..analysis.auto_pass import Gain, is_building, reasons_to_stop, weighing
from ..analysis.forecast import forecast
from ..engine import figures
from ..model.cards import Phase
from ..model.events import WindowOpened
from ..model.moves import Act, Decision, Moment, Move
from ..model.state import GameState
from ..state import BossView


class AutoPass:
    def __init__(self, context: BoardContext) -> None:
        self.context = context
        self.people = set(context.people)
        self.reset()

    def reset(self) -> None:
        self._weighed: tuple[str, list[Gain]] = "", []
        """A view's fingerprint, and the reasons to stop there."""
        self.passing: tuple[int, Phase] | None = None
        """The turn and phase for the rest of which windows are passed."""
        self.offered: tuple[int, ...] = ()
        """While a shared screen asks "Does anyone respond?", the people who may."""
        self.responding: set[int] = set(self.people)
        """With several people at the screen, those who said that they respond in this window."""

    @property
    def shared(self) -> bool:
        return self.context.live and len(self.people) > 1

    def pass_for_the_phase(self, table: GameState) -> None:
        self.passing = table.turn, table.phase

    def _passes(self, table: GameState) -> bool:
        return self.passing == (table.turn, table.phase)

    def prepare(self, view: BossView) -> Iterator[None]:
        """Work out, in short steps, whether any card could matter at this decision."""
        if not (self.shared or is_building(view.table) or self._passes(view.table)):
            self._weighed = view.fingerprint, (yield from weighing(view.table))

    def reasons(self, view: BossView) -> list[Gain]:
        """What the asked person would lose by passing."""
        if self._weighed[0] != view.fingerprint:
            self._weighed = view.fingerprint, reasons_to_stop(view.table)
        return self._weighed[1]

    def move(self, view: BossView) -> Move | None:
        """The pass to make for the person, or `None` to ask them. Call `prepare` first."""
        prompt, table = view.prompt, view.table
        if prompt is None or prompt.kind is not Decision.WINDOW or is_building(view.table):
            return None
        decline = next(move for move in view.moves if move.act is Act.PASS)
        if len(view.moves) == 1 or self._passes(table):
            return decline
        if self.shared:
            return None if view.seat in self.responding else decline
        always_stop = self.context.open_play or self.context.app.settings.always_stop
        return None if always_stop or self.reasons(view) else decline

    def open(self, window: WindowOpened, public: GameState) -> bool:
        """Whether to ask "Does anyone respond?". It depends only on what everyone can see."""
        self.responding = set()
        able = [public.players[seat] for seat in window.seats if seat in self.people]
        seats = tuple(
            player.seat
            for player in able
            if player.hand or any(card.kind.activated for card in (*player.rooms, player.boss))
        )
        wanted = seats and not self._passes(public)
        wanted = wanted and attempt(lambda: self._could_matter(window, public), True)
        self.offered = seats if wanted else ()
        return bool(self.offered)

    def _could_matter(self, window: WindowOpened, public: GameState) -> bool:
        active, visit = public.players[public.active or 0], public.visit
        if window.moment is Moment.BUILD:
            if active.seat in self.people and active.builds:
                return False
            return window.again or self.context.app.settings.always_stop
        answers_a_card = window.moment in (Moment.CANCEL, Moment.RESPONSE)
        if answers_a_card or self.context.app.settings.always_stop:
            return True
        if visit is None:
            return bool(active.entrance)
        about_to_die = visit.damage >= figures.health(public, visit.hero)
        fate = forecast(public).fates.get(visit.hero)
        return about_to_die or (visit.seat in self.people and not (fate and fate.dies))

    def respond(self, *seats: int) -> None:
        self.responding, self.offered = set(seats), ()
        self.context.release()
