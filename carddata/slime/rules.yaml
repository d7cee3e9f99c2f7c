# yaml-language-server: $schema=rules.schema.json
# House rules for Best of the Super Slime. Change a value, or leave it empty for the usual rule.
version: 1
games: 3                    # games in a match
perfect_size: 100           # exactly this size is BIG-BOSS
burst_from: 101             # this size and more bursts; keep it above perfect_size
boss_beside_big_boss: true  # false: nobody is BOSS in a game that has a BIG-BOSS
colours:                    # such as [purple, green, red]; each player brings in the next one
points:
  big_boss: 6
  boss: 4
  none: 2
  burst: 1
  woss: 0
