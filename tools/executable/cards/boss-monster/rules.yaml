souls_to_win: 4
