version: 1
games: 2
perfect_size: 90
burst_from: 95
boss_beside_big_boss: false
colours: [green, red, purple]
points: {big_boss: 7, boss: 5, none: 3, burst: 0, woss: -1}
