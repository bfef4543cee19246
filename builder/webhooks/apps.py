from django.apps import AppConfig

from player.events import happened
from player.mail import posted, withdrawn


class WebhooksConfig(AppConfig):
    name = "builder.webhooks"

    def ready(self) -> None:
        from builder.webhooks.mail.queueing import add_mail, withdraw_mail
        from builder.webhooks.outbox import add_deliveries

        happened.connect(add_deliveries)
        posted.connect(add_mail)
        withdrawn.connect(withdraw_mail)
