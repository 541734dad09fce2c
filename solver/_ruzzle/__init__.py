"""Ruzzle: its board, its rules and its best swipes."""
