"""The demo game and the campaign page that shows it."""
