"""The text round the board: tasks, counters, banner and found list."""
