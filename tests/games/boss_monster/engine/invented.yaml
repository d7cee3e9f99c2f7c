rooms:
  - name: Unholy Font
    kind: trap
    damage: 1
    abilities: [{when: always, do: [boost: {room: this room, amount: 2, against: cleric hero}]}]
  - name: Ossuary
    kind: trap
    abilities:
      - when: always
        do: [boost: {room: this room, amount: {souls: you, at_most: 2}}]
  - name: Dormitory
    kind: monster
    abilities:
      - when: built
        do: [draw: {card: 3 spells, keep: 1}]
  - name: Powder Magazine
    kind: trap
    abilities:
      - when: activated
        cost: [destroy: this room, destroy: a neighbouring room]
        do: [draw: spell]
  - name: Phoenix Roost
    kind: monster
    abilities:
      - when: destroyed
        do: [this_turn: {when: the turn ends, do: [recover: this card]}]
spells:
  - name: Spell Thief
    phase: both
    do:
      - choose: a rival's spell
      - then:
          who: its owner
          they_choose: true
          do:
            - either:
                - only_if: {rooms_in_hand: that player, at_least: 2}
                  do: [discard: {who: that player, card: 2 rooms}]
                - do: [cancel: a rival's spell, recover: that card]
  - {name: Ward, phase: both, do: [cancel: a spell aimed at a room of yours]}
  - {name: Rumours, phase: build, do: [win_ties: you]}
  - {name: Recall, phase: build, do: [send: {hero: a hero in town, to: the bottom of its deck}]}
  - {name: Wreck, phase: both, do: [destroy: any room]}
  - {name: Study, phase: both, do: [draw: room]}
  - name: Hourglass
    phase: adventure
    do: [forbid: {who: a hero at any entrance, to: leave the entrance}]
  - name: Rot
    phase: build
    do:
      - this_way: {when: a rival's advanced room is destroyed, do: [draw: spell]}
      - sacrifice: {who: each rival, strongest: true}
  - name: Ambush
    phase: build
    do:
      - next_time:
          when: a hero enters your dungeon
          do: [kill: that hero]
  - name: Double or Nothing
    phase: adventure
    do:
      - choose: a hero in your dungeon
      - this_turn: {when: that hero dies, do: [award: {souls: 1}]}
      - this_turn: {when: that hero wounds a boss, do: [award: {wounds: 1}]}
heroes:
  - name: Medic
    health: 11
    treasure: [cleric]
    abilities:
      - when: this hero survives a room
        only_if: {damage_from_room: this hero, at_most: 1}
        do: [heal: {hero: this hero, amount: 1}]
  - name: Contrarian
    health: 11
    treasure: [thief]
    abilities: [{when: always, do: [repel: this hero]}]
  - name: Shieldbearer
    health: 11
    treasure: [cleric]
    abilities: [{when: always, do: [shield: {hero: this hero, room: each room, at_most: 2}]}]
