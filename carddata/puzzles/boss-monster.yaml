# Mined by tools/mine_puzzles.py, and proved by benchmarks/puzzles.py. docs/solo.md gives the format.
puzzles:
  - name: Call to arms
    grade: 1
    rules: {}
    seat: 0
    goal: win
    position:
      turn: 7
      seats:
      - boss: Gorgona
        dungeon:
        - [Monstrous Monument]
        - [Goblin Armory]
        hand: [Goblin Armory, Dracolich Lair, Fear]
        souls: [Fighter 4, Cleric 4, Cleric 6, Cleric 6, Mage 6, Cleric 8, Fighter 8, Cleric 4, The Fool]
        wounds: [Thief 6]
      - boss: Robobo
        dungeon:
        - [Construction Zone]
        - [Neanderthal Cave]
        souls: [Thief 4]
        wounds: [Mage 8]
      town: [Fighter 4, Mage 4, Cleric 8]
      decks:
        heroes: [Mage 6, Fighter 6, Cleric 6]
        epic_heroes: [Epic Mage 13, Epic Cleric 13, Epic Fighter 13]
        rooms: [Specter's Sanctum, Succubus Spa, Dark Altar]
        spells: [Annihilator, Counterspell, Teleportation]

  - name: From the top
    grade: 1
    rules: {}
    seat: 0
    goal: survive
    position:
      turn: 10
      seats:
      - boss: Draculord
        levelled: true
        dungeon:
        - [Monstrous Monument, Dracolich Lair]
        - [Neanderthal Cave]
        hand: [Vampire Bordello, Motivation, Teleportation]
        souls: [Cleric 4, Fighter 4, Cleric 6, Cleric 8]
        wounds: [Fighter 6, Thief 6, Thief 4, Cleric 4]
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [Dizzygas Hallway]
        - [Mimic Vault]
        - [Open Grave]
        souls: [Mage 6, The Fool, Mage 4, Thief 4, Thief 8, Thief 6, Mage 8, Fighter 8]
      town: [Fighter 6, Epic Fighter 11]
      decks:
        epic_heroes: [Epic Cleric 11, Epic Mage 11, Epic Cleric 13]
        rooms: [Monster's Ballroom, Succubus Spa, Brainsucker Hive]
        spells: [Giant Size, Assassin, Teleportation]

  - name: Falling rocks
    grade: 1
    rules: {}
    seat: 0
    goal: survive
    position:
      turn: 12
      seats:
      - boss: King Croak
        levelled: true
        dungeon:
        - [Vampire Bordello]
        - [Monstrous Monument]
        - [Goblin Armory]
        hand: [All-Seeing Eye, Princess in Peril, Cave-In]
        souls: [Thief 8, The Fool, Cleric 8, Mage 8, Cleric 4, Mage 6]
        wounds: [Cleric 6, Fighter 8, Cleric 4, Mage 4]
      - boss: Gorgona
        levelled: true
        dungeon:
        - [Neanderthal Cave]
        - [Construction Zone]
        - [Centipede Tunnel]
        hand: [Motivation]
        souls: [Mage 6, The Fool, Fighter 6, Epic Thief 13]
        wounds: [Mage 8, Fighter 6]
      town: [Mage 4, Epic Thief 11, Epic Fighter 13]
      decks:
        epic_heroes: [Epic Mage 13, Epic Fighter 11, Epic Mage 11]
        rooms: [Jackpot Stash, Minotaur's Maze, Brainsucker Hive]
        spells: [Fear, Assassin, Teleportation]

  - name: Room for one more
    grade: 1
    rules: {}
    seat: 1
    goal: win
    position:
      turn: 10
      seats:
      - boss: Xyzax
        levelled: true
        dungeon:
        - [Neanderthal Cave]
        - [Bottomless Pit]
        - [Vampire Bordello]
        - [Open Grave]
        souls: [The Fool, Cleric 6]
        wounds: [Cleric 8]
      - boss: Gorgona
        levelled: true
        dungeon:
        - [Centipede Tunnel]
        - [Monster's Ballroom]
        - [Neanderthal Cave]
        hand: [Boulder Ramp, Goblin Armory, Minotaur's Maze, Exhaustion]
        souls: [Cleric 4, The Fool, Mage 8, Fighter 8, Thief 8, Mage 4, Cleric 6, Thief 6, Fighter 4]
        wounds: [Thief 8]
      town: [Thief 6, Cleric 4, Epic Cleric 11]
      decks:
        epic_heroes: [Epic Fighter 13, Epic Thief 11, Epic Mage 11]
        rooms: [Mimic Vault, Monstrous Monument, Succubus Spa]
        spells: [Motivation, Assassin, Fear]

  - name: Grave news
    grade: 1
    rules: {}
    seat: 0
    goal: win
    position:
      turn: 12
      seats:
      - boss: Xyzax
        levelled: true
        dungeon:
        - [Mimic Vault]
        - [Dark Altar, Dracolich Lair]
        - [Open Grave]
        hand: [Goblin Armory, Assassin, Zombie Attack]
        souls: [Cleric 6, Cleric 4, Mage 8, Cleric 8, The Fool, Mage 6, Epic Mage 11]
        wounds: [Mage 4]
      - boss: King Croak
        levelled: true
        dungeon:
        - [Centipede Tunnel]
        - [Vampire Bordello]
        - [Centipede Tunnel]
        - [Dizzygas Hallway]
        - [Monster's Ballroom]
        hand: [Assassin]
        souls: [Thief 4, Fighter 6, Fighter 8, Thief 8, Fighter 4, Thief 6, Epic Fighter 11]
        wounds: [Cleric 6, Fighter 4, Cleric 8]
      town: [Epic Cleric 11, Epic Thief 13]
      decks:
        epic_heroes: [Epic Mage 13, Epic Fighter 13, Epic Cleric 13]
        rooms: [Jackpot Stash, Succubus Spa, The Crushinator]
        spells: [Zombie Attack, Giant Size, Princess in Peril]

  - name: Set in stone
    grade: 1
    rules: {}
    seat: 1
    goal: win
    position:
      turn: 13
      seats:
      - boss: Xyzax
        levelled: true
        dungeon:
        - [Bottomless Pit]
        - [Centipede Tunnel]
        souls: [Fighter 6, Thief 8, Thief 4, Mage 4, Cleric 8, Cleric 6, Cleric 4]
        wounds: [Fighter 8, Mage 8, Cleric 8]
      - boss: Cleopatra
        levelled: true
        dungeon:
        - [Dizzygas Hallway]
        - [Dragon Hatchery]
        - [Neanderthal Cave]
        hand: [Minotaur's Maze, Monstrous Monument, Fear, Kobold Strike]
        souls: [Mage 4, Fighter 4, Thief 6, Fighter 6, Fighter 8, Thief 4, Thief 8, Epic Thief 11]
      town: [Epic Mage 13, Epic Mage 11]
      decks:
        epic_heroes: [Epic Thief 13]
        rooms: [The Crushinator, Brainsucker Hive, Open Grave]
        spells: [Assassin, Cave-In, Freeze]

  - name: Dizzy spell
    grade: 1
    rules:
      sets: [base, crash-landing]
    seat: 1
    goal: survive
    position:
      turn: 14
      seats:
      - boss: Mando
        levelled: true
        dungeon:
        - [Neanderthal Cave]
        - [Goblin Armory]
        - [Frostman Lander]
        - [Darkling Lair]
        - [Vampire Bordello]
        hand: [Decoy Garden, Healing Tank]
        souls: [Fighter 6, Cleric 6, Explorer 4, Explorer 8, Cleric 8, Explorer 8, Fighter 8]
        wounds: [Explorer 4, Cleric 4]
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [Open Grave]
        - [Dizzygas Hallway]
        - [Dragon Hatchery]
        - [All-Seeing Eye]
        hand: [Goblin Armory, Dizzygas Hallway, Minotaur's Maze, Essence Transfer]
        souls: [Explorer 4, Cleric 4, Fighter 6, Fighter 8, Thief 8, Mage 8]
        wounds: [Mage 6, Fighter 8, Mage 4, Cleric 4]
      town: [Thief 4, Epic Mage 11, Epic Explorer 13]
      decks:
        epic_heroes: [Epic Explorer 11, Epic Thief 11, Epic Explorer 13]
        rooms: [Monstrous Monument, Boulder Ramp, All-Seeing Eye]
        spells: [Assassin, Giant Size, Annihilator]

  - name: Uninvited guest
    grade: 1
    rules: {}
    seat: 0
    goal: survive
    position:
      turn: 7
      seats:
      - boss: Gorgona
        dungeon:
        - [Mimic Vault]
        - [Open Grave]
        hand: [Dragon Hatchery, Monster's Ballroom, The Crushinator, Princess in Peril]
        souls: [The Fool, Thief 4, Mage 6, Mage 4]
        wounds: [Thief 8, Cleric 6, Fighter 6, Fighter 4]
      - boss: Cleopatra
        levelled: true
        dungeon:
        - [Construction Zone]
        - [Goblin Armory]
        - [Dizzygas Hallway]
        - [Open Grave]
        hand: [Princess in Peril]
        souls: [Fighter 6]
        wounds: [Fighter 8]
      town: [Mage 8, Cleric 8]
      decks:
        heroes: [Thief 6, Cleric 4, Cleric 6]
        epic_heroes: [Epic Fighter 13, Epic Thief 11, Epic Mage 11]
        rooms: [Dizzygas Hallway, The Crushinator, Mimic Vault]
        spells: [Teleportation, Counterspell, Exhaustion]

  - name: The long way round
    grade: 1
    rules: {}
    seat: 1
    goal: win
    position:
      turn: 9
      seats:
      - boss: Seducia
        levelled: true
        dungeon:
        - [Centipede Tunnel]
        - [Monstrous Monument]
        hand: [Haunted Library]
        souls: [Fighter 4, Mage 4, Mage 8, Cleric 4, Mage 6]
        wounds: [Cleric 8, Fighter 6, Cleric 6]
      - boss: Cleopatra
        levelled: true
        dungeon:
        - [Goblin Armory]
        - [Monster's Ballroom]
        - [Mimic Vault]
        - [Dizzygas Hallway]
        hand: [The Crushinator, Minotaur's Maze, Fear]
        souls: [Fighter 4, Cleric 4, Mage 6, Cleric 8, Thief 6, The Fool, Cleric 6, Thief 8]
      town: [Thief 6, Fighter 8]
      decks:
        epic_heroes: [Epic Mage 11, Epic Cleric 11, Epic Cleric 13]
        rooms: [Brainsucker Hive, Witch's Kitchen, Dragon Hatchery]
        spells: [Freeze, Jeopardy, Teleportation]

  - name: Hired help
    grade: 1
    rules:
      sets: [base, tools-of-hero-kind]
    seat: 0
    goal: win
    position:
      turn: 9
      seats:
      - items:
          ready: [Ring of Invisibility]
        boss: Cleopatra
        levelled: true
        dungeon:
        - [Dizzygas Hallway]
        - [Dizzygas Hallway]
        - [Goblin Armory]
        hand: [Jackpot Stash, Counterspell, Assassin]
        souls: [Fighter 8, Cleric 8, Thief 8, Thief 4]
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [Goblin Armory]
        - [Construction Zone]
        - [Haunted Library]
        - [Neanderthal Cave]
        hand: [Assassin]
        souls: [Mage 4, Cleric 4]
        wounds: [Thief 6, Mage 8, Fighter 8]
      town: [Fighter 6 + Claws of the Berserker, The Fool, Mage 6]
      decks:
        heroes: [Thief 6]
        epic_heroes: [Epic Cleric 13, Epic Mage 11, Epic Thief 11]
        rooms: [Centipede Tunnel, Succubus Spa, Dracolich Lair]
        spells: [Annihilator, Motivation, Zombie Attack]
        items: [Holy Hand Grenade, Pet Monster, Vorpal Blade]

  - name: Too good to be true
    grade: 1
    rules:
      sets: [base, crash-landing]
    seat: 1
    goal: win
    position:
      turn: 11
      seats:
      - boss: Seducia
        levelled: true
        dungeon:
        - [Monster's Ballroom]
        - [Dark Altar]
        - [Mimic Vault]
        - [Neanderthal Cave]
        souls: [Thief 4, The Fool, Explorer 8, Mage 6, Mage 8, Thief 6]
      - boss: King Croak
        levelled: true
        dungeon:
        - [Vampire Bordello]
        - [Darkling Lair]
        - [Reactor Core]
        - [Hypercube]
        hand: [Mimic Vault, Crash Site, Vampire Bordello, Assassin]
        souls: [Mage 4, Cleric 6, Thief 4, Cleric 8, Fighter 6, Thief 6, Mage 8]
      town: [Thief 4, Thief 6, Mage 4]
      decks:
        heroes: [Fighter 6, Thief 8, Explorer 8]
        epic_heroes: [Epic Explorer 11, Epic Cleric 11, Epic Explorer 11]
        rooms: [Monstrous Monument, Boulder Ramp, Succubus Spa]
        spells: [Teleportation, Finish Him!, Exhaustion]

  - name: Wrong turn
    grade: 1
    rules:
      sets: [base, crash-landing]
    seat: 1
    goal: win
    position:
      turn: 8
      seats:
      - boss: Robobo
        dungeon:
        - [Caged Gundarf]
        - [Dizzygas Hallway]
        - [Frostman Lander]
        hand: [Motivation]
        souls: [Fighter 8, The Prince, Fighter 6]
        wounds: [Explorer 4, Mage 8, Cleric 6]
      - boss: Cleopatra
        dungeon:
        - [Open Grave]
        - [Caged Gundarf]
        - [Reactor Core]
        hand: [Minotaur's Maze, Invasion Swarm, Hypercube, Assassin]
        souls: [Thief 4, Mage 8, Mage 6]
        wounds: [Explorer 6, Cleric 8]
      town: [Explorer 8, Explorer 8]
      decks:
        heroes: [Explorer 4, Thief 8, Cleric 6]
        epic_heroes: [Epic Thief 11, Epic Fighter 13, Epic Cleric 13]
        rooms: [Jackpot Stash, Recycling Center, Goblin Armory]
        spells: [Giant Size, Essence Transfer, Zombie Attack]

  - name: Jailbreak
    grade: 1
    rules:
      sets: [base, crash-landing]
    seat: 1
    goal: win
    position:
      turn: 8
      seats:
      - boss: Seducia
        dungeon:
        - [Mimic Vault]
        - [Neanderthal Cave]
        hand: [Monster's Ballroom]
        souls: [Explorer 4, Cleric 6, Mage 8]
        wounds: [Thief 8, Mage 6, Explorer 4]
      - boss: King Croak
        dungeon:
        - [Darkling Lair]
        - [Reactor Core]
        hand: [Zombie Prison, Fear, Assassin]
        souls: [Explorer 4, Explorer 6, The Prince, Explorer 6]
      town: [Fighter 4, Mage 6, Fighter 8]
      decks:
        heroes: [Cleric 4, Thief 6, Thief 8]
        epic_heroes: [Epic Fighter 13, Epic Thief 13, Epic Cleric 13]
        rooms: [Liger's Den, Dizzygas Hallway, Witch's Kitchen]
        spells: [Teleportation, Finish Him!, Exhaustion]

  - name: Something for all
    grade: 1
    rules:
      sets: [base, crash-landing]
    seat: 0
    goal: win
    position:
      turn: 9
      seats:
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [Neanderthal Cave]
        - [Vampire Bordello]
        - [Neanderthal Cave]
        - [Frostman Lander]
        hand: [Goblin Armory, Darkling Lair, Dragon Hatchery, Fear]
        souls: [Explorer 4, Explorer 6, Fighter 6, Mage 8, Fighter 8, Explorer 4, Mage 4]
      - boss: Cleopatra
        levelled: true
        dungeon:
        - [Mimic Vault]
        - [Caged Gundarf]
        - [Hypercube]
        souls: [The Prince, Explorer 4, Explorer 6, Explorer 8, Mage 8]
        wounds: [Fighter 8]
      - boss: King Croak
        levelled: true
        dungeon:
        - [Vampire Bordello]
        - [Decoy Garden]
        - [Mimic Vault]
        souls: [Mage 4, Explorer 4, Cleric 8]
        wounds: [Cleric 6, Thief 6]
      town: [Cleric 6, Mage 6, Fighter 6]
      decks:
        heroes: [Explorer 6, Fighter 4, Cleric 4]
        epic_heroes: [Epic Fighter 13, Epic Cleric 11, Epic Thief 11]
        rooms: [Caged Gundarf, Darkling Lair, Witch's Kitchen]
        spells: [Giant Size, Trepidation, Jeopardy]

  - name: Money talks
    grade: 1
    rules:
      sets: [base, tools-of-hero-kind]
    seat: 0
    goal: win
    position:
      turn: 8
      seats:
      - boss: Cleopatra
        dungeon:
        - [Neanderthal Cave]
        - [Neanderthal Cave]
        - [Monster's Ballroom]
        hand: [Jackpot Stash, Magnetic Ceiling, Kobold Strike]
        souls: [Thief 8, Fighter 8, Fighter 6, Fighter 4, Cleric 8, Mage 4, Fighter 8, Thief 6]
        wounds: [Fighter 8, Mage 6, Fighter 6]
      - boss: Gorgona
        levelled: true
        dungeon:
        - [Mimic Vault]
        - [Monstrous Monument]
        hand: [Vampire Bordello]
        souls: [Fighter 4, Mage 8, Mage 6, Cleric 6, Mage 4]
        wounds: [Thief 6]
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [Dark Altar]
        - [Open Grave]
        souls: [Cleric 8, Cleric 4]
      town: [Thief 8, Thief 6, Cleric 6]
      decks:
        heroes: [The Fool, Thief 4]
        epic_heroes: [Epic Mage 11, Epic Mage 13, Epic Cleric 11]
        rooms: [Dizzygas Hallway, Recycling Center, Specter's Sanctum]
        spells: [Cave-In, Annihilator, Annihilator]
        items: [Boots of Jumping, Inquisitor's Robes, Antimagic Lizard]

  - name: Cold feet
    grade: 1
    rules:
      sets: [base, tools-of-hero-kind]
    seat: 0
    goal: survive
    position:
      turn: 11
      seats:
      - boss: Seducia
        levelled: true
        dungeon:
        - [Dizzygas Hallway]
        - [Mimic Vault, All-Seeing Eye]
        - [Open Grave]
        hand: [Orcish Smithy, Fear, Giant Size]
        souls: [Thief 4, Thief 6, Cleric 4, Mage 6, Mage 4, Cleric 8, Thief 8]
        wounds: [Fighter 4, Cleric 8, Mage 4, Mage 6]
      - items:
          ready: [Oversized Sword]
        boss: Cleopatra
        levelled: true
        dungeon:
        - [Monstrous Monument]
        - [Neanderthal Cave]
        - [Monstrous Monument]
        - [All-Seeing Eye]
        souls: [Cleric 6, The Fool, Fighter 4]
        wounds: [Cleric 4, Thief 6]
      town: [Epic Mage 13, Epic Fighter 11]
      decks:
        epic_heroes: [Epic Thief 11, Epic Thief 13, Epic Cleric 11]
        rooms: [Goblin Armory, Dragon Hatchery, Vampire Bordello]
        spells: [Annihilator, Assassin, Trepidation]
        items: [Antimagic Lizard, Necronomicon, Claws of the Berserker]

  - name: A quiet night in
    grade: 1
    rules:
      sets: [base, crash-landing]
    seat: 2
    goal: survive
    position:
      turn: 13
      seats:
      - boss: Robobo
        levelled: true
        dungeon:
        - [Haunted Library]
        - [Centipede Tunnel]
        - [Darkling Lair]
        - [Centipede Tunnel]
        - [Alien Excavator]
        souls: [Thief 4, Fighter 4, Mage 4, Mage 6, Fighter 6, Mage 6]
        wounds: []
      - boss: Imperiatrix
        levelled: true
        dungeon:
        - [Dizzygas Hallway]
        - [Monstrous Monument]
        - [Neanderthal Cave]
        hand: [Not Dead Yet]
        souls: [The Fool, The Prince, Cleric 4]
        wounds: []
      - boss: King Croak
        levelled: true
        dungeon:
        - [Crash Site]
        - [Mimic Vault]
        - [Reactor Core]
        - [Alien Excavator]
        - [Vampire Bordello]
        hand: [Monstrous Monument, Goblin Armory, Jackpot Stash, Princess in Peril]
        souls: [Explorer 4, Explorer 6, Explorer 8, Explorer 8, Thief 8, Thief 6, Explorer 6, Thief 6, Explorer 4]
        wounds: [Mage 4, Thief 6, Mage 8, Fighter 8]
      town: [Epic Mage 11, Epic Fighter 11, Epic Explorer 13]
      decks:
        epic_heroes: [Epic Fighter 13, Epic Fighter 11, Epic Cleric 11]
        rooms: [Celestial Map, The Crushinator, Zombie Prison]
        spells: [Motivation, Essence Transfer, Healing Tank]

  - name: Hard landing
    grade: 1
    rules:
      sets: [base, crash-landing]
    seat: 2
    goal: win
    position:
      turn: 10
      seats:
      - boss: Robobo
        levelled: true
        dungeon:
        - [Haunted Library]
        - [Centipede Tunnel]
        - [Darkling Lair]
        - [Centipede Tunnel]
        - [Alien Excavator]
        hand: [Annihilator]
        souls: [Thief 4, Fighter 4, Mage 4, Mage 6]
        wounds: [Fighter 8, Mage 8, Fighter 6]
      - boss: Imperiatrix
        levelled: true
        dungeon:
        - [Dizzygas Hallway]
        - [Monstrous Monument]
        - [Neanderthal Cave]
        souls: [The Fool]
        wounds: [Cleric 8]
      - boss: King Croak
        levelled: true
        dungeon:
        - [Darkling Lair]
        - [Mimic Vault]
        - [Reactor Core]
        - [Alien Excavator]
        - [Vampire Bordello]
        hand: [Minotaur's Maze, Monstrous Monument, Crash Site, Kobold Strike]
        souls: [Explorer 4, Explorer 6, Explorer 8, Explorer 8, Thief 8, Thief 6, Explorer 6, Thief 6, Explorer 4]
      town: [Cleric 4, Fighter 6]
      decks:
        heroes: [Cleric 6, Mage 6, Cleric 6]
        epic_heroes: [Epic Thief 11, Epic Cleric 11, Epic Cleric 13]
        rooms: [Brainsucker Hive, Liger's Den, Monster's Ballroom]
        spells: [Essence Transfer, Assassin, Giant Size]

  - name: Watch your step
    grade: 1
    rules:
      sets: [next-level]
    seat: 1
    goal: win
    position:
      turn: 8
      seats:
      - boss: Kazanna
        levelled: true
        dungeon:
        - [Imp Temple]
        - [Spiked Pit]
        - [Madman's Manor]
        - [Spellslime Pit]
        hand: [Undead Minion]
        souls: [Mage 4, Vampire, Cleric 8]
        wounds: [Mage 8]
      - boss: Porkus
        levelled: true
        dungeon:
        - [Arcane Crypt]
        - [Goblin Nursery]
        - [Decapitator]
        - [Collapsing Bridge]
        hand: [Save Point, Spiked Pit, Pity]
        souls: [Mage 4, Thief 4, Cleric 6, Cleric 4, Thief 4, Fighter 4, Barbarian, Vampire]
      town: [Fighter 4, Fighter 8]
      decks:
        heroes: [Witch, The Fool, Cleric 4]
        epic_heroes: [Epic Mage 11, The Brothers, Necromancer]
        rooms: [Antimagic Zone, Imp Temple, Hatchling's Hoard]
        spells: [Party Up, Super Effective!, Another Castle]

  - name: Fairy godmother
    grade: 1
    rules:
      sets: [next-level]
    seat: 1
    goal: win
    position:
      turn: 8
      seats:
      - boss: Porkus
        levelled: true
        dungeon:
        - [Shrooman Cave]
        - [Goblin Mess Hall]
        hand: [Surprise Gift]
        souls: [Archer, Hitman]
        wounds: [Fighter 4, Mage 6, Fighter 6]
      - boss: Torix Uz'Kali
        levelled: true
        dungeon:
        - [Shrooman Cave]
        - [Antimagic Zone]
        - [Madman's Manor]
        - [Arcane Crypt]
        hand: [The Smashinator, Pity, Fairy Fountain]
        souls: [Witch, Vampire]
        wounds: [Cleric 4, Cleric 8, Mage 8]
      town: [Fighter 4, Fighter 8]
      decks:
        heroes: [The Fool, Thief 4, Barbarian]
        epic_heroes: [Epic Thief 11, Necromancer, Swordmage]
        rooms: [Madman's Manor, Frostbat Cave, Observatory]
        spells: [Party Up, Undead Minion, Meddling Kids!]

  - name: Bats in the belfry
    grade: 1
    rules:
      sets: [next-level]
    seat: 1
    goal: win
    position:
      turn: 9
      seats:
      - boss: Smoake
        dungeon:
        - [Spiked Pit]
        - [Hatchling's Hoard]
        hand: [Lightning Bolt!]
        souls: [Thief 4, Mage 4, Thief 8, Witch]
        wounds: [Mage 8]
      - boss: Doc Scarecrow
        dungeon:
        - [Frostbat Cave]
        - [Barbarian Hall]
        - [Barbarian Hall]
        hand: [Rust Monster Pen, Pause, Shortcut!]
        souls: [Cleric 4, Cleric 4, Thief 4, Thief 4, Cleric 8, Vampire, Fighter 6, Thief 8, Mage 4]
      town: [Cleric 8, Cleric 4]
      decks:
        heroes: [Hitman]
        epic_heroes: [Epic Mage 11, Archer, Epic Thief 11]
        rooms: [Fangroot Garden, Blockpile Puzzle, Spellslime Pit]
        spells: [Wild Monster, Fairy Fountain, Pity]

  - name: Down the pipe
    grade: 1
    rules:
      sets: [next-level]
    seat: 0
    goal: win
    position:
      turn: 9
      seats:
      - boss: Shellda
        levelled: true
        dungeon:
        - [Elemental Generator]
        - [Barbarian Hall]
        - [Haunted Hall]
        hand: [Warp Tube, Goblin Nursery, Collapsing Bridge, Another Castle]
        souls: [Fighter 6, Mage 6, Cleric 8, Fighter 6, Vampire, Thief 8, Hitman, Mage 4, Mage 6]
      - boss: Belladonna
        levelled: true
        dungeon:
        - [Spiked Pit]
        - [Fangroot Garden]
        - [Cursed Tomb]
        - [Hatchling's Hoard]
        hand: [It's On!]
        souls: [Fighter 4, Thief 4, Vampire, Cleric 8, Hitman, Cleric 4]
        wounds: [Fighter 8]
      town: [Mage 8, Thief 8]
      decks:
        heroes: [Barbarian]
        epic_heroes: [Necromancer, Epic Fighter 11, The Brothers]
        rooms: [Spawn Point, Decapitator, Barbarian Hall]
        spells: [Pity, Hiring Spree, Secret Stash]

  - name: Mind the gap
    grade: 2
    rules: {}
    seat: 1
    goal: survive
    position:
      turn: 12
      seats:
      - boss: Gorgona
        levelled: true
        dungeon:
        - [Open Grave]
        - [Dizzygas Hallway]
        hand: [Counterspell]
        souls: [Cleric 8, Cleric 4, Cleric 6, Thief 8, Thief 6, The Fool, Thief 4]
        wounds: [Thief 8]
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [Neanderthal Cave]
        - [Construction Zone]
        - [Neanderthal Cave]
        hand: [Zombie Prison, Bottomless Pit, Goblin Armory, Assassin]
        souls: [Mage 4, Fighter 6, Mage 8, Thief 8, Fighter 8, Mage 8, Thief 6]
        wounds: [Fighter 6, Thief 8, The Fool, Thief 6]
      town: [Epic Mage 11, Epic Thief 13]
      decks:
        epic_heroes: [Epic Fighter 11, Epic Thief 11, Epic Cleric 11]
        rooms: [Monster's Ballroom, Haunted Library, Goblin Armory]
        spells: [Annihilator, Motivation, Princess in Peril]

  - name: Worn to the bone
    grade: 2
    rules: {}
    seat: 1
    goal: survive
    position:
      turn: 12
      seats:
      - boss: Xyzax
        levelled: true
        dungeon:
        - [Neanderthal Cave]
        - [Bottomless Pit]
        - [Vampire Bordello]
        - [Open Grave]
        souls: [The Fool, Cleric 6, Cleric 4, Epic Cleric 11, Cleric 8]
      - boss: Gorgona
        levelled: true
        dungeon:
        - [Centipede Tunnel]
        - [Monster's Ballroom]
        - [Neanderthal Cave]
        hand: [Goblin Armory, Haunted Library, Exhaustion]
        souls: [The Fool, Cleric 4, Mage 8, Fighter 4, Cleric 8, Mage 6, Thief 8]
        wounds: [Fighter 4, Cleric 6, Mage 8, Cleric 4]
      town: [Epic Mage 11, Epic Fighter 11]
      decks:
        epic_heroes: [Epic Thief 13, Epic Mage 13, Epic Cleric 13]
        rooms: [Liger's Den, Haunted Library, Dizzygas Hallway]
        spells: [Motivation, Assassin, Fear]

  - name: Put it on ice
    grade: 2
    rules: {}
    seat: 0
    goal: win
    position:
      turn: 11
      seats:
      - boss: Xyzax
        levelled: true
        dungeon:
        - [Neanderthal Cave]
        - [Bottomless Pit]
        - [Vampire Bordello]
        - [Open Grave]
        hand: [All-Seeing Eye, Kobold Strike, Freeze]
        souls: [The Fool, Cleric 6, Cleric 4, Epic Cleric 11, Cleric 8]
      - boss: Gorgona
        levelled: true
        dungeon:
        - [Centipede Tunnel]
        - [Monster's Ballroom]
        - [Neanderthal Cave]
        hand: [Exhaustion]
        souls: [Fighter 4, Mage 6, Mage 8, Mage 4, Fighter 6, Fighter 8]
        wounds: [Thief 8]
      town: [Epic Fighter 13, Epic Thief 11]
      decks:
        epic_heroes: [Epic Mage 11, Epic Fighter 11, Epic Thief 13]
        rooms: [Succubus Spa, Haunted Library, Liger's Den]
        spells: [Motivation, Assassin, Fear]

  - name: The last word
    grade: 2
    rules: {}
    seat: 0
    goal: win
    position:
      turn: 7
      seats:
      - boss: King Croak
        dungeon:
        - [Open Grave]
        - [Centipede Tunnel]
        - [Mimic Vault]
        hand: [Dragon Hatchery, Goblin Armory, Counterspell, Teleportation]
        souls: [The Fool, Thief 4, Mage 6, Fighter 4, Fighter 8, Mage 8, Fighter 4, Cleric 6]
        wounds: [Fighter 8, Thief 4]
      - boss: Robobo
        dungeon:
        - [Haunted Library]
        - [Haunted Library]
        hand: [Princess in Peril]
        souls: [The Fool]
        wounds: [Mage 4]
      town: [Thief 4, Cleric 6]
      decks:
        heroes: [Fighter 6, Mage 6, Cleric 4]
        epic_heroes: [Epic Thief 11, Epic Mage 11, Epic Mage 13]
        rooms: [Construction Zone, Dark Altar, Torture Chamber]
        spells: [Cave-In, Trepidation, Assassin]

  - name: Second helpings
    grade: 2
    rules: {}
    seat: 1
    goal: survive
    position:
      turn: 10
      seats:
      - boss: Cleopatra
        levelled: true
        dungeon:
        - [Bottomless Pit]
        - [Construction Zone]
        - [Vampire Bordello]
        souls: [Cleric 8, Cleric 6, Cleric 6, Thief 4, Thief 6, Epic Thief 11]
        wounds: [Thief 8]
      - boss: Xyzax
        levelled: true
        dungeon:
        - [Vampire Bordello]
        - [Open Grave]
        - [Neanderthal Cave]
        hand: [The Crushinator, Teleportation, Zombie Attack]
        souls: [Mage 4, The Fool, Mage 6, Cleric 4]
        wounds: [Thief 8, Thief 4, Thief 6]
      - boss: King Croak
        levelled: true
        dungeon:
        - [Haunted Library]
        - [Mimic Vault]
        souls: [Fighter 4, Thief 6, Fighter 8, Fighter 6]
        wounds: [Fighter 6]
      town: [Epic Cleric 11, Epic Cleric 13, Epic Mage 11]
      decks:
        epic_heroes: [Epic Mage 11, Epic Thief 13, Epic Fighter 11]
        rooms: [Open Grave, All-Seeing Eye, Bottomless Pit]
        spells: [Cave-In, Trepidation, Freeze]

  - name: Damsel in distress
    grade: 2
    rules: {}
    seat: 0
    goal: win
    position:
      turn: 8
      seats:
      - boss: Xyzax
        levelled: true
        dungeon:
        - [Centipede Tunnel]
        - [Neanderthal Cave]
        hand: [Vampire Bordello, Teleportation, Princess in Peril]
        souls: [Fighter 6, Cleric 8, Mage 6, Cleric 4, Mage 8, Thief 8, Thief 8, Mage 4, Thief 4]
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [Goblin Armory]
        - [Monstrous Monument]
        - [Open Grave]
        hand: [Goblin Armory, Assassin]
        souls: [The Fool, Cleric 4]
        wounds: [Mage 6, Cleric 8, Cleric 6]
      town: [Fighter 6, Thief 4, Thief 8]
      decks:
        heroes: [Mage 4, Mage 8, Thief 6]
        epic_heroes: [Epic Thief 11, Epic Cleric 11, Epic Mage 13]
        rooms: [All-Seeing Eye, Monster's Ballroom, Specter's Sanctum]
        spells: [Zombie Attack, Kobold Strike, Fear]

  - name: Rolling stone
    grade: 2
    rules:
      sets: [base, crash-landing]
    seat: 1
    goal: survive
    position:
      turn: 8
      seats:
      - boss: King Croak
        levelled: true
        dungeon:
        - [Vampire Bordello]
        - [Alien Excavator]
        hand: [Essence Transfer]
        souls: [Fighter 4]
      - boss: Cerebellus
        dungeon:
        - [Hypercube]
        - [Alien Excavator]
        hand: [Boulder Ramp, Vampire Bordello, Zombie Attack, Assassin]
        souls: [Explorer 4, The Prince]
        wounds: [The Prince, Cleric 6, The Fool, Cleric 4]
      town: [Thief 6, Explorer 8, Fighter 6]
      decks:
        heroes: [Thief 4, Mage 4, Explorer 6]
        epic_heroes: [Epic Mage 13, Epic Explorer 11, Epic Explorer 11]
        rooms: [Beast Menagerie, Dracolich Lair, Alien Ooze]
        spells: [Not Dead Yet, Trepidation, Annihilator]

  - name: Soul trader
    grade: 2
    rules: {}
    seat: 0
    goal: win
    position:
      turn: 9
      seats:
      - boss: Gorgona
        dungeon:
        - [Open Grave]
        - [Dizzygas Hallway]
        - [Jackpot Stash]
        hand: [Zombie Prison, Dizzygas Hallway, Boulder Ramp, Counterspell]
        souls: [Cleric 8, Cleric 4, Cleric 6, Thief 8, Thief 6]
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [Neanderthal Cave]
        - [Construction Zone]
        - [Neanderthal Cave]
        hand: [Assassin]
        souls: [Fighter 8, Fighter 4, Mage 4]
        wounds: [Fighter 6, Fighter 6, Thief 4, Cleric 4]
      town: [The Fool, Fighter 6]
      decks:
        heroes: [Thief 4]
        epic_heroes: [Epic Cleric 13, Epic Fighter 13, Epic Mage 13]
        rooms: [Brainsucker Hive, Liger's Den, Zombie Prison]
        spells: [Annihilator, Motivation, Princess in Peril]

  - name: Bait and switch
    grade: 2
    rules: {}
    seat: 0
    goal: win
    position:
      turn: 10
      seats:
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [Dizzygas Hallway]
        - [All-Seeing Eye]
        hand: [Mimic Vault, The Crushinator, Annihilator, Teleportation]
        souls: [Fighter 8, Cleric 6, Thief 4, Cleric 8, Mage 8, Mage 8, Fighter 6]
      - boss: Cleopatra
        levelled: true
        dungeon:
        - [Vampire Bordello]
        - [Haunted Library]
        souls: [Cleric 6, Thief 8, The Fool]
        wounds: [Fighter 8, Thief 6, Fighter 6]
      town: [Cleric 8, Fighter 4, Epic Mage 13]
      decks:
        epic_heroes: [Epic Fighter 13, Epic Fighter 11, Epic Mage 11]
        rooms: [Brainsucker Hive, Witch's Kitchen, Monstrous Monument]
        spells: [Exhaustion, Giant Size, Soul Harvest]

  - name: Tug of war
    grade: 2
    rules: {}
    seat: 1
    goal: win
    position:
      turn: 10
      seats:
      - boss: Cleopatra
        levelled: true
        dungeon:
        - [Mimic Vault]
        - [Neanderthal Cave]
        hand: [Annihilator]
        souls: [Thief 4, Cleric 4, Mage 8, Mage 4, Thief 6]
        wounds: [Cleric 8, Fighter 6, Fighter 8, Cleric 4]
      - boss: Draculord
        levelled: true
        dungeon:
        - [Bottomless Pit]
        - [Dragon Hatchery]
        hand: [Construction Zone, Dracolich Lair, Counterspell, Assassin]
        souls: [The Fool, Cleric 8]
        wounds: [Cleric 8, Cleric 6, The Fool]
      town: [Fighter 6, Cleric 6, Epic Cleric 11]
      decks:
        epic_heroes: [Epic Fighter 13, Epic Fighter 11, Epic Mage 13]
        rooms: [Specter's Sanctum, Monstrous Monument, Witch's Kitchen]
        spells: [Annihilator, Zombie Attack, Jeopardy]

  - name: Special delivery
    grade: 2
    rules:
      sets: [base, crash-landing]
    seat: 0
    goal: win
    position:
      turn: 13
      seats:
      - boss: Cleopatra
        levelled: true
        dungeon:
        - [Construction Zone]
        - [Alien Excavator]
        hand: [Alien Ooze, Neanderthal Cave, Monstrous Monument, Princess in Peril]
        souls: [Mage 8, Mage 4, Fighter 8, Mage 6, Mage 4, Cleric 4, Explorer 8, Mage 8]
        wounds: [Mage 8]
      - boss: Xyzax
        levelled: true
        dungeon:
        - [Alien Excavator]
        - [Reactor Core]
        hand: [Not Dead Yet]
        souls: [The Fool, Cleric 6, Explorer 6, The Prince, Explorer 8, Explorer 8, Cleric 4, Explorer 4, Explorer 4]
        wounds: [Cleric 8]
      town: [Fighter 6, Explorer 6, Mage 4]
      decks:
        epic_heroes: [Epic Explorer 11, Epic Cleric 13, Epic Cleric 11]
        rooms: [Monster's Ballroom, Minotaur's Maze, Celestial Map]
        spells: [Zombie Attack, Freeze, Finish Him!]

  - name: Mercy stroke
    grade: 2
    rules:
      sets: [base, crash-landing]
    seat: 2
    goal: survive
    position:
      turn: 10
      seats:
      - boss: Gorgona
        levelled: true
        dungeon:
        - [All-Seeing Eye]
        - [Reactor Core]
        souls: [Thief 4, Mage 6, Cleric 8, The Fool, Cleric 6, Mage 4, Mage 8]
      - boss: Cleopatra
        levelled: true
        dungeon:
        - [Neanderthal Cave]
        - [Alien Excavator]
        - [Dizzygas Hallway]
        hand: [Dragon Hatchery]
        souls: [The Prince, Thief 6, Thief 6]
        wounds: [Thief 8]
      - boss: King Croak
        dungeon:
        - [Frostman Lander]
        - [Neanderthal Cave]
        hand: [Goblin Armory, Finish Him!, Kobold Strike]
        souls: [Cleric 4, Explorer 4, Explorer 8, Explorer 6]
        wounds: [Thief 4, Explorer 6, Mage 6, Explorer 4]
      town: [Cleric 6, Fighter 8, Fighter 4]
      decks:
        heroes: [Explorer 4, Mage 6, Fighter 6]
        epic_heroes: [Epic Thief 11, Epic Cleric 13, Epic Mage 13]
        rooms: [Liger's Den, Invasion Swarm, Caged Gundarf]
        spells: [Assassin, Freeze, Jeopardy]

  - name: Crunch time
    grade: 2
    rules:
      sets: [base, crash-landing]
    seat: 1
    goal: win
    position:
      turn: 8
      seats:
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [Dragon Hatchery]
        - [Alien Excavator]
        hand: [Assassin]
        souls: [Cleric 6, The Fool, Thief 4, Mage 6]
        wounds: [The Fool, Thief 6, Mage 8, Thief 4]
      - boss: King Croak
        levelled: true
        dungeon:
        - [Reactor Core]
        - [Goblin Armory]
        - [Construction Zone, The Crushinator]
        - [Vampire Bordello]
        - [Reactor Core]
        hand: [All-Seeing Eye, Dragon Hatchery, Dark Altar, Motivation]
        souls: [Explorer 8, Explorer 6, Explorer 4]
      town: [Cleric 4, Thief 8]
      decks:
        heroes: [Mage 8, Cleric 8, Explorer 8]
        epic_heroes: [Epic Thief 11, Epic Cleric 13, Epic Mage 11]
        rooms: [Monstrous Monument, Succubus Spa, Witch's Kitchen]
        spells: [Princess in Peril, Essence Transfer, Jeopardy]

  - name: Building boom
    grade: 2
    rules:
      sets: [base, crash-landing]
    seat: 1
    goal: win
    position:
      turn: 11
      seats:
      - boss: Seducia
        levelled: true
        dungeon:
        - [Vampire Bordello]
        - [Neanderthal Cave]
        - [Mimic Vault]
        - [Caged Gundarf]
        souls: [The Fool, Epic Cleric 11, Cleric 8, Cleric 6, Cleric 6]
      - boss: Cleopatra
        levelled: true
        dungeon:
        - [Dragon Hatchery]
        - [Darkling Lair]
        - [Goblin Armory]
        hand: [Dragon Hatchery, Construction Zone, Assassin, Essence Transfer]
        souls: [Cleric 8, Thief 6, Mage 4, Fighter 8, Explorer 8, Explorer 4, Cleric 6, The Prince, Cleric 4]
        wounds: [Mage 6, Fighter 8, Mage 8]
      - boss: Mando
        levelled: true
        dungeon:
        - [Reactor Core]
        - [Neanderthal Cave]
        - [Frostman Lander]
        - [Hypercube]
        - [Monstrous Monument]
        souls: [Explorer 4, Explorer 6, Explorer 4, Explorer 8, Explorer 6, Explorer 8]
      town: [Mage 6, Cleric 4]
      decks:
        epic_heroes: [Epic Explorer 13, Epic Cleric 13, Epic Fighter 11]
        rooms: [Golem Factory, Hypercube, Mimic Vault]
        spells: [Annihilator, Exhaustion, Fear]

  - name: Keep an eye out
    grade: 2
    rules:
      sets: [base, crash-landing]
    seat: 0
    goal: win
    position:
      turn: 11
      seats:
      - boss: Robobo
        levelled: true
        dungeon:
        - [Centipede Tunnel, All-Seeing Eye]
        - [Monstrous Monument]
        - [Dizzygas Hallway]
        - [Open Grave]
        hand: [Dracolich Lair, Dragon Hatchery, Motivation]
        souls: [Mage 4, Explorer 4, Thief 8, Mage 8, Fighter 8, Fighter 4, Fighter 8, Mage 4]
        wounds: [Fighter 8, Fighter 6]
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [Monster's Ballroom]
        - [Neanderthal Cave]
        - [Darkling Lair]
        souls: [Thief 6, The Prince, Explorer 6, Explorer 4, Mage 6]
        wounds: [Thief 6]
      - boss: Draculord
        levelled: true
        dungeon:
        - [Haunted Library]
        - [Open Grave]
        - [Neanderthal Cave]
        hand: [Invasion Swarm, Assassin]
        souls: [Cleric 4, The Fool, Mage 4]
        wounds: [Cleric 6, Mage 8]
      town: [Cleric 6, Thief 8]
      decks:
        epic_heroes: [Epic Thief 11, Epic Mage 13, Epic Mage 11]
        rooms: [Dark Altar, Golem Factory, Construction Zone]
        spells: [Giant Size, Cave-In, Cave-In]

  - name: My enemy's enemy
    grade: 2
    rules:
      sets: [base, crash-landing]
    seat: 1
    goal: win
    position:
      turn: 10
      seats:
      - boss: Robobo
        levelled: true
        dungeon:
        - [Crash Site]
        - [Mimic Vault]
        - [Alien Ooze]
        - [Reactor Core]
        souls: [Explorer 4, Fighter 4, The Prince, Explorer 4, Explorer 6, Cleric 4, Cleric 8]
        wounds: [Explorer 4, Fighter 8, Thief 4]
      - boss: Klonos
        dungeon:
        - [Dragon Hatchery]
        - [Jackpot Stash, The Crushinator]
        hand: [Dizzygas Hallway, Alien Excavator, Monster's Ballroom, Assassin]
        souls: [Thief 8, Explorer 8]
        wounds: [Cleric 6, Mage 8]
      town: [Fighter 8, Mage 4]
      decks:
        heroes: [Mage 6, Thief 4, Explorer 8]
        epic_heroes: [Epic Cleric 11, Epic Explorer 13, Epic Thief 11]
        rooms: [Boulder Ramp, Mimic Vault, Goblin Armory]
        spells: [Jeopardy, Fear, Assassin]

  - name: Overtime
    grade: 2
    rules:
      sets: [base, crash-landing]
    seat: 1
    goal: win
    position:
      turn: 8
      seats:
      - copied: [Draculord]
        boss: Klonos
        levelled: true
        dungeon:
        - [Neanderthal Cave]
        - [Dizzygas Hallway]
        - [Neanderthal Cave]
        hand: [Dizzygas Hallway]
        souls: [Explorer 4, Explorer 4, Thief 8, Mage 4]
        wounds: [Explorer 8]
      - boss: Draculord
        levelled: true
        dungeon:
        - [Dark Altar]
        - [Frostman Lander]
        hand: [Invasion Swarm, Jackpot Stash, Motivation, Assassin]
        souls: [Cleric 4, Mage 4, Fighter 8, Thief 6, Fighter 6, Fighter 4, Explorer 4, Mage 4, Mage 6]
      town: [Mage 6, Explorer 6]
      decks:
        heroes: [The Prince, Thief 4, Fighter 8]
        epic_heroes: [Epic Explorer 13, Epic Cleric 13, Epic Cleric 11]
        rooms: [Goblin Armory, Vampire Bordello, Bottomless Pit]
        spells: [Healing Tank, Freeze, Not Dead Yet]

  - name: Dead tired
    grade: 2
    rules:
      sets: [base, crash-landing]
    seat: 1
    goal: survive
    position:
      turn: 10
      seats:
      - boss: Imperiatrix
        levelled: true
        dungeon:
        - [Construction Zone]
        - [Crash Site]
        - [Neanderthal Cave]
        hand: [Essence Transfer]
        souls: [Explorer 4, The Prince, Explorer 8]
        wounds: [Explorer 6, Explorer 6]
      - boss: Cleopatra
        levelled: true
        dungeon:
        - [Open Grave]
        - [Haunted Library]
        - [Mimic Vault]
        hand: [Dark Altar, Exhaustion, Healing Tank]
        souls: [The Fool, Thief 6, Thief 6]
        wounds: [Cleric 8, Fighter 4, Fighter 4, Thief 4]
      - boss: Seducia
        levelled: true
        dungeon:
        - [Centipede Tunnel]
        - [Frostman Lander, The Omega 42]
        souls: [Mage 4, Thief 4, Mage 6, Mage 6, Mage 8]
      town: [Thief 8, Explorer 4]
      decks:
        heroes: [Fighter 4, Fighter 8, Explorer 8]
        epic_heroes: [Epic Fighter 11, Epic Thief 11, Epic Mage 11]
        rooms: [Alien Excavator, Invasion Swarm, Dizzygas Hallway]
        spells: [Not Dead Yet, Giant Size, Fear]

  - name: Small change
    grade: 2
    rules:
      sets: [next-level]
    seat: 0
    goal: win
    position:
      turn: 7
      seats:
      - boss: Porkus
        dungeon:
        - [Bom-Boy Factory]
        - [Warp Tube]
        - [Shrooman Cave]
        hand: [Hatchling's Hoard, Wild Monster, Pause]
        souls: [Cleric 6, Fighter 4, Cleric 8, Mage 4, Cleric 4, Barbarian, Thief 6, Thief 4, Witch]
        wounds: [Barbarian, Vampire]
      - boss: Angstigoth
        dungeon:
        - [Antimagic Zone]
        - [Collapsing Bridge]
        souls: [The Fool]
        wounds: [Mage 8, Hitman]
      town: [Fighter 8, Cleric 4]
      decks:
        heroes: [Thief 4, Cleric 8, Witch]
        epic_heroes: [Necromancer, Epic Mage 11, The Brothers]
        rooms: [Fangroot Garden, Hall of Mirrors, Frostbat Cave]
        spells: ['Oh, Yeah!', Super Effective!, Hiring Spree]

  - name: Back from the dead
    grade: 2
    rules:
      sets: [base, tools-of-hero-kind]
    seat: 1
    goal: win
    position:
      turn: 10
      seats:
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [All-Seeing Eye]
        - [Dizzygas Hallway]
        - [Monstrous Monument]
        souls: [The Fool, Cleric 4, Mage 4, Mage 8, Thief 6, Thief 4]
        wounds: [Thief 8, Cleric 6]
      - boss: Draculord
        levelled: true
        dungeon:
        - [Centipede Tunnel]
        - [Monster's Ballroom]
        hand: [Boulder Ramp, Burial Mound, Construction Zone, Zombie Attack]
        souls: [Mage 6]
        wounds: [Thief 4, Fighter 4, Cleric 4, Fighter 8]
      town: [Cleric 8 + Staff of Healing, Fighter 6, Epic Mage 13]
      decks:
        epic_heroes: [Epic Fighter 11, Epic Cleric 13, Epic Thief 13]
        rooms: [Neanderthal Cave, Vampire Bordello, Bottomless Pit]
        spells: [Excavation, Fear, Assassin]
        items: [Cheat Code, Ring of Invisibility, Claws of the Berserker]

  - name: Short fuse
    grade: 2
    rules:
      sets: [next-level]
    seat: 1
    goal: win
    position:
      turn: 10
      seats:
      - boss: Killa
        levelled: true
        dungeon:
        - [Fangroot Garden]
        - [Shrooman Cave]
        - [Hatchling's Hoard]
        hand: [It's On!]
        souls: [Thief 4, Barbarian, Hitman, Cleric 8, Fighter 8, Fighter 4]
      - boss: Nicolius
        levelled: true
        dungeon:
        - [Goblin Nursery]
        - [Blockpile Puzzle]
        - [Fangroot Garden]
        hand: [Hatchling's Hoard, Bom-Boy Factory, Pity, Another Castle]
        souls: [Barbarian, Cleric 6, Fighter 6, Cleric 6, Mage 8, Thief 4, The Fool, Hitman]
        wounds: [Thief 8]
      town: [The Fool, Epic Thief 11]
      decks:
        epic_heroes: [Epic Mage 11, Archer, Swordmage]
        rooms: [Spellslime Pit, Observatory, Madman's Manor]
        spells: [Meddling Kids!, Lightning Bolt!, Pause]

  - name: Gift horse
    grade: 2
    rules:
      sets: [next-level]
    seat: 1
    goal: survive
    position:
      turn: 7
      seats:
      - boss: Killa
        dungeon:
        - [Bom-Boy Factory]
        - [Warp Tube]
        wounds: [Barbarian, Fighter 8, Witch, Mage 6]
      - boss: Eclipse
        dungeon:
        - [Cursed Tomb]
        - [Cursed Tomb]
        hand: [Arcane Crypt, Wraith's Throne, Save Point, Surprise Gift]
        souls: [Thief 4, Cleric 6]
        wounds: [Vampire, Mage 6, Witch]
      - boss: Torix Uz'Kali
        dungeon:
        - [Elemental Generator]
        - [Warp Tube, The Arena]
        - [Fangroot Garden]
        souls: [Mage 4, Mage 8]
      town: [Vampire, Thief 8, Fighter 4]
      decks:
        heroes: [Thief 6, Cleric 8, Fighter 6]
        epic_heroes: [Druid, Epic Thief 11, Necromancer]
        rooms: [Dark Portal, Spellslime Pit, Haunted Hall]
        spells: [It's On!, Secret Stash, Secret Stash]

  - name: Lure and drop
    grade: 3
    rules: {}
    seat: 0
    goal: win
    position:
      turn: 12
      seats:
      - boss: Xyzax
        levelled: true
        dungeon:
        - [Neanderthal Cave]
        - [Bottomless Pit]
        - [Vampire Bordello]
        - [Open Grave]
        hand: [All-Seeing Eye, Mimic Vault, Monster's Ballroom, Kobold Strike]
        souls: [Cleric 4, Cleric 6, Cleric 6, Mage 6, Fighter 8, Mage 8, Cleric 8, Thief 4]
      - boss: Gorgona
        levelled: true
        dungeon:
        - [Centipede Tunnel]
        - [Monster's Ballroom]
        - [Neanderthal Cave]
        souls: [Fighter 4, Mage 6, Mage 8, Mage 4, Fighter 6, Fighter 8, Epic Fighter 13]
        wounds: []
      town: [Epic Thief 11, Epic Mage 11, Epic Fighter 11]
      decks:
        epic_heroes: [Epic Thief 13, Epic Mage 13, Epic Cleric 13]
        rooms: [Liger's Den, Haunted Library, Dizzygas Hallway]
        spells: [Motivation, Assassin, Fear]

  - name: Silence, please
    grade: 3
    rules: {}
    seat: 1
    goal: survive
    position:
      turn: 7
      seats:
      - boss: Seducia
        dungeon:
        - [Neanderthal Cave]
        - [Neanderthal Cave]
        hand: [Motivation]
      - boss: Robobo
        levelled: true
        dungeon:
        - [Zombie Prison]
        - [Construction Zone]
        hand: [Haunted Library, Freeze, Assassin]
        souls: [Mage 6]
        wounds: [Thief 4, Cleric 8, Mage 8, Thief 4]
      town: [Thief 4, Cleric 8]
      decks:
        heroes: [Cleric 6, Mage 8, Cleric 4]
        epic_heroes: [Epic Cleric 11, Epic Mage 13, Epic Thief 13]
        rooms: [Jackpot Stash, Minotaur's Maze, Vampire Bordello]
        spells: [Princess in Peril, Zombie Attack, Freeze]

  - name: Demolition day
    grade: 3
    rules: {}
    seat: 0
    goal: win
    position:
      turn: 8
      seats:
      - boss: Draculord
        dungeon:
        - [Boulder Ramp]
        - [Dizzygas Hallway]
        - [Centipede Tunnel]
        hand: [Vampire Bordello, Dark Altar, Goblin Armory, Assassin]
        souls: [Cleric 4, Mage 6, The Fool, Fighter 6, Mage 8, Fighter 4, Cleric 6, Mage 4]
        wounds: [Mage 6]
      - boss: Gorgona
        dungeon:
        - [Neanderthal Cave]
        - [Boulder Ramp]
        souls: [Fighter 4, Thief 6, Mage 8]
      town: [Fighter 6, Fighter 8, Thief 4]
      decks:
        heroes: [Thief 8, Mage 4, Cleric 6]
        epic_heroes: [Epic Thief 11, Epic Fighter 11, Epic Mage 11]
        rooms: [Specter's Sanctum, The Crushinator, Monster's Ballroom]
        spells: [Giant Size, Zombie Attack, Counterspell]

  - name: Nest egg
    grade: 3
    rules: {}
    seat: 0
    goal: win
    position:
      turn: 7
      seats:
      - boss: Draculord
        dungeon:
        - [Bottomless Pit]
        - [Construction Zone]
        hand: [Dizzygas Hallway, The Crushinator, Dragon Hatchery, Freeze]
        souls: [Cleric 4, Thief 8, Cleric 6, Mage 8, Fighter 4, Cleric 4, Mage 6, Mage 4, Fighter 8]
        wounds: [Fighter 8]
      - boss: Xyzax
        dungeon:
        - [Open Grave]
        - [Open Grave]
        hand: [Motivation]
        souls: [Cleric 6]
      town: [The Fool, Mage 6]
      decks:
        heroes: [Mage 4, Cleric 8, Mage 8]
        epic_heroes: [Epic Fighter 11, Epic Mage 13, Epic Thief 13]
        rooms: [Goblin Armory, Brainsucker Hive, Dragon Hatchery]
        spells: [Zombie Attack, Assassin, Fear]

  - name: Twice through
    grade: 3
    rules: {}
    seat: 0
    goal: win
    position:
      turn: 7
      seats:
      - boss: Xyzax
        dungeon:
        - [Dark Altar, Dracolich Lair]
        - [Construction Zone]
        hand: [Goblin Armory, Bottomless Pit, Monster's Ballroom, Teleportation]
        souls: [Cleric 4, Mage 6, The Fool, Fighter 6, Mage 8, Fighter 4, Cleric 6, Mage 4]
        wounds: [Cleric 4]
      - boss: Cerebellus
        dungeon:
        - [Mimic Vault]
        - [Construction Zone]
        souls: [The Fool, Mage 4, Mage 8]
      town: [Fighter 8, Thief 8, Fighter 6]
      decks:
        heroes: [Thief 4, Thief 6, Fighter 4]
        epic_heroes: [Epic Fighter 11, Epic Mage 11, Epic Mage 13]
        rooms: [Liger's Den, Jackpot Stash, Dragon Hatchery]
        spells: [Assassin, Fear, Annihilator]

  - name: Fool's gold
    grade: 3
    rules: {}
    seat: 1
    goal: survive
    position:
      turn: 7
      seats:
      - boss: Draculord
        dungeon:
        - [Monstrous Monument]
        - [Neanderthal Cave]
        hand: [Teleportation]
        souls: [Cleric 4, Fighter 4, Cleric 8]
      - boss: Cerebellus
        dungeon:
        - [Mimic Vault]
        - [Jackpot Stash]
        - [Open Grave]
        hand: [Centipede Tunnel, Dracolich Lair, Dizzygas Hallway, Counterspell]
        souls: [Mage 6, The Fool]
        wounds: [Fighter 4, Thief 4, Fighter 8, Cleric 8]
      town: [Thief 4, Thief 8]
      decks:
        heroes: [Cleric 6, Thief 6, Mage 8]
        epic_heroes: [Epic Fighter 11, Epic Cleric 11, Epic Mage 11]
        rooms: [Dark Laboratory, Dark Altar, Minotaur's Maze]
        spells: [Giant Size, Zombie Attack, Soul Harvest]

  - name: Round and round
    grade: 3
    rules: {}
    seat: 1
    goal: survive
    position:
      turn: 13
      seats:
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [Vampire Bordello]
        - [Dragon Hatchery]
        - [Neanderthal Cave]
        souls: [Mage 8, Mage 4, Mage 6, Fighter 6, Epic Mage 11]
      - boss: Cleopatra
        levelled: true
        dungeon:
        - [Dark Altar]
        - [Haunted Library]
        - [Centipede Tunnel]
        - [Centipede Tunnel]
        hand: [All-Seeing Eye, Motivation, Teleportation]
        souls: [The Fool, Cleric 4, Mage 8, Fighter 4, Cleric 8, Mage 6, Thief 8]
        wounds: [Fighter 4, Cleric 6, Mage 8, Cleric 4]
      town: [Epic Cleric 13, Epic Mage 13]
      decks:
        epic_heroes: [Epic Cleric 11]
        rooms: [Dark Laboratory, Witch's Kitchen, Brainsucker Hive]
        spells: [Jeopardy, Assassin, Kobold Strike]

  - name: The last dance
    grade: 3
    rules:
      sets: [base, tools-of-hero-kind]
    seat: 1
    goal: win
    position:
      turn: 13
      seats:
      - items:
          ready: [Staff of Healing]
        boss: Seducia
        levelled: true
        dungeon:
        - [Neanderthal Cave]
        - [Construction Zone]
        - [Dizzygas Hallway]
        - [Vampire Bordello]
        souls: [Mage 4, Thief 4, Thief 6, Cleric 8]
      - items:
          ready: [Vorpal Blade]
        boss: Xyzax
        levelled: true
        dungeon:
        - [Construction Zone]
        - [Centipede Tunnel]
        - [Mimic Vault]
        - [Neanderthal Cave]
        hand: [Haunted Library, Monster's Ballroom, Zombie Attack]
        souls: [Thief 8, Thief 6, Mage 8, The Fool, Thief 4, Fighter 8, Mage 4, Mage 6]
        wounds: [Fighter 6, The Fool, Thief 6, Mage 6]
      - boss: Cerebellus
        dungeon:
        - [Bottomless Pit]
        - [Haunted Library]
        souls: [The Fool]
        wounds: [Cleric 8]
      town: [Epic Mage 11, Epic Fighter 13 + Claws of the Berserker, Epic Cleric 11]
      decks:
        rooms: [Artificer's Workbench, Zombie Prison, Torture Chamber]
        spells: [Zombie Attack, Counterspell, Annihilator]
        items: [Holy Hand Grenade, Bag of Holding, Magic Mirror]

  - name: Royal ransom
    grade: 3
    rules:
      sets: [base, crash-landing]
    seat: 2
    goal: win
    position:
      turn: 12
      seats:
      - boss: Mando
        levelled: true
        dungeon:
        - [Mimic Vault]
        - [Decoy Garden]
        hand: [Essence Transfer]
        souls: [Explorer 6, Thief 6, The Prince]
        wounds: [Mage 8, Cleric 8]
      - boss: Seducia
        levelled: true
        dungeon:
        - [Frostman Lander]
        - [Vampire Bordello]
        - [Dragon Hatchery]
        - [Goblin Armory]
        - [Frostman Lander]
        souls: [Fighter 4, Fighter 6, Thief 6]
        wounds: [Fighter 8]
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [Open Grave]
        - [Open Grave]
        - [Neanderthal Cave]
        hand: [Dizzygas Hallway, Minotaur's Maze, Bottomless Pit, Princess in Peril]
        souls: [Fighter 8, Fighter 6, Thief 4, Explorer 8, Cleric 8, Mage 4, Thief 6, The Fool]
        wounds: [Cleric 8]
      town: [Epic Fighter 11, Epic Cleric 11, Epic Explorer 11]
      decks:
        epic_heroes: [Epic Fighter 11, Epic Mage 11, Epic Fighter 13]
        rooms: [Mimic Vault, Dragon Hatchery, Witch's Kitchen]
        spells: [Teleportation, Assassin, Princess in Peril]

  - name: Scrap value
    grade: 3
    rules:
      sets: [base, crash-landing]
    seat: 1
    goal: win
    position:
      turn: 11
      seats:
      - boss: Draculord
        levelled: true
        dungeon:
        - [Frostman Lander]
        - [Hypercube]
        - [Construction Zone]
        - [Reactor Core]
        - [Centipede Tunnel]
        hand: [Assassin]
        souls: [Explorer 8, The Prince, The Fool, Explorer 6, Explorer 6]
      - boss: Robobo
        levelled: true
        dungeon:
        - [Boulder Ramp, The Crushinator]
        - [Dragon Hatchery]
        hand: [Monster's Ballroom, Crash Site, Neanderthal Cave, Counterspell]
        souls: [Thief 6, Explorer 4, Mage 4, Mage 6, Thief 8, Fighter 6, Fighter 8, Fighter 4]
        wounds: [Cleric 8]
      town: [Thief 4, Cleric 6]
      decks:
        heroes: [Explorer 8, Cleric 4, Mage 8]
        epic_heroes: [Epic Explorer 13, Epic Cleric 13, Epic Explorer 11]
        rooms: [Golem Factory, Golem Factory, Neanderthal Cave]
        spells: [Giant Size, Annihilator, Freeze]

  - name: Cold fusion
    grade: 3
    rules:
      sets: [base, crash-landing]
    seat: 0
    goal: win
    position:
      turn: 10
      seats:
      - boss: Robobo
        levelled: true
        dungeon:
        - [Centipede Tunnel]
        - [Monstrous Monument, Dracolich Lair]
        - [Dizzygas Hallway]
        - [Open Grave]
        hand: [Reactor Core, Counterspell, Freeze]
        souls: [The Prince, Explorer 8, Explorer 4, Mage 4, Fighter 6, Thief 8, Mage 8]
        wounds: [Fighter 8, Fighter 6]
      - boss: Cerebellus
        levelled: true
        dungeon:
        - [Monstrous Monument]
        - [Neanderthal Cave]
        - [Darkling Lair]
        hand: [Monster's Ballroom]
        souls: [Thief 6, The Prince, Explorer 6, Explorer 4, Mage 6]
        wounds: [Thief 6]
      - boss: Draculord
        levelled: true
        dungeon:
        - [All-Seeing Eye]
        - [Haunted Library]
        - [Open Grave]
        - [Centipede Tunnel]
        souls: [Cleric 4, The Fool, Mage 4]
        wounds: [Fighter 6]
      town: [Explorer 8, Explorer 8, Explorer 6]
      decks:
        heroes: [Mage 6, Cleric 6, Thief 8]
        epic_heroes: [Epic Thief 11, Epic Mage 13, Epic Mage 11]
        rooms: [Alien Excavator, Digicron Library, Dragon Hatchery]
        spells: [Giant Size, Cave-In, Cave-In]

  - name: Finishing touch
    grade: 3
    rules:
      sets: [base, crash-landing]
    seat: 0
    goal: win
    position:
      turn: 10
      seats:
      - copied: [Draculord]
        boss: Klonos
        levelled: true
        dungeon:
        - [Neanderthal Cave]
        - [Vampire Bordello]
        - [Hypercube]
        - [Neanderthal Cave]
        hand: [Dizzygas Hallway, Finish Him!, Motivation]
        souls: [Mage 4, Explorer 4, Explorer 8, Thief 8, Cleric 4, Thief 8, Thief 4]
        wounds: [Explorer 8]
      - boss: Draculord
        levelled: true
        dungeon:
        - [Dark Altar]
        - [Frostman Lander]
        souls: [Cleric 4, The Fool, Explorer 6, The Prince]
      town: [Thief 4, Fighter 8, Cleric 8]
      decks:
        heroes: [Explorer 8, Mage 8, Fighter 4]
        epic_heroes: [Epic Explorer 13, Epic Cleric 13, Epic Cleric 11]
        rooms: [Dark Altar, Jackpot Stash, Dark Laboratory]
        spells: [Not Dead Yet, Princess in Peril, Zombie Attack]

  - name: Growth spurt
    grade: 3
    rules:
      sets: [base, crash-landing]
    seat: 0
    goal: survive
    position:
      turn: 7
      seats:
      - boss: Seducia
        dungeon:
        - [Mimic Vault]
        - [Neanderthal Cave]
        hand: [Dark Altar, Minotaur's Maze, Monster's Ballroom, Giant Size]
        souls: [Explorer 4]
        wounds: [Cleric 4, Mage 4, Mage 8, Mage 6]
      - boss: King Croak
        dungeon:
        - [Darkling Lair]
        - [Reactor Core]
        hand: [Vampire Bordello, Assassin]
        souls: [Explorer 4, Explorer 6, The Prince]
      town: [Fighter 4, Explorer 6, Mage 8]
      decks:
        heroes: [Mage 6, Fighter 8, Cleric 4]
        epic_heroes: [Epic Fighter 13, Epic Thief 13, Epic Cleric 13]
        rooms: [Zombie Prison, All-Seeing Eye, Liger's Den]
        spells: [Teleportation, Finish Him!, Exhaustion]

  - name: Double contract
    grade: 3
    rules:
      sets: [base, crash-landing]
    seat: 0
    goal: win
    position:
      turn: 11
      seats:
      - boss: Draculord
        levelled: true
        dungeon:
        - [All-Seeing Eye]
        - [Caged Gundarf]
        hand: [Minotaur's Maze, Dark Altar, Assassin]
        souls: [Mage 4, Fighter 8, Mage 6, Fighter 6, Cleric 6, Fighter 4]
        wounds: [Cleric 8]
      - boss: Mando
        levelled: true
        dungeon:
        - [Frostman Lander]
        - [Neanderthal Cave]
        - [Decoy Garden]
        - [Dizzygas Hallway]
        hand: [Goblin Armory]
        souls: [Thief 4, Thief 6, Explorer 8, Explorer 4]
        wounds: [Cleric 4, Explorer 8, Thief 4, Cleric 6]
      town: [The Fool, Explorer 4]
      decks:
        heroes: [The Prince, Cleric 4, Explorer 6]
        epic_heroes: [Epic Mage 11, Epic Cleric 13, Epic Fighter 13]
        rooms: [Crash Site, Hypercube, Mimic Vault]
        spells: [Healing Tank, Princess in Peril, Giant Size]

  - name: Dead of winter
    grade: 3
    rules:
      sets: [base, crash-landing]
    seat: 0
    goal: win
    position:
      turn: 10
      seats:
      - boss: Draculord
        levelled: true
        dungeon:
        - [Frostman Lander]
        - [Darkling Lair]
        - [Reactor Core]
        - [Monster's Ballroom]
        - [Alien Excavator]
        hand: [Frostman Lander, Trepidation, Zombie Attack]
        souls: [Explorer 4, Explorer 8]
        wounds: [Fighter 4, Explorer 8]
      - copied: [Draculord]
        boss: Klonos
        levelled: true
        dungeon:
        - [Monstrous Monument]
        - [Dizzygas Hallway]
        - [Hypercube]
        hand: [Motivation]
        souls: [Thief 4, Mage 4, Cleric 6, Mage 6]
        wounds: [The Fool, Fighter 8, Fighter 4, Mage 8]
      town: [Fighter 8, The Fool]
      decks:
        heroes: [Explorer 6, Explorer 4, Thief 8]
        epic_heroes: [Epic Cleric 11, The King, Epic Explorer 11]
        rooms: [Dark Altar, Hypercube, Dizzygas Hallway]
        spells: [Princess in Peril, Exhaustion, Teleportation]

  - name: Snicker-snack
    grade: 3
    rules:
      sets: [base, tools-of-hero-kind]
    seat: 1
    goal: win
    position:
      turn: 10
      seats:
      - boss: Cleopatra
        levelled: true
        dungeon:
        - [Dizzygas Hallway]
        - [Centipede Tunnel]
        hand: [Teleportation]
        souls: [Cleric 6, The Fool]
        wounds: [Cleric 8]
      - items:
          ready: [Vorpal Blade]
        boss: Gorgona
        levelled: true
        dungeon:
        - [Dragon Hatchery, All-Seeing Eye]
        - [Mimic Vault]
        - [Neanderthal Cave]
        hand: [Dark Altar, Construction Zone, Trepidation, Motivation]
        souls: [Mage 6, Mage 4, Fighter 4, Cleric 4, Fighter 8, The Fool, Mage 4]
        wounds: [Cleric 8, Thief 6]
      town: [Cleric 4, Epic Cleric 11]
      decks:
        epic_heroes: [Epic Fighter 13, Epic Thief 13, Epic Fighter 11]
        rooms: [Dark Altar, Dragon Hatchery, Dizzygas Hallway]
        spells: [Teleportation, Cave-In, Excavation]
        items: [Cheat Code, Ten Foot Pole, Magic Mirror]

  - name: Caves to spare
    grade: 3
    rules:
      sets: [base, tools-of-hero-kind]
    seat: 1
    goal: win
    position:
      turn: 8
      seats:
      - boss: Seducia
        levelled: true
        dungeon:
        - [Construction Zone]
        - [Open Grave]
        souls: [Cleric 4, Mage 8, Mage 6]
      - items:
          ready: [Boots of Jumping]
        boss: Draculord
        levelled: true
        dungeon:
        - [Boulder Ramp]
        - [Neanderthal Cave]
        hand: [Neanderthal Cave, Centipede Tunnel, Counterspell]
        souls: [Mage 8, Mage 4, Fighter 8, Fighter 4, Thief 6, Mage 8, Fighter 6, Fighter 4, Mage 6]
        wounds: [Cleric 8]
      town: [Mage 4, Fighter 8 + Oversized Sword]
      decks:
        heroes: [The Fool, Thief 4, Fighter 6]
        epic_heroes: [Epic Cleric 13, Epic Thief 11, Epic Fighter 11]
        rooms: [Open Grave, Vampire Bordello, Artificer's Workbench]
        spells: [Zombie Attack, Soul Harvest, Annihilator]
        items: [Antimagic Lizard, Magic Mirror, Goblin Suit]

  - name: Cutting corners
    grade: 3
    rules:
      sets: [next-level]
    seat: 0
    goal: win
    position:
      turn: 7
      seats:
      - boss: Porkus
        dungeon:
        - [Spellslime Pit]
        - [Decapitator]
        hand: [Cursed Tomb, It's On!, Shortcut!]
        souls: [Thief 4, Hitman, Thief 8]
      - boss: Dr. Timebender
        dungeon:
        - [Shrooman Cave]
        - [Werewolf Den]
        souls: [Fighter 4]
        wounds: [Hitman, Cleric 4]
      town: [Mage 4, Barbarian, The Fool]
      decks:
        heroes: [Vampire, Cleric 8, Cleric 4]
        epic_heroes: [Epic Cleric 11, Epic Thief 11, Archer]
        rooms: [Genie Lounge, Spiked Pit, Lost Library]
        spells: [Surprise Gift, Pity, Pause]

  - name: Rust never sleeps
    grade: 3
    rules:
      sets: [next-level]
    seat: 0
    goal: win
    position:
      turn: 8
      seats:
      - boss: Porkus
        dungeon:
        - [Madman's Manor]
        - [Hatchling's Hoard]
        hand: [Haunted Hall, Rust Monster Pen, It's On!]
        souls: [Barbarian, Fighter 6, Fighter 4, Mage 6, Mage 4, Fighter 4, Thief 4, Cleric 6]
      - boss: Doc Scarecrow
        levelled: true
        dungeon:
        - [Spiked Pit]
        - [Fangroot Garden]
        - [Dark Portal]
        - [Spellslime Pit]
        souls: [The Fool, Cleric 4]
        wounds: [Vampire, Cleric 8]
      town: [Fighter 4, Thief 8, Fighter 8]
      decks:
        heroes: [Barbarian, Mage 8, Witch]
        epic_heroes: [Epic Thief 11, Epic Cleric 11, Epic Mage 11]
        rooms: [Lost Library, Genie Lounge, Save Point]
        spells: ['Oh, Yeah!', Shortcut!, Shortcut!]

  - name: Wolf at the door
    grade: 3
    rules:
      sets: [next-level]
    seat: 1
    goal: win
    position:
      turn: 8
      seats:
      - boss: Doc Scarecrow
        dungeon:
        - [Antimagic Zone]
        - [Fangroot Garden]
        hand: [Undead Minion]
        souls: [Barbarian, Hitman, Fighter 4]
      - boss: Belladonna
        levelled: true
        dungeon:
        - [Spellslime Pit]
        - [Spellslime Pit]
        - [Werewolf Den]
        hand: [Hatchling's Hoard, Goblin Mess Hall, Shortcut!]
        souls: [Fighter 4, Barbarian, Mage 8, Vampire, Fighter 6, Hitman, Thief 6, Fighter 4, Thief 6]
      town: [Mage 8, Thief 8, Fighter 8]
      decks:
        heroes: [Thief 4, Witch, Mage 4]
        epic_heroes: [Necromancer, Swordmage, Epic Fighter 11]
        rooms: [Goblin Nursery, Elemental Generator, Spiked Pit]
        spells: [Shortcut!, Wild Monster, All Your Base]

  - name: Borrowed bricks
    grade: 3
    rules:
      sets: [next-level]
    seat: 2
    goal: survive
    position:
      turn: 10
      seats:
      - boss: Angstigoth
        dungeon:
        - [Imp Temple]
        - [Bullet Builder]
        - [Arcane Crypt]
        souls: [Thief 4, Thief 6]
      - boss: Kazanna
        levelled: true
        dungeon:
        - [Spellslime Pit]
        - [Arcane Crypt]
        hand: [Blockpile Puzzle]
        souls: [Cleric 4, Witch, Mage 8, Mage 6, Mage 4]
        wounds: []
      - boss: Shellda
        levelled: true
        dungeon:
        - [Madman's Manor]
        - [Cursed Tomb]
        - [Goblin Mess Hall]
        - [Cursed Tomb]
        hand: [Megaworm Burrow, Pity, All Your Base]
        souls: [The Fool, Hitman, Fighter 6, Thief 8, Fighter 8]
        wounds: [The Fool, Hitman, Fighter 4, Barbarian]
      town: [Epic Mage 11, Epic Fighter 11, Epic Mage 11]
      decks:
        epic_heroes: [Epic Fighter 11, Epic Thief 11, The Brothers]
        rooms: [Hatchling's Hoard, Goblin Mess Hall, Fangroot Garden]
        spells: [Pity, Pause, Wild Monster]

  - name: Smash and grab
    grade: 3
    rules:
      sets: [next-level]
    seat: 0
    goal: win
    position:
      turn: 11
      seats:
      - boss: Eclipse
        levelled: true
        dungeon:
        - [Haunted Hall]
        - [Megaworm Burrow]
        - [Imp Temple]
        - [Barbarian Hall]
        hand: [The Smashinator, Pity, Secret Stash]
        souls: [The Fool, Cleric 4, Hitman, Thief 4, Thief 8, Vampire, Epic Cleric 11]
        wounds: [Cleric 8]
      - boss: Killa
        levelled: true
        dungeon:
        - [Goblin Nursery]
        - [Incubus Gym]
        - [Fangroot Garden]
        hand: [It's On!]
        souls: [Mage 4, Fighter 8, Witch, Fighter 4, Barbarian, Mage 8]
      town: [Druid, Epic Fighter 11]
      decks:
        epic_heroes: [Epic Mage 11, Necromancer, Swordmage]
        rooms: [Frostbat Cave, Madman's Manor, Wreck Room]
        spells: [Another Castle, Super Effective!, Party Up]
