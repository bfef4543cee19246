from importlib import import_module

from django.apps import AppConfig


class PlayerConfig(AppConfig):
    name = "player"

    def ready(self) -> None:
        import_module("player.prizes.planning")  # it listens for changes to prizes and schedules
