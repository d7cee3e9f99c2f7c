"""What the tests of the Slime table share."""

ENDGAME = {"hands": [["R3", "B15"], ["B9", "Y4"], ["Y15", "B5"]], "won": [["R15"] * 5, [], []]}


def hand(app):
    return [key for key in app.controls if key[0] == "hand"]
