rooms:
  - name: Slime Pit
    kind: monster
    damage: 2
    treasure: [mage]
    copies: 2
