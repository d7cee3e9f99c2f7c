"""What can be worked out from one seat's knowledge of the table."""
