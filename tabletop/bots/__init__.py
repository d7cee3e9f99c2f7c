"""Bots and bot runs that work for any game."""
