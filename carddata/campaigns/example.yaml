# yaml-language-server: $schema=campaign.schema.json
# A campaign of your own. Change anything, save, and press Reload under Campaigns on the map.
version: 1
name: My First Campaign
game: boss-monster            # or slime
ending: That is the end, until you write some more.

stages:
  - name: A Quick Scrap
    story: Nib says that his dungeon is better than yours. It has a flag.
    twist: The first to 5 souls wins.
    rivals:
      - {name: Nib, level: easy}
    rules:                    # any option of rules.yaml
      souls_to_win: 5
    goals:                    # three, one for each star
      - win
      - {count: wounds, at_most: 0}
      - {count: spells, at_least: 3}

  - name: Slippery Slope
    story: Hex has been eating bananas all night, and planning.
    twist: She starts with a room, and there is a new spell.
    rivals:
      - {name: Hex, level: normal}
    cards:                    # anything that custom.yaml can hold, or blanks.yaml for Slime
      spells:
        - name: Banana Peel
          phase: adventure
          copies: 6
          do:
            - damage: {hero: a hero in your dungeon, amount: 2}
    position:                 # whatever is left out is dealt as usual
      seats:
        - boss: Gorgona       # you
        - dungeon: [[Witch's Kitchen]]
    goals:
      - win
      - {count: lead, at_least: 3}
      - {count: turns, at_most: 8}
