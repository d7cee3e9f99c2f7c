# yaml-language-server: $schema=../../../slime/rules.schema.json
# Feast and Famine: a slime stretches a little further, but bursting is the worst end of all.
version: 1
burst_from: 106
points:
  big_boss: 7
  burst: 0
  woss: 1
