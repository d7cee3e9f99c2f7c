# yaml-language-server: $schema=next-level.schema.json
# The printed cards of The Next Level. To add, change or remove one, edit custom.yaml.
version: 1
bosses:
  - name: Nicolius
    picture: nicolius
    xp: 975
    treasure: [mage]
    abilities:
      - when: the turn ends
        after_level_up: true
        may: true
        only_if: {a_rival_has_more: souls gained, by: 2}
        do: [draw: spell]
  - name: Dr. Timebender
    picture: dr-timebender
    xp: 925
    treasure: [mage]
    abilities:
      - when: activated
        after_level_up: true
        limit: once a turn
        cost: {discard: spell}
        do: [cancel: a rival's spell]
  - name: Killa
    picture: killa
    xp: 825
    treasure: [fighter]
    abilities:
      - when: always
        after_level_up: true
        only_if: {wounds: you, at_least: 3}
        do: [boost: {room: your last room, amount: 3}]
  - name: Torix Uz'Kali
    picture: torix-uzkali
    xp: 725
    treasure: [cleric]
    abilities:
      - when: [any player discards a monster room, any monster room is destroyed]
        after_level_up: true
        may: true
        do: [recover: that card]
  - name: Smoake
    picture: smoake
    xp: 625
    treasure: [fighter]
    abilities:
      - when: you build a monster room
        after_level_up: true
        may: true
        do: [draw: room]
  - name: Kazanna
    picture: kazanna
    xp: 550
    treasure: [mage]
    abilities:
      - when: level up
        do: [discard_hand: you, draw: 3 spells]
  - name: Eclipse
    picture: eclipse
    xp: 525
    treasure: [thief]
    abilities:
      - when: you uncover a room of yours
        after_level_up: true
        do: [boost: {room: that room, amount: 3}]
  - name: Angstigoth
    picture: angstigoth
    xp: 475
    treasure: [thief]
    abilities:
      - when: you kill a hero
        after_level_up: true
        limit: once a turn
        do: [draw: room]
  - name: Porkus
    picture: porkus
    xp: 450
    treasure: [thief]
    abilities:
      - when: level up
        only_if: {count: each hero in the decks, at_least: 1}
        cost: {banish: a dead hero of yours}
        do: [take: {card: hero, from: deck, as_souls: true}]
  - name: Shellda
    picture: shellda
    xp: 425
    treasure: [fighter]
    abilities:
      - when: the turn ends
        after_level_up: true
        may: true
        do: [swap: any room]
  - name: Doc Scarecrow
    picture: doc-scarecrow
    xp: 375
    treasure: [cleric]
    abilities:
      - when: activated
        after_level_up: true
        phase: build
        cost: {discard: card}
        do: [forbid: {who: a hero in town, to: be lured}]
  - name: Belladonna
    picture: belladonna
    xp: 350
    treasure: [cleric]
    abilities:
      - when: level up
        do: [kill: a hero that wounded you]

rooms:
  - name: Dark Portal
    picture: dark-portal
    kind: trap
    damage: 1
    treasure: [cleric, cleric]
    abilities:
      - when: activated
        limit: once a turn
        cost: {discard: spell}
        do: [take: room]
  - name: Imp Temple
    picture: imp-temple
    kind: monster
    damage: 1
    treasure: [cleric, cleric]
    copies: 2
    abilities:
      - when: you make a rival discard a card
        limit: once a turn
        do: [take: {card: card, from: just discarded}]
  - name: Madman's Manor
    picture: madmans-manor
    kind: trap
    damage: 2
    treasure: [cleric]
    copies: 2
    abilities:
      - when: a hero dies here
        limit: once a turn
        do: [take: spell]
  - name: Arcane Crypt
    picture: arcane-crypt
    kind: trap
    damage: 1
    treasure: [cleric]
    copies: 2
    abilities:
      - when: [built, uncovered]
        may: true
        do: [take: spell]
  - name: Haunted Hall
    picture: haunted-hall
    kind: monster
    damage: 2
    treasure: [cleric]
    copies: 2
    abilities:
      - when: activated
        cost: {destroy: this room}
        do: [send: {hero: here, to: town}]
  - name: Inner Sanctum
    picture: inner-sanctum
    kind: trap
    damage: 2
    treasure: [cleric]
    copies: 2
    abilities:
      - when: the turn ends
        only_if: {heroes_entered: this room, at_most: 0}
        may: true
        do: [draw: room]
  - name: Incubus Gym
    picture: incubus-gym
    kind: advanced monster
    damage: 4
    treasure: [cleric]
    abilities:
      - when: built
        do: [discard: {who: each rival, card: room}]
  - name: Dragon Graveyard
    picture: dragon-graveyard
    kind: advanced trap
    damage: 4
    treasure: [cleric]
    copies: 2
    abilities:
      - when: you take a card from the discards
        limit: once a turn
        do: [draw: room]
  - name: Wraith's Throne
    picture: wraiths-throne
    kind: advanced monster
    damage: 3
    treasure: [cleric]
    abilities:
      - when: a hero dies here
        limit: once a turn
        do: [discard: {who: each rival, card: spell}]

  - name: Rust Monster Pen
    picture: rust-monster-pen
    kind: monster
    damage: 1
    treasure: [fighter, fighter]
    abilities:
      - when: activated
        limit: once a turn
        cost: {discard: monster room}
        do: [boost: {room: any trap room, amount: -1}]
  - name: Goblin Nursery
    picture: goblin-nursery
    kind: monster
    damage: 1
    treasure: [fighter, fighter]
    copies: 2
    abilities:
      - when: always
        do: [boost: {room: the monster room to the left, amount: 2}]
  - name: Barbarian Hall
    picture: barbarian-hall
    kind: monster
    damage: 3
    treasure: [fighter]
    copies: 2
    abilities:
      - when: built
        do: [discard: spell]
  - name: Spawn Point
    picture: spawn-point
    kind: monster
    damage: 2
    treasure: [fighter]
    copies: 2
    abilities:
      - when: a hero dies here
        limit: once a turn
        do: [draw: 2 rooms]
  - name: Fangroot Garden
    picture: fangroot-garden
    kind: monster
    damage: 2
    treasure: [fighter]
    copies: 2
    abilities:
      - when: a hero dies here
        limit: once a turn
        may: true
        do: [build: {room: room, must: true}]
  - name: Shrooman Cave
    picture: shrooman-cave
    kind: monster
    damage: 1
    treasure: [fighter]
    copies: 2
    abilities:
      - when: [built, uncovered]
        may_if: {count: each other monster room of yours, at_most: 0}
        do: [boost: {room: any other monster room, amount: 3}]
  - name: Goblin Mess Hall
    picture: goblin-mess-hall
    kind: advanced monster
    damage: 3
    treasure: [fighter]
    copies: 2
    abilities:
      - when: always
        do: [boost: {room: each other monster room of yours, amount: 1}]
  - name: Megaworm Burrow
    picture: megaworm-burrow
    kind: advanced monster
    damage: 4
    treasure: [fighter]
    abilities:
      - when: built
        may_if: {count: each other advanced room, at_most: 0}
        do: [destroy: any advanced room]
  - name: The Arena
    picture: the-arena
    kind: advanced monster
    damage: 2
    treasure: [fighter]
    abilities:
      - when: activated
        limit: once a turn
        cost: {show: monster room}
        do: [boost: {room: this room, amount: {printed_damage: that card}}]

  - name: Antimagic Zone
    picture: antimagic-zone
    kind: trap
    damage: 1
    treasure: [mage, mage]
    abilities:
      - when: activated
        cost: {discard: this card}
        do: [cancel: a rival's spell]
  - name: Lost Library
    picture: lost-library
    kind: trap
    damage: 1
    treasure: [mage, mage]
    copies: 2
    abilities:
      - when: activated
        cost: {destroy: this room}
        do: [draw: 2 spells, discard: spell]
  - name: Frostbat Cave
    picture: frostbat-cave
    kind: monster
    damage: 2
    treasure: [mage]
    copies: 2
    abilities:
      - when: activated
        cost: {destroy: this room}
        do: [deactivate: any other room]
  - name: Spellslime Pit
    picture: spellslime-pit
    kind: monster
    damage: 2
    treasure: [mage]
    copies: 2
    abilities:
      - when: you cast a spell
        do: [boost: {room: this room, amount: 1}]
  - name: Observatory
    picture: observatory
    kind: trap
    damage: 2
    treasure: [mage]
    copies: 2
    abilities:
      - when: activated
        limit: once a turn
        cost: {discard: spell}
        do: [draw: spell]
  - name: Sorcerobe School
    picture: sorcerobe-school
    kind: monster
    damage: 1
    treasure: [mage]
    copies: 2
    abilities:
      - when: [built, uncovered]
        do: [draw: spell]
  - name: Hall of Mirrors
    picture: hall-of-mirrors
    kind: advanced trap
    damage: 2
    treasure: [mage]
    copies: 2
    abilities:
      - when: a rival casts a spell
        limit: once a turn
        do: [draw: spell]
  - name: Elemental Generator
    picture: elemental-generator
    kind: advanced monster
    damage: 3
    treasure: [mage]
    abilities:
      - when: always
        do: [boost: {room: this room, amount: your spells in hand}]
  - name: Brainsucker Queen
    picture: brainsucker-queen
    kind: advanced monster
    damage: 3
    treasure: [mage]
    abilities:
      - when: a hero dies here
        limit: once a turn
        do: [draw: 2 spells, discard: spell]

  - name: Bullet Builder
    picture: bullet-builder
    kind: trap
    damage: 1
    treasure: [thief, thief]
    abilities:
      - when: activated
        limit: once a turn
        cost: {discard: trap room}
        do: [boost: {room: any monster room, amount: -1}]
  - name: Wreck Room
    picture: wreck-room
    kind: trap
    damage: 1
    treasure: [thief, thief]
    copies: 2
    abilities:
      - when: activated
        limit: once a turn
        cost: {destroy: another room of yours}
        do: [draw: room]
  - name: Deadly Treadmill
    picture: deadly-treadmill
    kind: trap
    damage: 2
    treasure: [thief]
    copies: 2
    abilities:
      - when: activated
        limit: once a turn
        cost: {discard: room}
        do: [draw: room]
  - name: Collapsing Bridge
    picture: collapsing-bridge
    kind: trap
    damage: 1
    treasure: [thief]
    copies: 2
    abilities:
      - when: a hero survives
        limit: once a turn
        do: [boost: {room: this room, amount: 3}]
  - name: Spiked Pit
    picture: spiked-pit
    kind: trap
    damage: 1
    treasure: [thief]
    copies: 2
    abilities:
      - when: [built, uncovered]
        do: [boost: {room: this room, amount: 3}]
  - name: Decapitator
    picture: decapitator
    kind: trap
    damage: 2
    treasure: [thief]
    copies: 2
    abilities:
      - when: activated
        phase: build
        cost: {destroy: this room}
        do: [remove_treasure: any other room]
  - name: Chump Chomper
    picture: chump-chomper
    kind: advanced trap
    damage: 2
    treasure: [thief]
    abilities:
      - when: activated
        limit: once a turn
        cost: {destroy: another room of yours}
        do: [boost: {room: this room, amount: 4}]
  - name: Blockpile Puzzle
    picture: blockpile-puzzle
    kind: advanced trap
    damage: 5
    treasure: [thief]
    copies: 2
    abilities:
      - when: the turn ends
        do: [destroy: a room of yours]
  - name: The Smashinator
    picture: the-smashinator
    kind: advanced trap
    damage: 3
    treasure: [thief]
    abilities:
      - when: activated
        limit: once a turn
        cost: {destroy: each other room of yours}
        do: [boost: {room: this room, amount: 6}]

  - name: Warp Tube
    picture: warp-tube
    kind: trap
    damage: 1
    treasure: [fighter, mage]
    copies: 2
    abilities:
      - when: activated
        cost: {destroy: this room}
        do: [send: {hero: here, to: the first room}]
  - name: Bom-Boy Factory
    picture: bom-boy-factory
    kind: trap
    damage: 3
    treasure: [fighter, thief]
    copies: 2
    abilities:
      - when: [a hero dies here, a hero survives]
        do: [destroy: this room]
  - name: Genie Lounge
    picture: genie-lounge
    kind: monster
    damage: 1
    treasure: [mage, thief]
    copies: 2
    abilities:
      - when: built
        only_if: {spells_in_hand: you, at_most: 0}
        do: [draw: spell]
  - name: Werewolf Den
    picture: werewolf-den
    kind: monster
    damage: 1
    treasure: [cleric, fighter]
    copies: 2
    abilities:
      - when: activated
        limit: once a turn
        cost: {discard: card}
        do: [toughen: {hero: any living hero, amount: 1}]
  - name: Cursed Tomb
    picture: cursed-tomb
    kind: trap
    damage: 1
    treasure: [cleric, thief]
    copies: 2
    abilities:
      - when: destroyed
        do: [discard: {who: each rival, card: 2 rooms}]
  - name: Save Point
    picture: save-point
    kind: trap
    damage: 0
    treasure: [cleric, mage]
    copies: 2
    abilities:
      - when: activated
        cost: {destroy: this room}
        do: [take: {card: spell, from: cast this turn}]
  - name: Hatchling's Hoard
    picture: hatchlings-hoard
    kind: advanced monster
    damage: 2
    treasure: [cleric, fighter, mage, thief]
    copies: 3

spells:
  - name: Another Castle
    picture: another-castle
    phase: adventure
    copies: 2
    do: [send: {hero: a hero in your dungeon, to: a rival's entrance}]
  - name: It's On!
    picture: its-on
    phase: adventure
    copies: 2
    do:
      - either:
          - only_if: {health_left: that hero, at_most: 3}
            do: [kill: a hero in your dungeon]
          - only_if: {wounds: you, at_least: 3}
            do: [kill: a hero in your dungeon]
  - name: Lightning Bolt!
    picture: lightning-bolt
    phase: adventure
    copies: 2
    do: [damage: {hero: a hero in your dungeon, amount: 3}]
    optional_cost: {discard: spell}
    if_you_do: [damage: {hero: each hero at your entrance, amount: 3}]
  - name: Party Up
    picture: party-up
    phase: adventure
    copies: 2
    do:
      - choose: any player
      - this_turn:
          when: a hero enters that player's dungeon
          do: [toughen: {hero: that hero, amount: 1}]
  - name: Pause
    picture: pause
    phase: adventure
    copies: 2
    do:
      - send: {hero: each hero in your dungeon, to: their entrance}
      - forbid: {who: you, to: admit heroes}
  - name: Pity
    picture: pity
    phase: adventure
    copies: 2
    do: [banish: a hero in a rival's dungeon]
  - name: Shortcut!
    picture: shortcut
    phase: adventure
    copies: 2
    do:
      - either:
          - skip: a hero in any dungeon
          - only_if: {rooms: its owner, at_least: 5}
            do: [skip: {hero: a hero in any dungeon, count: 2}]
  - name: Super Effective!
    picture: super-effective
    phase: adventure
    copies: 2
    do:
      - either:
          - boost: {room: a room of yours, amount: 2}
          - only_if: {heroes_lured: you, exactly: 1}
            do: [boost: {room: a room of yours, amount: 4}]
  - name: Undead Minion
    picture: undead-minion
    phase: adventure
    copies: 2
    do:
      - banish: a dead hero of yours
      - damage: {hero: a hero in your dungeon, amount: {printed_health: that hero}}
  - name: Wild Monster
    picture: wild-monster
    phase: adventure
    copies: 2
    do: [build: {room: monster room, must: true, on_top: true}]
  - name: Meddling Kids!
    picture: meddling-kids
    phase: both
    do:
      - either:
          - remove_text: any room
          - only_if: {heroes_entered: that player, at_least: 3}
            do: [forbid: {who: any player, to: win on souls}]
          - do: [cancel: a rival's room ability, remove_text: that room]
  - name: Oh, Yeah!
    picture: oh-yeah
    phase: both
    do:
      - either:
          - swap: {room: a room of yours, with: another room of yours}
          - only_if: {rooms_destroyed: you, at_least: 2}
            do: [destroy: any room]
  - name: All Your Base
    picture: all-your-base
    phase: build
    do: [steal: {from: a rival, card: room, may: true}]
  - name: Fairy Fountain
    picture: fairy-fountain
    phase: build
    copies: 2
    do:
      - multiply_damage: {room: any room, times: 0}
      - this_turn:
          when: a hero enters that room
          do: [toughen: {hero: that hero, amount: 1}]
  - name: Hiring Spree
    picture: hiring-spree
    phase: build
    copies: 2
    do: [draw: 3 rooms, give: room]
  - name: Secret Stash
    picture: secret-stash
    phase: build
    copies: 2
    do:
      - either:
          - add_treasure: {room: a room of yours, treasure: cleric}
          - add_treasure: {room: a room of yours, treasure: fighter}
          - add_treasure: {room: a room of yours, treasure: mage}
          - add_treasure: {room: a room of yours, treasure: thief}
  - name: Surprise Gift
    picture: surprise-gift
    phase: build
    copies: 2
    do: [place_on: a rival's room]

heroes:
  - {name: Cleric 4, health: 4, treasure: [cleric], players: [2, 4]}
  - {name: Cleric 6, health: 6, treasure: [cleric], players: [3, 4]}
  - {name: Cleric 8, health: 8, treasure: [cleric], players: [2]}
  - {name: Epic Cleric 11, health: 11, treasure: [cleric], players: [2, 3], epic: true}
  - {name: Epic Cleric 13, health: 13, treasure: [cleric], players: [4], epic: true}

  - {name: Fighter 4, health: 4, treasure: [fighter], players: [2, 4]}
  - {name: Fighter 6, health: 6, treasure: [fighter], players: [3, 4]}
  - {name: Fighter 8, health: 8, treasure: [fighter], players: [2]}
  - {name: Epic Fighter 11, health: 11, treasure: [fighter], players: [2, 3], epic: true}
  - {name: Epic Fighter 13, health: 13, treasure: [fighter], players: [4], epic: true}

  - {name: Mage 4, health: 4, treasure: [mage], players: [2, 4]}
  - {name: Mage 6, health: 6, treasure: [mage], players: [3, 4]}
  - {name: Mage 8, health: 8, treasure: [mage], players: [2]}
  - {name: Epic Mage 11, health: 11, treasure: [mage], players: [2, 3], epic: true}
  - {name: Epic Mage 13, health: 13, treasure: [mage], players: [4], epic: true}

  - {name: Thief 4, health: 4, treasure: [thief], players: [2, 4]}
  - {name: Thief 6, health: 6, treasure: [thief], players: [3, 4]}
  - {name: Thief 8, health: 8, treasure: [thief], players: [2]}
  - {name: Epic Thief 11, health: 11, treasure: [thief], players: [2, 3], epic: true}
  - {name: Epic Thief 13, health: 13, treasure: [thief], players: [4], epic: true}

  - name: Vampire
    picture: vampire
    health: 6
    treasure: [cleric]
    star: true
    abilities:
      - when: activated
        used_by_rivals: true
        limit: once a turn
        cost: {discard: cleric room}
        do: [toughen: {hero: this hero, amount: 3}]
  - name: Barbarian
    picture: barbarian
    health: 6
    treasure: [fighter]
    star: true
    abilities:
      - when: activated
        used_by_rivals: true
        limit: once a turn
        cost: {discard: fighter room}
        do: [toughen: {hero: this hero, amount: 3}]
  - name: Witch
    picture: witch
    health: 6
    treasure: [mage]
    star: true
    abilities:
      - when: activated
        used_by_rivals: true
        limit: once a turn
        cost: {discard: mage room}
        do: [toughen: {hero: this hero, amount: 3}]
  - name: Hitman
    picture: hitman
    health: 6
    treasure: [thief]
    star: true
    abilities:
      - when: activated
        used_by_rivals: true
        limit: once a turn
        cost: {discard: thief room}
        do: [toughen: {hero: this hero, amount: 3}]
  - {name: The Fool, health: 2, star: true}

  - name: Archer
    picture: archer
    health: 12
    treasure: [fighter, thief]
    epic: true
    star: true
    abilities:
      - when: always
        do: [bypass: {hero: this hero, room: your last room}]
  - name: Druid
    picture: druid
    health: 12
    treasure: [cleric, mage]
    epic: true
    star: true
    abilities:
      - when: always
        do: [toughen: {hero: this hero, amount: your spells in hand}]
  - name: Swordmage
    picture: swordmage
    health: 12
    treasure: [fighter, mage]
    epic: true
    star: true
    abilities:
      - when: a spell is about to resolve
        do: [toughen: {hero: this hero, amount: 2}]
  - name: Necromancer
    picture: necromancer
    health: 12
    treasure: [cleric, thief]
    epic: true
    star: true
    abilities:
      - when: this hero wounds you
        do: [send: {hero: a dead hero of yours, to: your wounds}]
  - name: The Brothers
    picture: the-brothers
    health: 20
    seeks: the highest score
    epic: true
    star: true
