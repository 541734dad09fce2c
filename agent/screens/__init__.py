"""Which screen is showing, and the way from it to the next board."""
