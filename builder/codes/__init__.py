"""A game's list of unique codes."""
