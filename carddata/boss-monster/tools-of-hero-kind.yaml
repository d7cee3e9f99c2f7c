# yaml-language-server: $schema=tools-of-hero-kind.schema.json
# The printed cards of Tools of Hero-Kind. To add, change or remove one, edit custom.yaml.
version: 1
items:
  - name: Extra Life
    picture: extra-life
    treasure: [cleric]
    power_up:
      - when: always
        do: [rescue: this hero]
    boss_ability:
      do: [forbid: {who: you, to: go out}]
  - name: Holy Hand Grenade
    picture: holy-hand-grenade
    treasure: [cleric]
    power_up:
      - when: this hero wounds you
        do: [discard: {card: 2 rooms, at_random: true}]
    boss_ability:
      do: [discard: {who: each rival, card: room, at_random: true}]
  - name: Inquisitor's Robes
    picture: inquisitors-robes
    treasure: [cleric]
    power_up:
      - when: this hero survives an advanced room
        limit: once a turn
        do: [destroy: that room]
    boss_ability:
      do: [destroy: any advanced room]
  - name: Staff of Healing
    picture: staff-of-healing
    treasure: [cleric]
    power_up:
      - when: this hero waits at your entrance
        do:
          - this_turn:
              when: a hero enters your dungeon
              limit: once a hero
              do: [toughen: {hero: that hero, amount: 2}]
    boss_ability:
      do: [kill: an ordinary hero that wounded you]
  - name: Goblin Suit
    picture: goblin-suit
    treasure: [fighter]
    power_up:
      - when: always
        do: [shield: {hero: this hero, room: each ordinary monster room}]
    boss_ability:
      do: [boost: {room: each ordinary monster room of yours, amount: 1}]
  - name: Claws of the Berserker
    picture: claws-of-the-berserker
    treasure: [fighter]
    power_up:
      - when: always
        do: [toughen: {hero: this hero, amount: your monster rooms}]
    boss_ability:
      do: [toughen: {hero: a hero in any dungeon, amount: {count: each monster room of yours}}]
  - name: Oversized Sword
    picture: oversized-sword
    treasure: [fighter]
    power_up:
      - when: always
        do: [toughen: {hero: this hero, amount: 5}]
    boss_ability:
      do: [toughen: {hero: a hero in any dungeon, amount: 5}]
  - name: Vorpal Blade
    picture: vorpal-blade
    treasure: [fighter]
    power_up:
      - when: this hero wounds you
        do: [wound: you]
    boss_ability:
      only_if: {percent_hurt: that hero, at_least: 50}
      do: [kill: any living hero]
  - name: Antimagic Lizard
    picture: antimagic-lizard
    treasure: [mage]
    power_up:
      - when: this hero wounds you
        do: [discard: {card: 2 spells, at_random: true}]
    boss_ability:
      do: [discard: {who: a rival, card: spell, at_random: true}]
  - name: Ice Rod
    picture: ice-rod
    treasure: [mage]
    power_up:
      - when: this hero survives a room
        do: [deactivate: that room]
    boss_ability:
      do: [deactivate: a rival's room]
  - name: Magic Mirror
    picture: magic-mirror
    treasure: [mage]
    power_up:
      - when: this hero enters your dungeon
        do: [reverse: you]
    boss_ability:
      do: [mimic: any other face-up item]
  - name: Necronomicon
    picture: necronomicon
    treasure: [mage]
    power_up:
      - when: this hero wounds you
        do: [draw: {card: spell, who: each rival}]
    boss_ability:
      do: [draw: spell]
  - name: Bag of Holding
    picture: bag-of-holding
    treasure: [thief]
    power_up:
      - when: this hero survives a room
        only_if: {treasure: that room, at_least: 2}
        do: [destroy: that room]
    boss_ability:
      do: [take: {card: room, icons: 2}]
  - name: Cheat Code
    picture: cheat-code
    treasure: [thief]
    power_up:
      - when: always
        only_if: {count: this hero in your dungeon, at_least: 1}
        do: [remove_text: each room of yours]
    boss_ability:
      do: [remove_text: any room]
  - name: Ten Foot Pole
    picture: ten-foot-pole
    treasure: [thief]
    power_up:
      - when: this hero enters your dungeon
        do: [deactivate: your first trap room]
    boss_ability:
      do: [deactivate: any trap room]
  - name: The Bomb
    picture: the-bomb
    treasure: [thief]
    power_up:
      - when: this hero enters your last room
        do: [destroy: that room]
    boss_ability:
      cost: {destroy: your room with a hero in it}
      do: [damage: {hero: a hero in your dungeon, amount: 5}]
  - name: Boots of Jumping
    picture: boots-of-jumping
    power_up:
      - when: this hero survives a room
        do: [skip: this hero]
    boss_ability:
      do: [skip: a hero in any dungeon]
  - name: Pet Monster
    picture: pet-monster
    power_up:
      - when: this hero enters your dungeon
        do: [deactivate: your first monster room]
    boss_ability:
      do: [deactivate: any monster room]
  - name: Star of Invulnerability
    picture: star-of-invulnerability
    power_up:
      - when: always
        do: [shield: {hero: this hero, room: each room of yours, first: 3}]
    boss_ability:
      do: [banish: a hero that wounded you this turn]
  - name: Ring of Invisibility
    picture: ring-of-invisibility
    power_up:
      - when: always
        do: [forbid: {who: you, to: cast spells}]
    boss_ability:
      phase: adventure
      in_your_step: true
      do: [cancel: a rival's spell]

rooms:
  - name: Burial Mound
    picture: burial-mound
    kind: advanced trap
    damage: 3
    treasure: [cleric]
    abilities:
      - when: activated
        limit: once a turn
        cost: {discard: 2 rooms}
        do: [flip: a face-down item of yours]
  - name: Orcish Smithy
    picture: orcish-smithy
    kind: advanced monster
    damage: 3
    treasure: [fighter]
    abilities:
      - when: activated
        limit: once a turn
        phase: build
        do: [equip: {item: an item in town, hero: a hero in town}]
  - name: Artificer's Workbench
    picture: artificers-workbench
    kind: advanced trap
    damage: 3
    treasure: [mage]
    abilities:
      - when: activated
        limit: once a turn
        cost: {flip: your face-up item}
        do: [draw: spell]
  - name: Magnetic Ceiling
    picture: magnetic-ceiling
    kind: advanced trap
    damage: 3
    treasure: [thief]
    abilities:
      - when: a hero enters
        limit: once a turn
        may: true
        do: [claim: that hero's item]

spells:
  - name: Excavation
    picture: excavation
    phase: both
    copies: 2
    do:
      - either: [flip: any player's face-up item, flip: any player's face-down item]
