"""Decides who may enter a promotion, and which rounds an entry covers."""
