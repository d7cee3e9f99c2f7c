# The last five rounds of a game. tabletop/screens/table/lesson_plan.py explains the keys.
tutor: Sprout
portrait: slime/cards/green-4
players: 4
position:
  dealer: 1
  hands:
    - [R3, B6, B12, Y5, G9]
    - [R15, B13, Y7, G13, G15]
    - [R9, R13, B15, Y3, Y10]
    - [R4, R6, R12, Y11, G6]
  won:
    - [R5, B7, Y12, G3]
    - [B3, B4, Y4, G4]
    - [R10, R11, B10, B11, Y13, Y15, G11, G12]
    - [R7, B5, B9, Y6, Y9, G5, G7, G10]

steps:
  - say: Hello, I'm Sprout! This pink slime is yours. It grows by eating cards. Get as close to 100 as you can, but never over!
    point_at: [size]

  - say: Each round, everyone plays one card, of any colour. The strongest card eats them all. Five rounds are left. Let's finish this game!
    point_at: [hand]

  - scripted: [B13, B15, R4]
    say: Minty led with blue, so blue is the weak colour this round. Any other colour beats it. Even that tiny red 4!
    point_at: [B13, B15, R4]

  - say: You're hungry, so take this round. You only have to beat the red 4.
    point_at: [R4]
    task: Play the yellow 5.
    wanted: [Y5]
    why_not:
      B*: Blue was led, so every blue card is weak, however big. Try another colour.
      R3: Red is strong this round, but a 3 is lower than Mochi's 4. Go a little higher.
      G9: That would win too, well spotted! But save it. I have plans for that 9.

  - say: Gulp! You ate 13, 15, 4 and 5, and grew from 27 to 64. Whoever takes a round leads the next.
    point_at: [size]

  - say: The colour you lead is the weak one. So leading is a fine way to be rid of a big card.
    task: Lead the blue 12.
    wanted: [B12]
    why_not:
      "*": You could, but small cards are handy later. Shed your biggest while it is weak.

  - scripted: [G13, Y3, R6]
    stop_before: Taken
    say: Your 12 is weak. The other colours are equal, so the highest of them takes it. That's Minty's 13.
    point_at: [B12, G13]

  - scripted: [R15, R13, R12]
    say: Careful! You are 64, and 40 more lies on the table. At 101 you burst. This is a round to lose.
    point_at: [size, R15, R13, R12]
    task: Play a card that loses.
    wanted: [R3]
    why_not:
      B6: Eek! Red is weak, so your blue 6 would eat them all. You'd burst at 110! Play red too.
      G9: Eek! Red is weak, so your green 9 would eat them all. You'd burst at 113! Play red too.

  - stop_before: Taken
    say: Phew! When every card is the weak colour, the highest takes the round. Enjoy your meal, Minty.
    point_at: [R15, R3]

  - scripted: [Y7, R9, Y11]
    say: Yellow is weak, so the red 9 is winning. But in a tie, the later card wins. And you have a 9...
    point_at: [R9]
    task: Play the green 9.
    wanted: [G9]
    why_not:
      "*": A 6 loses to the red 9, and you'd miss a perfect meal. Match the 9 instead.

  - stop_before: Taken
    say: Two nines, and yours came later. The round is yours!
    point_at: [R9, G9]

  - say: And look, exactly 100! Perfect. Now don't eat another bite.
    point_at: [size]

  - say: One card left, and you lead it. That makes it weak. Cross your fingers, if you have any.
    task: Lead the blue 6.
    wanted: [B6]

  - scripted: [G15, Y10, G6]
    say: The count! Exactly 100 makes you BIG-BOSS, for 6 points. The largest slime under 100 is BOSS, for 4.
    point_at: [BIG-BOSS, BOSS]

  - say: Minty burst, and gets 1 point. The smallest slime is the WOSS, and gets none, so do eat something! Anyone with no title gets 2.
    point_at: [Burst, WOSS]

  - say: That's all of it! A game is 11 rounds, and the most points after three games wins. Hungry for a real one?
