# Three turns of a game. tabletop/screens/match/lesson_plan.py explains the keys.
tutor: Draculord
portrait: boss-monster/bosses/draculord
players: 2
position:
  seats:
    - boss: King Croak
      dungeon: [[Golem Factory]]
      hand: [Brainsucker Hive, Neanderthal Cave, Giant Size, Assassin]
    - boss: Gorgona
      dungeon: [[Dizzygas Hallway]]
      hand: [Neanderthal Cave, Recycling Center]
  town: [Mage 4, Thief 6]
  decks:
    heroes: [Fighter 8, Cleric 6, Mage 8, Thief 4, Mage 6, Cleric 4, Fighter 4, Thief 8]
    epic_heroes: [Epic Cleric 11, Epic Mage 13, Epic Fighter 11, Epic Thief 13]
    rooms: [Beast Menagerie, Open Grave, Dark Altar, Bottomless Pit, Succubus Spa, Goblin Armory, Boulder Ramp]
    spells: [Freeze, Fear, Cave-In]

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

  - say: Another Mage, with 8 health, and your rooms deal 6. But look what you drew! A bolt marks a room whose ability you use when you choose.
    point_at: [Mage 8]
    task: Build Bottomless Pit as a new room.
    wanted: [build Bottomless Pit as a new room]
    why_not:
      pass: Then the Mage strolls through and wounds you. Build the Pit.
      "*": That would do, for a dull boss. I want to show you a trick. Build the Pit.

  - scripted: [pass, pass]
    say: The Mage is in your Pit. Its ability kills any hero there, however mighty. But abilities have a cost. This one destroys the room.
    point_at: [Bottomless Pit]
    task: Pick Bottomless Pit, then press Use it.
    wanted: [use Bottomless Pit (room 1)]
    why_not:
      pass: Your rooms deal only 7 in all, and the Pit works only while the Mage is in it. Use it now.

  - stop_before: HeroEntered
    say: Down he goes, Pit and all. Three souls! Now watch Gorgona. Her rooms deal 6, and that Thief has just 4 health. She is about to score.
    point_at: [your score, rival's entrance]

  - say: Unless you meddle. You may cast in a rival's dungeon too. Assassin gives a hero 3 more health. Her soul becomes her wound!
    task: Cast Assassin, then pick the Thief.
    wanted: [cast Assassin, "pick Thief 4 (seat 1, dungeon)"]
    why_not:
      pass: So kind. So unbecoming. Cast Assassin, or Gorgona gets a soul.

  - stop_before: EffectsEnded
    say: Wicked! Hindering the leader is half the game. The table stops to ask you whenever a card of yours could do it.
    point_at: [rival's score]

  - say: Build five rooms, and your boss levels up. And beware the epic heroes who come late. They count double. Now go and be dreadful!
