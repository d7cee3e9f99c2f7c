"""The Boss Monster table."""
