games: 1
