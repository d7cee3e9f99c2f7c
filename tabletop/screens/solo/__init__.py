"""The screens of campaigns, puzzles, the daily deal and progress."""
