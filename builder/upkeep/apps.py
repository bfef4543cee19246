from django.apps import AppConfig
from django.db.models.signals import post_save


class UpkeepConfig(AppConfig):
    name = "builder.upkeep"

    def ready(self) -> None:
        from builder.assets.uploads import KINDS
        from builder.upkeep.unused import rescue_files

        for kind in KINDS.values():
            post_save.connect(rescue_files, kind)
