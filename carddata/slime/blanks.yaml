# yaml-language-server: $schema=blanks.schema.json
# The five blank cards. Write a whole number from -999 to 999 after "value:", with a space
# before it, and that card is shuffled in whenever its colour is played.
# To swap it for a printed card of that colour, write that card's number after "replaces:".
version: 1
blanks:
  - colour: red
    value:          # write a number to put this card in play
    replaces:       # the red card that it replaces; leave empty to add it
  - colour: blue
    value:
    replaces:
  - colour: yellow
    value:
    replaces:
  - colour: green
    value:
    replaces:
  - colour: purple
    value:
    replaces:
