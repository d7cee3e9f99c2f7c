"""The changes to a table that phases and card effects share."""
