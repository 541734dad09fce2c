"""Entering a word, at a pace that the game can follow, and watching for its answer."""
