"""The screens that hold a game's board: a match in play, and a replay."""
