blanks:
  - colour: red
    value: 8
