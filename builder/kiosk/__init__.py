"""A game's kiosk link."""
