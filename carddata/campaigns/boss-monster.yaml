# yaml-language-server: $schema=campaign.schema.json
# The Boss Monster campaign. To write one of your own, see example.yaml.
version: 1
name: The Road to the Hollow Throne
game: boss-monster
ending: >
  The crown rolls down all four hundred steps and stops at your feet. It is a little large. Nib has
  already started on the extension, and far below, someone in shining armour is asking the way.

stages:
  - name: A Hole of One's Own
    story: >
      Your aunt has left you three damp rooms and a note: "Aim higher." At the top of the road sits
      the Hollow King. At the bottom, a goblin is digging a rival dungeon with a soup spoon.
    twist: A short game to 6 souls, and you start three rooms up.
    rivals: [{name: Nib, level: easy}]
    rules: {souls_to_win: 6}
    position:
      seats:
        - dungeon: [[Brainsucker Hive], [Neanderthal Cave], [Open Grave, Dracolich Lair]]
    goals: [win, {count: spells, at_least: 2}, {count: turns, at_most: 4}]

  - name: The Monsters' Strike
    story: >
      The monsters have walked out over dental care. Sprocket could not be happier. She has always
      said that anything with teeth can be replaced by something with gears.
    twist: Traps only. Many of them do their best work as they are destroyed.
    rivals: [{name: Sprocket, level: easy}]
    rules: {souls_to_win: 8}
    cards:
      remove: [Specter's Sanctum, Succubus Spa, Dracolich Lair, Vampire Bordello, Goblin Armory,
        Golem Factory, Minotaur's Maze, Neanderthal Cave, Beast Menagerie, Monster's Ballroom,
        Brainsucker Hive, Witch's Kitchen, Liger's Den, Centipede Tunnel, Dragon Hatchery,
        Zombie Prison, Giant Size, King Croak]
    position:
      seats:
        - dungeon: [[Dizzygas Hallway]]
    goals: [win, {count: rooms lost, at_least: 2}, {count: damage, at_least: 10}]

  - name: All That Glitters
    story: >
      Madame Hoard has left her front door open so that the neighbours can see the gold. Every hero
      in the county is on the way. It has not occurred to her that they might take some.
    twist: She lures nearly everyone and can hurt almost nobody. Let her have the strong ones.
    rivals: [{name: Madame Hoard, level: easy}]
    position:
      seats:
        - dungeon: [[Neanderthal Cave]]
        - dungeon: [[Dragon Hatchery], [Dragon Hatchery]]
    goals: [win, {count: rivals out, at_least: 1}, {count: lead, at_least: 4}]

  - name: Night School
    story: >
      Hex teaches evening classes in the swamp. There is one lesson, one pupil and one examination,
      and she is vague about what became of last year's class. The pond is very full.
    twist: You both own a library, so you may draw spells in place of rooms.
    rivals: [{name: Hex, level: normal}]
    position:
      seats:
        - {boss: Cerebellus, dungeon: [[Haunted Library], [Brainsucker Hive, Liger's Den]]}
        - {boss: Seducia, dungeon: [[Haunted Library], [Witch's Kitchen, Liger's Den]]}
    goals: [win, {count: spells, at_least: 8}, {count: lead, at_least: 6}]

  - name: Low Ceilings
    story: >
      The road ducks under a hill, and the hill turns out to be Old Moss's nephew. There is space
      for three rooms each. "Plenty," says Old Moss, some time later.
    twist: A dungeon holds three rooms. Level up early, and build upwards.
    rivals: [{name: Old Moss, level: easy}]
    rules: {max_rooms: 3, souls_to_win: 8}
    goals: [win, {count: advanced rooms, at_least: 2}, {count: epic souls, at_least: 1}]

  - name: Nerves of Glass
    story: >
      Wisp's house is so quiet that you can hear the dust land. After a night here your nerves are
      no better than hers. One hero in the throne room would be a shock. Two would be the end.
    twist: Two wounds put you out. Lure nobody whom you cannot kill.
    rivals: [{name: Wisp, level: normal}]
    rules: {wounds_to_lose: 2, souls_to_win: 7}
    position:
      seats:
        - dungeon: [[Specter's Sanctum]]
    goals: [win, {count: wounds, at_most: 0}, {count: souls, at_least: 7}]

  - name: The Building Boom
    story: >
      Nib has caught up with you, and he has bought a real shovel. He has also eaten the planning
      inspector, so for one glorious season anything may be built on anything.
    twist: Build as many rooms a turn as you like, on any room, up to seven long.
    rivals: [{name: Nib, level: normal}]
    rules: {rooms_per_turn: unlimited, build_over: any, max_rooms: 7, hard_mode: true}
    position:
      seats:
        - dungeon: [[Goblin Armory]]
    goals: [win, {count: damage, at_least: 15}, {count: best turn, at_least: 4}]

  - name: Market Day
    story: >
      Somebody has been selling the heroes equipment. Sprocket is shocked, and jingles when she
      walks. Still, whatever a hero carries in, a hero can be made to leave behind.
    twist: Tools of Hero-Kind. Heroes carry items, which are yours if you kill them.
    rivals: [{name: Sprocket, level: normal}]
    rules: {sets: [base, tools-of-hero-kind]}
    position:
      seats:
        - dungeon: [[Mimic Vault]]
    goals: [win, {count: items, at_least: 4}, {count: wounds, at_most: 1}]

  - name: The Hall of Legends
    story: >
      You have arrived in the week of the heroes' reunion. Every one of them has a ballad, a named
      sword and an old score to settle. Madame Hoard has sent them your address.
    twist: Every hero is epic, and three are in town already. Each is two souls, or two wounds.
    rivals: [{name: Madame Hoard, level: normal}]
    rules: {souls_to_win: 8}
    position:
      turn: 1
      seats:
        - boss: King Croak
          dungeon: [[Golem Factory], [Goblin Armory], [Neanderthal Cave], [Boulder Ramp]]
        - boss: Draculord
          dungeon: [[Haunted Library], [Open Grave], [Neanderthal Cave], [Brainsucker Hive]]
      town: [Epic Thief 11, Epic Mage 11, Epic Fighter 11]
      decks: {heroes: []}
    goals: [win, {count: epic souls, at_least: 3}, {count: wounds, at_most: 0}]

  - name: Bad Neighbours
    story: >
      Grudge says that you trod on him at a wedding, eleven years ago. He has moved in next door
      and spent the time since on a few spells of his own. He is happy to share them.
    twist: New spells wreck rooms and rob hands. Keep a spare, and get your blow in first.
    rivals: [{name: Grudge, level: normal}]
    rules: {machinations: true}
    cards:
      spells:
        - name: Subsidence
          phase: build
          copies: 5
          picture: cave-in
          flavour: It was like that when I got here.
          do: [{sacrifice: a rival}]
        - name: Borrowed Sugar
          phase: build
          copies: 5
          picture: jeopardy
          flavour: And the bowl. And the shelf.
          do: [{steal: {from: a rival, at_random: true}}, {draw: room}]
    position:
      seats:
        - {}
        - dungeon: [[Torture Chamber]]
    goals: [win, {count: spells, at_least: 5}, {count: rooms lost, at_most: 1}]

  - name: The Next Valley
    story: >
      Over the pass, nothing is as you were taught. The rooms are strange, the heroes have two
      trades apiece, and Hex and Nib both came by the short cut that nobody mentioned.
    twist: The Next Level, for three. New rooms, new spells, and heroes who seek two treasures.
    rivals: [{name: Hex, level: normal}, {name: Nib, level: easy}]
    rules: {sets: [next-level]}
    goals: [win, {count: lead, at_least: 4}, {count: advanced rooms, at_least: 2}]

  - name: The Old Fortress
    story: >
      Old Moss set out for this spot four hundred years before you did, and has only just had time
      to build three rooms. They are very good rooms. He has never wanted a visitor.
    twist: He starts three rooms up, but with little treasure. Out-lure him.
    rivals: [{name: Old Moss, level: normal}]
    position:
      seats:
        - {}
        - dungeon: [[Neanderthal Cave], [Open Grave], [Brainsucker Hive]]
    goals: [win, {count: treasure, at_least: 7}, {count: lead, at_least: 4}]

  - name: Left for Dead
    story: >
      The King's tax collectors came in the night, with a paladin. You wake in what is left of
      your dungeon to find Wisp measuring it for curtains. "Oh," she says. "You're still using it."
    twist: You have three wounds and she has five souls. A vampire might nurse you back.
    rivals: [{name: Wisp, level: normal}]
    position:
      seats:
        - dungeon: [[Open Grave], [Succubus Spa, Vampire Bordello]]
          wounds: [Cleric 8, Fighter 8, Thief 6]
        - dungeon: [[Golem Factory], [Brainsucker Hive]]
          souls: [Mage 4, Fighter 4, Thief 4, Cleric 4, The Fool]
    goals: [win, {count: wounds, at_most: 0}, {count: souls, at_least: 12}]

  - name: Something Fell
    story: >
      A star has come down on the moor, and it has a door in it. By morning every boss on the road
      has staked a claim, and so have some tourists with fishbowls on their heads.
    twist: Crash Landing, for five. Nobody goes out, and each wound cancels a soul.
    rivals:
      - {name: Sprocket, level: normal}
      - {name: Madame Hoard, level: normal}
      - {name: Grudge, level: easy}
      - {name: Nib, level: easy}
    rules: {sets: [base, crash-landing]}
    goals: [win, {count: wounds, at_most: 2}, {count: best turn, at_least: 4}]

  - name: The Long Night
    story: >
      The King sees one petitioner a century, and four of you are at the gate. The steward's rule
      is simple. Nobody leaves until the last hero in the kingdom has been dealt with.
    twist: No weak heroes, no going out and no finish line. Build for the epic heroes at the end.
    rivals:
      - {name: Hex, level: normal}
      - {name: Old Moss, level: normal}
      - {name: Grudge, level: normal}
    rules: {unlimited_lives: true, hard_mode: true}
    goals: [win, {count: epic souls, at_least: 4}, {count: lead, at_least: 4}]

  - name: The Hollow Throne
    story: >
      Four hundred steps, and at the top a crown with nobody much under it. "I had a hole of my own
      once," says the Hollow King. "Then I aimed higher." He lifts one finger, and the doors close.
    twist: The King thinks ahead, and he starts with two rooms and a soul.
    rivals: [{name: The Hollow King, level: hard}]
    position:
      seats:
        - {}
        - boss: Xyzax
          dungeon: [[Brainsucker Hive], [Golem Factory]]
          souls: [Cleric 8]
    goals: [win, {count: wounds, at_most: 2}, {count: epic souls, at_least: 2}]
