"""Using a spell or ability: whether it may be, choosing its targets, and carrying it out."""
