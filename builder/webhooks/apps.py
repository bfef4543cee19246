from django.apps import AppConfig

from player.events import happened


class WebhooksConfig(AppConfig):
    name = "builder.webhooks"

    def ready(self) -> None:
        from builder.webhooks.outbox import add_deliveries

        happened.connect(add_deliveries)
