"""Plain data: cards, effects, the state of a game, moves, prompts and events."""
