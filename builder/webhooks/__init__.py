"""Endpoints, the outbox and delivery."""
