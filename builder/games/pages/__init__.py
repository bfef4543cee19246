"""The admin's pages around the editor."""
