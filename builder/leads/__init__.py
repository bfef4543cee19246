"""Seeing, exporting and erasing leads."""
