"""The grid, its tiles and the Hint button."""
