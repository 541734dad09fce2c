"""The account of one board: what was swiped, and what the screen showed to have become of it."""
