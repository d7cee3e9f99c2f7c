version: 1
blanks:
  - colour: red
    value: 8
    replaces:
  - colour: green
    value: -5
    replaces: 3
  - colour: blue
    value:
