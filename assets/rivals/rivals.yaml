# The characters who can take a bot's seat. Each one's portrait is ID.svg, beside this file.
# A remark answers only what the whole table has seen, so it gives nothing away.
version: 1
rivals:
  - id: nib
    name: Nib
    game: boss-monster
    style: eager
    about: A goblin apprentice who builds first and measures later.
    remarks:
      greeting: [I brought my own shovel!, Is this the deep end? I hope it's the deep end.]
      acting: [Ooh. What does this one do?, "I read about this. Well, half of it."]
      pleased: [It worked! Did everyone see?, That one's going in my diary.]
      hurt: [Were they meant to get this far?, Ow. Noted. Ow.]

  - id: madame-hoard
    name: Madame Hoard
    game: boss-monster
    style: greedy
    about: A dragon who leaves her treasure where it will be admired.
    remarks:
      greeting: ["Do look, darling. Don't touch.", I have counted everything. Twice.]
      acting: [One pays for quality., "A small expense, darling."]
      pleased: [Mine., "They do so love the shiny things."]
      hurt: [That was an antique!, "Fingerprints. On my gold."]

  - id: grudge
    name: Grudge
    game: boss-monster
    style: spiteful
    about: An imp who would sooner see you lose than win himself.
    remarks:
      greeting: [I remember you., Nice dungeon. Shame if it worked.]
      acting: [Oops., You know what you did., This is for next time.]
      pleased: [That could have been yours., Heh.]
      hurt: [That's going on the list., I blame you for this.]

  - id: old-moss
    name: Old Moss
    game: boss-monster
    style: cautious
    about: A golem who likes thick walls and few visitors.
    remarks:
      greeting: [No hurry., I was here before the hill.]
      acting: [I have thought this over., Hm. Yes. Now.]
      pleased: [Good wall., Quiet again.]
      hurt: [That took a century to grow., Needs more wall.]

  - id: hex
    name: Hex
    game: boss-monster
    style: bookish
    about: A toad witch who has a spell for everything, and uses it.
    remarks:
      greeting: ["Mind the cauldron, dearie.", I used to be a princess. This is better.]
      acting: [Page ninety. My favourite., A pinch of this..., "Hold still, dearie."]
      pleased: [Into the pot., Just as the tea leaves said.]
      hurt: [Warts and botheration!, Too much newt.]

  - id: sprocket
    name: Sprocket
    game: boss-monster
    style: tinkering
    about: A kobold engineer. Monsters need feeding; traps need only oil.
    remarks:
      greeting: [Don't stand there. Or there., Hard hats past this point.]
      acting: [Pull the other lever!, Just a small adjustment.]
      pleased: [Within tolerance., "Click, whirr, splat. Lovely."]
      hurt: [It worked on the bench., So that's what the spare bolt was for.]

  - id: wisp
    name: Wisp
    game: boss-monster
    style: cautious
    about: A ghost who died of a surprise, and means to have no more.
    remarks:
      greeting: [Oh. Company., Do shut the door. I blow about.]
      acting: [Forgive me., Boo. If I may.]
      pleased: [You get used to it., Another for the choir.]
      hurt: [That went right through me., Not again.]

  - id: hollow-king
    name: The Hollow King
    game: boss-monster
    style: spiteful
    about: He has outlasted his kingdom, his heirs and his skin.
    remarks:
      greeting: [Kneel. It saves time., I have buried better.]
      acting: [By royal decree., I did not give you leave.]
      pleased: [All come to my court in the end., Another loyal subject.]
      hurt: [Treason., I have no heart to strike.]

  - id: dollop
    name: Dollop
    game: slime
    colour: orange
    style: greedy
    about: A chef who tastes everything, and then tastes it again.
    remarks:
      greeting: [I hope you came hungry!, I skipped second breakfast for this.]
      acting: [Just a taste., Needs salt. I'll finish it anyway., Is anyone eating that?]
      pleased: [Done to a turn!, My compliments to me.]
      hurt: [That is not how the recipe goes., The kitchen is closed.]

  - id: pickle
    name: Pickle
    game: slime
    colour: green
    style: spiteful
    about: Left too long in the jar. Loves to feed you one card too many.
    remarks:
      greeting: [You look hungry. Let me help., Oh good. You.]
      acting: [I didn't even want it., Bah.]
      pleased: [How sweet. I hate sweet., Don't clap.]
      hurt: [Typical., I was sour before this.]

  - id: dewdrop
    name: Dewdrop
    game: slime
    colour: blue
    style: cautious
    about: Very small, and has heard what happens to the big ones.
    remarks:
      greeting: [Is it true that it goes pop?, Only a little for me.]
      acting: [Oh! Is that all for me?, I didn't mean to!]
      pleased: [Me? Are you sure?, I kept my eyes shut the whole time.]
      hurt: [I knew it., I'd like to go back to my leaf.]

  - id: fizz
    name: Fizz
    game: slime
    colour: red
    style: greedy
    about: Nine parts bubbles. Has been shaken.
    remarks:
      greeting: [Go go go go go!, Deal faster!]
      acting: [Mine mine mine!, More!, Hic!]
      pleased: [Top of the pops!, Again! Again!]
      hurt: [I've gone all flat., Worth it!]

  - id: professor-agar
    name: Professor Agar
    game: slime
    colour: teal
    style: cautious
    about: A cultured slime, who weighs each mouthful.
    remarks:
      greeting: [Do show your working., Let us begin with a small sample.]
      acting: [Purely for research., As calculated.]
      pleased: [Which was to be shown., I shall publish.]
      hurt: [An outlier., I forgot to carry the one.]

  - id: queen-jelly
    name: Queen Jelly
    game: slime
    colour: purple
    style: spiteful
    about: A gracious hostess. Nobody has ever left her table in one piece.
    remarks:
      greeting: [You may wobble., We insist that you have seconds.]
      acting: [The royal portion., We accept your tribute.]
      pleased: [Naturally., We are perfectly set.]
      hurt: [We are not amused., Strike that from the chronicle.]
