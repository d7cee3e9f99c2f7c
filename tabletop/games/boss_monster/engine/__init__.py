"""The rules: the phases of a turn, the actions that change the table, and card effects."""
