"""The card workshop: browse, edit, try, test for balance and print cards."""
