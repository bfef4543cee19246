"""The Endpoints, Deliveries and Mail screens."""

from builder.webhooks.admin import deliveries, endpoints, mail

__all__ = ["deliveries", "endpoints", "mail"]
