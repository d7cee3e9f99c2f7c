# yaml-language-server: $schema=custom.schema.json
# Your own Boss Monster cards. To try an example, delete the "# " at the start of its lines.
# Indent with spaces, and line things up as the examples do. The Workshop shows your cards
# each time you save, and its Help button lists every word that a card can use.
version: 1

rooms:
#   - name: Slime Pit
#     kind: monster             # monster, trap, advanced monster or advanced trap
#     damage: 2
#     treasure: [mage]          # any of cleric, fighter, mage and thief
#     copies: 2
#     picture: open-grave       # any built-in card's name, or a PNG or JPEG beside this file
#     abilities:
#       - when: a hero dies here
#         limit: once a turn
#         do:
#           - draw: spell

spells:
#   - name: Banana Peel
#     phase: adventure          # build, adventure or both
#     copies: 2
#     do:
#       - damage: {hero: a hero in your dungeon, amount: 2}

bosses:
#   - name: Gloop
#     xp: 550
#     treasure: [mage]
#     abilities:
#       - when: level up
#         do:
#           - draw: 2 rooms

heroes:
#   - name: The Tax Collector
#     health: 7
#     treasure: [thief]
#     players: [2, 4]           # one copy for 2 or more players, and another for 4

# Built-in cards to alter. Write only the keys that change.
change:
#   - name: Dragon Hatchery
#     damage: 1

# Built-in cards to leave out.
remove:
#   - Jeopardy
