# yaml-language-server: $schema=rooms.schema.json
# The printed rooms of Boss Monster. To add, change or remove one, edit custom.yaml.
# An ability says "when" it happens, any "cost", and the steps to "do".
version: 1
rooms:
  - name: Dark Altar
    kind: trap
    damage: 1
    treasure: [cleric, cleric]
    copies: 3
    picture: dark-altar
    abilities:
      - when: activated
        cost: {destroy: this room}
        do: [{take: card}]

  - name: Open Grave
    kind: trap
    damage: 2
    treasure: [cleric]
    copies: 2
    picture: open-grave
    abilities:
      - when: a hero dies here
        limit: once a turn
        do: [{take: room}]

  - name: Specter's Sanctum
    kind: monster
    damage: 2
    treasure: [cleric]
    copies: 3
    picture: specters-sanctum
    abilities:
      - when: built
        do: [{discard: {who: a rival, card: spell, at_random: true}}]

  - name: Succubus Spa
    kind: monster
    damage: 1
    treasure: [cleric]
    copies: 3
    picture: succubus-spa
    abilities:
      - when: a hero dies here
        limit: once a turn
        do: [{steal: {from: a rival, at_random: true}}]

  - name: Dracolich Lair
    kind: advanced monster
    damage: 3
    treasure: [cleric]
    copies: 2
    picture: dracolich-lair
    abilities:
      - when: activated
        limit: once a turn
        cost: {discard: {card: room, count: 2}}
        do: [{take: room}]

  - name: Vampire Bordello
    kind: advanced monster
    damage: 3
    treasure: [cleric]
    copies: 2
    picture: vampire-bordello
    abilities:
      - when: a hero dies here
        limit: once a turn
        may: true
        do: [{kill: a hero that wounded you}]

  - name: Goblin Armory
    kind: monster
    damage: 1
    treasure: [fighter, fighter]
    copies: 3
    picture: goblin-armory
    abilities:
      - when: always
        do: [{boost: {room: each neighbouring monster room, amount: 1}}]

  - name: Golem Factory
    kind: monster
    damage: 2
    treasure: [fighter]
    copies: 3
    picture: golem-factory
    abilities:
      - when: a hero dies here
        limit: once a turn
        do: [{draw: room}]

  - name: Minotaur's Maze
    kind: monster
    damage: 0
    treasure: [fighter]
    copies: 2
    picture: minotaurs-maze
    abilities:
      - when: a hero enters
        limit: once a hero
        do: [{send: {hero: that hero, to: the previous room}}]

  - name: Neanderthal Cave
    kind: monster
    damage: 3
    treasure: [fighter]
    copies: 3
    picture: neanderthal-cave
    abilities:
      - when: always
        do: [{ban_on_top: advanced room}]

  - name: Beast Menagerie
    kind: advanced monster
    damage: 4
    treasure: [fighter]
    copies: 2
    picture: beast-menagerie
    abilities:
      - when: you build another monster room
        limit: once a turn
        do: [{draw: room}]

  - name: Monster's Ballroom
    kind: advanced monster
    damage: 0
    treasure: [fighter]
    copies: 2
    picture: monsters-ballroom
    abilities:
      - when: always
        do: [{boost: {room: this room, amount: your monster rooms}}]

  - name: Brainsucker Hive
    kind: monster
    damage: 2
    treasure: [mage]
    copies: 3
    picture: brainsucker-hive
    abilities:
      - when: a hero dies here
        limit: once a turn
        may: true
        do: [{draw: spell}]

  - name: Dark Laboratory
    kind: trap
    damage: 1
    treasure: [mage, mage]
    copies: 3
    picture: dark-laboratory
    abilities:
      - when: built
        do: [{draw: {card: spell, count: 2}}, {discard: spell}]

  - name: Haunted Library
    kind: trap
    damage: 1
    treasure: [mage]
    copies: 2
    picture: haunted-library
    abilities:
      - when: always
        do: [{draw_instead: spell}]

  - name: Witch's Kitchen
    kind: monster
    damage: 1
    treasure: [mage]
    copies: 3
    picture: witchs-kitchen
    abilities:
      - when: activated
        limit: once a turn
        cost: {discard: monster room}
        do: [{draw: spell}]

  - name: All-Seeing Eye
    kind: advanced trap
    damage: 3
    treasure: [mage]
    copies: 2
    picture: all-seeing-eye
    abilities:
      - when: activated
        limit: once a turn
        cost: {discard: spell}
        do: [{cancel: a rival's spell}]

  - name: Liger's Den
    kind: advanced monster
    damage: 2
    treasure: [mage]
    copies: 2
    picture: ligers-den
    abilities:
      - when: you cast a spell
        limit: once a turn
        do: [{draw: spell}]

  - name: Bottomless Pit
    kind: trap
    damage: 1
    treasure: [thief]
    copies: 3
    picture: bottomless-pit
    abilities:
      - when: activated
        cost: {destroy: this room}
        do: [{kill: here}]

  - name: Boulder Ramp
    kind: trap
    damage: 1
    treasure: [thief]
    copies: 2
    picture: boulder-ramp
    abilities:
      - when: activated
        cost: {destroy: another room of yours}
        do: [{damage: {hero: here, amount: 5}}]

  - name: Dizzygas Hallway
    kind: trap
    damage: 1
    treasure: [thief]
    copies: 3
    picture: dizzygas-hallway
    abilities:
      - when: always
        do: [{boost: {room: the trap room to the right, amount: 2}}]

  - name: Jackpot Stash
    kind: trap
    damage: 1
    treasure: [thief, thief]
    copies: 3
    picture: jackpot-stash
    abilities:
      - when: activated
        cost: {destroy: this room}
        do: [{multiply_treasure: {room: each room of yours, times: 2}}]

  - name: Recycling Center
    kind: advanced trap
    damage: 3
    treasure: [thief]
    copies: 2
    picture: recycling-center
    abilities:
      - when: another room of yours is destroyed
        may: true
        do: [{draw: {card: room, count: 2}}]

  - name: The Crushinator
    kind: advanced trap
    damage: 2
    treasure: [thief]
    copies: 2
    picture: the-crushinator
    abilities:
      - when: activated
        limit: once a turn
        cost: {destroy: another room of yours}
        do: [{boost: {room: each room of yours, amount: 2}}]

  - name: Centipede Tunnel
    kind: monster
    damage: 1
    treasure: [fighter, mage]
    copies: 2
    picture: centipede-tunnel
    abilities:
      - when: built
        may: true
        do: [{swap: {room: any room, with: another room in that dungeon}}]

  - name: Construction Zone
    kind: trap
    damage: 1
    treasure: [fighter, thief]
    copies: 2
    picture: construction-zone
    abilities:
      - when: built
        do: [{build: room}]

  - name: Dragon Hatchery
    kind: monster
    damage: 0
    treasure: [cleric, fighter, mage, thief]
    copies: 3
    picture: dragon-hatchery

  - name: Mimic Vault
    kind: trap
    damage: 1
    treasure: [mage, thief]
    copies: 2
    picture: mimic-vault
    abilities:
      - when: built
        do: [{send: {hero: an ordinary hero in town, to: your entrance}}]

  - name: Monstrous Monument
    kind: trap
    damage: 1
    treasure: [cleric, fighter]
    copies: 2
    picture: monstrous-monument
    abilities:
      - when: built
        do: [{take: monster room}]

  - name: Torture Chamber
    kind: trap
    damage: 1
    treasure: [cleric, thief]
    copies: 2
    picture: torture-chamber
    abilities:
      - when: activated
        cost: {destroy: this room}
        do: [{discard: {who: a rival, card: room, at_random: true}}]

  - name: Zombie Prison
    kind: monster
    damage: 1
    treasure: [cleric, mage]
    copies: 2
    picture: zombie-prison
    abilities:
      - when: activated
        cost: {destroy: this room}
        do: [{send: {hero: a rival's dead hero, to: their entrance}}]
