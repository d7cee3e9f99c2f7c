"""Play from here: a new match that shares the first moves of a finished one."""

from dataclasses import replace

from tabletop.core.match import STAND_IN, YOU, Match, Seat


def branch(record: Match, step: int, seat: int, *, over_network: bool = False) -> Match:
    """`seat` is a person's. Bots take over from those who are elsewhere, or had conceded.

    If the seat is out by `step`, or the match is over, it starts at the seat's last choice.
    """
    state = record.state_at(step)
    if state.seat is None or seat not in state.contenders:
        step = record.last_choice(seat, always_stop=False) or 0

    def occupant(number: int, was: Seat) -> Seat:
        if number == seat:
            return Seat(YOU) if was.bot else was
        gone = over_network or record.conceded.get(number, step) < step
        return replace(was, bot=STAND_IN) if gone and not was.bot else was

    seats = [occupant(*each) for each in enumerate(record.seats)]
    match = Match(record.game, seats, record.seed, record.start)
    match.assisted = True
    for made in record.steps[:step]:
        match.play(made.move)
    return match
