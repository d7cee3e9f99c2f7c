"""Boss Monster: build a dungeon, lure heroes, take their souls."""
