"""Ranks words by how well they fit a theme."""
