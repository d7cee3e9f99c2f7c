"""Opens a match on this machine: makes its master, and a screen for the people at it."""

from functools import partial

from tabletop.bots.opponents import Opponents
from tabletop.core.match import DAILY, Match, people_in
from tabletop.screens.campaigns.map import Opener
from tabletop.screens.campaigns.stage_menus import stage_menus
from tabletop.screens.match.play import Host, PlayScreen
from tabletop.screens.match.replay import ReplayScreen
from tabletop.screens.match.sharing import Sharing
from tabletop.screens.seating import short_seed
from tabletop.session.autosave import Autosave
from tabletop.session.client import SeatClient
from tabletop.session.master import Master
from tabletop.solo.earned import Earned
from tabletop.solo.finishing import finish
from tabletop.storage.saves import Save
from tabletop.ui.app import App
from tabletop.ui.controls import Action

_COST_IN_A_STAGE = "can earn only the star for winning. The other stars will need another try"
_COST_IN_A_DAILY = (
    'your first try at this deal will be marked "with help". It will keep your streak, '
    "but cannot count as a win"
)


def start(app: App, match: Match) -> None:
    """Save a new match, and show its opening."""
    screen = carry_on(app, Save(match))
    assert screen.host.autosave
    screen.host.autosave.write()
    if not match.steps:
        screen.queue.add(screen.opening())
        screen.queue.advance(0)


def replay(app: App, record: Match, network_seat: int | None = None) -> ReplayScreen:
    app.push(screen := ReplayScreen(app, record, network_seat, partial(start, app)))
    return screen


def _show_calendar(app: App, game: str) -> None:
    app.go_home()
    app.open_daily(game)


def carry_on(app: App, save: Save) -> PlayScreen:
    """Play on from where the saved match stands."""
    match, bots = save.match, Opponents(save.match)
    earned: list[Earned] = []
    autosave = Autosave(
        save, app.notify, lambda result: earned.extend(finish(match, result, app.notify))
    )
    master, people = Master(match, autosave, bots), people_in(match.seats_now)
    # A shared screen shows an onlooker's view between turns. It comes first, so that it is up to
    # date if the curtain closes in the middle of an event.
    viewers = people if len(people) == 1 else [None, *people]

    def start_another(another: Match) -> None:
        screen.close()
        start(app, another)

    def reopen() -> None:
        screen.close()
        carry_on(app, save)

    goals, after_stage = stage_menus(app, match, Opener(start, carry_on))
    same_deal = {"Play this deal again": lambda: start_another(match.same_deal())}
    afterwards: dict[str, Action] = {
        "Replay and review": lambda: replay(app, match, save.seat).show_review(),
        **same_deal,
        "Play again": lambda: start_another(Match(match.game, match.seats, short_seed())),
        **after_stage,
    }
    when_paused = goals | same_deal
    if is_daily := match.challenge.startswith(DAILY):
        when_paused = {}
        del afterwards["Play again"]
        afterwards["To the calendar"] = partial(_show_calendar, app, match.game.name)
    # Guests may yet come back to a hosted match, whose code would show them every card.
    sharing = None if save.hosting and match.seat is not None else Sharing(app, match)
    host = Host(
        autosave,
        bots.worker,
        when_paused,
        afterwards,
        reopen,
        master.close,
        earned,
        sharing,
        lambda: match,
    )
    if is_daily:
        host = host._replace(cost_of_help=_COST_IN_A_DAILY)
    elif after_stage:
        host = host._replace(cost_of_help=_COST_IN_A_STAGE, after_a_loss="Play again")
    app.push(screen := PlayScreen(app, SeatClient(master.connect(*viewers)), viewers[0], host))
    return screen
