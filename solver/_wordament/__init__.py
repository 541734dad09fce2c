"""Wordament: its board, scoring and tasks, and the planner."""
