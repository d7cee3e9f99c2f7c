"""All of the game's English: card text, prompts, refusals and the log."""
