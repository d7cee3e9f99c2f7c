"""The card workshop: browse, edit, try, weigh and print cards."""
