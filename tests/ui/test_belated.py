from tabletop.ui.belated import Belated


def shown(sources, *, may_wait=True):
    value = Belated(frames=2)
    return "".join(value.get(each, each.upper, may_wait=may_wait) for each in sources)


def test_it_follows_its_source_that_many_frames_late():
    assert shown("abbbb") == "AAABB"


def test_a_source_that_changes_at_every_frame_does_not_hold_it_back():
    assert shown("abcdefg") == "AAADDDG"


def test_it_is_up_to_date_when_it_may_not_wait():
    assert shown("abbc", may_wait=False) == "ABBC"
