"""Runs a match with no window: the master, the seats' clients, and the messages between them."""
