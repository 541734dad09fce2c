"""Pixels to strings."""
