"""Every screen: the title, set-up, the match, the workshop and the menus."""
