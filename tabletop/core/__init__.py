"""What all games share: the game protocol, matches and card files."""
