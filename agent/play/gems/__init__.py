"""Gem Collector's account, and following it on the screen."""
