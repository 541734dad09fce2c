"""The parts of `scripts.build_wordlists`."""
