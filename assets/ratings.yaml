# How strong each bot level is, from "Bots" in docs/performance.md. docs/solo.md gives the method.
# Each line is one seat of a level against a table of the level before it, the first being random.
# A match with a level that has no line is not rated.

boss-monster:  # The share of matches won, and against how many rivals.
  easy: {won: 0.828, rivals: 1}
  normal: {won: 0.746, rivals: 1}
  hard: {won: 0.692, rivals: 1}
  master: {won: 0.693, rivals: 1}

slime:  # Points a game over the rivals' mean, and the rating that a point is worth.
  easy: {lead: 0.57, worth: &worth 225}
  normal: {lead: 1.38, worth: *worth}
  hard: {lead: 1.20, worth: *worth}
  master: {lead: 0.31, worth: *worth}
