"""Reasons to come back: campaigns, puzzles, the daily deal and progress. No pygame."""
