import pytest

from tabletop.games.boss_monster.analysis.auto_pass import reasons_to_stop
from tests.games.boss_monster.scenario import Scene, seat

CAVE = "Neanderthal Cave"


@pytest.mark.parametrize(("rooms", "cards"), [(3, set()), (4, {"Freeze"})])
def test_a_card_that_could_turn_the_bait_after_a_level_ups_choice_is_stopped_for(rooms, cards):
    """The rival leads by two books, and Robobo's Level Up makes it give up a room."""
    own = seat(*[CAVE] * rooms, boss="Robobo", hand=["Freeze", CAVE])
    s = Scene(own, seat("Brainsucker Hive", "Haunted Library"), town=["Mage 4"])
    s.then(f"build {CAVE} as a new room").offer("cast Freeze")
    assert {gain.card.name for gain in reasons_to_stop(s.state.view(0).table)} == cards
