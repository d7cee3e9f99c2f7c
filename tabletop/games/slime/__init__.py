"""Best of the Super Slime: a trick-taker about growing to 100 without bursting."""
