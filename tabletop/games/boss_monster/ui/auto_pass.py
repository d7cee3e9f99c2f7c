"""When the table stops for a person in a window, and when it passes for them."""

from collections.abc import Iterator

from tabletop.ui.board import BoardContext

from ..analysis.auto_pass import weighing, worth_stopping
from ..analysis.forecast import forecast
from ..engine.actions import figures
from ..model.cards import Phase
from ..model.events import WindowOpened
from ..model.moves import Act, Decision, Moment, Move
from ..model.state import GameState
from ..state import BossView


def _building(view: BossView) -> bool:
    """The seat is in its own Build step, and all can see that it may yet place a room."""
    table, seat = view.table, view.seat
    in_step = view.prompt is not None and view.prompt.moment is Moment.BUILD
    return (
        in_step and seat is not None and table.active == seat and bool(table.players[seat].builds)
    )


class AutoPass:
    def __init__(self, context: BoardContext) -> None:
        self.context = context
        self.people = {number for number, seat in enumerate(context.seats) if seat.bot is None}
        self._worth_stopping = True
        self.reset()

    def reset(self) -> None:
        self.passing: tuple[int, Phase] | None = None
        """The turn and phase for the rest of which windows are passed."""
        self.offered: tuple[int, ...] = ()
        """During a neutral stop, the people who may respond."""
        self.responding: set[int] = set(self.people)
        """With several people at the screen, those who spoke up for this window."""

    @property
    def shared(self) -> bool:
        return self.context.live and len(self.people) > 1

    def pass_for_the_phase(self, table: GameState) -> None:
        self.passing = table.turn, table.phase

    def _passes(self, table: GameState) -> bool:
        return self.passing == (table.turn, table.phase)

    def weigh(self, view: BossView) -> Iterator[None]:
        settled = self.shared or _building(view) or self._passes(view.table)
        self._worth_stopping = settled or (yield from weighing(view))

    def unasked(self, view: BossView) -> Move | None:
        prompt, table = view.prompt, view.table
        if prompt is None or prompt.kind is not Decision.WINDOW or _building(view):
            return None
        decline = next(move for move in view.moves if move.act is Act.PASS)
        if len(view.moves) == 1 or self._passes(table):
            return decline
        if self.shared:
            return None if view.seat in self.responding else decline
        return None if self.context.app.settings.always_stop or self._worth_stopping else decline

    def worth_returning_to(self, view: BossView) -> bool:
        prompt = view.prompt
        if prompt is None or prompt.can_back_out:
            return False
        if prompt.kind is not Decision.WINDOW or _building(view):
            return True
        return len(view.moves) > 1 and (
            self.context.app.settings.always_stop or worth_stopping(view)
        )

    def open(self, window: WindowOpened, public: GameState) -> bool:
        """Whether to make a neutral stop. It goes by nothing but what everyone can see."""
        self.responding = set()
        able = [public.players[seat] for seat in window.seats if seat in self.people]
        seats = tuple(
            player.seat
            for player in able
            if player.hand or any(card.kind.activated for card in (*player.rooms, player.boss))
        )
        wanted = seats and not self._passes(public)
        self.offered = seats if wanted and self._could_matter(window, public) else ()
        return bool(self.offered)

    def _could_matter(self, window: WindowOpened, public: GameState) -> bool:
        active, visit = public.players[public.active or 0], public.visit
        if window.moment is Moment.BUILD:
            if active.seat in self.people and active.builds:
                return False
            return window.again or self.context.app.settings.always_stop
        if self.context.app.settings.always_stop or window.moment in (
            Moment.CANCEL,
            Moment.RESPONSE,
        ):
            return True
        if visit is None:
            return bool(active.entrance)
        about_to_die = visit.damage >= figures.health(public, visit.hero)
        fate = forecast(public).fates.get(visit.hero)
        return about_to_die or (visit.seat in self.people and not (fate and fate.dies))

    def respond(self, *seats: int) -> None:
        self.responding, self.offered = set(seats), ()
        self.context.release()
