import pytest

from tabletop import CardFileError, load_game
from tabletop.cardfiles.images import image_info
from tests.pictures import picture, room, turned

PNG, JPEG = picture("png"), picture("jpg")


@pytest.fixture
def found(write_cards):
    def load(written, file, content):
        write_cards(f"boss-monster/{file}", content)
        cards = write_cards("boss-monster/custom.yaml", "rooms:\n" + room("Pit", written))
        return load_game("boss-monster", cards).kinds["Pit"].picture

    return load


@pytest.mark.parametrize(
    ("written", "file", "content"),
    [
        ("art\\é.PNG", "art/é.PNG", picture(size=(4096, 10))),
        ("pit.jpg", "pit.jpg", JPEG),
        ("pit.jpeg", "pit.jpeg", JPEG + b"what a phone adds"),
        ("pit.png", "Pit.PNG", PNG),
        ("ART/café.png", "Art/Cafe\u0301.png", PNG),
        ("./pit.png", "pit.png", JPEG),
        ("pit #2.png", "pit #2.png", PNG),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_as_people_name_and_save_it(found, written, file, content):
    assert found(written, file, content).read_bytes() == content


@pytest.mark.parametrize(
    ("written", "content", "fix"),
    [
        ("pit.png", picture(size=(1, 4097)), "over the limit of 4096"),
        ("pit.png", picture("jpg", (4097, 1)), "over the limit of 4096"),
        ("pit.png", b"GIF89a", "Save it as PNG or JPEG"),
        ("pit.png", b"", "Save it as PNG or JPEG"),
        ("pit.png", PNG[:50] + bytes(8) + PNG[58:], '"pit.png" is cut short or damaged'),
        ("pit.jpg", PNG, 'Did you mean "pit.png"?'),
        ("pit", PNG, 'Did you mean "pit.png"?'),
        ("other.png", PNG, 'There is no picture "other.png". Put it in'),
        ("../../pit.png", PNG, "outside the card folder"),
        ("open-grve", b"", 'Did you mean "open-grave"?'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_that_cannot_be_used(found, written, content, fix):
    with pytest.raises(CardFileError) as caught:
        found(written, "pit.png", content)
    [fault] = caught.value.faults
    assert (fault.line, fix in fault.message) == (4, True)


@pytest.mark.parametrize("whole", [PNG, turned(JPEG, 6)], ids=["png", "jpeg"])
def test_a_picture_cut_short_anywhere_is_refused(tmp_path, whole):
    for length in range(len(whole)):
        (path := tmp_path / str(length)).write_bytes(whole[:length])
        with pytest.raises(ValueError, match=r"cut short|not a PNG"):
            image_info(path)
