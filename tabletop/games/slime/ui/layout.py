"""Where things lie on the Slime table."""

from tabletop.ui import theme
from tabletop.ui.layout import Box, Point, around, columns, spread
from tabletop.ui.tween import Pose

from .card_faces import HEIGHT, WIDTH

# For each rival, clockwise: where their slime sits and where their card lands, from the middle.
_LEFT, _RIGHT = ((-440, 80), (-210, 22)), ((440, 80), (210, 22))
_TOP = (0, -146), (0, -14)
_TOP_LEFT, _TOP_RIGHT = ((-210, -146), (-104, -10)), ((210, -146), (104, -10))
_RIVALS = {
    3: ((_LEFT[0], (-130, -10)), (_RIGHT[0], (130, -10))),
    4: (_LEFT, _TOP, _RIGHT),
    5: (((-460, 80), (-222, 76)), _TOP_LEFT, _TOP_RIGHT, ((460, 80), (222, 76))),
}
_OWN_CARD = 0, 132


class Layout:
    def __init__(
        self, window: Box, players: int, own_seat: int, *, open_play: bool = False
    ) -> None:
        """`own_seat` sits at the bottom of the table."""
        self.window, self.players, self.own_seat = window, players, own_seat
        self._lift = 44 * open_play
        """In a puzzle the rivals at the sides sit higher, to make room for their open cards."""
        # On a very wide or tall window the players stay within reach of each other.
        self.table = table = around(window.center, min(window.w, 1500), min(window.h, 860))
        self.middle = table.centerx, table.y + (table.h - 720) / 2 + 290
        self.hand = hand = around((table.centerx + 44, table.bottom - 72), 852, HEIGHT)
        self.prompt = around((hand.centerx, hand.y - 78), 760, 54)
        self.hint = Box(self.prompt.x, self.prompt.y - 50, self.prompt.w, 48).inflate(160, 0)
        """Over the place for the player's own card, which is empty while they are asked."""
        self.buttons = Box(hand.right + 20, hand.y - 8, 138, 126)
        self.grid = Box(table.x + 8, table.y + theme.BAR + 6, 256, 0)
        self.recap = self.grid.move_to(right=table.right - 8)
        """These two are as tall as the number of players needs."""
        self.goal = Box(self.grid.topleft, (340, 170))
        self.gauge = around((hand.x - 132, table.bottom - 32), 220, 34)

    def feet(self, seat: int) -> Point:
        if seat == self.own_seat:
            return self.gauge.centerx, self.gauge.y - 68
        x, y = self._rival(seat)[0]
        return self._from_middle((x, y - self._lift * (abs(x) >= 300)))

    def podium(self, seat: int) -> Point:
        """Where a slime stands for the count."""
        row = around((self.table.centerx, self.table.centery - 20), 236 * self.players, 0)
        return columns(row, self.players)[seat].center

    def played(self, seat: int) -> Pose:
        offset = _OWN_CARD if seat == self.own_seat else self._rival(seat)[1]
        return Pose(*self._from_middle(offset))

    def fan(self, seat: int, count: int) -> list[Pose]:
        """A rival's hand, face down beside their slime."""
        x, y = self.feet(seat)
        across = self._rival(seat)[0][0]
        # At the sides a hand is held toward the middle, and at the top away from it.
        x += 118 if (across >= 0) == (abs(across) < 300) else -118
        turns = [place - (count - 1) / 2 for place in range(count)]
        return [Pose(x + 5 * t, y - 26 + 0.3 * t * t, 0.5, round(-5 * t), -1) for t in turns]

    def open_hand(self, seat: int) -> Box:
        """A rival's hand in a replay: under them or, where their card lands there, beside them."""
        (x, y), across = self.feet(seat), self._rival(seat)[0][0]
        if abs(across) < 300:
            return around((x + (245 if across >= 0 else -245), y + 35), 270, 26)
        return around((x, y + 80), 270, 26)

    def face_up(self, seat: int, count: int) -> list[Pose]:
        """A rival's few cards in a puzzle."""
        row, across = self.open_hand(seat), self._rival(seat)[0][0]
        if abs(across) >= 300:
            row = row.inflate(-66, 0).move(0, 34)
        size = min(0.75, row.w / max(count, 1) / WIDTH)
        return [Pose(*cell.center, size) for cell in spread(row, count, size * WIDTH, 3)]

    def hand_cells(self, count: int) -> list[Box]:
        return spread(self.hand, count, WIDTH, 6)

    def _rival(self, seat: int) -> tuple[Point, Point]:
        return _RIVALS[self.players][(seat - self.own_seat) % self.players - 1]

    def _from_middle(self, offset: Point) -> Point:
        return self.middle[0] + offset[0], self.middle[1] + offset[1]
