from celery.signals import worker_ready

from builder.celery import app
from builder.upkeep import LOOK
from builder.upkeep.occupancy import occupy_home
from builder.upkeep.schedule import clean_up_if_due


@app.task(expires=LOOK)
def clean_up() -> None:
    clean_up_if_due()


@worker_ready.connect
def _occupy_home(**kwargs: object) -> None:
    occupy_home()
