# The twists of the daily deal. Every date's deal follows from this file, so nothing here may be
# changed or moved but the words. Add a twist at the end, with `since:` and a date after its release.
# `levels` has one for each rival. None may be a level that searches, as its moves depend on the clock.
rivals: [nib, madame-hoard, grudge, old-moss, hex, sprocket, wisp, hollow-king]
twists:
  - name: The sprint
    about: Five souls win. There is no time for a grand design.
    levels: [normal, normal]
    rules: {souls_to_win: 5}
  - name: Glass jaw
    about: Three wounds and you are out. Lure only what you can kill.
    levels: [normal, normal]
    rules: {wounds_to_lose: 3}
  - name: Bijou residence
    about: Dungeons hold three rooms, so bosses level up early. It takes eight wounds to fall.
    levels: [normal, normal]
    rules: {max_rooms: 3, wounds_to_lose: 8}
  - name: The labyrinth
    about: Dungeons hold seven rooms, and it takes twelve souls to win.
    levels: [normal, normal]
    rules: {max_rooms: 7, souls_to_win: 12}
  - name: Building boom
    about: Build as many rooms a turn as you like, while your hand lasts.
    levels: [normal, normal]
    rules: {rooms_per_turn: unlimited}
  - name: No easy meals
    about: The weakest heroes have stayed at home.
    levels: [normal, normal]
    rules: {hard_mode: true}
  - name: Machinations
    about: Gain no soul in a turn, and you may draw a card. Patience pays.
    levels: [normal, normal]
    rules: {machinations: true}
  - name: Unlimited lives
    about: Nobody goes out. The best score after the last hero wins.
    levels: [normal, normal]
    rules: {unlimited_lives: true}
  - name: The Next Level
    about: The second set's bosses, rooms, spells and heroes, on their own.
    levels: [normal, normal]
    rules: {sets: [next-level]}
  - name: Armed and dangerous
    about: Heroes carry items. Kill one, and its item is yours.
    levels: [normal, normal]
    rules: {sets: [base, tools-of-hero-kind]}
  - name: Crash landing
    about: Five bosses share the town, and explorers have come for alien treasure.
    levels: [normal, normal, easy, easy]
    rules: {sets: [base, crash-landing]}
  - name: The kitchen sink
    about: All four sets, shuffled together.
    levels: [normal, normal]
    rules: {sets: [base, next-level, tools-of-hero-kind, crash-landing]}
  - name: Planning permission
    about: Keep all seven cards, and build an ordinary room over any other.
    levels: [normal, normal]
    rules: {build_over: any, opening: keep-seven}
  - name: Job interview
    about: Pick one of two bosses, with both big sets in play.
    levels: [normal, normal]
    rules: {sets: [base, next-level], choose_boss: true}
  - name: Grudge match
    about: You are Robobo, alone against Draculord. Seven souls win.
    levels: [normal]
    rules: {bosses: [Robobo, Draculord], souls_to_win: 7}
  - name: Rush hour
    about: Four bosses, no limit on building, and six souls win.
    levels: [normal, normal, normal]
    rules: {rooms_per_turn: unlimited, souls_to_win: 6}
  - name: The long night
    about: A duel to fifteen souls or eight wounds. The epic heroes will come.
    levels: [normal]
    rules: {souls_to_win: 15, wounds_to_lose: 8}
  - name: First blood
    about: One wound and you are out. Let your rival have the heroes until you are ready.
    levels: [normal]
    rules: {wounds_to_lose: 1, machinations: true}
  - name: Old foes, new tricks
    about: A duel with both big sets, against the first set's heroes, who carry items.
    levels: [normal]
    rules: {sets: [base, next-level, tools-of-hero-kind], heroes: base}
  - name: Stone cold
    about: You are Gorgona in a crowd of four, and dungeons hold only four rooms.
    levels: [normal, normal, easy]
    rules: {bosses: [Gorgona], max_rooms: 4}
