"""What the games share: text as people type it, the word lists, tiles, and the one grid search."""
