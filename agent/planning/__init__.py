"""What to play next, for `play`, `dry-run` and the page alike."""
