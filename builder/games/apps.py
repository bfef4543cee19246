from django.apps import AppConfig
from django.db.models.signals import post_migrate


class GamesConfig(AppConfig):
    name = "builder.games"
    verbose_name = "Builder"

    def ready(self) -> None:
        from builder.games.roles import create_groups

        post_migrate.connect(create_groups, sender=self)
