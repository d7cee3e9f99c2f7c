# yaml-language-server: $schema=rules.schema.json
# House rules for Boss Monster. Change a value, or leave it empty for the usual rule.
version: 1
sets: [base]            # base, next-level or both, with any of tools-of-hero-kind, crash-landing
heroes: next-level      # whose heroes to use when both big sets are in: base or next-level
build_over: matching    # any: only advanced rooms must share a treasure with the room beneath
opening: discard-two    # keep-seven: keep all seven, and start the discards with six cards
rooms_per_turn: 1       # unlimited: Build steps go round until everyone has passed
choose_boss: false      # true: each player is dealt two bosses and keeps one
bosses: []              # by seat, such as [Gorgona, any, Robobo]; "any" is left to the deal
souls_to_win: 10
wounds_to_lose: 5
max_rooms: 5            # from 1 to 9; a boss levels up when its dungeon is first full
mulligan: false         # true: an opening hand with four advanced or like rooms may be redrawn
hard_mode: false        # true: leave out the ordinary heroes with 4 health
machinations: false     # true: whoever gains no soul in a turn may draw a card
unlimited_lives: false  # true: nobody goes out, and the game lasts until the last hero
