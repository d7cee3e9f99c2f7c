# yaml-language-server: $schema=spells.schema.json
# The printed spells of Boss Monster. To add, change or remove one, edit custom.yaml.
# A spell names its "phase", and the steps to "do".
version: 1
spells:
  - name: Annihilator
    phase: adventure
    copies: 2
    picture: annihilator
    do: [{boost: {room: any trap room, amount: 3}}]

  - name: Giant Size
    phase: adventure
    copies: 2
    picture: giant-size
    do: [{boost: {room: any monster room, amount: 3}}]

  - name: Assassin
    phase: adventure
    copies: 3
    picture: assassin
    do: [{toughen: {hero: a hero in a rival's dungeon, amount: 3}}]

  - name: Cave-In
    phase: adventure
    copies: 2
    picture: cave-in
    do: [{destroy: a room of yours}, {kill: any hero in that room}]

  - name: Exhaustion
    phase: adventure
    copies: 1
    picture: exhaustion
    do: [{damage: {hero: a hero in your dungeon, amount: your rooms}}]

  - name: Fear
    phase: adventure
    copies: 2
    picture: fear
    do: [{send: {hero: a hero in any dungeon, to: town}}]

  - name: Teleportation
    phase: adventure
    copies: 2
    picture: teleportation
    do: [{send: {hero: a hero in your dungeon, to: the first room}}]

  - name: Trepidation
    phase: adventure
    copies: 1
    picture: trepidation
    only_if: {a_rival_has_more: souls, by: 2}
    do: [{bar_entrance: that rival}]

  - name: Counterspell
    phase: both
    copies: 2
    picture: counterspell
    do: [{cancel: a rival's spell}]

  - name: Freeze
    phase: both
    copies: 4
    picture: freeze
    do: [{deactivate: any room}]

  - name: Jeopardy
    phase: both
    copies: 2
    picture: jeopardy
    do:
      - discard_hand: each player
      - draw: {who: each player, card: spell}
      - draw: {who: each player, card: room, count: 2}

  - name: Soul Harvest
    phase: both
    copies: 1
    picture: soul-harvest
    cost: {banish: a dead hero of yours}
    do: [{draw: {card: spell, count: 2}}]

  - name: Kobold Strike
    phase: build
    copies: 1
    picture: kobold-strike
    do: [{unbuild: each player}, {ban_building: each player}]

  - name: Motivation
    phase: build
    copies: 2
    picture: motivation
    only_if: {a_rival_has_more: rooms}
    do: [{extra_rooms: 1}]

  - name: Princess in Peril
    phase: build
    copies: 2
    picture: princess-in-peril
    do: [{send: {hero: a hero in town, to: your entrance}}]

  - name: Zombie Attack
    phase: build
    copies: 2
    picture: zombie-attack
    do:
      - send: {hero: a rival's dead hero, to: their entrance}
      - toughen: {hero: that hero, amount: 2}
