# yaml-language-server: $schema=cards.schema.json
# The printed cards of Best of the Super Slime. To write cards of your own, edit blanks.yaml.
# Each of the five colours needs at least 11 values: whole numbers from -999 to 999.
version: 1
cards:
  - colour: red
    values: [3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 15]
  - colour: blue
    values: [3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 15]
  - colour: yellow
    values: [3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 15]
  - colour: green
    values: [3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 15]
  - colour: purple
    values: [3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 15]
