"""Finding the game, or the screen that stands in its place."""
