# yaml-language-server: $schema=campaign.schema.json
# The Slime campaign. To write one of your own, see example.yaml.
version: 1
name: The Queen's Banquet
game: slime
ending: >
  The Queen looks at you for a long, quivering moment. Then she moves up one place on the cushion.
  "Best of the Super Slime," she says. "Now, who has room for pudding?"

stages:
  - name: A First Helping
    story: >
      An invitation has stuck to you in the night: Queen Jelly's banquet, at the top of the road.
      No guest has ever come home unburst. Dollop thinks that you had better practise on lunch.
    twist: Two games by the usual rules. As the guest, you start 6 points up.
    rivals: [{name: Dollop, level: easy}, {name: Dewdrop, level: easy}]
    rules: {games: 2}
    position: {points: [6]}
    goals: [win, {count: bursts, at_most: 0}, {count: lead, at_least: 10}]

  - name: The Narrow Bridge
    story: >
      The bridge over the brook is one reed wide, and there is a sign about weight. Dewdrop has read
      it nine times. Fizz has not read it, and has brought sandwiches.
    twist: You burst at 80, and there is far too much to eat. You start 4 points up.
    rivals: [{name: Dewdrop, level: easy}, {name: Fizz, level: easy}]
    rules: {games: 2, perfect_size: 79, burst_from: 80}
    position: {points: [4]}
    goals: [win, {count: boss titles, at_least: 2}, {count: rival bursts, at_least: 4}]

  - name: The Sour Feast
    story: >
      Pickle has cooked. There is lemon soup, lime pie and something grey that makes the spoon
      wince. For once, a slime can leave the table smaller than it came.
    twist: Sour cards shrink whoever wins them. Overeat, and then slim down. You start 1 point up.
    rivals: [{name: Pickle, level: easy}, {name: Dollop, level: easy}]
    rules: {games: 2, perfect_size: 80, burst_from: 81}
    cards:
      blanks:
        - {colour: red, value: -10, replaces: 3}
        - {colour: blue, value: -15, replaces: 4}
        - {colour: yellow, value: -20, replaces: 5}
    position: {points: [1]}
    goals: [win, {count: sour cards, at_least: 3}, {count: size, at_least: 75, at_most: 80}]

  - name: Second Breakfast
    story: >
      You could not resist the blackberries by the road, or the ones after those. Now here is Dollop
      with a picnic, and it would be terribly rude to refuse.
    twist: One game to 135, and you start it at size 84. Choose your last mouthfuls well.
    rivals: [{name: Dollop, level: normal}, {name: Fizz, level: easy}]
    rules: {games: 1, perfect_size: 135, burst_from: 136}
    position:
      won: [[R15, B15, Y15, R13, B13, Y13]]
    goals: [win, {count: rounds, at_least: 2}, {count: size, at_least: 130, at_most: 135}]

  - name: The Pumpkin Patch
    story: >
      The pumpkins have done well this year. Fizz swallowed one whole, and can be seen from the next
      valley. There are three left, and somebody is going to have to eat them.
    twist: Three huge cards are in the deck. Plan your meal round one, or feed it to a rival.
    rivals: [{name: Fizz, level: easy}, {name: Dewdrop, level: easy}, {name: Pickle, level: easy}]
    rules: {games: 2}
    cards:
      blanks:
        - {colour: red, value: 30, replaces: 15}
        - {colour: yellow, value: 40, replaces: 15}
        - {colour: green, value: 50, replaces: 15}
    goals: [win, {count: largest round, at_least: 60}, {count: bursts, at_most: 0}]

  - name: Table Scraps
    story: >
      You are late to the inn, and the others have had the pick of the larder. What is left would
      embarrass a mouse. Professor Agar observes that a small card, well timed, is a large card.
    twist: You hold the low cards. Win rounds with colour and with ties.
    rivals: [{name: Professor Agar, level: normal}, {name: Dollop, level: normal}]
    rules: {games: 1}
    position:
      hands: [[R3, B3, Y4, R4, B5, Y5, R6]]
    goals: [win, {count: rounds, at_least: 3}, {count: size, at_least: 95}]

  - name: The Professor's Scales
    story: >
      Nobody passes the observatory without being weighed. The Professor has no use for "nearly".
      There is a right answer, he says, and there is a mess to be mopped up.
    twist: Exactly 60 scores 10 points, and BOSS only 3. Count every card.
    rivals:
      - {name: Professor Agar, level: normal}
      - {name: Dewdrop, level: normal}
      - {name: Fizz, level: easy}
    rules: {games: 2, perfect_size: 60, burst_from: 61, points: {big_boss: 10, boss: 3}}
    goals: [win, {count: big-boss titles, at_least: 1}, {count: bursts, at_most: 0}]

  - name: Pickle's Revenge
    story: >
      Pickle has not forgiven you for enjoying the soup. He has bribed the scorer, eaten early and
      taken the best seat. He is also, you notice, stretched very thin.
    twist: Pickle starts 1 point up and at size 70. Feed him until he bursts.
    rivals:
      - {name: Pickle, level: normal}
      - {name: Dewdrop, level: easy}
      - {name: Dollop, level: easy}
    rules: {games: 1}
    position:
      points: [0, 1]
      won: [[], [R13, B13, Y12, G11, R7, B6, Y5, G3]]
    goals: [win, {count: rival bursts, at_least: 2}, {count: size, at_least: 95}]

  - name: The Palace Kitchens
    story: >
      Everyone you have met on the road is here, in an apron, after the last seat at the banquet.
      The head cook has one rule about bursting in her kitchen, and it involves a mop.
    twist: Five at the table, and a burst costs 3 points. Being late has cost you 1 already.
    rivals:
      - {name: Dollop, level: normal}
      - {name: Fizz, level: normal}
      - {name: Professor Agar, level: normal}
      - {name: Pickle, level: normal}
    rules: {games: 2, points: {burst: -3}}
    position: {points: [-1]}
    goals: [win, {count: lead, at_least: 3}, {count: boss titles, at_least: 2}]

  - name: The Banquet
    story: >
      A thousand candles, and the Queen glowing like a ruby in the midst of them. "You look thin,"
      she says kindly, and with her own royal spoon she begins to fill your plate.
    twist: The Queen thinks ahead, and starts 4 points up.
    rivals:
      - {name: Queen Jelly, level: hard}
      - {name: Professor Agar, level: normal}
      - {name: Pickle, level: normal}
    rules: {games: 2}
    position: {points: [0, 4]}
    goals: [win, {count: bursts, at_most: 0}, {count: rival bursts, at_least: 4}]
