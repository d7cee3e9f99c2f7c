# yaml-language-server: $schema=heroes.schema.json
# The printed heroes of Boss Monster. To add, change or remove one, edit custom.yaml.
# "players" has a number for each copy: the fewest players with which that copy is used.
version: 1
heroes:
  - {name: Cleric 4, health: 4, treasure: [cleric], players: [2, 4]}
  - {name: Cleric 6, health: 6, treasure: [cleric], players: [2, 3]}
  - {name: Cleric 8, health: 8, treasure: [cleric], players: [2, 4]}
  - {name: Epic Cleric 11, health: 11, treasure: [cleric], players: [2, 3], epic: true}
  - {name: Epic Cleric 13, health: 13, treasure: [cleric], players: [2, 4], epic: true}

  - {name: Fighter 4, health: 4, treasure: [fighter], players: [2, 4]}
  - {name: Fighter 6, health: 6, treasure: [fighter], players: [2, 3]}
  - {name: Fighter 8, health: 8, treasure: [fighter], players: [2, 4]}
  - {name: Epic Fighter 11, health: 11, treasure: [fighter], players: [2, 3], epic: true}
  - {name: Epic Fighter 13, health: 13, treasure: [fighter], players: [2, 4], epic: true}

  - {name: Mage 4, health: 4, treasure: [mage], players: [2, 4]}
  - {name: Mage 6, health: 6, treasure: [mage], players: [2, 3]}
  - {name: Mage 8, health: 8, treasure: [mage], players: [2, 4]}
  - {name: Epic Mage 11, health: 11, treasure: [mage], players: [2, 3], epic: true}
  - {name: Epic Mage 13, health: 13, treasure: [mage], players: [2, 4], epic: true}

  - {name: Thief 4, health: 4, treasure: [thief], players: [2, 4]}
  - {name: Thief 6, health: 6, treasure: [thief], players: [2, 3]}
  - {name: Thief 8, health: 8, treasure: [thief], players: [2, 4]}
  - {name: Epic Thief 11, health: 11, treasure: [thief], players: [2, 3], epic: true}
  - {name: Epic Thief 13, health: 13, treasure: [thief], players: [2, 4], epic: true}

  # With no treasure to seek, a hero goes to whoever has the fewest souls.
  - {name: The Fool, health: 2, players: [2]}
