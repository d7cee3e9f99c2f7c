# yaml-language-server: $schema=../../../boss-monster/custom.schema.json
# Midnight Carnival: a dozen cards from a fair that no hero leaves.
# They are shuffled in with the printed ones. Copy any of them into your own custom.yaml.
version: 1

bosses:
  - name: The Ringmaster
    xp: 700
    treasure: [fighter]
    abilities:
      - when: level up
        do:
          - draw: 2 rooms
          - build: monster room

rooms:
  - name: Hall of Mirrors
    kind: advanced trap
    damage: 1
    treasure: [mage]
    copies: 2
    picture: dizzygas-hallway
    abilities:
      - when: activated
        limit: once a turn
        cost: {discard: spell}
        do:
          - send: {hero: here, to: the first room}

  - name: Ghost Train
    kind: monster
    damage: 1
    treasure: [cleric]
    copies: 2
    picture: specters-sanctum
    abilities:
      - when: always
        do:
          - boost: {room: this room, amount: your wounds}

  - name: Ticket Booth
    kind: trap
    damage: 0
    treasure: [thief, fighter]
    copies: 2
    picture: jackpot-stash
    abilities:
      - when: a hero enters
        limit: once a turn
        do:
          - draw: spell
          - discard: card

  - name: Lion Tamer's Cage
    kind: monster
    damage: 2
    treasure: [fighter]
    copies: 2
    picture: ligers-den
    abilities:
      - when: you build another monster room
        do:
          - boost: {room: that room, amount: 3}

  - name: Fortune Teller's Tent
    kind: monster
    damage: 1
    treasure: [mage, cleric]
    copies: 2
    picture: all-seeing-eye
    abilities:
      - when: a hero wounds you
        limit: once a turn
        do:
          - take: spell

  - name: Human Cannon
    kind: advanced trap
    damage: 2
    treasure: [thief]
    copies: 2
    picture: boulder-ramp
    abilities:
      - when: activated
        cost: {destroy: this room}
        do:
          - damage: {hero: a hero in your dungeon, amount: your rooms}
          - draw: room

  - name: Big Top
    kind: advanced monster
    damage: 1
    treasure: [fighter, cleric]
    picture: monsters-ballroom
    abilities:
      - when: always
        do:
          - boost: {room: each other monster room of yours, amount: 1}
          - ban_on_top: room

spells:
  - name: Roll Up, Roll Up!
    phase: build
    copies: 2
    picture: princess-in-peril
    cost: {discard: room}
    do:
      - send: {hero: each ordinary hero in town, to: your entrance}

  - name: Rigged Game
    phase: build
    copies: 2
    picture: jeopardy
    only_if: {a_rival_has_more: souls}
    do:
      - multiply_treasure: {room: a rival's room, times: 0}
      - draw: room

  - name: Vanishing Act
    phase: adventure
    picture: teleportation
    do:
      - banish: an ordinary hero in any dungeon

heroes:
  - name: The Thrill Seeker
    health: 7
    treasure: [mage, thief]
    players: [2, 4]
