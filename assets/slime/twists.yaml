# The twists of the daily deal. Every date's deal follows from this file, so nothing here may be
# changed or moved but the words. Add a twist at the end, with `since:` and a date after its release.
# `levels` has one for each rival. None may be a level that searches, as its moves depend on the clock.
rivals: [dollop, pickle, dewdrop, fizz, professor-agar, queen-jelly]
twists:
  - name: Sudden death
    about: One game decides it. There is no making up for a burst.
    levels: [normal, normal, normal]
    rules: {games: 1}
  - name: Tea for three
    about: Three slimes and three colours. Every card can be counted.
    levels: [normal, normal]
  - name: Full house
    about: Five slimes and all five colours. One round can make a meal.
    levels: [normal, normal, normal, easy]
  - name: Small appetites
    about: The perfect size is 79, and 80 bursts. Somebody has to eat the rest.
    levels: [normal, normal, normal]
    rules: {perfect_size: 79, burst_from: 80}
  - name: Big eaters
    about: The perfect size is 130. For once, fight for the big rounds.
    levels: [normal, normal, normal]
    rules: {perfect_size: 130, burst_from: 131}
  - name: Stretchy skin
    about: Nobody bursts below 121, but going over 100 still earns no title.
    levels: [normal, normal, normal]
    rules: {burst_from: 121}
  - name: Bullseye
    about: Exactly 100 is worth 15 points. Is it worth the risk?
    levels: [normal, normal]
    rules: {points: {big_boss: 15}}
  - name: Handle with care
    about: A burst costs 4 points. Better small than sorry.
    levels: [normal, normal, normal]
    rules: {points: {burst: -4}}
  - name: All or nothing
    about: Only a BOSS or a BIG-BOSS scores.
    levels: [normal, normal, normal]
    rules: {points: {none: 0, burst: 0}}
  - name: Small is beautiful
    about: The WOSS gets 5 points, which is more than the BOSS. Duck everything.
    levels: [normal, normal, normal]
    rules: {points: {woss: 5}}
  - name: Pop stars
    about: A burst is worth 3 points. If you cannot be BOSS, go out with a bang.
    levels: [normal, normal, normal]
    rules: {points: {burst: 3, none: 1}}
  - name: Keep your head down
    about: Having no title is worth 5 points, and BOSS only 1. Aim for the middle.
    levels: [normal, normal, normal, normal]
    rules: {points: {none: 5, boss: 1}}
  - name: One crown
    about: A BIG-BOSS gets 10 points, and then nobody is BOSS.
    levels: [normal, normal, normal]
    rules: {boss_beside_big_boss: false, points: {big_boss: 10}}
  - name: The long lunch
    about: Five games against two rivals. Luck has time to even out.
    levels: [normal, normal]
    rules: {games: 5}
  - name: Crash diet
    about: The perfect size is 50. Two good rounds, and you are full.
    levels: [normal, normal, normal]
    rules: {perfect_size: 50, burst_from: 51}
  - name: Wooden spoon
    about: The WOSS loses 5 points, so there is no hiding from the food.
    levels: [normal, normal, normal]
    rules: {points: {woss: -5}}
  - name: The banquet
    about: Five at the table, two games, and room to grow to 160.
    levels: [normal, normal, normal, normal]
    rules: {games: 2, perfect_size: 160, burst_from: 161}
  - name: Children's party
    about: Four careless guests and two games. Expect anything.
    levels: [easy, easy, easy, easy]
    rules: {games: 2}
