# Each key is an achievement's name in progress.json, and its badge's in assets/badges/.
#
# game      Only this game's matches count.
# least     The least that each figure may be in one match, and `most` the most. A figure is a
#           fact's sum, or its number of words. "titles=BOSS" counts only the items that are BOSS,
#           and "level=hard|master" those that are either.
#           The facts are the game's `facts`, and those of `facts_of` in solo/achievements.py.
# collect   It needs `needs` different values of this fact, over any number of matches that fit.
# total     It needs `needs` of these in all: stars, puzzles, dailies or rating.
# own_cards Matches with custom cards count too. Assisted ones never do.

first-win:
  title: A seat at the table
  goal: Win a match.
  least: {won: 1}
both-games:
  title: Double act
  goal: Win a match of each game.
  least: {won: 1}
  collect: game
  needs: 2
giant-slayer:
  title: Giant slayer
  goal: Win with a hard or master bot at the table.
  least: {won: 1, level=hard|master: 1}
good-company:
  title: Good company
  goal: Finish a match with another person, at this screen or over a network.
  least: {people: 2}
  own_cards: true
home-brew:
  title: Home brew
  goal: Finish a match with a card from the workshop or a pack.
  least: {own cards: 1}
  own_cards: true
rogues-gallery:
  title: Rogues' gallery
  goal: Beat eight different named rivals.
  least: {won: 1}
  collect: rival
  needs: 8
  own_cards: true
stargazer:
  title: Stargazer
  goal: Earn 30 stars in the campaigns.
  total: stars
  needs: 30
riddler:
  title: Riddler
  goal: Solve 15 puzzles without help.
  total: puzzles
  needs: 15
regular:
  title: The regular
  goal: Finish seven daily deals.
  total: dailies
  needs: 7
summit:
  title: The summit
  goal: Reach a rating of 1400 in either game.
  total: rating
  needs: 1400

perfect-size:
  title: Just right
  goal: End a game as the BIG-BOSS.
  game: slime
  least: {titles=BIG-BOSS: 1}
encore:
  title: Encore
  goal: Be the BIG-BOSS twice in one match.
  game: slime
  least: {titles=BIG-BOSS: 2}
wafer-thin:
  title: One bite too many
  goal: End a game at a size of exactly 101.
  game: slime
  least: {sizes=101: 1}
fasting:
  title: Not hungry
  goal: End a game without taking a round.
  game: slime
  least: {sizes=0: 1}
frenzy:
  title: Feeding frenzy
  goal: Take a round that is worth 60 or more.
  game: slime
  least: {largest round: 60}
silver-lining:
  title: Silver lining
  goal: Be the WOSS in one game, and still win the match.
  game: slime
  least: {won: 1, titles=WOSS: 1}
table-manners:
  title: Table manners
  goal: Win a match of three games or more without bursting.
  game: slime
  least: {won: 1, titles: 3}
  most: {titles=Burst: 0}
small-boss:
  title: Small but mighty
  goal: Be the BOSS at a size of 70 or less.
  game: slime
  most: {smallest boss: 70}
full-pond:
  title: Full pond
  goal: Win at a table of five.
  game: slime
  least: {won: 1, players: 5}
long-lunch:
  title: The long lunch
  goal: Win a match of five games or more.
  game: slime
  least: {won: 1, titles: 5}

untouchable:
  title: Untouchable
  goal: Win with ten souls and no wound.
  game: boss-monster
  least: {won: 1, souls: 10}
  most: {wounds: 0}
by-a-thread:
  title: By a thread
  goal: Win with four wounds or more.
  game: boss-monster
  least: {won: 1, wounds: 4}
mind-the-step:
  title: Mind the step
  goal: Win with four trap rooms showing, and no monster room.
  game: boss-monster
  least: {won: 1, traps: 4}
  most: {monsters: 0}
menagerie:
  title: Menagerie
  goal: Win with four monster rooms showing, and no trap room.
  game: boss-monster
  least: {won: 1, monsters: 4}
  most: {traps: 0}
bare-hands:
  title: Bare hands
  goal: Win with ten souls, without casting a spell.
  game: boss-monster
  least: {won: 1, souls: 10}
  most: {spells: 0}
archmage:
  title: Archmage
  goal: Cast six spells in one game.
  game: boss-monster
  least: {spells: 6}
epic-tale:
  title: An epic tale
  goal: End a game with four epic heroes among your souls.
  game: boss-monster
  least: {epic souls: 4}
rush-hour:
  title: Rush hour
  goal: Slay four heroes in one turn.
  game: boss-monster
  least: {most slain: 4}
penthouse:
  title: Home improvement
  goal: Win with three advanced rooms showing.
  game: boss-monster
  least: {won: 1, advanced: 3}
many-faces:
  title: Many faces
  goal: Win with five different bosses.
  game: boss-monster
  least: {won: 1}
  collect: boss
  needs: 5
finders-keepers:
  title: Finders keepers
  goal: Claim three items in one game, with Tools of Hero-Kind.
  game: boss-monster
  least: {items: 3}
crowd-control:
  title: Crowd control
  goal: Win at a table of six, with Crash Landing.
  game: boss-monster
  least: {won: 1, players: 6}
