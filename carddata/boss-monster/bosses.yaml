# yaml-language-server: $schema=bosses.schema.json
# The printed bosses of Boss Monster. To add, change or remove one, edit custom.yaml.
# The highest xp plays first. A boss levels up once, when its dungeon is first full.
version: 1
bosses:
  - name: Draculord
    xp: 900
    treasure: [cleric]
    picture: draculord
    abilities:
      - when: level up
        do: [{steal: {from: a rival}}]

  - name: Cleopatra
    xp: 850
    treasure: [thief]
    picture: cleopatra
    abilities:
      - when: level up
        may: true
        do: [{take: {card: advanced trap room, from: [deck, discards], may_build: true}}]

  - name: King Croak
    xp: 800
    treasure: [fighter]
    picture: king-croak
    abilities:
      - when: level up
        may: true
        do: [{take: {card: advanced monster room, from: [deck, discards], may_build: true}}]

  - name: Xyzax
    xp: 750
    treasure: [cleric]
    picture: xyzax
    abilities:
      - when: level up
        do: [{take: {card: card, count: 2}}]

  - name: Cerebellus
    xp: 650
    treasure: [mage]
    picture: cerebellus
    abilities:
      - when: level up
        may: true
        do: [{draw: {card: spell, count: 3}}, {discard: spell}]

  - name: Seducia
    xp: 600
    treasure: [mage]
    picture: seducia
    abilities:
      - when: level up
        may: true
        do: [{take: {card: hero, from: [town, deck]}}]

  - name: Gorgona
    xp: 500
    treasure: [thief]
    picture: gorgona
    abilities:
      - when: level up
        do: [{kill: a hero in town}]

  - name: Robobo
    xp: 400
    treasure: [fighter]
    picture: robobo
    abilities:
      - when: level up
        do: [{sacrifice: each rival}]
