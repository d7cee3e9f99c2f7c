"""The Boss Monster screen. The `Table` of the rules is in tableau.py."""
