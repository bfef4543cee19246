"""Backups, and the clean-up of what nothing uses."""
