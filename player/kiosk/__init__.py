"""A game at an event: the kiosk's page and calls, and the big screen."""
