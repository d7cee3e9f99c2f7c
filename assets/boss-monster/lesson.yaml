# Two turns of a game. tabletop/screens/table/lesson_plan.py explains the keys.
tutor: Draculord
portrait: boss-monster/bosses/draculord
players: 2
position:
  seats:
    - boss: King Croak
      dungeon: [[Golem Factory]]
      hand: [Brainsucker Hive, Neanderthal Cave, Giant Size]
    - boss: Gorgona
      dungeon: [[Dizzygas Hallway]]
      hand: [Neanderthal Cave, Recycling Center]
  town: [Mage 4, Thief 6]
  decks:
    heroes: [Fighter 8, Cleric 6, Mage 6, Thief 4, Mage 8, Cleric 4, Fighter 4, Thief 8]
    epic_heroes: [Epic Cleric 11, Epic Mage 13, Epic Fighter 11, Epic Thief 13]
    rooms: [Beast Menagerie, Open Grave, Dark Altar, Goblin Armory, Succubus Spa, Boulder Ramp]
    spells: [Freeze, Fear, Assassin, Cave-In]

steps:
  - say: Ah, a new boss! I am Draculord. You are this handsome frog, and that is your dungeon. One room. How quaint.
    point_at: [your boss, Golem Factory]

  - say: A hero who dies in your dungeon is a soul. Ten souls win. A hero who reaches you is a wound. Five wounds, and you are out.
    point_at: [your score]

  - say: Heroes wait in town. This Mage has 4 health, and craves books. Nobody has any, so the Mage stays put.
    point_at: [Mage 4]

  - say: Let us fix that. You may build one room a turn. The Hive deals 2 damage, and its treasure is a book.
    point_at: [Mage 4]
    task: Pick Brainsucker Hive, then the slot marked New room.
    wanted: [build Brainsucker Hive as a new room]
    why_not:
      pass: Build nothing? No books, no Mage, no soul. Humour an old vampire, and build the Hive.
      "*": A sturdy cave, but its treasure is a sword. Mages come only for books. Try the Hive.

  - scripted: [pass, build Neanderthal Cave as a new room, pass]
    stop_before: HeroBaited
    say: Rooms are built face down, then revealed together. These rows count treasure. A gold frame marks who has the most. You lead in books!
    point_at: [your treasure, rival's treasure]

  - stop_before: HeroBaited
    say: Next comes Bait. Each hero goes to whoever has the most of its treasure. The town tells you who will go where, and who will die.
    point_at: [Mage 4, Thief 6]

  - stop_before: HeroEntered
    say: The Mage is at your door. The Thief smelled Gorgona's gold. Now the Adventure! Heroes walk to the right, and each room hurts them.
    point_at: [your entrance, rival's entrance]

  - scripted: [pass, pass, pass]
    say: Two damage, then two more. Your first soul! Delicious. Rooms have powers too. Your Factory just drew you a card.
    point_at: [your score, Golem Factory]

  - scripted: [pass, pass, pass, pass]
    say: Gorgona's rooms dealt only 4 to a Thief with 6 health. That is a wound. Never lure what you cannot kill.
    point_at: [rival's score]

  - scripted: [pass]
    say: A new turn brings new heroes, and a card. Nobody leads for the Cleric, who stays. But that Fighter wants your swords, and has 8 health!
    point_at: [Fighter 8, Cleric 6]

  - say: You need more damage. A gold room is advanced. It is mighty, but must go on top of a room with the same treasure.
    task: Build Beast Menagerie on Golem Factory.
    wanted: [build Beast Menagerie on room 2]
    why_not:
      pass: Bold, with a Fighter on the way. Too bold. Build the Menagerie over your Factory.
      "*": A fair room, for another day. Now try the gold one. Its sword matches your Factory's.

  - scripted: [pass, build Recycling Center on room 2, pass]
    say: Your rooms deal 6, and the Fighter has 8 health. Worried? You hold a spell. But a wise boss casts at the last moment.
    point_at: [your entrance]
    task: Press Pass to let him in.
    wanted: [pass]
    why_not:
      "*": It would work, but patience! Cast early, and a rival has time to spoil it. Let him walk in first.

  - scripted: [pass]
    say: The last room, and he has 2 health left. Now! Spells with an axe are cast in the Adventure. Those with a hammer, while building.
    task: Cast Giant Size, then pick Beast Menagerie.
    wanted: [cast Giant Size, "pick Beast Menagerie (seat 0, room 2)"]
    why_not:
      pass: If you pass, he walks out alive and wounds you. Cast the spell while he is still in the room.
      "*seat 1*": That room is Gorgona's! How generous. Pick the room that the Fighter stands in.
      "*": He has left that room already. Pick the room that he stands in.

  - stop_before: EffectsEnded
    say: Splat. Two souls! Spells are scarce, as you draw only rooms each turn. Save them for moments like that.
    point_at: [your score]

  - say: Build five rooms, and your boss levels up. And beware the epic heroes who come late. They count double. Now go and be dreadful!
