version: 1
rooms:
  - name: Slime Pit
    kind: monster
    damage: 2
    treasure: [mage]
    copies: 2
    picture: open-grave
    abilities:
      - when: a hero dies here
        limit: once a turn
        do:
          - draw: spell
spells:
  - name: Banana Peel
    phase: adventure
    copies: 2
    do:
      - damage: {hero: a hero in your dungeon, amount: 2}
bosses:
  - name: Gloop
    xp: 550
    treasure: [mage]
    abilities:
      - when: level up
        do:
          - draw: {card: room, count: 2}
heroes:
  - name: The Tax Collector
    health: 7
    treasure: [thief]
    players: [2, 4]
change:
  - name: Dragon Hatchery
    damage: 1
remove:
  - Jeopardy
