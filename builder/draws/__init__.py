"""Draws winners and reserves from the tickets, and keeps the record of each draw."""
