version: 1
build_over: any
opening: keep-seven
rooms_per_turn: unlimited
choose_boss: true
souls_to_win: 8
wounds_to_lose: 6
max_rooms: 4
