# yaml-language-server: $schema=../../../slime/blanks.schema.json
# Feast and Famine: huge meals that can burst a slime, and sour ones that shrink it.
# A sour card loses to its own colour, so feed it to a rival, or win it to slim down.
version: 1
blanks:
  - colour: red
    value: 30
    replaces: 15
  - colour: blue
    value: -15
    replaces: 3
  - colour: yellow
    value: 20
    replaces: 13
  - colour: green
    value: -10
    replaces: 4
  - colour: purple
    value: 25
    replaces: 11
