# yaml-language-server: $schema=crash-landing.schema.json
# The printed cards of Crash Landing. To add, change or remove one, edit custom.yaml.
version: 1
treasures:
  - name: explorer
    picture: explorer

bosses:
  - name: Mando
    picture: mando
    xp: 855
    treasure: [explorer]
    abilities:
      - when: level up
        do:
          - then:
              who: each rival
              may: true
              do: [uncover: a room under an active room of that player]
  - name: Imperiatrix
    picture: imperiatrix
    xp: 475
    loses_ties: true
    treasure: [explorer]
    abilities:
      - when: always
        after_level_up: true
        do: [boost: {room: each room of yours, amount: 1, per_icon: explorer}]
  - name: Klonos
    picture: klonos
    xp: 175
    treasure: [explorer]
    abilities:
      - when: level up
        do: [mimic: a rival's boss]

rooms:
  - name: Alien Excavator
    picture: alien-excavator
    kind: trap
    damage: 2
    treasure: [explorer]
    copies: 2
    abilities:
      - when: built
        may: true
        do: [uncover: a covered room of yours]
  - name: Alien Ooze
    picture: alien-ooze
    kind: trap
    damage: 1
    treasure: [explorer]
    copies: 2
    abilities:
      - when: always
        only_if: {treasure: each other room of yours, icon: explorer, at_least: 1}
        do: [boost: {room: this room, amount: 1}]
  - name: Decoy Garden
    picture: decoy-garden
    kind: monster
    damage: 1
    treasure: [explorer]
    abilities:
      - when: built
        do: [add_treasure: {room: this room, treasure: [explorer, explorer]}]
  - name: Frostman Lander
    picture: frostman-lander
    kind: monster
    damage: 2
    treasure: [explorer]
    copies: 2
    abilities:
      - when: activated
        cost: {discard: this card}
        do: [deactivate: any advanced room]
  - name: Invasion Swarm
    picture: invasion-swarm
    kind: monster
    damage: 0
    treasure: [explorer]
    copies: 2
    abilities:
      - when: always
        do: [boost: {room: each neighbouring room, amount: 1}]
  - name: Reactor Core
    picture: reactor-core
    kind: trap
    damage: 2
    treasure: [explorer]
    copies: 2
    abilities:
      - when: always
        do: [boost: {room: each advanced room of yours, amount: 1}]
  - name: Digicron Library
    picture: digicron-library
    kind: advanced trap
    damage: 3
    treasure: [explorer]
    abilities:
      - when: built
        only_if: {count: each other advanced room of yours, at_least: 1}
        do: [draw: 2 spells]
  - name: Hypercube
    picture: hypercube
    kind: advanced trap
    damage: 4
    treasure: [explorer]
    copies: 2
    on_any_room: true
  - name: The Omega 42
    picture: the-omega-42
    kind: advanced trap
    damage: 3
    treasure: [explorer]
    abilities:
      - when: activated
        limit: once a turn
        cost: {discard: advanced room}
        do: [repeat: a room of yours]
  - name: Crash Site
    picture: crash-site
    kind: trap
    damage: 1
    treasure: [cleric, explorer]
    copies: 2
    abilities:
      - when: uncovered
        do: [take: advanced room]
  - name: Caged Gundarf
    picture: caged-gundarf
    kind: monster
    damage: 1
    treasure: [fighter, explorer]
    copies: 2
    abilities:
      - when: uncovered
        do: [multiply_damage: this room]
  - name: Celestial Map
    picture: celestial-map
    kind: trap
    damage: 1
    treasure: [mage, explorer]
    copies: 2
    abilities:
      - when: uncovered
        do: [draw: spell, destroy: this room]
  - name: Darkling Lair
    picture: darkling-lair
    kind: monster
    damage: 1
    treasure: [thief, explorer]
    copies: 2
    abilities:
      - when: uncovered
        do: [damage: {hero: a hero in your dungeon or at your entrance, amount: 3}]

spells:
  - name: Finish Him!
    picture: finish-him
    phase: adventure
    do:
      - either:
          - only_if: {health_left: that hero, at_most: 2}
            do: [kill: {hero: a hero in any dungeon or at any entrance, owner_scores: true}]
          - only_if: {a_rival_has_more: souls}
            do: [send: {hero: a hero that wounded a rival this turn, to: your souls}]
  - name: Essence Transfer
    picture: essence-transfer
    phase: adventure
    copies: 2
    do: [toughen: {hero: a hero in a rival's dungeon, amount: {wounds: you}}]
  - name: Healing Tank
    picture: healing-tank
    phase: adventure
    only_if: {heroes_lured: you, at_most: 0}
    do: [kill: an ordinary hero that wounded you]
  - name: Not Dead Yet
    picture: not-dead-yet
    phase: adventure
    copies: 2
    do: [damage: {hero: each hero in your dungeon or at your entrance, amount: {wounds: you}}]
  - name: Meteorite
    picture: meteorite
    phase: build
    do: [add_treasure: {room: any room, treasure: explorer}]

# These bear the mark for five and six players, but all are used with any number.
heroes:
  - {name: Explorer 4, health: 4, treasure: [explorer], players: [2, 2]}
  - {name: Explorer 6, health: 6, treasure: [explorer], players: [2, 2]}
  - {name: Explorer 8, health: 8, treasure: [explorer], players: [2, 2]}
  - {name: Epic Explorer 11, health: 11, treasure: [explorer], players: [2, 2], epic: true}
  - {name: Epic Explorer 13, health: 13, treasure: [explorer], players: [2, 2], epic: true}
  - name: The Prince
    picture: the-prince
    health: 3
    seeks: the lowest score
    star: true
    abilities:
      - when: you kill this hero
        may: true
        do:
          - either: [draw: 2 rooms, draw: 2 spells, do: [draw: room, draw: spell]]
  - name: The King
    picture: the-king
    health: 20
    seeks: the most votes
    epic: true
    star: true
