"""The vocabulary in which every card is written. docs/effects.md is its reference."""
