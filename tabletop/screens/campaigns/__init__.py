"""The screens of a campaign: its map, and what a stage adds to a match's menus."""
